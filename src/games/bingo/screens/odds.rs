//! Odds as a screen, a chart and a table of text.

use std::ops::RangeInclusive;

use super::wording::{pattern_name, variant_name};
use crate::domain::picture::{Chart, Picture, Scale, Series, Shape};
use crate::domain::{Illustration, Lang, Screen, markup, t};
use crate::games::bingo::Pace;
use crate::games::bingo::odds::{Odds, Room, Sample};

/// The share of games at each end that is too small to see in a chart.
const TAIL: f64 = 0.0005;
const BAR_WIDTH: f64 = 12.0;

impl Room {
    /// `Any line · 75-ball bingo · 100 cards`.
    pub fn title(&self, lang: Lang) -> String {
        let (pattern, variant) =
            (pattern_name(lang, &self.pattern, self.format), variant_name(lang, self.format.variant()));
        t!(lang, "odds-title", pattern = pattern, variant = variant, cards = self.cards)
    }
}

impl Odds {
    pub fn screen(&self, room: &Room, lang: Lang) -> Screen {
        let [early, median, late] = [0.1, 0.5, 0.9].map(|share| self.quantile(share));
        let (mean, seconds) = (format!("{:.2}", self.mean()), usize::from(Pace::DEFAULT.seconds()));
        let method = match self.sample {
            None => t!(lang, "odds-exact", mean = mean),
            Some(Sample { games, standard_error }) => {
                t!(lang, "odds-simulated", mean = mean, error = format!("{standard_error:.2}"), games = games)
            }
        };
        let minutes = ((median * seconds + 30) / 60).max(1);
        let alt = t!(lang, "odds-alt", early = early, median = median, late = late);
        let table = format!("{}\n{}", t!(lang, "odds-table"), markup::block(self.table(8)));
        Screen::lines([
            format!("### 🎲 {}", room.title(lang)),
            t!(lang, "odds-median", median = median, minutes = minutes, seconds = seconds),
            t!(lang, "odds-range", early = early, late = late),
            format!("-# {method}"),
        ])
        .picture(Illustration::new(self.chart(room, lang), &alt, table))
    }

    /// The chance of the first bingo on each call.
    pub fn chart(&self, room: &Room, lang: Lang) -> Picture {
        let points = self.likely_calls().map(|call| (call as i32, self.on_call(call))).collect();
        let mark = |percent: u8| {
            let call = self.quantile(f64::from(percent) / 100.0);
            (call as i32, t!(lang, "odds-chart-share", percent = percent, call = call))
        };
        Picture::Chart(Chart {
            title: room.title(lang),
            x_label: t!(lang, "odds-chart-x"),
            y_label: t!(lang, "odds-chart-y"),
            y_scale: Scale::Percent,
            series: vec![Series { name: String::new(), shape: Shape::Bars, points }],
            marks: [10, 50, 90].map(mark).into(),
        })
    }

    /// At most `rows` lines of a call, the chance of a bingo by then, and a bar, in under 30 columns.
    pub fn table(&self, rows: usize) -> Vec<String> {
        let (first, last) = self.likely_calls().into_inner();
        let multiples = |step: usize| (first.next_multiple_of(step)..last).step_by(step).chain([last]);
        let step =
            [1, 2, 5, 10, 20, 50].into_iter().find(|&step| multiples(step).count() <= rows).unwrap_or(200);
        let row = |call: usize| {
            let share = self.cdf[call];
            // "100.0%" would promise a certainty.
            let percent = if share < 1.0 { (share * 100.0).min(99.9) } else { 100.0 };
            format!("{call:>4} {percent:>6.1}% {}", "█".repeat((share * BAR_WIDTH).round() as usize))
        };
        multiples(step).map(|call| row(call).trim_end().to_owned()).collect()
    }

    fn likely_calls(&self) -> RangeInclusive<usize> {
        self.quantile(TAIL)..=self.quantile(1.0 - TAIL)
    }
}
