//! The leaderboards that there are, and what each ranks by.

use crate::codebreaking::code::Preset;
use crate::codebreaking::solver::{self, long_run};
use crate::domain::{Action, Choice, Contest, Kind, Lang, Menu, Phrase, phrase, t};
use crate::games::{digits, memory};
use crate::standings::{FAIR_DIE, League, Scale};

/// The ranked kinds of bingo.
const VARIANTS: [&str; 4] = ["75", "90", "80", "30"];
/// The fair die's name among the strategies. It is a yardstick, and plays no games.
pub const DIE: &str = "die";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Board {
    Codes(Preset),
    Races(Preset),
    Memory,
    MemoryDuels,
    Digits,
    /// One variant, or all together.
    Bingo(Option<&'static str>),
    /// Today's code.
    Daily,
}

impl Board {
    /// In the order of the menu. The first that fits a command's options is the one that it means.
    pub fn all() -> impl Iterator<Item = Board> {
        (Preset::ALL.map(Board::Codes).into_iter())
            .chain([Board::Daily, Board::Memory, Board::Digits, Board::Bingo(None)])
            .chain(Preset::ALL.map(Board::Races))
            .chain([Board::MemoryDuels])
            .chain(VARIANTS.map(|variant| Board::Bingo(Some(variant))))
    }

    pub fn find(kind: Option<Kind>, rules: Option<&str>, duels: bool) -> Result<Board, Phrase> {
        let fits = |board: &Board| {
            kind.is_none_or(|kind| kind == board.kind()) && (rules.is_none() || rules == board.rules())
        };
        if !Board::all().any(|board| fits(&board)) {
            let game = phrase!(format!("game-{}", kind.unwrap_or(Kind::Bulls).name()));
            return Err(phrase!("standings-refuse-rules", game = game, rules = rules.unwrap_or_default()));
        }
        let found = Board::all().filter(fits).find(|board| (board.contest() == Contest::Duel) == duels);
        found.ok_or_else(|| phrase!("standings-refuse-duels"))
    }

    /// Its name in buttons and menus, which old messages keep.
    pub fn key(self) -> String {
        format!("{}:{}:{}", self.kind().name(), self.contest().name(), self.rules().unwrap_or_default())
    }

    pub fn from_key(key: &str) -> Option<Board> {
        Board::all().find(|board| board.key() == key)
    }

    /// The stored results that it ranks. A daily's are filed under its date instead.
    pub fn leagues(self) -> Vec<League> {
        let league = |rules: &str| League::new(self.kind(), self.contest(), rules);
        match self {
            Board::Memory | Board::MemoryDuels => vec![league(&memory::RANKED_PAIRS.to_string())],
            Board::Digits => vec![league(digits::Strategy::Oracle.name())],
            Board::Bingo(None) => VARIANTS.map(league).into(),
            _ => self.rules().map(league).into_iter().collect(),
        }
    }

    /// The ordinary levels stand for a careful player with no plan. Memory's first call plays
    /// thousands of games to measure `forgetful`.
    pub fn scale(self) -> Scale {
        match self {
            Board::Codes(preset) => Scale::Mean {
                ordinary: match preset {
                    Preset::Classic => 6.5,
                    Preset::Mastermind => 5.5,
                    Preset::Repeats | Preset::Super => 7.0,
                },
                long_run: solver::Strategy::ALL
                    .map(|strategy| (strategy.name(), long_run(preset, strategy).score(preset.rules())))
                    .into(),
            },
            Board::Memory => Scale::Mean {
                ordinary: 24.0,
                long_run: memory::Strategy::ALL
                    .map(|strategy| (strategy.name(), memory::means::ranked(strategy).turns))
                    .into(),
            },
            Board::Digits => Scale::Mean { ordinary: 13.0, long_run: vec![(DIE, FAIR_DIE)] },
            Board::Races(_) | Board::MemoryDuels => Scale::Rating,
            Board::Bingo(_) => Scale::Surplus,
            Board::Daily => Scale::Score,
        }
    }

    /// Starts a game that counts on this board.
    pub fn play(self) -> Action {
        let bulls =
            |mode, preset: Preset| Action::new("bulls start").with("mode", mode).with("rules", preset.name());
        match self {
            Board::Codes(preset) => bulls("solo", preset),
            Board::Races(preset) => bulls("race", preset),
            Board::Memory => Action::new("memory start"),
            Board::MemoryDuels => Action::new("memory start").with("mode", "versus"),
            Board::Digits => Action::new("digits start"),
            Board::Bingo(variant) => {
                Action::new("bingo start").with("variant", variant.unwrap_or(VARIANTS[0]))
            }
            Board::Daily => Action::new("daily"),
        }
    }

    pub fn name(self, lang: Lang) -> String {
        match self {
            Board::Codes(preset) => t!(lang, format!("bulls-name-{}", preset.name())),
            Board::Races(preset) => t!(lang, "standings-name-races", game = Board::Codes(preset).name(lang)),
            Board::MemoryDuels => t!(lang, "standings-name-memory-duels"),
            Board::Bingo(Some(variant)) => t!(lang, format!("bingo-variant-{variant}")),
            _ => t!(lang, format!("game-{}", self.kind().name())),
        }
    }

    /// A menu of `boards` with this one chosen.
    pub fn menu(self, boards: impl IntoIterator<Item = Board>, action: Action, lang: Lang) -> Menu {
        let choice = |board: Board| Choice::new(board.name(lang), board.key()).selected(board == self);
        Menu::new(&t!(lang, "standings-menu-game"), action, "pick", boards.into_iter().map(choice).collect())
    }

    fn kind(self) -> Kind {
        match self {
            Board::Codes(_) | Board::Races(_) => Kind::Bulls,
            Board::Memory | Board::MemoryDuels => Kind::Memory,
            Board::Digits => Kind::Digits,
            Board::Bingo(_) => Kind::Bingo,
            Board::Daily => Kind::Daily,
        }
    }

    fn contest(self) -> Contest {
        match self {
            Board::Codes(_) | Board::Memory | Board::Digits => Contest::Solo,
            Board::Races(_) | Board::MemoryDuels => Contest::Duel,
            Board::Bingo(_) => Contest::Bingo,
            Board::Daily => Contest::Daily,
        }
    }

    /// The value of the `rules` option that names it.
    fn rules(self) -> Option<&'static str> {
        match self {
            Board::Codes(preset) | Board::Races(preset) => Some(preset.name()),
            Board::Bingo(variant) => variant,
            _ => None,
        }
    }
}
