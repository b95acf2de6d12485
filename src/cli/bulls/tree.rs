//! `parlor tree`: what a strategy guesses after each reply.

use std::io::{self, BufWriter, Write};
use std::num::NonZeroUsize;

use anyhow::Result;

use super::{PlayOptions, RulesOptions};
use crate::cli::one_of;
use crate::codebreaking::solver::{self, Book, Strategy};

#[derive(clap::Args)]
pub struct Tree {
    /// The strategy to show
    #[arg(long, default_value = "optimal", ignore_case = true, value_parser = one_of::<Strategy>())]
    strategy: Strategy,
    /// Show only this many guesses
    #[arg(long, value_name = "N")]
    depth: Option<NonZeroUsize>,
    /// How to print the tree
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
    #[command(flatten)]
    play: PlayOptions,
    #[command(flatten)]
    rules: RulesOptions,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// An indented list
    Text,
    /// Each guess, with its children by reply
    Json,
    /// For Graphviz
    Dot,
    /// The guesses alone, as `optimal`'s trees are stored
    Book,
}

impl Tree {
    pub fn run(self) -> Result<()> {
        self.play.start_threads()?;
        let tree = self.play.play(self.rules.rules()?, self.strategy, self.depth.map(NonZeroUsize::get))?;
        let mut out = BufWriter::new(io::stdout().lock());
        match if self.json { Format::Json } else { self.format } {
            Format::Text => write_text(&mut out, &tree, 0)?,
            Format::Json => {
                write_json(&mut out, &tree)?;
                writeln!(out)?;
            }
            Format::Dot => {
                writeln!(out, "digraph strategy {{\n  rankdir=LR;\n  node [shape=box];")?;
                write_dot(&mut out, &tree, &mut 0)?;
                writeln!(out, "}}")?;
            }
            Format::Book => writeln!(out, "{}", Book(&tree))?,
        }
        Ok(out.flush()?)
    }
}

fn write_text(out: &mut impl Write, tree: &solver::Tree, depth: usize) -> io::Result<()> {
    match (tree.candidates, tree.can_win) {
        (1, _) => writeln!(out, "{}", tree.guess)?,
        (codes, true) => writeln!(out, "{} ({codes} codes)", tree.guess)?,
        (codes, false) => writeln!(out, "{} ({codes} codes, probe)", tree.guess)?,
    }
    for (reply, child) in &tree.children {
        write!(out, "{}{reply} -> ", "  ".repeat(depth + 1))?;
        write_text(out, child, depth + 1)?;
    }
    Ok(())
}

/// Codes and replies are digits and letters, so nothing needs escaping.
fn write_json(out: &mut impl Write, tree: &solver::Tree) -> io::Result<()> {
    write!(out, r#"{{"guess":"{}","children":{{"#, tree.guess)?;
    for (index, (reply, child)) in tree.children.iter().enumerate() {
        write!(out, r#"{}"{reply}":"#, if index == 0 { "" } else { "," })?;
        write_json(out, child)?;
    }
    write!(out, "}}}}")
}

fn write_dot(out: &mut impl Write, tree: &solver::Tree, nodes: &mut u32) -> io::Result<()> {
    let id = *nodes;
    *nodes += 1;
    let style = if tree.can_win { "" } else { ", style=dashed" };
    writeln!(out, r#"  n{id} [label="{}"{style}];"#, tree.guess)?;
    for (reply, child) in &tree.children {
        writeln!(out, r#"  n{id} -> n{nodes} [label="{reply}"];"#)?;
        write_dot(out, child, nodes)?;
    }
    Ok(())
}
