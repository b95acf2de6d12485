//! Reads an interaction into a request.

use serenity::all::{
    ActionRowComponent, ChannelType, CommandData, CommandDataOption, CommandDataOptionValue,
    CommandDataResolved, ComponentInteractionDataKind, Interaction, Member, Message, MessageFlags,
    PartialChannel, Permissions, User,
};

use super::rest::Rest;
use crate::commands::{Request, Source};
use crate::domain::{
    Action, ChannelId, File, Given, LARGEST_FILE, Lang, MessageId, Player, RoleId, ServerId, UserId,
    file_too_large, phrase,
};
use crate::runtime::{Caller, Permission};

pub struct Incoming {
    pub request: Request,
    /// Attachments that are yet to be fetched.
    pub uploads: Vec<Upload>,
    /// The option that is being typed, if this only asks for suggestions.
    pub typing: Option<String>,
}

pub struct Upload {
    option: String,
    name: String,
    url: String,
    size: usize,
}

impl Upload {
    pub async fn fetch(self, rest: &Rest) -> (String, Given) {
        if self.size > LARGEST_FILE {
            return (self.option, Given::NoFile(file_too_large()));
        }
        let given = match rest.download(&self.url, LARGEST_FILE).await {
            Some(bytes) => Given::File(File { name: self.name, bytes }),
            None => Given::NoFile(phrase!("refuse-file-unreachable")),
        };
        (self.option, given)
    }
}

/// serenity's three kinds of interaction have these fields in common, but no type that says so.
macro_rules! caller {
    ($interaction:expr, $member:expr) => {{
        let (interaction, member): (_, Option<&Member>) = (&$interaction, $member);
        let channel = ChannelId(interaction.channel_id.get());
        Caller {
            player: player(&interaction.user, member.and_then(|member| member.nick.as_deref())),
            server: ServerId(interaction.guild_id.map_or(channel.0, |guild| guild.get())),
            channel,
            in_dm: interaction.guild_id.is_none(),
            lang: Lang::for_locale(&interaction.locale),
            server_lang: Lang::for_locale(interaction.guild_locale.as_ref().unwrap_or(&interaction.locale)),
            manages_server: member.is_none_or(manages_server),
            roles: roles(member, interaction.guild_id),
            bot_lacks: member
                .map_or(Vec::new(), |_| lacking(interaction.app_permissions, interaction.channel.as_ref())),
            interaction: interaction.id.get().into(),
        }
    }};
}

pub fn read(interaction: &Interaction) -> Option<Incoming> {
    let plain = |request| Incoming { request, uploads: Vec::new(), typing: None };
    Some(match interaction {
        Interaction::Command(command) | Interaction::Autocomplete(command) => {
            typed(caller!(command, command.member.as_deref()), &command.data)
        }
        Interaction::Component(tap) => {
            let (caller, action) = (caller!(tap, tap.member.as_ref()), action(&tap.data.custom_id));
            let source = Some(source(&tap.message));
            plain(match &tap.data.kind {
                ComponentInteractionDataKind::StringSelect { values } => {
                    Request::tapped(caller, action.picked(values.first().map_or("", String::as_str)), source)
                }
                ComponentInteractionDataKind::UserSelect { values } => {
                    let picked = values.first().and_then(|&id| resolve(&tap.data.resolved, id));
                    picked.into_iter().fold(Request::tapped(caller, action, source), Request::picked)
                }
                _ => Request::tapped(caller, action, source),
            })
        }
        Interaction::Modal(form) => {
            let fields = form.data.components.iter().flat_map(|row| &row.components);
            let action = fields.fold(action(&form.data.custom_id), |action, field| match field {
                ActionRowComponent::InputText(input) => {
                    action.with(&input.custom_id, input.value.as_deref().unwrap_or(""))
                }
                _ => action,
            });
            plain(Request::tapped(
                caller!(form, form.member.as_ref()),
                action,
                form.message.as_deref().map(source),
            ))
        }
        _ => return None,
    })
}

