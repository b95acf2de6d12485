//! `/strategies`: the code-breakers from easy to perfect.

use crate::codebreaking::code::Preset;
use crate::codebreaking::solver::{Strategy, long_run};
use crate::domain::{Choice, Lang, Menu, Screen, t};
use crate::games::bulls::requests::Start;

pub fn ladder(lang: Lang) -> Screen {
    let rungs = easiest_first().map(|strategy| {
        let mean = |preset| {
            let run = long_run(preset, strategy);
            if run.exact { format!("{:.3}", run.mean) } else { format!("≈{:.2}", run.mean) }
        };
        let figures = t!(
            lang,
            "bulls-ladder-figures",
            classic = mean(Preset::Classic),
            mastermind = mean(Preset::Mastermind)
        );
        format!(
            "**{}**: {}\n-# {figures}",
            strategy.name(),
            t!(lang, format!("bulls-strategy-{}", strategy.name()))
        )
    });
    Screen::lines([t!(lang, "bulls-ladder")].into_iter().chain(rungs)).menu(Menu::new(
        &t!(lang, "bulls-ladder-menu"),
        Start::opponent.blank(),
        opponents(None, lang),
    ))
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
