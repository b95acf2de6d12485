//! `/night`: planning bingo nights.
//!
//! A night is a bingo game from the moment it is scheduled, so it takes sign-ups, starts and survives a
//! restart as any game does. These commands only make and change its setup.

mod agenda;
mod programme;
mod timing;

use super::bingo::options::{self, BOTS, CARDS, CLAIMS, LIST, MARKING, PACE, PRIZE, SIZE};
use super::confirm::{self, SURE};
use super::{Answer, Call, Command, Opt, Reply, settings};
use crate::calendar::Schedule;
use crate::domain::{Action, Button, Game, Lang, Screen, Time, markup, phrase, t};
use crate::games::bingo::{Bingo, Night, Order, Setup};
use crate::runtime::{Failure, Snapshot};
use agenda::Entry;

const MAX_NIGHTS: usize = 25;
/// Typed for a title or a prize, it takes the old one away.
const NOTHING: &str = "-";

const NIGHT: Opt = Opt::text("night", 100).suggesting(|call| Box::pin(agenda::suggest(call)));
const WHEN: Opt = Opt::text("when", 100);
const TIMEZONE: Opt = Opt::text("timezone", 100).suggesting(|call| Box::pin(settings::suggest_zones(call)));
const PROGRAMME: Opt = Opt::text("programme", 4000).suggesting(|call| Box::pin(programme::suggest(call)));
const TITLE: Opt = Opt::text("title", Setup::MAX_TEXT as u16);
const REPEAT: Opt = Opt::one_of("repeat", &["never", "weekly"]);

const OF_SCHEDULE: &[Opt] = &[
    WHEN.required().suggesting(|call| Box::pin(timing::suggest(call))),
    TIMEZONE,
    PROGRAMME,
    TITLE,
    REPEAT,
    PACE,
    CARDS,
    CLAIMS,
    PRIZE,
    MARKING,
    BOTS,
    LIST,
    SIZE,
];
const OF_EDIT: &[Opt] =
    &[NIGHT, WHEN, TIMEZONE, PROGRAMME, TITLE, REPEAT, PACE, CARDS, CLAIMS, PRIZE, MARKING, BOTS, LIST, SIZE];

pub const COMMANDS: &[Command] = &[
    Command::new("night schedule", OF_SCHEDULE, |call| Box::pin(schedule(call))),
    Command::new("night list", &[], |call| Box::pin(agenda::list(call))),
    Command::new("night edit", OF_EDIT, |call| Box::pin(edit(call))),
    Command::new("night start", &[NIGHT], |call| Box::pin(start(call))),
    Command::new("night skip", &[NIGHT], |call| Box::pin(skip(call))),
    Command::new("night cancel", &[NIGHT, SURE], |call| Box::pin(cancel(call))),
    Command::unlisted("night show", &[NIGHT], |call| Box::pin(agenda::show(call))),
];

async fn schedule(call: Call) -> Answer {
    call.require_moderator()?;
    call.require_posting().await?;
    let schedule = timing::chosen(&call, None)?;
    let setup = setup(&call, None, schedule.clone()).await?;

    let _counting = call.runtime.server_locks.lock(call.caller.server).await;
    // A weekly night keeps its place while it is played.
    let takes_a_place = |entry: &&Entry| entry.is_planned() || entry.night.next.is_some();
    if agenda::all(&call).await?.iter().filter(takes_a_place).count() >= MAX_NIGHTS {
        return Err(phrase!("night-too-many", limit = MAX_NIGHTS).into());
    }
    let seen = call.start::<Bingo>(setup).await?;
    let mut screen = seen.board();
    if timing::assumes_utc(&call, &schedule) {
        screen = screen.headed(&format!("-# {}", t!(call.public_lang(), "night-read-as-utc")));
    }
    Ok(new_board(&seen, screen))
}

async fn edit(call: Call) -> Answer {
    let _editing = call.runtime.server_locks.lock(call.caller.server).await;
    let entry = changeable(&call).await?;
    if OF_EDIT.iter().all(|option| option.name == NIGHT.name || call.text(option.name).is_none()) {
        return Err(phrase!("night-nothing-to-edit").into());
    }
    let schedule = timing::chosen(&call, Some(&entry.night.schedule()))?;
    let starts = Time::from(schedule.start);
    let setup = setup(&call, Some(&entry), schedule).await?;
    let seen = call.play::<Bingo>(entry.game, Order::Revise(Box::new(setup)).into()).await?;
    if starts == entry.night.starts {
        return Ok(Reply::Private(private_board(&seen).headed(&t!(call.lang(), "night-edited"))));
    }
    let date = markup::date_and_time(starts);
    Ok(announce_move(
        &call,
        &seen,
        t!(call.lang(), "night-moved", title = entry.title(call.lang()), date = date),
    ))
}

