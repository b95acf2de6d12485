//! Reading replies in the notations of other games: `1A2B`, `1 bull 2 cows`, `1B2W`, `(1, 2)` and `●○○`.

use super::parse::words;
use super::{Reply, Rules};

/// What a letter or a word counts.
#[derive(Clone, Copy, PartialEq)]
enum Label {
    Bulls,
    Cows,
    /// Cows beside an `A`, but bulls or black pegs beside a `C` or a `W`.
    B,
}

#[derive(Clone, Copy)]
enum Token<'a> {
    Number(&'a str),
    Label(Label),
}

const LABELS: [(Label, &[&str]); 3] = [
    (
        Label::Bulls,
        &["A", "+", "K", "R", "BULL", "BLACK", "RED", "EXACT", "HIT", "黑", "红", "紅", "●", "⚫"],
    ),
    (Label::Cows, &["C", "W", "COW", "WHITE", "NEAR", "BLOW", "白", "○", "⚪"]),
    (Label::B, &["B"]),
];

/// A reply as it is written. What a lone `3B` counts depends on the replies around it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Written {
    /// `b` is what a B counts in this notation, if that shows.
    Whole {
        reply: Reply,
        b: Option<Counts>,
    },
    LoneB(u8),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Counts {
    Bulls,
    Cows,
}

/// Why some text is not a reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplyError {
    #[error("a reply is written like 1A2B, 1B2C, 1B2W or (1, 2)")]
    Unreadable,
    #[error("no guess can score {reply} under these rules")]
    Impossible { reply: Reply },
}

impl Rules {
    /// Reads a reply such as `1A2B`, `2b`, `1 2` or `12`, and refuses one that no two codes can give.
    pub fn parse_reply(self, text: &str) -> Result<Reply, ReplyError> {
        self.possible(Reply::try_from(text.to_owned())?)
    }

    pub(super) fn possible(self, reply: Reply) -> Result<Reply, ReplyError> {
        if self.can_reply(reply) { Ok(reply) } else { Err(ReplyError::Impossible { reply }) }
    }
}

impl TryFrom<String> for Reply {
    type Error = ReplyError;

    fn try_from(text: String) -> Result<Self, ReplyError> {
        Written::counted(&words(&text))
            .map(|written| written.reply(Counts::Cows))
            .ok_or(ReplyError::Unreadable)
    }
}

impl Written {
    /// A reply with numbers in it.
    pub fn counted(words: &[String]) -> Option<Self> {
        // In `-2 +1` the minus has gone as a separator.
        if let [cows, bulls] = words
            && bulls.starts_with('+')
            && !cows.starts_with('+')
        {
            return Self::counted(&[bulls.clone(), cows.clone()]);
        }
        use Token::{Label as L, Number as N};
        let tokens: Vec<Token> = words.iter().map(|word| tokens(word)).collect::<Option<Vec<_>>>()?.concat();
        let counts = match tokens[..] {
            [N("0")] => vec![],
            [N(both)] if both.len() == 2 => vec![(&both[..1], Label::Bulls), (&both[1..], Label::Cows)],
            [N(bulls), N(cows)]
            | [N(bulls), L(Label::Bulls), N(cows)]
            | [L(Label::Bulls), N(bulls), N(cows)] => {
                vec![(bulls, Label::Bulls), (cows, Label::Cows)]
            }
            [N(count), L(label)] | [L(label), N(count)] => vec![(count, label)],
            [N(one), L(first), N(other), L(second)] | [L(first), N(one), L(second), N(other)]
                if first != second =>
            {
                vec![(one, first), (other, second)]
            }
            _ => return None,
        };
        let counts = counts.into_iter().map(|(count, label)| Some((count.parse().ok()?, label)));
        let written = Self::of(&counts.collect::<Option<Vec<_>>>()?);
        Some(match written {
            // Bare numbers show nothing about the letters.
            Self::Whole { reply, .. } if !tokens.iter().any(|token| matches!(token, L(_))) => {
                Self::Whole { reply, b: None }
            }
            written => written,
        })
    }

    /// A mark for each peg, as in `BWW` or `●○○`. Outside a history, these could be a code's colours.
    pub fn pegs(words: &[String]) -> Option<Self> {
        let marks = words.iter().flat_map(|word| match label(word) {
            Some(label) => vec![Some(label)],
            None => word.chars().map(|mark| label(&mark.to_string())).collect(),
        });
        let counts = marks.map(|label| Some((1, label?))).collect::<Option<Vec<_>>>()?;
        // Nobody writes `BB` for 0A2B.
        let reply = Self::of(&counts).reply(Counts::Bulls);
        (!counts.is_empty()).then_some(Self::Whole { reply, b: None })
    }

    fn of(counts: &[(u8, Label)]) -> Self {
        let count = |wanted| {
            let counts = counts.iter().filter(|(_, label)| *label == wanted);
            counts.map(|&(count, _)| count).reduce(u8::saturating_add)
        };
        let whole = |bulls, cows, b| Self::Whole { reply: Reply { bulls, cows }, b };
        match (count(Label::Bulls), count(Label::B), count(Label::Cows)) {
            (None, Some(b), None) => Self::LoneB(b),
            (Some(bulls), b, None) => whole(bulls, b.unwrap_or(0), Some(Counts::Cows)),
            (bulls, b, Some(cows)) => {
                whole(bulls.unwrap_or(0).saturating_add(b.unwrap_or(0)), cows, Some(Counts::Bulls))
            }
            (None, None, None) => whole(0, 0, None),
        }
    }

    pub fn reply(self, b: Counts) -> Reply {
        match (self, b) {
            (Self::Whole { reply, .. }, _) => reply,
            (Self::LoneB(bulls), Counts::Bulls) => Reply { bulls, cows: 0 },
            (Self::LoneB(cows), Counts::Cows) => Reply { bulls: 0, cows },
        }
    }
}

fn tokens(word: &str) -> Option<Vec<Token<'_>>> {
    let (mut tokens, mut rest) = (Vec::new(), word);
    while let Some(first) = rest.chars().next() {
        let is_number = first.is_ascii_digit();
        let (run, after) =
            rest.split_at(rest.find(|next: char| next.is_ascii_digit() != is_number).unwrap_or(rest.len()));
        match run {
            "AND" | "PEG" | "PEGS" => {}
            "NO" | "NONE" | "NOTHING" => tokens.push(Token::Number("0")),
            _ => tokens.push(if is_number { Token::Number(run) } else { Token::Label(label(run)?) }),
        }
        rest = after;
    }
    Some(tokens)
}

fn label(word: &str) -> Option<Label> {
    let word = word.strip_suffix('S').filter(|word| word.len() > 1).unwrap_or(word);
    LABELS.iter().find(|(_, words)| words.contains(&word)).map(|&(label, _)| label)
}
