//! The command table against Discord's limits, and against the reference in the manual.

use crate::commands::Command;
use crate::domain::{Lang, Opt, Takes, markup, t};
use crate::games::CATALOG;

const MARKER: &str = "<!-- The rest is written by: UPDATE_DOCS=1 cargo test reference -->\n";

#[test]
fn every_description_fits_in_every_language() {
    for lang in Lang::ALL {
        for command in CATALOG.listed_commands() {
            let family = command.name.split(' ').next().unwrap();
            let mut texts = vec![t!(lang, format!("cmd-{family}")), command.describe(lang)];
            for option in command.listed_options() {
                texts.push(command.describe_option(option, lang));
                if let Takes::OneOf(values) = option.takes {
                    texts.extend(values.iter().map(|value| command.describe_choice(option, value, lang)));
                }
            }
            for text in texts {
                let fits = (1..=100).contains(&markup::length(&text));
                assert!(fits, "/{} in {}: {text}", command.name, lang.code());
            }
        }
    }
}

#[test]
fn the_reference_is_in_step_with_the_table() {
    let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/commands.md");
    let page = std::fs::read_to_string(&path).unwrap();
    let (introduction, written) = page.split_once(MARKER).unwrap();
    let expected: String = CATALOG.listed_commands().map(section).collect();
    if std::env::var_os("UPDATE_DOCS").is_some() {
        return std::fs::write(path, format!("{introduction}{MARKER}{expected}")).unwrap();
    }
    assert!(written == expected, "docs/commands.md is out of date: {MARKER}");
}

fn section(command: &Command) -> String {
    let row = |option: &Opt| {
        let takes = match option.takes {
            Takes::Text { .. } => "text".into(),
            Takes::Number { least, most } => format!("{least} to {most}"),
            Takes::Flag => "`true`, `false`".into(),
            Takes::OneOf(values) => format!("`{}`", values.join("`, `")),
            Takes::Player => "a member".into(),
            Takes::Role => "a role".into(),
            Takes::Channel => "a channel".into(),
            Takes::File => "a file".into(),
        };
        let star = if option.required { "*" } else { "" };
        let meaning = command.describe_option(option, Lang::ENGLISH);
        format!("| `{}`{star} | {takes} | {meaning} |\n", option.name)
    };
    let rows: String = command.listed_options().map(row).collect();
    let heading = if rows.is_empty() { "" } else { "\n| Option | Takes | Meaning |\n|---|---|---|\n" };
    format!("\n## /{}\n\n{}.\n{heading}{rows}", command.name, command.describe(Lang::ENGLISH))
}
