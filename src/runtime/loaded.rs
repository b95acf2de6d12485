//! One game in memory: its state, its players, and what of it is not yet on the disk.

use std::any::Any;
use std::time::Duration;

use tokio::sync::oneshot;

use super::courier::Courier;
use super::mailbox::Moment;
use super::session::{AnySession, Sequel, Session, Signal, Step};
use super::{Caller, Hosted, Runtime};
use crate::domain::{Game, Input, Lang, Player, Roster, Scene, Seat, Status, Time, UserId};
use crate::store::{Change, Entry, GameRef, Header, Progress, StoreError, StoredGame, Ticket};

/// A game that is due within this time stays in memory, and a stored due time this near is left as it is.
const SOON: Duration = Duration::from_secs(150);
/// How long an AI or a timer that has failed is left alone.
const COOL_OFF: Duration = Duration::from_secs(60);
/// How often a game that is due looks whether its players can be heard again.
const WHILE_UNHEARD: Duration = Duration::from_millis(250);

pub struct LoadedGame {
    header: Header,
    pub session: Box<dyn AnySession>,
    pub roster: Roster,
    pub courier: Courier,
    next_seq: u32,
    /// As it is stored, or will be by the next commit.
    progress: Progress,
    change: Option<Box<Change>>,
    /// To be opened by the same commit.
    sequel: Option<Sequel>,
    /// The game knows of all downtime up to this time.
    pub informed: Time,
    last_visit: Time,
    cooling_until: Time,
    /// Handlers that wait for the AI's answer.
    waiting: Vec<oneshot::Sender<()>>,
    /// A panic has left the session in doubt.
    pub spoilt: bool,
    /// To be dropped from memory after the next commit.
    pub discarded: bool,
}

impl LoadedGame {
    /// A new game, with its starter in the first seat.
    pub fn open(
        header: Header,
        session: Box<dyn AnySession>,
        setup: String,
        ticket: Option<Ticket>,
        caller: &Caller,
    ) -> LoadedGame {
        let mut loaded = LoadedGame::unplayed(header, session, setup);
        loaded.change().ticket = ticket;
        loaded.seat(Seat::STARTER, &caller.player);
        // An empty first row, so that a repeat of the interaction does not start another game.
        loaded.record(
            Step { events: "[]".into(), ..Step::default() },
            caller.take_interaction(),
            header.started,
        );
        loaded
    }

    /// The game that this one, by ending, has started.
    pub fn open_sequel(&mut self, runtime: &Runtime) -> Option<LoadedGame> {
        let Sequel { session, setup, started, starter } = self.sequel.take()?;
        let game = GameRef { id: runtime.new_game_id(), ..self.game() };
        let mut loaded = LoadedGame::unplayed(Header { game, started, ..self.header }, session, setup);
        if let Some(player) = self.roster.player(starter) {
            loaded.seat(Seat::STARTER, &player);
        }
        loaded.note_progress(started);
        Some(loaded)
    }

    fn unplayed(header: Header, session: Box<dyn AnySession>, setup: String) -> LoadedGame {
        let progress = Progress { status: session.status(), ended: None, due: None, posted: 0, board: None };
        let mut loaded = LoadedGame::new(header, session, Roster::default(), progress, 0);
        loaded.change().setup = Some(setup);
        loaded.courier.expect_first_board(header.started);
        loaded
    }

    pub fn restore(stored: StoredGame, informed: Time, runtime: &Runtime) -> Result<LoadedGame, StoreError> {
        let StoredGame { header, setup, progress, log, roster } = stored;
        let unreadable = |error: serde_json::Error| {
            // serde's own message could quote a secret.
            StoreError::Unreadable(format!("{:?} error at column {}", error.classify(), error.column()))
        };
        let hosted = Hosted::find(runtime.hosted, header.game.kind)
            .ok_or_else(|| StoreError::Unreadable("its kind is unknown".into()))?;
        let mut session = (hosted.restore)(&setup, header.started).map_err(unreadable)?;
        for entry in &log {
            session.replay(&entry.events, entry.at, progress.posted).map_err(unreadable)?;
        }
        let next_seq = log.last().map_or(0, |entry| entry.seq + 1);
        let mut loaded = LoadedGame::new(header, session, roster, progress, next_seq);
        loaded.informed = informed;
        if informed < runtime.booted {
            // The last process may have died between a commit and the edit that shows it.
            loaded.courier.doubt_board();
        }
        Ok(loaded)
    }

