//! The `optimal` strategy: the fewest guesses on average, from any position, as far as a budget allows.

pub mod book;
mod scanner;
mod search;
mod table;

pub use search::Search;

use super::budget::Budget;
use super::engine::{Engine, Position};
use super::families::Families;
use super::heuristic::Heuristic;
use super::measure::Measure;
use super::{Choice, Pool};
use search::SMALL;

/// When there are too many guesses to cache, the search takes the candidates and this many good probes.
const SHORTLIST: usize = 1024;

/// The best guess that the budget can find. It starts from `entropy`'s, and changes only for a better plan.
pub fn choose(engine: &Engine, position: &Position, pool: Pool, budget: &mut Budget) -> Choice {
    if let Some(choice) = forced(position) {
        return choice;
    }
    let size = position.secrets.len();
    let mut entropy = Heuristic::new(engine, Measure::Entropy, pool);
    let kept = if pool == Pool::All { engine.families() } else { None };
    let guess_count = kept.map_or(size + SHORTLIST, |_| engine.rules().count() as usize);
    if !is_worth_searching(size, guess_count, budget) {
        return Choice { exact: false, ..entropy.choose(position, budget) };
    }
    let is_complete = kept.is_some() || pool == Pool::Candidates;
    let mut guesses = entropy.shortlist(position, if is_complete { 1 } else { SHORTLIST }, budget);
    let fallback = guesses[0];
    let listed;
    let families = match kept {
        Some(families) => families,
        None => {
            guesses.extend(position.secrets.iter().map(|secret| secret.code));
            guesses.sort_unstable();
            guesses.dedup();
            listed = Families::new(&engine.scorer, &guesses);
            &listed
        }
    };
    let mut search = Search::new(engine, families, pool, budget.clone());
    let is_finished = widen(&mut search, position);
    *budget = search.budget.clone();
    search.incumbent.map_or(Choice { guess: fallback, exact: false }, |plan| {
        // No probe that was left off the list could cost less than two guesses a secret.
        Choice { guess: plan.guess, exact: is_finished && (is_complete || plan.cost as usize <= 2 * size) }
    })
}

/// The best guess, however long it takes. The search keeps what it learns for the positions that follow.
pub fn prove(search: &mut Search, position: &Position) -> Choice {
    forced(position).unwrap_or_else(|| {
        search.incumbent = search.recall(position);
        let exact = search.incumbent.is_some() || widen(search, position);
        Choice { guess: search.incumbent.map_or(position.secrets[0].code, |plan| plan.guess), exact }
    })
}

/// Whether the budget allows more than the narrowest search, which scores about each pair once.
pub fn is_worth_searching(secrets: usize, guesses: usize, budget: &Budget) -> bool {
    2 * secrets as u64 * guesses as u64 <= budget.left()
}

/// The guess, if the position leaves no real choice.
fn forced(position: &Position) -> Option<Choice> {
    let Position { secrets, symmetry } = position;
    (secrets.len() <= 2 || symmetry.leaves_one_guess())
        .then(|| Choice { guess: secrets[0].code, exact: true })
}

/// Searches at growing widths, and returns whether the full search finished.
///
/// Narrow searches find good plans early, and their costs make a tight cutoff for the full one.
fn widen(search: &mut Search, position: &Position) -> bool {
    let mut width = 1;
    while position.secrets.len() > SMALL {
        let before = search.budget.left();
        search.set_width(Some(width));
        if search.improve(position).is_err() {
            return false;
        }
        let spent = before - search.budget.left();
        // While the full search looks out of reach, a wider narrow one is the better use of the budget.
        if width > 1 && spent < search.budget.left() / 32 || width >= 256 {
            break;
        }
        width *= 4;
    }
    search.set_width(None);
    search.improve(position).is_ok()
}