fn typed(caller: Caller, data: &CommandData) -> Incoming {
    let (name, options) = match &data.options[..] {
        [CommandDataOption { name, value: CommandDataOptionValue::SubCommand(options), .. }] => {
            (format!("{} {name}", data.name), options)
        }
        _ => (data.name.clone(), &data.options),
    };
    let mut incoming =
        Incoming { request: Request::typed(caller, name, Vec::new()), uploads: Vec::new(), typing: None };
    for CommandDataOption { name, value, .. } in options {
        let given = match value {
            CommandDataOptionValue::String(text) => Some(Given::Text(text.clone())),
            CommandDataOptionValue::Integer(number) => Some(Given::Number((*number).into())),
            CommandDataOptionValue::Boolean(flag) => Some(Given::Flag(*flag)),
            CommandDataOptionValue::Role(role) => Some(Given::Role(RoleId(role.get()))),
            CommandDataOptionValue::Channel(channel) => Some(Given::Channel(ChannelId(channel.get()))),
            CommandDataOptionValue::User(user) => resolve(&data.resolved, *user).map(Given::Player),
            CommandDataOptionValue::Autocomplete { value, .. } => {
                incoming.typing = Some(name.clone());
                Some(Given::Text(value.clone()))
            }
            CommandDataOptionValue::Attachment(id) => {
                incoming.uploads.extend(data.resolved.attachments.get(id).map(|file| Upload {
                    option: name.clone(),
                    name: file.filename.clone(),
                    url: file.url.clone(),
                    size: file.size as usize,
                }));
                None
            }
            _ => None,
        };
        incoming.request.options.extend(given.map(|given| (name.clone(), given)));
    }
    incoming
}

/// An id that is not Parlor's names no command, and is refused as unknown.
fn action(id: &str) -> Action {
    Action::parse(id).unwrap_or_else(|| Action::new(""))
}

fn source(message: &Message) -> Source {
    let private = message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
    Source { message: MessageId(message.id.get()), private }
}

fn player(user: &User, nickname: Option<&str>) -> Player {
    Player { id: UserId(user.id.get()), name: nickname.unwrap_or(user.display_name()).into() }
}

fn resolve(resolved: &CommandDataResolved, id: serenity::all::UserId) -> Option<Player> {
    Some(player(
        resolved.users.get(&id)?,
        resolved.members.get(&id).and_then(|member| member.nick.as_deref()),
    ))
}

fn manages_server(member: &Member) -> bool {
    member
        .permissions
        .is_some_and(|has| has.intersects(Permissions::MANAGE_GUILD | Permissions::ADMINISTRATOR))
}

/// Everyone has the role `@everyone`, whose id is the server's, though Discord does not list it.
fn roles(member: Option<&Member>, guild: Option<serenity::all::GuildId>) -> Vec<RoleId> {
    let listed = member.into_iter().flat_map(|member| &member.roles).map(|role| role.get());
    listed.chain(guild.map(|guild| guild.get())).map(RoleId).collect()
}

fn lacking(granted: Option<Permissions>, channel: Option<&PartialChannel>) -> Vec<Permission> {
    let Some(granted) = granted.filter(|granted| !granted.administrator()) else { return Vec::new() };
    let threads = [ChannelType::PublicThread, ChannelType::PrivateThread, ChannelType::NewsThread];
    let sending = match channel {
        Some(channel) if threads.contains(&channel.kind) => {
            (Permissions::SEND_MESSAGES_IN_THREADS, Permission::SendMessagesInThreads)
        }
        _ => (Permissions::SEND_MESSAGES, Permission::SendMessages),
    };
    let wanted = [
        (Permissions::VIEW_CHANNEL, Permission::ViewChannel),
        sending,
        (Permissions::EMBED_LINKS, Permission::EmbedLinks),
        (Permissions::ATTACH_FILES, Permission::AttachFiles),
    ];
    wanted.into_iter().filter(|&(bit, _)| !granted.contains(bit)).map(|(_, permission)| permission).collect()
}