async fn start(call: Call) -> Answer {
    let entry = changeable(&call).await?;
    if entry.game.channel == call.caller.channel {
        call.require_posting().await?;
    }
    call.runtime.begin::<Bingo>(&call.caller, entry.game, Order::Begin.into()).await?;
    let text = t!(call.lang(), "night-started", title = entry.title(call.lang()), channel = entry.channel());
    Ok(Reply::Private(Screen::new(text)))
}

async fn skip(call: Call) -> Answer {
    let entry = changeable(&call).await?;
    let night = entry.night.following(call.runtime.now()).ok_or_else(|| phrase!("night-skip-once"))?;
    let [skipped, date] = [entry.night.starts, night.starts].map(markup::date_and_time);
    let setup = Setup { night: Some(night), ..Setup::clone(&entry.view.setup) };
    let seen = call.play::<Bingo>(entry.game, Order::Revise(Box::new(setup)).into()).await?;
    let news =
        t!(call.lang(), "night-skipped", title = entry.title(call.lang()), skipped = skipped, date = date);
    Ok(announce_move(&call, &seen, news))
}

async fn cancel(call: Call) -> Answer {
    call.require_moderator()?;
    let (lang, entry) = (call.lang(), agenda::chosen(&call).await?);
    if entry.is_planned() || call.flag("sure") {
        return call_off(&call, &entry).await;
    }
    let yes = Action::new("night cancel").with("night", entry.game.id).with("sure", true);
    let question = t!(lang, "night-cancel-live", title = entry.title(lang), channel = entry.channel());
    let yes = Button::new(t!(lang, "night-button-cancel"), yes);
    Ok(Reply::Private(Screen::question(question, yes, confirm::never_mind(t!(lang, "button-keep-playing")))))
}

async fn call_off(call: &Call, entry: &Entry) -> Answer {
    let seen = call.play::<Bingo>(entry.game, Order::Cancel.into()).await?;
    let key = if entry.night.next.is_some() { "night-cancelled-weekly" } else { "night-cancelled" };
    let date = markup::date_and_time(entry.night.starts);
    let news = |lang: Lang| Screen::new(t!(lang, key, title = entry.title(lang), date = date.as_str()));
    // A night that had begun posts its recap instead.
    if entry.is_planned() && entry.game.channel == call.caller.channel {
        return Ok(new_board(&seen, news(call.public_lang())));
    }
    Ok(call.turn_page(news(call.lang())))
}

async fn changeable(call: &Call) -> Result<Entry, Failure> {
    call.require_moderator()?;
    agenda::planned(call).await
}

/// The setup that the options ask for: changes to the night `before`, or else to the defaults.
async fn setup(call: &Call, before: Option<&Entry>, schedule: Schedule) -> Result<Setup, Failure> {
    let mut setup =
        options::choose(call, programme::chosen(call, before.map(|entry| &*entry.view.setup)).await?)?;
    setup.prize.take_if(|prize| prize == NOTHING);
    let title = call.text("title").map(String::from).or_else(|| before?.night.title.clone());
    call.think(move |_, rng| {
        let night =
            Night::new(title.filter(|title| title != NOTHING), &schedule, setup.estimate_minutes(rng));
        Setup { night: Some(night), ..setup }
    })
    .await
}

/// In the night's own channel, its board is posted anew, and says that it has moved. Elsewhere the caller alone
/// gets the `news`.
fn announce_move(call: &Call, seen: &Snapshot<Bingo>, news: String) -> Reply {
    if seen.game.channel == call.caller.channel {
        new_board(seen, seen.board())
    } else {
        Reply::Private(Screen::new(news))
    }
}

/// It replaces the old one, so that a planned night has a single post.
fn new_board(seen: &Snapshot<Bingo>, screen: Screen) -> Reply {
    Reply::Board { screen, receipt: seen.receipt(), in_place: false }
}

fn private_board(seen: &Snapshot<Bingo>) -> Screen {
    Bingo::board(&seen.view, &seen.scene)
}
