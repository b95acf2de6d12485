//! `/strategies`: the code-breakers from easy to perfect.

use crate::codebreaking::code::Preset;
use crate::codebreaking::solver::{Strategy, long_run};
use crate::domain::{Choice, Lang, Menu, Screen, t};
use crate::games::bulls::requests::Start;

pub fn ladder(lang: Lang) -> Screen {
    let entries = easiest_first().map(|strategy| {
        let [classic, mastermind] = [Preset::Classic, Preset::Mastermind].map(|preset| {
            let run = long_run(preset, strategy);
            if run.exact { format!("{:.3}", run.mean) } else { format!("≈{:.2}", run.mean) }
        });
        let (name, figures) =
            (strategy.name(), t!(lang, "bulls-ladder-figures", classic = classic, mastermind = mastermind));
        format!("**{name}**: {}\n-# {figures}", t!(lang, format!("bulls-strategy-{name}")))
    });
    let menu = Menu::new(&t!(lang, "bulls-ladder-menu"), Start::opponent.blank(), opponents(None, lang));
    Screen::lines([t!(lang, "bulls-ladder")].into_iter().chain(entries)).menu(menu)
}

pub(super) fn opponents(chosen: Option<Strategy>, lang: Lang) -> Vec<Choice> {
    let choice = |strategy: Strategy| {
        Choice::new(t!(lang, format!("cmd-bulls-start.opponent-{}", strategy.name())), strategy.name())
            .selected(chosen == Some(strategy))
    };
    easiest_first().map(choice).into()
}

fn easiest_first() -> [Strategy; Strategy::ALL.len()] {
    let mean = |strategy| long_run(Preset::Classic, strategy).mean;
    let mut strategies = Strategy::ALL;
    strategies.sort_by(|&a, &b| mean(b).total_cmp(&mean(a)));
    strategies
}
