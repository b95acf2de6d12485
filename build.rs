//! Lists the languages, which are the folders in `locales/`, for `src/domain/text` to include.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    // These folders are compiled into the binary, and Cargo would not otherwise notice a change in them.
    println!("cargo::rerun-if-changed=migrations");
    println!("cargo::rerun-if-changed=locales");

    let mut codes = Vec::new();
    for entry in fs::read_dir("locales")? {
        let entry = entry?;
        let code = entry.file_name().to_string_lossy().into_owned();
        if entry.path().is_dir() && !code.starts_with('.') {
            assert!(is_language_code(&code), "name locales/{code} with a language code, such as fr or pt-BR");
            codes.push(code);
        }
    }
    assert!(codes.len() <= 25, "Discord allows 25 choices, so `/settings language` cannot offer more");
    codes.sort_by_key(|code| (code != "en", code.clone()));

    let out_dir = env::var_os("OUT_DIR").expect("Cargo sets it");
    fs::write(Path::new(&out_dir).join("languages.rs"), format!("{codes:?}"))
}

fn is_language_code(code: &str) -> bool {
    let mut parts = code.split('-');
    let language = parts.next().unwrap_or_default();
    (2..=3).contains(&language.len())
        && language.chars().all(|letter| letter.is_ascii_lowercase())
        && parts.all(|part| (2..=8).contains(&part.len()) && part.chars().all(|c| c.is_ascii_alphanumeric()))
}
