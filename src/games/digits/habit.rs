//! Finds the habits that give a player away, in a form that can be put into plain words.

use super::chance;
use super::digit::Digit;

/// Something that a fair die would do one time in three.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pattern {
    /// Plays the digit that had this place in one earlier game.
    Replays,
    Plays(Digit),
    Repeats,
    /// 0 to 1, 1 to 2, or 2 to 0.
    StepsUp,
    StepsDown,
    /// After two different digits, plays the third.
    CompletesTheSet,
    /// After two different digits, goes back to the first.
    GoesBack,
    Follows {
        first: Digit,
        then: Digit,
    },
    FollowsPair {
        first: [Digit; 2],
        then: Digit,
    },
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Habit {
    pub pattern: Pattern,
    pub times: usize,
    pub chances: usize,
    /// How often a die would stray this far, multiplied by the number of such patterns that were tried.
    p_value: f64,
}

impl Habit {
    /// Whether the player shuns the pattern, rather than favours it.
    pub fn is_avoidance(self) -> bool {
        3 * self.times < self.chances
    }

    /// Whether it is too strong to put down to chance. Some pattern always stands out, even for a die.
    pub fn is_significant(self) -> bool {
        self.p_value < 0.04
    }
}

/// The habits in one game's digits, the least likely by chance first.
pub fn habits(digits: &[Digit], earlier: &[Vec<Digit>]) -> Vec<Habit> {
    let mut habits: Vec<Habit> = Pattern::all().filter_map(|pattern| pattern.measure(digits)).collect();
    habits.extend(replay(digits, earlier));
    habits.sort_by(|a, b| a.p_value.total_cmp(&b.p_value));
    habits
}

/// The earlier game that these digits follow most closely, if that is beyond doubt.
fn replay(digits: &[Digit], earlier: &[Vec<Digit>]) -> Option<Habit> {
    let likeness = |game: &Vec<Digit>| {
        let times = digits.iter().zip(game).filter(|(now, then)| now == then).count();
        let chances = digits.len().min(game.len());
        let p_value = chance::at_least(times, chances) * earlier.len() as f64;
        Habit { pattern: Pattern::Replays, times, chances, p_value }
    };
    let closest = earlier.iter().map(likeness).min_by(|a, b| a.p_value.total_cmp(&b.p_value));
    closest.filter(|habit| habit.p_value < 0.001)
}

impl Pattern {
    fn all() -> impl Iterator<Item = Self> {
        let digits = || Digit::ALL.into_iter();
        let pairs = move || digits().flat_map(move |a| digits().map(move |b| [a, b]));
        [Self::Repeats, Self::StepsUp, Self::StepsDown, Self::CompletesTheSet, Self::GoesBack]
            .into_iter()
            .chain(digits().map(Self::Plays))
            .chain(pairs().map(|[first, then]| Self::Follows { first, then }))
            .chain(pairs().flat_map(move |first| digits().map(move |then| Self::FollowsPair { first, then })))
    }

    /// Whether `digit` fits the pattern, or `None` if `before` gave it no chance to.
    fn fits(self, before: &[Digit], digit: Digit) -> Option<bool> {
        match (self, before) {
            (Self::Plays(favourite), _) => Some(digit == favourite),
            (Self::Repeats, &[.., last]) => Some(digit == last),
            (Self::StepsUp, &[.., last]) => Some(digit.step_from(last) == 1),
            (Self::StepsDown, &[.., last]) => Some(digit.step_from(last) == 2),
            (Self::CompletesTheSet, &[.., a, b]) if a != b => Some(digit != a && digit != b),
            (Self::GoesBack, &[.., a, b]) if a != b => Some(digit == a),
            (Self::Follows { first, then }, &[.., last]) if last == first => Some(digit == then),
            (Self::FollowsPair { first, then }, _) if before.ends_with(&first) => Some(digit == then),
            _ => None,
        }
    }

    fn measure(self, digits: &[Digit]) -> Option<Habit> {
        let fits = digits.iter().enumerate().filter_map(|(place, &digit)| self.fits(&digits[..place], digit));
        let (times, chances) =
            fits.fold((0, 0), |(times, chances), fit| (times + usize::from(fit), chances + 1));
        let tail = if times >= 2 && 3 * times > chances {
            chance::at_least(times, chances)
        } else if matches!(self, Self::Repeats | Self::Plays(_)) && chances >= 4 && 3 * times < chances {
            // Shunning any other pattern is better told as favouring its opposite.
            chance::at_most(times, chances)
        } else {
            return None;
        };
        Some(Habit { pattern: self, times, chances, p_value: tail * self.comparisons() })
    }

    /// How many patterns of this kind are tried, for the Bonferroni correction.
    fn comparisons(self) -> f64 {
        match self {
            Self::Repeats | Self::CompletesTheSet | Self::GoesBack | Self::StepsUp | Self::StepsDown => 2.0,
            Self::Replays => 1.0,
            Self::Plays(_) => 6.0,
            Self::Follows { .. } => 9.0,
            Self::FollowsPair { .. } => 27.0,
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;

    fn strongest(digits: &str) -> (Pattern, usize, usize) {
        let habit = habits(&Digit::parse_all(digits).unwrap(), &[])[0];
        assert!(habit.is_significant(), "{habit:?}");
        (habit.pattern, habit.times, habit.chances)
    }

    #[test]
    fn the_plainest_account_wins() {
        let [zero, one, two] = Digit::ALL;
        assert_eq!(strongest("012012012012"), (Pattern::StepsUp, 11, 11));
        assert_eq!(strongest("2212222022212222"), (Pattern::Plays(two), 13, 16));
        assert_eq!(strongest("010212021012102010212021"), (Pattern::Repeats, 0, 23));
        assert_eq!(
            strongest("0110122010112201012101101"),
            (Pattern::Follows { first: zero, then: one }, 8, 8)
        );
    }

    #[test]
    fn a_repeated_game_is_the_habit() {
        let games = ["002211100210112200021122210001", "021102201210012021120210102201"];
        let games = games.map(|game| Digit::parse_all(game).unwrap());
        let habit = habits(&games[0], &games)[0];
        assert_eq!((habit.pattern, habit.times), (Pattern::Replays, 30));
        assert!(habits(&games[0], &games[1..]).iter().all(|habit| habit.pattern != Pattern::Replays));
    }

    #[test]
    fn two_digits_show_no_habit() {
        assert_eq!(habits(&Digit::ALL[..2], &[]), []);
    }

    #[test]
    fn a_die_is_seldom_accused() {
        let mut rng = StdRng::seed_from_u64(0);
        let game = |_| (0..30).map(|_| Digit::random(&mut rng)).collect::<Vec<_>>();
        let accused = (0..1000).map(game).filter(|game| habits(game, &[])[0].is_significant()).count();
        assert!((70..130).contains(&accused), "{accused}");
    }
}
