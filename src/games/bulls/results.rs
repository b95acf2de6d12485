//! What a finished code-breaking game means for the leaderboards.

use super::record::{Mode, Terms};
use super::view::{Attempt, Finish};
use crate::codebreaking::solver::Strategy;
use crate::domain::{Contest, Entrant, Outcome, Time};

pub fn outcomes(
    terms: &Terms,
    attempts: &[Attempt],
    strategies: &[(Strategy, u32)],
    began: Time,
) -> Vec<Outcome> {
    let Some(preset) = terms.rules.preset().filter(|_| !terms.practice) else { return Vec::new() };
    let unaided_win = |attempt: &Attempt| attempt.finish == Some(Finish::Solved) && attempt.hints == 0;
    let (contest, rules): (_, String) = match terms.mode {
        Mode::Solo => (Contest::Solo, preset.name().into()),
        Mode::Race => (Contest::Duel, preset.name().into()),
        Mode::Daily(date) => (Contest::Daily, date.to_string()),
        Mode::Coop if attempts.iter().all(unaided_win) => (Contest::Coop, preset.name().into()),
        Mode::Coop | Mode::Reverse => return Vec::new(),
    };

    // If a moderator ends a race that nobody has won, those still guessing are ahead of those who are out.
    let some_are_out = attempts.iter().any(|attempt| attempt.score(terms).is_some());
    let nobody_won =
        terms.opponent.is_none() && attempts.iter().all(|attempt| attempt.finish != Some(Finish::Solved));
    let cut_short = (contest == Contest::Duel && some_are_out && nobody_won).then_some(0);
    let people = attempts.iter().filter_map(|attempt| {
        let entrant = if contest == Contest::Coop { Entrant::Team } else { Entrant::Seat(attempt.seat) };
        Some((entrant, attempt.score(terms).or(cut_short)?, attempt.finish == Some(Finish::Solved)))
    });
    let machines = strategies
        .iter()
        .filter(|&&(strategy, _)| contest != Contest::Duel || terms.opponent == Some(strategy))
        .map(|&(strategy, score)| {
            (Entrant::Strategy(strategy.name().into()), score, score < terms.penalty())
        });
    let mut entrants: Vec<(Entrant, u32, bool)> = people.collect();
    let has_people = !entrants.is_empty();
    entrants.extend(machines);
    if !has_people || entrants.len() < 2 {
        return Vec::new();
    }

    let place = |score: u32| 1 + entrants.iter().filter(|other| other.1 < score).count() as u32;
    let outcome = |&(ref entrant, score, completed): &(Entrant, u32, bool)| {
        let score = if contest == Contest::Duel { place(score) } else { score };
        Outcome { completed, ..Outcome::new(entrant.clone(), contest, &rules, score.into(), began) }
    };
    entrants.iter().map(outcome).collect()
}
