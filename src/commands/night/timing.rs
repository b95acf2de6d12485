//! The options `when`, `timezone` and `repeat`.

use jiff::tz::TimeZone;

use crate::calendar::zone;
use crate::calendar::{self, Schedule, WhenError, spelled_out};
use crate::commands::Call;
use crate::domain::{Choice, Phrase, markup, phrase, t};

/// The schedule that the options ask for. Where they are silent, an edited night stays as it was `before`.
pub fn chosen(call: &Call, before: Option<&Schedule>) -> Result<Schedule, Phrase> {
    let zone = chosen_zone(call, before)?;
    let schedule = match (call.text("when"), before) {
        (None, Some(before)) if zone == before.zone => before.clone(),
        // The time was right and its zone was wrong.
        (None, Some(before)) => read(call, &before.local.strftime("%F %R").to_string(), &zone, None)?,
        (text, _) => read(call, text.unwrap_or_default(), &zone, before)?,
    };
    let already_weekly = schedule.weekly || before.is_some_and(|before| before.weekly);
    Ok(Schedule {
        weekly: call.text("repeat").map_or(already_weekly, |repeat| repeat == "weekly"),
        ..schedule
    })
}

/// Whether the time depends on a zone that nobody chose.
pub fn assumes_utc(call: &Call, schedule: &Schedule) -> bool {
    let elsewhere = TimeZone::fixed(jiff::tz::offset(1));
    let differs = |other: Schedule| other.start.duration_since(schedule.start).abs().as_mins() > 0;
    call.text("timezone").is_none()
        && call.runtime.settings(call.caller.server).timezone.is_none()
        && read(call, call.required("when"), &elsewhere, None).map_or(true, differs)
}

/// Shows how the text so far would be read, before anything is announced.
pub async fn suggest(call: Call) -> Vec<Choice> {
    let Ok(zone) = chosen_zone(&call, None) else { return Vec::new() };
    let typed = call.required("when").trim();
    let texts = match read(&call, typed, &zone, None) {
        // They show what is understood.
        _ if typed.is_empty() => {
            t!(call.lang(), "night-when-examples").split("; ").map(String::from).collect()
        }
        Ok(_) => vec![typed.to_owned()],
        Err(WhenError::NoTimeOfDay) => {
            ["19:00", "20:00", "21:00"].map(|time| format!("{typed} {time}")).into()
        }
        Err(error) => error.readings(),
    };
    let choice = |text: &String| {
        let Schedule { local, zone, .. } = read(&call, text, &zone, None).ok()?;
        Some(Choice::new(format!("{} {}", call.lang().say(&spelled_out(local)), zone::name(&zone)), text))
    };
    texts.iter().filter_map(choice).collect()
}

fn chosen_zone(call: &Call, before: Option<&Schedule>) -> Result<TimeZone, Phrase> {
    match (call.text("timezone"), before) {
        (Some(typed), _) => {
            zone::find(typed).ok_or_else(|| phrase!("refuse-zone", typed = markup::escape(typed)))
        }
        (None, Some(before)) => Ok(before.zone.clone()),
        (None, None) => Ok(call.runtime.settings(call.caller.server).zone()),
    }
}

fn read(call: &Call, text: &str, zone: &TimeZone, before: Option<&Schedule>) -> Result<Schedule, WhenError> {
    calendar::parse(text, zone, before.map(|before| before.local), call.runtime.now().timestamp())
}