    fn new(
        header: Header,
        session: Box<dyn AnySession>,
        roster: Roster,
        progress: Progress,
        next_seq: u32,
    ) -> LoadedGame {
        // A sequel's starter may have been deleted, and their rights must not go to whoever comes first.
        if roster.next_seat() == Seat::STARTER {
            roster.set(Seat::STARTER, None);
        }
        let has_board = header.game.owner.is_none();
        let needs_board = has_board && progress.board.is_none() && progress.status != Status::Over;
        LoadedGame {
            courier: Courier::new(has_board, progress.board, needs_board, session.events()),
            header,
            session,
            roster,
            next_seq,
            progress,
            change: None,
            sequel: None,
            informed: header.started,
            last_visit: header.started,
            cooling_until: Time(0),
            waiting: Vec::new(),
            spoilt: false,
            discarded: false,
        }
    }

    pub fn game(&self) -> GameRef {
        self.header.game
    }

    pub fn status(&self) -> Status {
        self.progress.status
    }

    /// The session as the game that it is.
    pub fn downcast<G: Game>(&mut self) -> Option<&mut Session<G>> {
        (self.session.as_mut() as &mut dyn Any).downcast_mut()
    }

    pub fn scene(&self, lang: Lang) -> Scene {
        Scene::new(lang, self.header.game.id, self.roster.clone())
    }

    pub fn public_scene(&self, runtime: &Runtime) -> Scene {
        self.scene(runtime.public_lang(self.header.game.server, self.header.lang))
    }

    /// Tells the game what has happened by itself before `moment`: downtime, and a deadline as `when_due`.
    pub fn catch_up(&mut self, when_due: Signal, moment: &mut Moment) {
        self.last_visit = moment.now;
        match moment.runtime.front.hears_since(self.game()).map(|since| since.max(moment.runtime.booted)) {
            None => self.cooling_until = self.cooling_until.max(moment.now + WHILE_UNHEARD),
            Some(back) if back > self.informed => {
                self.informed = back;
                self.signal(
                    Input::Restarted,
                    &mut Moment { now: back, rng: moment.rng, runtime: moment.runtime },
                );
            }
            Some(_) => {}
        }
        let due = self.session.deadline().is_some_and(|deadline| deadline <= moment.now);
        if due && moment.now >= self.cooling_until && !self.signal(when_due, moment) {
            tracing::error!(game = %self.game().id, "a deadline passed and the game did nothing");
            self.cooling_until = moment.now + COOL_OFF;
        }
        self.note_progress(moment.now);
    }

    /// Passes on an input from the runtime. Returns whether it changed anything.
    pub fn signal(&mut self, signal: Signal, moment: &mut Moment) -> bool {
        let has_channel = signal != Input::Closed;
        let Some(step) = self.session.signal(signal, moment.now, moment.rng) else { return false };
        self.record(step, None, moment.now);
        self.sequel.take_if(|_| !has_channel);
        self.courier.hurry();
        true
    }

    /// Plays the AI's answer; `None` if it panicked.
    pub fn hear_machine(&mut self, answer: Option<Box<dyn Any + Send>>, moment: &mut Moment) {
        if answer.is_none() {
            self.cooling_until = moment.now + COOL_OFF;
            self.waiting.clear();
        }
        if let Some(step) = self.session.answer(answer, moment.now, moment.rng) {
            self.record(step, None, moment.now);
        }
        self.note_progress(moment.now);
    }

    /// Fires once the AI has nothing left to answer and that is stored.
    pub fn when_machine_rests(&mut self) -> oneshot::Receiver<()> {
        let (sender, receiver) = oneshot::channel();
        self.waiting.push(sender);
        receiver
    }

    /// Adds what an input did to the next commit.
    pub fn record(&mut self, step: Step, interaction: Option<i64>, now: Time) {
        if step.changes_board {
            self.courier.board_changed(self.session.events(), now);
        }
        self.note_progress(now);
        self.sequel = step.sequel.or(self.sequel.take());
        let entry = Entry { seq: self.next_seq, at: now, interaction, events: step.events };
        self.next_seq += 1;
        let change = self.change();
        change.entries.push(entry);
        change.results.retain(|(round, _)| step.results.iter().all(|(newer, _)| newer != round));
        change.results.extend(step.results);
    }

