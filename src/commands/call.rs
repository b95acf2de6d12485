//! What a handler is given: the checked options, and short ways to find, play and show a game.

use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use rand::rngs::StdRng;

use super::{Given, Reply, Source};
use crate::domain::{ChannelId, File, Game, GameId, Kind, Lang, Player, RoleId, Screen, Status, phrase, t};
use crate::runtime::{Caller, Failure, Length, Runtime, Snapshot};
use crate::store::GameRef;

/// What a handler returns. A [`Phrase`](crate::domain::Phrase) converts into a private refusal.
pub type Answer = Result<Reply, Failure>;

#[derive(Clone)]
pub struct Call {
    pub runtime: Runtime,
    pub caller: Arc<Caller>,
    /// The game that drew the control.
    pub aimed_at: Option<GameId>,
    /// The message whose control was used; `None` for a typed command.
    pub source: Option<Source>,
    pub(super) options: Vec<(String, Given)>,
}

impl Call {
    /// The language of private replies.
    pub fn lang(&self) -> Lang {
        self.caller.lang
    }

    pub fn public_lang(&self) -> Lang {
        self.runtime.public_lang(self.caller.server, self.caller.server_lang)
    }

    pub fn text(&self, option: &str) -> Option<&str> {
        match self.given(option)? {
            Given::Text(text) => Some(text),
            _ => None,
        }
    }

    /// A required option, which the command table has made sure of.
    pub fn required(&self, option: &str) -> &str {
        self.text(option).unwrap_or_default()
    }

    /// A number, or with `bool` a flag that may be absent.
    pub fn value<T: FromStr>(&self, option: &str) -> Option<T> {
        self.text(option)?.parse().ok()
    }

    pub fn flag(&self, option: &str) -> bool {
        self.value(option).unwrap_or(false)
    }

    /// The strategy that an option names. `/hint` offers those of every game, so it may not be one of `names`.
    pub fn strategy<S>(
        &self,
        option: &str,
        names: &[&str],
        read: fn(&str) -> Option<S>,
    ) -> Result<Option<S>, Failure> {
        let unknown = |name: &str| phrase!("refuse-strategy", name = name, names = self.lang().list(names));
        Ok(self.text(option).map(|name| read(name).ok_or_else(|| unknown(name))).transpose()?)
    }

    pub fn player(&self, option: &str) -> Option<&Player> {
        match self.given(option)? {
            Given::Player(player) => Some(player),
            _ => None,
        }
    }

    pub fn role(&self, option: &str) -> Option<RoleId> {
        match self.given(option)? {
            Given::Role(role) => Some(*role),
            _ => None,
        }
    }

    pub fn channel(&self, option: &str) -> Option<ChannelId> {
        match self.given(option)? {
            Given::Channel(channel) => Some(*channel),
            _ => None,
        }
    }

    pub fn file(&self, option: &str) -> Option<&File> {
        match self.given(option)? {
            Given::File(file) => Some(file),
            _ => None,
        }
    }

    /// The game that this call is about: the one that drew the button, or for a typed command the live one
    /// of these kinds that the caller last turned to here, or else the shared one.
    pub async fn game(&self, kinds: &[Kind]) -> Result<GameRef, Failure> {
        match self.aimed_game(kinds).await? {
            Some(game) => Ok(game),
            None => self.runtime.current_game(&self.caller, kinds).ok_or_else(|| no_game(kinds)),
        }
    }

    /// The same, for a handler that opens a form: Discord allows no delay, so this asks nothing of the game.
    pub async fn live_game(&self, kinds: &[Kind]) -> Result<GameRef, Failure> {
        let game = self.game(kinds).await?;
        if self.runtime.is_live(game) { Ok(game) } else { Err(phrase!("refuse-over").into()) }
    }

    /// The game that drew the button, if a game did.
    pub async fn aimed_game(&self, kinds: &[Kind]) -> Result<Option<GameRef>, Failure> {
        let Some(id) = self.aimed_at else { return Ok(None) };
        let found = self.runtime.locate(id).await?;
        let fits = |game: &GameRef| game.server == self.caller.server && kinds.contains(&game.kind);
        match found.filter(fits) {
            Some(game) if game.owner.is_none_or(|owner| owner == self.caller.player.id) => Ok(Some(game)),
            Some(_) => Err(phrase!("refuse-not-yours").into()),
            None => Err(phrase!("refuse-game-gone").into()),
        }
    }

    /// Starts a game, or finds the one that is already running. See [`Snapshot::is_new`].
    pub async fn start<G: Game>(&self, setup: G::Setup) -> Result<Snapshot<G>, Failure> {
        self.runtime.start(&self.caller, setup, None).await
    }

