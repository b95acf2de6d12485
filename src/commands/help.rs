//! `/help`: a menu that starts each game, and a short page on each topic.

use super::requests::{Help, Leaderboard, Stats};
use super::{Answer, Call, Descriptor, Place};
use crate::domain::{Action, Button, Choice, Menu, Screen, t};

/// Its text is `help-<topic>`, and its name `choice-topic-<topic>`.
#[derive(Clone)]
pub struct HelpPage {
    pub topic: &'static str,
    /// Rows of buttons that do what the page talks about.
    pub rows: Vec<Vec<HelpButton>>,
}

/// Its label is `help-button-<key>`.
#[derive(Clone)]
pub struct HelpButton(Button);

impl HelpButton {
    pub fn new(key: &str, action: impl Into<Action>) -> HelpButton {
        HelpButton(Button::new(format!("help-button-{key}"), action))
    }

    pub fn emoji(self, emoji: &'static str) -> HelpButton {
        HelpButton(self.0.emoji(emoji))
    }

    pub fn primary(self) -> HelpButton {
        HelpButton(self.0.primary())
    }
}

pub(super) async fn help(call: Call, Help { topic }: Help) -> Answer {
    let (lang, topic, games) = (call.lang(), topic.as_deref().unwrap_or("menu"), call.catalog.games);
    let lacking = lang.list(call.caller.bot_lacks.iter().map(|permission| t!(lang, permission.key())));
    let warning = if lacking.is_empty() { lacking } else { t!(lang, "help-lacking", permissions = lacking) };
    let mut screen = Screen::lines([t!(lang, format!("help-{topic}")), warning]);
    for row in pages(games).find(|page| page.topic == topic).map_or_else(|| menu(games), |page| page.rows) {
        let translated = |HelpButton(button)| Button { label: t!(lang, button.label), ..button };
        screen = screen.buttons(row.into_iter().map(translated));
    }
    let choice = |name| Choice::new(t!(lang, format!("choice-topic-{name}")), name).selected(name == topic);
    let topics =
        Menu::new(&t!(lang, "help-topics"), Help::topic.blank(), topics(games).map(choice).collect());
    call.reply(if call.aimed_at.is_none() { Place::Page } else { Place::Private }, screen.menu(topics))
}

pub(super) fn topics(games: &[Descriptor]) -> impl Iterator<Item = &'static str> {
    pages(games).map(|page| page.topic)
}

fn pages(games: &[Descriptor]) -> impl Iterator<Item = HelpPage> {
    let standings = vec![leaderboard().primary(), HelpButton::new("stats", Stats::default())];
    games.iter().flat_map(|game| game.help.clone()).chain([
        HelpPage { topic: "leaderboard", rows: vec![standings] },
        HelpPage { topic: "privacy", rows: Vec::new() },
    ])
}

/// The fifth row of a message is left for the topics.
fn menu(games: &[Descriptor]) -> Vec<Vec<HelpButton>> {
    let mut rows = vec![Vec::new(), Vec::new(), Vec::new(), vec![leaderboard()]];
    games.iter().map(|game| game.starter.clone()).for_each(|(row, button)| rows[row].push(button));
    rows
}

fn leaderboard() -> HelpButton {
    HelpButton::new("leaderboard", Leaderboard::default()).emoji("🏆")
}
