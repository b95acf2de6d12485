//! The prompt of an interactive terminal: line editing, history and completion.

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Editor, ExternalPrinter};

use super::console::Console;
use super::line;
use super::session::{Flow, Session};
use crate::domain::Takes;
use crate::games::CATALOG;

pub async fn run(session: &mut Session, console: &Console) -> anyhow::Result<()> {
    let config = Config::builder().auto_add_history(true).completion_type(CompletionType::List).build();
    let mut editor: Editor<Completions, DefaultHistory> = Editor::with_config(config)?;
    // Timed calls then print above the line that is being typed.
    if let Ok(mut printer) = editor.create_external_printer() {
        console.print_with(move |text| drop(printer.print(format!("{text}\n"))));
    }
    loop {
        editor.set_helper(Some(Completions { labels: session.pressable() }));
        let prompt = session.prompt();
        let read;
        (read, editor) = tokio::task::spawn_blocking(move || (editor.readline(&prompt), editor)).await?;
        match read {
            Ok(line) if line.trim().is_empty() => {}
            Ok(line) if session.run_line(line.trim()).await == Flow::Quit => return Ok(()),
            Ok(_) => {}
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => return Ok(()),
            Err(error) => return Err(error.into()),
        }
    }
}

struct Completions {
    labels: Vec<String>,
}

impl Completions {
    /// Where the completed part starts, and what it could become.
    fn of(&self, typed: &str) -> (usize, Vec<String>) {
        let (start, options): (usize, Vec<String>) = match line::command(typed) {
            _ if typed.starts_with("press ") => ("press ".len(), self.labels.clone()),
            Some((command, rest)) if !rest.is_empty() || typed.ends_with(' ') => {
                let word = typed.rsplit(' ').next().unwrap_or_default();
                let listed = command.listed_options();
                let words = listed.flat_map(|option| {
                    let values = match option.takes {
                        Takes::OneOf(values) if word.contains(':') => values,
                        Takes::Flag if word.contains(':') => &["true", "false"],
                        _ => &[""],
                    };
                    values.iter().map(|value| format!("{}:{value}", option.name))
                });
                (typed.len() - word.len(), words.collect())
            }
            _ => {
                let names = CATALOG.listed_commands().map(|command| format!("/{} ", command.name));
                (0, names.chain(["press ", "as ", "wait ", "quit"].map(String::from)).collect())
            }
        };
        let begun = typed[start..].to_lowercase();
        let mut fitting: Vec<String> =
            options.into_iter().filter(|word| word.to_lowercase().starts_with(&begun)).collect();
        fitting.sort();
        fitting.dedup();
        (start, fitting)
    }
}

impl Completer for Completions {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &rustyline::Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        Ok(self.of(&line[..cursor]))
    }
}

impl rustyline::Helper for Completions {}
impl rustyline::highlight::Highlighter for Completions {}
impl rustyline::validate::Validator for Completions {}
impl rustyline::hint::Hinter for Completions {
    type Hint = String;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_options_choices_and_labels_complete() {
        let completions = Completions { labels: vec!["Join".into(), "Leave".into()] };
        assert_eq!(completions.of("/bulls g"), (0, vec!["/bulls guess ".into()]));
        assert_eq!(completions.of("/bulls start mo"), (13, vec!["mode:".into()]));
        assert_eq!(
            completions.of("/bulls start mode:r"),
            (13, vec!["mode:race".into(), "mode:reverse".into()])
        );
        assert_eq!(completions.of("press j"), (6, vec!["Join".into()]));
    }
}
