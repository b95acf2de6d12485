//! The screen of a race or a game of Memory before it begins.

use crate::commands::requests::{Begin, Invite, Join, Leave};
use crate::domain::{Choice, Menu, Scene, Screen, Style, Time, markup, t};

/// What an open lobby shows.
pub struct Lobby {
    pub title: String,
    pub rules: String,
    /// Escaped.
    pub names: Vec<String>,
    pub closes: Option<Time>,
    pub small_print: String,
    /// Escaped.
    pub host: String,
    /// The strategies that could be seated, of which those that are seated are `selected`.
    pub machines: Vec<Choice>,
}

impl Lobby {
    pub fn screen(self, scene: &Scene) -> Screen {
        let lang = scene.lang;
        let closes = self.closes.map(markup::countdown).unwrap_or_default();
        let host = t!(lang, "lobby-host", name = self.host);
        let screen = Screen::lines([
            self.title,
            self.rules,
            t!(lang, "lobby-players", names = lang.list(self.names)),
            format!("-# {host} · {}", t!(lang, "lobby-closes", when = closes)),
            self.small_print,
        ])
        .buttons([
            scene.button("button-join", Join::default()).primary(),
            scene.button("button-leave", Leave::default()),
            scene.button("button-begin", Begin::default()).style(Style::Success),
        ]);
        // Picking a seated AI again sends it away.
        let entry = |choice: Choice| match choice.selected {
            true => Choice::new(t!(lang, "lobby-dismiss", name = choice.value.as_str()), &choice.value),
            false => choice,
        };
        let entries: Vec<Choice> = self.machines.into_iter().map(entry).collect();
        if entries.is_empty() {
            return screen;
        }
        screen.menu(Menu::new(&t!(lang, "lobby-invite"), Invite::opponent.blank().on(scene.game), entries))
    }
}
