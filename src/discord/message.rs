//! A screen as the body of a Discord message.

use serde::Serialize;
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateButton, CreateEmbed, CreateInputText,
    CreateModal, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption, InputTextStyle,
    MessageFlags, ReactionType,
};

use super::rest::Body;
use crate::domain::{Button, Choice, File, Form, Menu, Row, Screen, Style, markup};
use crate::runtime::{Share, draw};

/// Serves to create and to edit: every part is sent, so nothing of an earlier screen stays.
#[derive(Default, Serialize)]
pub struct Message {
    content: String,
    embeds: Vec<CreateEmbed>,
    components: Vec<CreateActionRow>,
    attachments: Vec<Attachment>,
    allowed_mentions: CreateAllowedMentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<MessageFlags>,
    #[serde(flatten)]
    nonce: Option<Nonce>,
    #[serde(skip)]
    files: Vec<File>,
    #[serde(skip)]
    pings: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    Channel,
    Caller,
}

#[derive(Serialize)]
struct Attachment {
    id: usize,
    filename: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<String>,
}

#[derive(Serialize)]
struct Nonce {
    nonce: String,
    enforce_nonce: bool,
}

impl Message {
    /// Draws the screen's picture, or shows its text form if that fails.
    pub async fn showing(screen: Screen, share: Share) -> Message {
        let png = match screen.illustration() {
            Some(illustration) => draw(illustration.picture.clone(), share).await,
            None => None,
        };
        let screen = if png.is_none() { screen.without_picture() } else { screen };
        let mut message = Message {
            components: screen.rows().iter().map(row).collect(),
            allowed_mentions: CreateAllowedMentions::new().users(screen.pings().iter().map(|user| user.0)),
            pings: !screen.pings().is_empty(),
            ..Message::saying(screen.text())
        };
        if let Some((bytes, illustration)) = png.zip(screen.illustration()) {
            message.attach(File { name: "picture.png".into(), bytes }, Some(illustration.alt.clone()));
        }
        if let Some(file) = screen.attachment() {
            message.attach(file.clone(), None);
        }
        message
    }

    pub fn saying(text: &str) -> Message {
        if markup::length(text) <= Screen::PUBLIC_TEXT {
            Message { content: text.into(), ..Message::default() }
        } else {
            Message { embeds: vec![CreateEmbed::new().description(text)], ..Message::default() }
        }
    }

    /// Makes it a new message. An edit has no such flags, and keeps its audience.
    pub fn new_for(self, audience: Audience) -> Message {
        let flags = match audience {
            Audience::Caller => Some(MessageFlags::EPHEMERAL),
            // Otherwise every call would buzz the phones of those who follow the channel.
            Audience::Channel => (!self.pings).then_some(MessageFlags::SUPPRESS_NOTIFICATIONS),
        };
        Message { flags, ..self }
    }

    /// Has Discord drop a repeat of this post.
    pub fn once(self, nonce: String) -> Message {
        Message { nonce: Some(Nonce { nonce, enforce_nonce: true }), ..self }
    }

    pub fn into_body(self) -> Body {
        Body { json: Body::new(&self).json, files: self.files }
    }

    fn attach(&mut self, file: File, description: Option<String>) {
        self.attachments.push(Attachment { id: self.files.len(), filename: file.name.clone(), description });
        self.files.push(file);
    }
}

pub fn modal(form: &Form) -> CreateModal {
    let style = if form.long { InputTextStyle::Paragraph } else { InputTextStyle::Short };
    let input = CreateInputText::new(style, &form.label, form.option).placeholder(&form.placeholder);
    CreateModal::new(form.action.to_string(), &form.title).components(vec![CreateActionRow::InputText(input)])
}

fn row(row: &Row) -> CreateActionRow {
    match row {
        Row::Buttons(buttons) => CreateActionRow::Buttons(buttons.iter().map(button).collect()),
        Row::Menu(list) => CreateActionRow::SelectMenu(menu(list)),
    }
}

fn button(button: &Button) -> CreateButton {
    let style = match button.style {
        Style::Plain => ButtonStyle::Secondary,
        Style::Primary => ButtonStyle::Primary,
        Style::Success => ButtonStyle::Success,
        Style::Danger => ButtonStyle::Danger,
    };
    let mut built = CreateButton::new(button.action.to_string()).style(style).disabled(!button.enabled);
    if !button.label.is_empty() {
        built = built.label(&button.label);
    }
    match button.emoji {
        Some(emoji) => built.emoji(ReactionType::Unicode(emoji.into())),
        None => built,
    }
}

fn menu(menu: &Menu) -> CreateSelectMenu {
    let option = |choice: &Choice| {
        CreateSelectMenuOption::new(&choice.label, &choice.value).default_selection(choice.selected)
    };
    let kind = match &menu.choices {
        Some(choices) => CreateSelectMenuKind::String { options: choices.iter().map(option).collect() },
        None => CreateSelectMenuKind::User { default_users: None },
    };
    CreateSelectMenu::new(menu.action.to_string(), kind).placeholder(&menu.prompt)
}
