//! `parlor eval memory`.

use std::io::{self, Write};

use anyhow::bail;
use serde::Serialize;

use crate::cli::{one_of, print_rows_as_json};
use crate::games::memory::means::{self, MAX_SIMULATED_PAIRS, Mean, Sample};
use crate::games::memory::{RANKED_PAIRS, Strategy};

#[derive(clap::Args)]
pub struct Eval {
    /// Pairs on the table, from 1 to 1000
    #[arg(long, value_name = "N", default_value_t = RANKED_PAIRS as u16)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1000))]
    pairs: u16,
    /// Measure only this strategy
    #[arg(long, ignore_case = true)]
    #[arg(value_parser = one_of::<Strategy>())]
    strategy: Option<Strategy>,
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Row {
    strategy: Strategy,
    pairs: usize,
    mean: f64,
    exact: bool,
    #[serde(flatten)]
    sample: Option<Sample>,
}

impl Eval {
    pub fn run(self) -> anyhow::Result<()> {
        let pairs = usize::from(self.pairs);
        let strategies = self.strategy.map_or(Strategy::ALL.to_vec(), |strategy| vec![strategy]);
        let rows: Vec<Row> = strategies.into_iter().filter_map(|strategy| Row::of(strategy, pairs)).collect();
        if rows.is_empty() {
            bail!("forgetful has no exact mean, and is simulated for at most {MAX_SIMULATED_PAIRS} pairs");
        }

        if self.json {
            return print_rows_as_json(&rows, self.strategy.is_some());
        }
        Ok(write_table(&mut io::stdout().lock(), &rows)?)
    }
}

impl Row {
    fn of(strategy: Strategy, pairs: usize) -> Option<Self> {
        let Mean { turns, sample } = means::unlimited(strategy, pairs)?;
        Some(Self { strategy, pairs, mean: turns, exact: sample.is_none(), sample })
    }
}

fn write_table(out: &mut impl Write, rows: &[Row]) -> io::Result<()> {
    writeln!(out, "{:<11}  {:>5}  {:>14}  {:>8}  Method", "Strategy", "Pairs", "Mean turns", "Per pair")?;
    for Row { strategy, pairs, mean, sample, .. } in rows {
        let method = match sample {
            Some(Sample { games, standard_error }) => format!("{games} games, ± {standard_error:.2}"),
            None => "exact".to_owned(),
        };
        let (name, per_pair) = (strategy.name(), mean / *pairs as f64);
        writeln!(out, "{name:<11}  {pairs:>5}  {mean:>14.6}  {per_pair:>8.3}  {method}")?;
    }
    Ok(())
}
