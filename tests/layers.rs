//! Imports point down the list of layers, and each outside crate stays in the layer that owns it.

use std::path::{Path, PathBuf};

/// From the top down. Layers on one line may not use each other.
const LAYERS: &[&[&str]] = &[
    &["cli"],
    &["discord", "terminal"],
    &["commands"],
    &["runtime"],
    &["store"],
    &["games"],
    &["standings"],
    &["picture"],
    &["calendar", "codebreaking", "words"],
    &["domain"],
];

/// What only these layers may mention, outside their tests.
const OWNERS: &[(&str, &[&str])] = &[
    ("serenity::", &["discord"]),
    ("sqlx::", &["store"]),
    ("clap::", &["cli"]),
    ("dotenvy::", &["cli"]),
    ("rustyline::", &["terminal"]),
    ("tiny_skia::", &["picture"]),
    ("tokio::", &["cli", "discord", "terminal", "commands", "runtime", "store"]),
    ("Timestamp::now", &["runtime"]),
    ("ZonedDateTime::now", &[]),
    ("SystemTime", &[]),
    ("Instant::now", &["cli", "discord", "runtime"]),
    ("rand::rng()", &["cli"]),
    ("make_rng", &["cli", "terminal"]),
];

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let found = paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] });
    found.filter(|path| path.extension().is_some_and(|ending| ending == "rs")).collect()
}

/// The rules that a file of `layer` breaks.
fn breaches(layer: &str, source: &str, is_test: bool) -> Vec<String> {
    let code: String = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let level = LAYERS
        .iter()
        .position(|names| names.contains(&layer))
        .unwrap_or_else(|| panic!("{layer} is not a layer"));
    let above = LAYERS[..=level].iter().flat_map(|names| *names).filter(|&&name| name != layer);
    let mut forbidden: Vec<String> = above.map(|name| format!("crate::{name}")).collect();
    // A grouped import would hide the layer's name from this check.
    forbidden.push("crate::{".into());
    if !is_test {
        forbidden.extend(
            OWNERS.iter().filter(|(_, owners)| !owners.contains(&layer)).map(|&(name, _)| name.into()),
        );
    }
    forbidden.retain(|name| code.contains(name));
    forbidden
}

#[test]
fn every_file_keeps_to_its_layer() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut found = Vec::new();
    for path in files(&root).iter().filter(|path| path.parent() != Some(&root)) {
        let inside = path.strip_prefix(&root).unwrap();
        let layer = inside.iter().next().unwrap().to_str().unwrap();
        let is_test =
            inside.iter().any(|part| ["tests", "tests.rs", "rig.rs"].contains(&part.to_str().unwrap()));
        let source = std::fs::read_to_string(path).unwrap();
        found.extend(
            breaches(layer, &source, is_test).iter().map(|name| format!("{} uses {name}", inside.display())),
        );
    }
    assert_eq!(found, [""; 0]);
}

#[test]
fn the_check_can_fail() {
    assert_eq!(
        breaches("games", "use crate::store::Store; use tokio::time;", false),
        ["crate::store", "tokio::"]
    );
    assert_eq!(breaches("terminal", "use crate::discord::Rest;", false), ["crate::discord"]);
    assert_eq!(breaches("store", "use crate::games::bulls; use sqlx::query;", false), [""; 0]);
}
