//! Gets one game's posts and board edits to the channel, in order, without the channel task ever waiting.

use std::time::Duration;

use super::loaded::LoadedGame;
use super::mailbox::Moment;
use super::session::{AnySession, PostNumber};
use super::{Caller, DeliveryError, Permission, Runtime};
use crate::domain::{Input, MessageId, Scene, Status, Time};
use crate::store::GameRef;

/// A move's own answer usually shows the board, so an edit waits this long to see whether it is needed.
const ANSWER_GRACE: Duration = Duration::from_millis(400);
/// The same for the first board, which would otherwise be posted twice.
const FIRST_BOARD_GRACE: Duration = Duration::from_secs(4);
/// Changes that come faster than this share an edit.
const EDIT_GAP: Duration = Duration::from_secs(1);
/// The least time between two tries in a channel that has refused the bot.
const FORBIDDEN_GAP: Duration = Duration::from_secs(3);
const LONGEST_BACKOFF: Duration = Duration::from_secs(30);

/// What the channel has been shown of one game, and what is on its way.
#[derive(Debug)]
pub struct Courier {
    has_board: bool,
    board: Option<MessageId>,
    /// The board has to be posted anew: there is none, or it cannot be edited.
    board_lost: bool,
    /// The board's versions are counts of events: when it last changed, and what the channel shows.
    changed: u32,
    shown: Option<u32>,
    redraw_after: Time,
    last_edit: Time,
    /// How many events have had their posts delivered, once that differs from what was loaded.
    pub posted: Option<u32>,
    under_way: bool,
    retry_after: Time,
    failures: u32,
    /// The bot may not post here. Nothing is tried until a player's move suggests otherwise.
    held: bool,
    text_only: bool,
    numbers_only: bool,
}

/// One request.
#[derive(Debug, Clone, Copy)]
struct Errand {
    /// The post that it delivers, if it is more than a redraw.
    post: Option<PostNumber>,
    /// The version of the board that it shows, if it shows the board.
    board: Option<u32>,
    edits: Option<MessageId>,
    has_files: bool,
}

impl Courier {
    pub fn new(has_board: bool, board: Option<MessageId>, board_lost: bool, version: u32) -> Courier {
        Courier {
            has_board,
            board,
            board_lost,
            changed: version,
            shown: Some(version),
            redraw_after: Time(0),
            last_edit: Time(0),
            posted: None,
            under_way: false,
            retry_after: Time(0),
            failures: 0,
            held: false,
            text_only: false,
            numbers_only: false,
        }
    }

    pub fn board(&self) -> Option<MessageId> {
        self.board
    }

    pub fn expect_first_board(&mut self, now: Time) {
        self.redraw_after = now + FIRST_BOARD_GRACE;
    }

    pub fn doubt_board(&mut self) {
        self.shown = None;
    }

    pub fn board_changed(&mut self, version: u32, now: Time) {
        if !self.board_is_stale() {
            self.redraw_after = now + ANSWER_GRACE;
        }
        self.changed = version;
    }

    /// No answer to a player is going to show the board, so there is nothing to wait for.
    pub fn hurry(&mut self) {
        self.redraw_after = Time(0);
    }

    /// Gives held posts one more try, as no further move will come to release them.
    pub fn release(&mut self) {
        self.held = false;
    }

    /// Learns from an accepted move what the bot may now do in the channel.
    pub fn heed(&mut self, caller: &Caller) {
        self.text_only = caller.bot_lacks.contains(&Permission::AttachFiles);
        self.held &= caller.bot_cannot_post().is_some();
    }

    /// Whether a restart would have to come back for the board. A live game's is redrawn at its next move.
    pub fn owes_board(&self, status: Status) -> bool {
        self.board_lost || (status == Status::Over && self.board_is_stale())
    }

    /// A message now shows this version of the board. Returns the message that it replaces.
    pub fn board_shown(&mut self, message: MessageId, version: u32, edited: bool) -> Option<MessageId> {
        if self.board.is_some_and(|board| board != message && (edited || board > message)) {
            // It has been overtaken by a newer board.
            return (!edited).then_some(message);
        }
        // Requests can overtake each other, so this may be a step back, which another edit then mends.
        self.shown = Some(version);
        self.board_lost = false;
        self.board.replace(message).filter(|&old| old != message)
    }

    /// When there will be something to send, if only time stands in the way.
    pub fn alarm(&self, session: &dyn AnySession) -> Option<Time> {
        if self.under_way || self.held {
            None
        } else if session.next_post().is_some() {
            Some(self.retry_after)
        } else {
            let redraw = self.redraw_after.max(self.last_edit + EDIT_GAP);
            self.board_is_stale().then_some(redraw.max(self.retry_after))
        }
    }

    pub fn is_needed(&self, session: &dyn AnySession) -> bool {
        self.under_way || self.alarm(session).is_some()
    }