    /// Makes a move. When this returns `Ok`, the move is on the disk.
    pub async fn play<G: Game>(&self, game: GameRef, choice: G::Move) -> Result<Snapshot<G>, Failure> {
        self.runtime.play(&self.caller, game, choice).await
    }

    pub async fn look<G: Game>(&self, game: GameRef) -> Result<Snapshot<G>, Failure> {
        self.runtime.look(&self.caller, game).await
    }

    /// Looks at a game, and refuses unless it is over.
    pub async fn look_back<G: Game>(&self, game: GameRef) -> Result<Snapshot<G>, Failure> {
        let seen = self.look(game).await?;
        if seen.status == Status::Over { Ok(seen) } else { Err(phrase!("refuse-not-over").into()) }
    }

    /// Waits for the AI's move or comparisons, if any are under way. A private board cannot be edited later.
    pub async fn after_machine<G: Game>(&self, seen: Snapshot<G>) -> Snapshot<G> {
        seen.after_ai().await
    }

    /// Runs heavy work off the async threads. The flag goes up when about two seconds have passed.
    pub async fn think<T: Send + 'static>(
        &self,
        job: impl FnOnce(Arc<AtomicBool>, &mut StdRng) -> T + Send + 'static,
    ) -> Result<T, Failure> {
        self.think_at(Length::Ordinary, job).await
    }

    pub async fn think_at<T: Send + 'static>(
        &self,
        length: Length,
        job: impl FnOnce(Arc<AtomicBool>, &mut StdRng) -> T + Send + 'static,
    ) -> Result<T, Failure> {
        let mut rng = self.runtime.rng();
        self.runtime.workers.run_for(&self.caller, length, move |stop| job(stop, &mut rng)).await
    }

    /// Answers with the game's board: in place if the tap was on it, and otherwise as a new message, which in
    /// a shared game replaces the old board.
    pub fn show<G: Game>(&self, seen: &Snapshot<G>) -> Reply {
        self.show_as(seen, seen.board())
    }

    /// Answers a command that starts a game, and says so if one was running already.
    pub fn show_started<G: Game>(&self, seen: &Snapshot<G>) -> Reply {
        let note = match seen.game.owner {
            _ if seen.is_new => return self.show(seen),
            Some(_) => t!(self.lang(), "already-running"),
            None => t!(self.public_lang(), "already-running-here"),
        };
        self.show_as(seen, seen.board().headed(&format!("-# {note}")))
    }

    fn show_as<G: Game>(&self, seen: &Snapshot<G>, screen: Screen) -> Reply {
        if seen.game.owner.is_some() {
            return self.show_privately(seen, screen);
        }
        let on_board =
            |source: Source| !source.private && seen.board_message.is_none_or(|id| id == source.message);
        let in_place = self.aimed_at == Some(seen.game.id) && self.source.is_some_and(on_board);
        Reply::Board { screen, receipt: seen.receipt(), in_place }
    }

    /// Answers with a private screen of a game, in place if the tap was on another of that game's.
    pub fn show_privately<G: Game>(&self, seen: &Snapshot<G>, screen: Screen) -> Reply {
        match self.source {
            Some(source) if source.private && self.aimed_at == Some(seen.game.id) => {
                Reply::Update(screen, Some(seen.receipt()))
            }
            _ => Reply::Private(screen),
        }
    }

    /// Answers privately, in place if the tap was on a private message.
    pub fn turn_page(&self, screen: Screen) -> Reply {
        if self.source.is_some_and(|source| source.private) {
            Reply::Update(screen, None)
        } else {
            Reply::Private(screen)
        }
    }

    /// Answers with the page that a button asks for, in place, or else with the first as a new message.
    pub fn show_page(&self, draw: impl FnOnce(usize) -> Screen) -> Reply {
        match self.value("page") {
            Some(page) => self.turn_page(draw(page)),
            None => Reply::Private(draw(0)),
        }
    }

    /// Refuses unless the bot may post here by itself, as timed games need it to.
    pub async fn require_posting(&self) -> Result<(), Failure> {
        Ok(self.runtime.require_posting(&self.caller).await?)
    }

    /// Refuses unless the caller has Manage Server or the host role.
    pub fn require_moderator(&self) -> Result<(), Failure> {
        if self.runtime.moderates(&self.caller) {
            Ok(())
        } else {
            Err(phrase!("refuse-not-moderator").into())
        }
    }

    fn given(&self, option: &str) -> Option<&Given> {
        self.options.iter().rfind(|(name, _)| name == option).map(|(_, given)| given)
    }
}

fn no_game(kinds: &[Kind]) -> Failure {
    match kinds {
        _ if kinds == Kind::ALL => phrase!("refuse-no-game"),
        [Kind::Daily] => phrase!("refuse-no-game-of-kind", command = "daily"),
        _ => phrase!("refuse-no-game-of-kind", command = format!("{} start", kinds[0].name())),
    }
    .into()
}
