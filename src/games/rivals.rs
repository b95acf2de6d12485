//! The part of a finished board that shows how each AI strategy did on the same secret.

use crate::domain::{Lang, markup, t};

/// A heading and a table of the strategies' scores, best first.
///
/// `heading` is the key of a line that names the unit. `own` is the score to compare them with, if there is just
/// one: to beat a strategy is to score lower. A score over `limit` is the penalty for not finishing.
pub fn table<'a>(
    lang: Lang,
    heading: &str,
    own: Option<u32>,
    limit: u32,
    scores: impl IntoIterator<Item = (&'a str, u32)>,
) -> String {
    let mut scores: Vec<(&str, u32)> = scores.into_iter().collect();
    scores.sort_by_key(|&(_, score)| score);
    let beats = |score: u32| own.is_some_and(|own| own < score);
    let beaten = scores.iter().filter(|&&(_, score)| beats(score)).count();
    let praise = (beaten > 0).then(|| t!(lang, "rivals-beaten", beaten = beaten, count = scores.len()));
    let lines = scores.chunk_by(|a, b| a.1 == b.1).map(|equals| {
        let score = equals[0].1;
        let beaten = if beats(score) { " ✓" } else { "" };
        let unfinished =
            if score > limit { format!(" {}", t!(lang, "rivals-unfinished")) } else { String::new() };
        let names = lang.list(equals.iter().map(|&(name, _)| markup::escape(name)));
        format!("`{score:>2}` {names}{unfinished}{beaten}")
    });
    praise.into_iter().chain([t!(lang, heading)]).chain(lines).collect::<Vec<_>>().join("\n")
}
