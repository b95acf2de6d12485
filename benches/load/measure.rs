//! Taking figures, and printing them.

use std::fmt::Display;
use std::io::Write;
use std::time::{Duration, Instant};

use crate::standin::Bot;

/// A column's width in the tables.
const COLUMN: usize = 14;

pub fn heading(title: &str, columns: &[&str]) {
    println!("\n{title}");
    if !columns.is_empty() {
        row("", columns);
    }
}

pub fn row(label: &str, cells: impl IntoIterator<Item = impl Display>) {
    let cells: String = cells.into_iter().map(|cell| format!("{:>COLUMN$}", cell.to_string())).collect();
    println!("  {label:<40}{cells}");
}

pub fn millis(span: Duration) -> String {
    format!("{:.1} ms", span.as_secs_f64() * 1e3)
}

pub fn seconds(span: Duration) -> String {
    format!("{:.1} s", span.as_secs_f64())
}

pub fn megabytes(amount: f64) -> String {
    format!("{amount:.1} MB")
}

/// The span that this share of them does not exceed; zero if there are none.
pub fn quantile(spans: impl IntoIterator<Item = Duration>, share: f64) -> Duration {
    let mut spans = Vec::from_iter(spans);
    spans.sort_unstable();
    let rank = (spans.len() as f64 * share).ceil() as usize;
    spans.get(rank.saturating_sub(1)).copied().unwrap_or_default()
}

/// The process's resident memory, in millions of bytes.
pub fn resident(bot: &Bot) -> f64 {
    memory(bot, "VmRSS:")
}

/// The most that [`resident`] has been.
pub fn peak_resident(bot: &Bot) -> f64 {
    memory(bot, "VmHWM:")
}

fn memory(bot: &Bot, field: &str) -> f64 {
    let status = proc_file(bot, "status");
    let kibibytes = status.split_whitespace().skip_while(|&word| word != field).nth(1).unwrap();
    kibibytes.parse::<f64>().unwrap() * 1024.0 / 1e6
}

/// The processor time of all its threads so far, the kernel's share included.
pub fn processor_time(bot: &Bot) -> Duration {
    const TICK: Duration = Duration::from_millis(10);
    let stat = proc_file(bot, "stat");
    let after_name = stat.rsplit(") ").next().unwrap();
    after_name.split(' ').skip(11).take(2).map(|ticks| TICK * ticks.parse::<u32>().unwrap()).sum()
}

fn proc_file(bot: &Bot, name: &str) -> String {
    std::fs::read_to_string(format!("/proc/{}/{name}", bot.pid()))
        .expect("this benchmark needs Linux's /proc")
}

/// How long appending a page and syncing it takes, beside the bot's database.
pub fn disk_syncs(bot: &Bot) -> Vec<Duration> {
    let mut file = std::fs::File::create(bot.path("sync-probe")).unwrap();
    let sync = |_| {
        let began = Instant::now();
        file.write_all(&[1; 4096]).and_then(|()| file.sync_all()).unwrap();
        began.elapsed()
    };
    (0..200).map(sync).collect()
}