    /// Sends the next thing that is owed, if its time has come. The outcome returns through the mailbox.
    pub fn dispatch(&mut self, runtime: &Runtime, game: GameRef, session: &dyn AnySession, mut scene: Scene) {
        if self.alarm(session).is_none_or(|alarm| alarm > runtime.now()) {
            return;
        }
        scene.numbers_only = self.numbers_only;
        let post = session.next_post();
        let screen = if post.is_some() { session.draw_next_post(&scene) } else { session.board(&scene) };
        let screen = if self.text_only || self.numbers_only { screen.without_files() } else { screen };
        let errand = Errand {
            post: post.map(|(number, _)| number),
            board: post.is_none_or(|(_, is_board)| is_board).then(|| session.events()),
            edits: self.board.filter(|_| post.is_none() && !self.board_lost),
            has_files: screen.has_files(),
        };
        // The same after a restart, so that Discord drops a repeat.
        let nonce = match errand.post {
            Some(PostNumber { event, index }) => format!("{:x}-{event:x}-{index:x}", game.id.0),
            None => format!("{:x}+{:x}", game.id.0, self.board.map_or(0, |board| board.0 % (1 << 44))),
        };
        self.under_way = true;
        let (runtime, busy) = (runtime.clone(), runtime.activity.begin());
        tokio::spawn(async move {
            let outcome = match errand.edits {
                Some(board) => runtime.front.edit(game.channel, board, screen).await.map(|()| board),
                None => runtime.front.post(game.channel, screen, nonce).await,
            };
            runtime.tell(game, move |loaded, moment| report(loaded, errand, outcome, moment));
            drop(busy);
        });
    }

    fn board_is_stale(&self) -> bool {
        self.has_board && (self.board_lost || self.shown.is_none_or(|shown| shown < self.changed))
    }

    fn forget_board(&mut self) {
        self.board_lost = false;
        self.shown = Some(self.changed);
    }
}

/// Acts on how an errand went. No outcome leads straight to the same request again.
fn report(
    loaded: &mut LoadedGame,
    errand: Errand,
    outcome: Result<MessageId, DeliveryError>,
    moment: &mut Moment,
) {
    let (game, now, over) = (loaded.game(), moment.now, loaded.status() == Status::Over);
    let courier = &mut loaded.courier;
    courier.under_way = false;
    if let Err(error) = outcome {
        tracing::info!(game = %game.id, %error, "a message was not delivered");
    }
    match outcome {
        Ok(message) => {
            if let Some(version) = errand.board {
                // An older board that arrives after this one then counts as stale.
                courier.changed = courier.changed.max(version);
                let replaced = courier.board_shown(message, version, errand.edits.is_some());
                moment.runtime.delete_message(game.channel, replaced);
                courier.last_edit = now;
                if courier.failures > 0 && errand.post.is_none() && errand.edits.is_none() {
                    // An earlier try may have got through, and then the nonce has kept its older text.
                    courier.doubt_board();
                }
            }
            courier.failures = 0;
            courier.numbers_only = false;
            strike(loaded, errand.post, moment);
        }
        Err(DeliveryError::MessageGone) if errand.edits.is_some() => courier.board_lost = true,
        Err(DeliveryError::Unavailable | DeliveryError::MessageGone) => {
            courier.failures += 1;
            courier.retry_after =
                now + Duration::from_secs(1 << courier.failures.min(6)).min(LONGEST_BACKOFF);
        }
        Err(DeliveryError::Rejected) if !courier.numbers_only => courier.numbers_only = true,
        Err(DeliveryError::Rejected) => {
            courier.numbers_only = false;
            courier.forget_board();
            strike(loaded, errand.post, moment);
        }
        Err(DeliveryError::Forbidden) if errand.has_files => courier.text_only = true,
        Err(DeliveryError::Forbidden) if !over => {
            courier.held = true;
            courier.retry_after = now + FORBIDDEN_GAP;
            if errand.post.is_some() {
                loaded.signal(Input::PostFailed, moment);
            }
        }
        Err(DeliveryError::Forbidden | DeliveryError::ChannelGone) => close(loaded, moment),
    }
    loaded.note_progress(now);
}

/// Ends a game whose channel is out of reach for good, and drops what it had left to say.
pub fn close(loaded: &mut LoadedGame, moment: &mut Moment) {
    loaded.signal(Input::Closed, moment);
    loaded.session.strike_posts(PostNumber { event: u32::MAX, index: 0 });
    loaded.courier.posted = Some(loaded.session.posted());
    loaded.courier.forget_board();
    loaded.courier.has_board = false;
    loaded.note_progress(moment.now);
}

fn strike(loaded: &mut LoadedGame, post: Option<PostNumber>, moment: &mut Moment) {
    let Some(post) = post else { return };
    loaded.session.strike_posts(post);
    loaded.courier.posted = Some(loaded.session.posted());
    if loaded.session.next_post().is_none() {
        loaded.signal(Input::Posted, moment);
    }
}
