//! What handlers ask of the runtime: find a game, start one, move in it, look at it.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::oneshot;

use super::directory::Slot;
use super::loaded::LoadedGame;
use super::mailbox::{Mail, Moment, Priority, Target, Task};
use super::session::{Session, Thought};
use super::{Caller, Failure, Hosted, METRICS, Receipt, Runtime, Snapshot};
use crate::domain::{
    Actor, ChannelId, GameId, Input, Kind, Lang, MessageId, Screen, Screens, Seat, ServerId, Status, UserId,
    phrase,
};
use crate::store::{GameRef, Header, Ticket};

/// How long an answer waits for the AI before it shows the game as it stands.
pub const MACHINE_PATIENCE: Duration = Duration::from_secs(6);

impl Runtime {
    /// Makes a move. When this returns `Ok`, the move is on the disk.
    pub async fn play<G: Screens>(&self, caller: &Arc<Caller>, game: GameRef, choice: G::Move) -> Seen<G> {
        self.take_turn(caller, Target::Stored(game), Intent::Move(choice), Priority::Ordinary).await
    }

    /// Makes a move that is let in even when the channel is flooded.
    pub async fn claim<G: Screens>(&self, caller: &Arc<Caller>, game: GameRef, choice: G::Move) -> Seen<G> {
        self.take_turn(caller, Target::Stored(game), Intent::Move(choice), Priority::Claim).await
    }

    /// Looks at a game, which makes it the one that the caller's typed moves go to.
    pub async fn look<G: Screens>(&self, caller: &Arc<Caller>, game: GameRef) -> Seen<G> {
        self.take_turn(caller, Target::Stored(game), Intent::Look, Priority::Ordinary).await
    }

    /// The view of any seat, or the public's, with no effect on where moves go. The handler checks the right.
    pub async fn peek<G: Screens>(&self, game: GameRef, viewer: Option<Seat>) -> Result<G::View, Failure> {
        let view =
            move |loaded: &mut LoadedGame, _: &mut Moment| Ok(session::<G>(loaded)?.game().view(viewer));
        self.ask(Target::Stored(game), Priority::Ordinary, view).await
    }

    /// Starts a game, or looks at the live one that has its place. A `ticket` can be used once.
    pub async fn start<G: Screens>(
        &self,
        caller: &Arc<Caller>,
        setup: G::Setup,
        ticket: Option<Ticket>,
    ) -> Seen<G> {
        let started = self.now();
        let stored = serde_json::to_string(&setup).expect("a setup is plain data");
        let session = Session::<G>::new(setup, started);
        let game = GameRef {
            id: self.new_game_id(),
            kind: session.game().kind(),
            server: caller.server,
            channel: caller.channel,
            owner: (!session.game().is_shared()).then_some(caller.player.id),
        };
        // A game that roams may be running on another channel's task.
        if self.roams(game.kind)
            && let Some(running) = self.directory.occupant(Slot::of(game, self.hosted))
        {
            return self.look(caller, running).await;
        }
        let header = Header { game, lang: caller.server_lang, started };
        let loaded = Box::new(LoadedGame::open(header, Box::new(session), stored, ticket, caller));
        let mut seen = self.take_turn(caller, Target::New(loaded), Intent::Look, Priority::Ordinary).await?;
        seen.is_new = seen.game.id == game.id;
        Ok(seen)
    }

    /// Waits a little for the AI's move or its comparisons, and looks again.
    pub async fn after_machine<G: Screens>(&self, caller: &Arc<Caller>, seen: Snapshot<G>) -> Snapshot<G> {
        if !seen.awaits_machine {
            return seen;
        }
        let target = Target::Stored(seen.game);
        let rest = self.ask(target, Priority::Ordinary, |loaded, _| Ok(loaded.when_machine_rests())).await;
        let Ok(rest) = rest else { return seen };
        let _ = tokio::time::timeout(MACHINE_PATIENCE, rest).await;
        // The move is stored, so a failure to look again must not read as its refusal.
        match self.look(caller, seen.game).await {
            Ok(newer) => Snapshot { events: seen.events, is_new: seen.is_new, ..newer },
            Err(_) => seen,
        }
    }

    /// What a player sees of a game of any kind.
    pub async fn hand_of(&self, game: GameRef, user: UserId, lang: Lang) -> Result<Screen, Failure> {
        let draw = move |loaded: &mut LoadedGame, _: &mut Moment| {
            let seat = loaded.roster.seat_of(user).ok_or_else(|| phrase!("refuse-not-yours"))?;
            Ok(loaded.session.hand(seat, &loaded.scene(lang)))
        };
        self.ask(Target::Stored(game), Priority::Ordinary, draw).await
    }

    /// The live game of these kinds that the caller last turned to here, or else the shared one.
    pub fn current_game(&self, caller: &Caller, kinds: &[Kind]) -> Option<GameRef> {
        self.directory.current(caller, kinds)
    }

    /// The channel's live shared game of a kind, or the caller's own.
    pub fn live_game(&self, caller: &Caller, kind: Kind, shared: bool) -> Option<GameRef> {
        self.directory.occupant(Slot::near(caller, kind, shared, self.hosted))
    }

    /// A server's shared games that are scheduled or live, and any that have ended but still owe a post.
    pub fn shared_games(&self, server: ServerId) -> Vec<GameRef> {
        self.directory.shared_in(server)
    }

    /// Any game by the number on its buttons.
    pub async fn locate(&self, id: GameId) -> Result<Option<GameRef>, Failure> {
        match self.directory.get(id) {
            Some(game) => Ok(Some(game)),
            None => Ok(self.store.locate(id).await?),
        }
    }

