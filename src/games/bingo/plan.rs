//! What a round plays: one kind of card, one draw, and a pattern for each stage.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::format::{Format, Variant};
use super::pattern::{Pattern, PatternError};

pub const MAX_STAGES: usize = 5;

/// At least one pattern, played in turn on the same cards.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundPlan {
    format: Format,
    stages: Vec<Pattern>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum RoundError {
    Pattern(PatternError),
    EmptyStage,
    TooManyStages,
    /// Whoever wins the earlier stage would have the later one too, as in `blackout > line`.
    StageAlreadyWon {
        earlier: Pattern,
        later: Pattern,
    },
    WordsNeedList,
    /// Events have no pace, so a night could not run them by itself.
    EventsInProgramme,
}

impl RoundPlan {
    /// Reads `line > x > blackout`. No text at all is the default pattern.
    pub fn parse(text: &str, format: Format) -> Result<Self, RoundError> {
        let text = if text.trim().is_empty() { Pattern::DEFAULT } else { text };
        let mut stages: Vec<Pattern> = Vec::new();
        for stage in text.split(['>', '＞', '→']) {
            if stage.trim().is_empty() {
                return Err(RoundError::EmptyStage);
            }
            if stages.len() == MAX_STAGES {
                return Err(RoundError::TooManyStages);
            }
            let later = Pattern::parse(stage, format).map_err(RoundError::Pattern)?;
            let wins_it = |earlier: &&Pattern| {
                earlier.ways().iter().all(|way| later.is_complete(way | format.grid().free()))
            };
            if let Some(earlier) = stages.iter().find(wins_it) {
                return Err(RoundError::StageAlreadyWon { earlier: earlier.clone(), later });
            }
            stages.push(later);
        }
        Ok(Self { format, stages })
    }

    pub fn format(&self) -> Format {
        self.format
    }

    pub fn stages(&self) -> &[Pattern] {
        &self.stages
    }
}

impl fmt::Display for RoundPlan {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.format.variant() != Variant::Ball75 {
            write!(out, "{} ", self.format.variant().name())?;
        }
        out.write_str(&self.stages.iter().map(Pattern::name).collect::<Vec<_>>().join(" > "))
    }
}
