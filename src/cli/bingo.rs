//! `parlor odds` and `parlor words`.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, anyhow, bail};
use clap::value_parser;
use indicatif::ProgressBar;
use serde_json::json;

use crate::domain::Lang;
use crate::games::bingo::format::{Format, Grid, ListTooShort, Variant};
use crate::games::bingo::odds::{self, MOST_CARDS, Room, Simulation};
use crate::games::bingo::pattern::Pattern;
use crate::words;

const LANG: Lang = Lang::ENGLISH;

#[derive(clap::Args)]
pub struct Odds {
    /// 75, 90, 80, 30 or words
    #[arg(long, default_value = "75", value_parser = variant)]
    variant: Variant,
    /// A name such as line, corners, x or blackout, or a mask such as X.X/.X./X.X
    #[arg(long, default_value = Pattern::DEFAULT, allow_hyphen_values = true)]
    pattern: String,
    /// The cards in play, everyone's together
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=i64::from(MOST_CARDS)))]
    cards: u32,
    /// For words: the length of the list
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=words::MAX_ENTRIES as i64))]
    entries: Option<u16>,
    /// For words: the side of the card
    #[arg(long, default_value_t = 5, requires = "entries", value_parser = value_parser!(u8).range(3..=5))]
    size: u8,
    /// Play this many games, even where the odds can be worked out exactly
    #[arg(long, value_name = "GAMES", value_parser = value_parser!(u64).range(2..=1_000_000_000_000))]
    simulate: Option<u64>,
    /// Makes a simulation repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Save a chart as a PNG file
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Odds {
    pub fn run(self) -> anyhow::Result<()> {
        let room = self.room()?;
        let odds = match self.simulate.is_none().then(|| room.exact_odds()).flatten() {
            Some(exact) => exact,
            None => self.simulated(&room)?,
        };

        if let Some(path) = &self.chart {
            let chart = crate::picture::draw(&odds.chart(&room, LANG)).png;
            fs::write(path, chart).with_context(|| format!("cannot write {}", path.display()))?;
        }
        let out = &mut io::stdout().lock();
        if self.json { print_json(out, &odds) } else { print_table(out, &room.title(LANG), &odds) }
            .map_err(Into::into)
    }

    fn room(&self) -> anyhow::Result<Room> {
        let format = match (self.variant.format(), self.entries) {
            (Some(format), None) => format,
            (Some(_), Some(_)) => bail!("--entries goes with --variant words"),
            (None, None) => {
                bail!("the odds of word bingo depend on the list's length: give it with --entries")
            }
            (None, Some(entries)) => Format::words(entries.into(), Grid::square(self.size, true)).map_err(
                |ListTooShort { needed, .. }| anyhow!("a card of size {} needs {needed} entries", self.size),
            )?,
        };
        let pattern =
            Pattern::parse(&self.pattern, format).map_err(|error| anyhow!(LANG.say(&error.into())))?;
        Ok(Room { format, pattern, cards: self.cards })
    }

    fn simulated(&self, room: &Room) -> anyhow::Result<odds::Odds> {
        let mut simulation = Simulation::quick(room, self.seed.unwrap_or_else(rand::random));
        simulation.games = self.simulate.unwrap_or(simulation.games);
        let progress = ProgressBar::new(simulation.games);
        let odds = simulation.run(&AtomicBool::new(false), |games| progress.inc(games));
        progress.finish_and_clear();
        odds.context("too few games to measure")
    }
}

fn variant(text: &str) -> Result<Variant, &'static str> {
    match Variant::parse(text) {
        Some(Variant::Events) => Err("event bingo has no draw, and so no odds"),
        other => other.ok_or("choose 75, 90, 80, 30 or words"),
    }
}

fn print_json(out: &mut impl Write, odds: &odds::Odds) -> io::Result<()> {
    let mut report = json!({
        "mean": odds.mean(),
        "median": odds.quantile(0.5),
        "p10": odds.quantile(0.1),
        "p90": odds.quantile(0.9),
        "cdf": odds.cdf,
        "exact": odds.sample.is_none(),
    });
    if let Some(sample) = odds.sample {
        report["games"] = sample.games.into();
        report["standard_error"] = sample.standard_error.into();
    }
    writeln!(out, "{report}")
}

fn print_table(out: &mut impl Write, title: &str, odds: &odds::Odds) -> io::Result<()> {
    writeln!(out, "{title}\n")?;
    let mean = odds.mean();
    match odds.sample {
        None => writeln!(out, "Mean call    {mean:.6} (exact)")?,
        Some(odds::Sample { games, standard_error }) => {
            writeln!(out, "Mean call    {mean:.3} ± {standard_error:.3} (standard error, {games} games)")?;
        }
    }
    writeln!(out, "Median call  {}", odds.quantile(0.5))?;
    writeln!(out, "10% to 90%   {} to {}\n", odds.quantile(0.1), odds.quantile(0.9))?;
    writeln!(out, "Call  Bingo by then")?;
    odds.table(16).iter().try_for_each(|row| writeln!(out, "{row}"))
}

#[derive(clap::Args)]
pub struct Words {
    /// One entry a line, Markdown, JSON, or a column or card as CSV or TSV; - reads standard input
    file: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Words {
    pub fn run(self) -> anyhow::Result<()> {
        let name = self.file.display();
        // One byte past the limit shows that a file is too large, however large it is.
        let bytes = super::read_input(&self.file, words::MAX_BYTES as u64 + 1)
            .with_context(|| format!("cannot read {name}"))?;
        let list = words::read(&bytes)
            .map_err(|error| anyhow!("{name}: {}", LANG.say(&error.phrase(str::to_owned))))?;
        let mut out = io::stdout().lock();
        if self.json {
            let words::LeftOut { headings, repeats, other } = list.left_out;
            let report =
                json!({ "entries": list.entries, "repeats": repeats, "headings": headings, "other": other });
            return Ok(writeln!(out, "{report}")?);
        }
        list.entries.iter().try_for_each(|entry| writeln!(out, "{entry}"))?;
        // On standard error, so that the output is still a list.
        list.notes(LANG, str::to_owned).iter().try_for_each(|note| writeln!(io::stderr(), "{note}"))?;
        Ok(())
    }
}