    /// Whether a game of this kind follows its player to every channel of the server.
    pub fn roams(&self, kind: Kind) -> bool {
        Hosted::roams(self.hosted, kind)
    }

    pub fn is_live(&self, game: GameRef) -> bool {
        self.directory.occupant(Slot::of(game, self.hosted)).is_some_and(|live| live.id == game.id)
    }

    /// An answer has put the public board in `message`, by editing it or as a new one.
    pub fn board_shown(&self, receipt: Receipt, message: MessageId, edited: bool) {
        self.tell(receipt.game, move |loaded, moment| {
            let replaced = loaded.courier.board_shown(message, receipt.version, edited);
            moment.runtime.delete_message(receipt.game.channel, replaced);
            loaded.note_progress(moment.now);
        });
    }

    /// Has the AI answer a game's question. Comparisons after a game give way to moves in live ones.
    pub(super) fn think_for(&self, game: GameRef, status: Status, thought: Thought) {
        let (runtime, busy, mut rng) = (self.clone(), self.activity.begin(), self.rng());
        tokio::spawn(async move {
            let workers = &runtime.workers;
            let lane = if status == Status::Over { &workers.comparisons } else { &workers.turns };
            let answer = lane.run(move || thought(&mut rng)).await.ok();
            runtime.tell(game, move |loaded, moment| loaded.hear_machine(answer, moment));
            drop(busy);
        });
    }

    /// An old board that stays is only clutter, so a failure is not followed up.
    pub(super) fn delete_message(&self, channel: ChannelId, message: Option<MessageId>) {
        let Some(message) = message else { return };
        let (front, busy) = (self.front.clone(), self.activity.begin());
        tokio::spawn(async move {
            let _ = front.delete(channel, message).await;
            drop(busy);
        });
    }

    async fn take_turn<G: Screens>(
        &self,
        caller: &Arc<Caller>,
        target: Target,
        intent: Intent<G::Move>,
        priority: Priority,
    ) -> Seen<G> {
        let caller = caller.clone();
        self.ask(target, priority, move |loaded, moment| take_turn(loaded, &caller, intent, moment)).await
    }

    /// Runs a task on the game's channel, and returns its result once the commit has gone through.
    pub(super) async fn ask<T: Send + 'static>(
        &self,
        target: Target,
        priority: Priority,
        task: impl FnOnce(&mut LoadedGame, &mut Moment) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        let (reply, answer) = oneshot::channel();
        let task: Task = Box::new(|loaded, moment| Ok(Box::new(task(loaded, moment)?)));
        let mail =
            Mail { target, arrived: self.now(), task, reply: Some(reply), busy: self.activity.begin() };
        self.mailboxes.send(self, mail, priority).map_err(|_| phrase!("refuse-channel-busy"))?;
        let answer = answer.await.map_err(|_| Failure::Panicked)??;
        Ok(*answer.downcast().expect("the task has just boxed this type"))
    }

    /// Runs a task on the game's channel without waiting for it.
    pub(super) fn tell(
        &self,
        game: GameRef,
        task: impl FnOnce(&mut LoadedGame, &mut Moment) + Send + 'static,
    ) {
        let task: Task = Box::new(|loaded, moment| {
            task(loaded, moment);
            Ok(Box::new(()))
        });
        let target = Target::Stored(game);
        let mail = Mail { target, arrived: self.now(), task, reply: None, busy: self.activity.begin() };
        let _ = self.mailboxes.send(self, mail, Priority::Internal);
    }
}

type Seen<G> = Result<Snapshot<G>, Failure>;

enum Intent<M> {
    Move(M),
    Look,
}

/// One player's request, on the channel's task.
fn take_turn<G: Screens>(
    loaded: &mut LoadedGame,
    caller: &Caller,
    intent: Intent<G::Move>,
    moment: &mut Moment,
) -> Seen<G> {
    let game = loaded.game();
    if game.server != caller.server || game.owner.is_some_and(|owner| owner != caller.player.id) {
        return Err(phrase!("refuse-not-yours").into());
    }
    let seated = loaded.roster.seat_of(caller.player.id);
    let seat = seated.unwrap_or_else(|| loaded.roster.next_seat());
    let session = session::<G>(loaded)?;
    let (events, step) = match intent {
        Intent::Look => (Vec::new(), None),
        Intent::Move(choice) => {
            let actor = Actor { seat, moderator: moment.runtime.moderates(caller) };
            let fed = session.feed(Input::Move(actor, choice), moment.now, moment.rng);
            fed.map_err(|refusal| Failure::Refused(refusal.into()))?
        }
    };
    // Viewed before anything is recorded, so that a panic here leaves no move behind.
    let view = session.game().view(Some(seat));
    let public_view = game.owner.is_none().then(|| session.game().view(None));

    if let Some(step) = step {
        METRICS.moves.inc();
        loaded.seat(seat, &caller.player);
        loaded.record(step, caller.take_interaction(), moment.now);
        if caller.channel == game.channel {
            loaded.courier.heed(caller);
        }
    }
    loaded.attract(caller, moment);
    Ok(Snapshot {
        game,
        status: loaded.status(),
        seat,
        view,
        events,
        is_new: false,
        scene: loaded.scene(caller.lang),
        public_scene: loaded.public_scene(moment.runtime),
        board_message: loaded.courier.board(),
        public_view,
        version: loaded.session.events(),
        awaits_machine: loaded.session.awaits_machine(),
    })
}

fn session<G: Screens>(loaded: &mut LoadedGame) -> Result<&mut Session<G>, Failure> {
    loaded.downcast().ok_or_else(|| phrase!("refuse-game-gone").into())
}