    /// Gives a player a seat, or keeps their name up to date.
    pub fn seat(&mut self, seat: Seat, player: &Player) {
        if self.roster.player(seat).as_ref() != Some(player) {
            self.roster.set(seat, Some(player.clone()));
            self.change().seats.push((seat, player.clone()));
        }
    }

    /// Follows the deletion of a player's rows: their own game is gone, and a shared one loses their name.
    pub fn unlink(&mut self, user: UserId, now: Time) {
        self.discarded = self.game().owner == Some(user);
        if let Some(seat) = self.roster.seat_of(user) {
            self.roster.set(seat, None);
            if self.status() != Status::Over {
                self.courier.doubt_board();
                self.note_progress(now);
            }
        }
    }

    /// Makes this the game that the caller's typed moves go to.
    pub fn attract(&mut self, caller: &Caller, moment: &Moment) {
        if self.status() == Status::Live
            && let Some(at) = moment.runtime.directory.attend(caller, self.game().id, moment.now)
        {
            self.change().attention.push((caller.player.id, caller.channel, at));
        }
    }

    /// Brings the stored progress up to date, if it has to be. Most moves only put the due time off, and one
    /// that is stored too early merely loads the game once for nothing, so those moves write a single row.
    pub fn note_progress(&mut self, now: Time) {
        let stored = self.progress;
        let status = self.session.status();
        if status == Status::Over {
            self.courier.release();
        }
        let owes_post = self.session.next_post().is_some() || self.courier.owes_board(status);
        let due = match (owes_post || self.session.awaits_machine(), status) {
            (true, _) => Some(now),
            (false, Status::Over) => None,
            (false, _) => Some(self.session.deadline().unwrap_or(Time(i64::MAX))),
        };
        let due_will_do = match (stored.due, due) {
            (Some(stored), Some(due)) => stored <= due && (stored > now || due < now + SOON),
            (stored, due) => stored == due,
        };
        let progress = Progress {
            status,
            ended: stored.ended.or((status == Status::Over).then_some(now)),
            due: if due_will_do { stored.due } else { due },
            posted: self.courier.posted.unwrap_or(stored.posted),
            board: self.courier.board(),
        };
        if progress != stored {
            self.progress = progress;
            self.change().progress = Some(progress);
        }
    }

    /// Makes the next commit write something, so that nothing is sent until the disk takes writes again.
    /// Otherwise a post whose delivery cannot be recorded would be sent again and again.
    pub fn test_the_disk(&mut self, now: Time) {
        if self.courier.is_needed(self.session.as_ref()) {
            self.progress.due = Some(now);
            self.change().progress = Some(self.progress);
        }
    }

    pub fn take_change(&mut self) -> Option<Change> {
        self.change.take().map(|change| *change)
    }

    /// After a commit: sets in motion whatever the state calls for, and lists the game with its next alarm.
    pub fn follow_up(&mut self, runtime: &Runtime) {
        let (game, now) = (self.game(), runtime.now());
        if self.progress.due.is_none() {
            self.waiting.clear();
            return runtime.directory.remove(game);
        }
        if !runtime.is_closing() && !self.discarded {
            let scene = self.public_scene(runtime);
            self.courier.dispatch(runtime, game, self.session.as_ref(), scene);
            if now >= self.cooling_until
                && let Some(thought) = self.session.start_thinking()
            {
                runtime.think_for(game, self.status(), thought);
            }
        }
        let awaits_machine = self.session.awaits_machine();
        if !awaits_machine {
            self.waiting.clear();
        }
        let deadline = self.session.deadline().map(|deadline| deadline.max(self.cooling_until));
        let rethink = (awaits_machine && now < self.cooling_until).then_some(self.cooling_until);
        let reload = self.discarded.then_some(now);
        let alarms = [deadline, rethink, reload, self.courier.alarm(self.session.as_ref())];
        runtime.directory.list(game, self.status(), alarms.into_iter().flatten().min(), self.informed);
    }

    /// Whether to keep the game in memory.
    pub fn is_needed(&self, now: Time, linger: Duration) -> bool {
        now.since(self.last_visit) < linger
            || self.session.deadline().is_some_and(|deadline| deadline < now + SOON)
            || self.session.awaits_machine()
            || self.courier.is_needed(self.session.as_ref())
    }

    fn change(&mut self) -> &mut Change {
        self.change.get_or_insert_with(|| Box::new(Change::new(self.header)))
    }
}
