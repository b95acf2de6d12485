//! `/settings`: a server's time zone, language, host role and digest channel.

use super::{Answer, Call, Command, Opt, Takes};
use crate::calendar::zone;
use crate::domain::{Action, Button, Choice, Lang, Phrase, Screen, markup, phrase, t};
use crate::store::Settings;

pub const COMMANDS: &[Command] = &[Command::new(
    "settings",
    &[
        Opt::text("timezone", 100).suggesting(|call| Box::pin(suggest_zones(call))),
        Opt::one_of("language", Lang::CODES),
        Opt::new("host-role", Takes::Role),
        Opt::new("digest-channel", Takes::Channel),
        Opt::one_of("clear", &["host-role", "digest-channel"]),
    ],
    |call| Box::pin(settings(call)),
)
.managers_only()];

async fn settings(call: Call) -> Answer {
    if let Some(channel) = call.channel("digest-channel") {
        let trial = Screen::new(t!(call.public_lang(), "settings-digest-trial"));
        call.runtime.require_posting_in(&call.caller, channel, trial).await?;
    }
    let _changing = call.runtime.server_locks.lock(call.caller.server).await;
    let before = call.runtime.settings(call.caller.server);
    let kept = |option| call.text("clear") != Some(option);
    let after = Settings {
        timezone: call.text("timezone").map(zone_name).transpose()?.or(before.timezone.clone()),
        language: call.text("language").map(Lang::for_locale).or(before.language),
        host_role: call.role("host-role").or(before.host_role.filter(|_| kept("host-role"))),
        digest_channel: call
            .channel("digest-channel")
            .or(before.digest_channel.filter(|_| kept("digest-channel"))),
    };
    if after != before {
        call.runtime.save_settings(call.caller.server, after.clone()).await?;
    }

    let lang = call.lang();
    let clear = |option: &str| {
        Button::new(
            t!(lang, format!("settings-clear-{option}")),
            Action::new("settings").with("clear", option),
        )
    };
    let screen = Screen::new(t!(
        lang,
        "settings",
        heading = if after == before { phrase!("settings-heading") } else { phrase!("settings-saved") },
        zone = markup::escape(after.timezone.as_deref().unwrap_or("UTC")),
        language = phrase!(format!("choice-language-{}", call.public_lang().code())),
        role = after.host_role.map_or(t!(lang, "settings-no-role"), |role| format!("<@&{role}>")),
        digest =
            after.digest_channel.map_or(t!(lang, "settings-no-digest"), |channel| format!("<#{channel}>")),
    ));
    let zone_note =
        if after.timezone == before.timezone { String::new() } else { t!(lang, "settings-zone-note") };
    let screen = screen.footed(&zone_note);
    let buttons =
        [after.host_role.map(|_| clear("host-role")), after.digest_channel.map(|_| clear("digest-channel"))];
    Ok(call.turn_page(screen.buttons(buttons.into_iter().flatten())))
}

fn zone_name(typed: &str) -> Result<String, Phrase> {
    let found = zone::find(typed).ok_or_else(|| phrase!("refuse-zone", typed = markup::escape(typed)))?;
    Ok(zone::name(&found))
}

/// Completes a `timezone` option.
pub async fn suggest_zones(call: Call) -> Vec<Choice> {
    zone::suggest(call.required("timezone")).iter().map(|name| Choice::new(name, name)).collect()
}
