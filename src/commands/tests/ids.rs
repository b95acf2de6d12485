//! Messages outlive releases, so the ids of their controls must keep their meaning.
//!
//! The fixture is a script. After `>` come the players and a typed command or a tapped id, and under each such
//! line the ids that it shows. `#` stands for the number of the game, and `¶` for a line break.
//! `UPDATE_IDS=1 cargo test ids` writes it anew. At a release, its ids are added to `released-ids.txt`.

use std::time::Duration;

use crate::commands::{Reply, Request, Source};
use crate::domain::{Action, ChannelId, MessageId, RoleId, Row, ServerId};
use crate::games::CATALOG;
use crate::runtime::lock;
use crate::runtime::rig::Rig;
use crate::store::Settings;

const SCRIPT: &str = include_str!("../../../tests/fixtures/control-ids.txt");
const RELEASED: &str = include_str!("../../../tests/fixtures/released-ids.txt");

#[tokio::test]
async fn controls_keep_their_ids() {
    let rig = Rig::new().await;

    let (host_role, digest_channel) = (Some(RoleId(5)), Some(ChannelId(19)));
    let settings = Settings { host_role, digest_channel, ..Settings::default() };
    rig.runtime.save_settings(ServerId(1), settings).await.unwrap();
    let (mut written, mut game) = (String::new(), String::new());
    for step in SCRIPT.lines().filter_map(|line| line.strip_prefix("> ")) {
        let (users, line) = step.split_once(' ').unwrap();
        let (mut screens, mut actions) = (Vec::new(), Vec::new());
        if users == "wait" {
            rig.runtime.skip(Duration::from_secs(line.parse().unwrap())).await;
        }
        for user in users.split(',').flat_map(str::parse) {
            let (caller, source) = (Rig::caller(user, 10), Source { message: MessageId(1), private: true });
            let request = match line.strip_prefix('/') {
                Some(line) => super::typing(caller, &line.replace('¶', "\n")),
                None => {
                    Request::tapped(caller, Action::parse(&line.replace('#', &game)).unwrap(), Some(source))
                }
            };
            match super::dispatcher(&rig).answer(request).await {
                Reply::Form(form) => actions.push(form.submit("")),
                reply => screens.extend(reply.screen().cloned()),
            }
            rig.runtime.quiet().await;
        }
        screens.append(&mut lock(&rig.channel.sent));
        actions.extend(screens.iter().flat_map(|screen| screen.rows()).flat_map(Row::actions).cloned());
        written += &format!("> {step}\n");
        let mut ids = std::collections::BTreeSet::new();
        for action in actions {
            game = action.game.map_or(game, |id| id.to_string());
            let number = action.game.map_or("#".into(), |id| id.to_string());
            ids.insert(action.to_string().replacen(&format!("|{number}"), "|#", 1) + "\n");
        }
        written.extend(ids);
    }
    if std::env::var_os("UPDATE_IDS").is_some() {
        return std::fs::write("tests/fixtures/control-ids.txt", written).unwrap();
    }
    assert_eq!(written, SCRIPT);
}

#[test]
fn every_id_is_read_into_a_request_that_holds_all_of_it() {
    // A blank is still to be filled in, and a card's free square is a button that cannot be tapped.
    let is_whole =
        |line: &&str| !line.starts_with('>') && !line.ends_with('=') && !line.ends_with("number=0");
    for id in SCRIPT.lines().chain(RELEASED.lines()).filter(is_whole) {
        let mut old = Action::parse(&id.replacen("|#", "|", 1)).unwrap();
        let command = CATALOG.command(&old.command).unwrap_or_else(|| panic!("{id} is no command"));
        let given = Request::tapped(Rig::caller(1, 10), old.clone(), None).options;
        let mut read = (command.round_trip)(&command.check(given).map(Result::unwrap).collect()).unwrap();
        // It asked for a card as buttons, which every card that is marked by hand now has.
        old.options.retain(|(name, _)| name != "pad");
        old.options.sort();
        read.options.sort();
        assert_eq!(read, old);
    }
}
