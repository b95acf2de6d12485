//! Whole games by a strategy, for comparison with a person's.

use std::sync::{Mutex, MutexGuard, PoisonError};

use rand::Rng;
use rand::seq::IndexedRandom;

use super::engine::{Engine, Position};
use super::player::Player;
use super::{Budget, Pool, Strategy};
use crate::codebreaking::code::{Clue, Code, Preset, Reply, Rules};

/// A ranked game by a strategy, guessing from all codes. It was lost if the last reply does not win.
pub fn play(rules: Rules, secret: Code, strategy: Strategy, rng: &mut impl Rng) -> Vec<Clue> {
    if strategy == Strategy::Random {
        return play_at_random(rules, secret, rng);
    }
    let cache = rules.preset().map(|preset| &CACHES[preset as usize][strategy as usize]);
    let mut clues = cache.map_or_else(Vec::new, |cache| cache.replay(rules, secret));
    if is_over(rules, &clues) {
        return clues;
    }
    let engine = Engine::of(rules);
    let mut player = Player::new(&engine, strategy, Pool::All);
    let mut position = Position::after(&engine.scorer, &clues);
    while !is_over(rules, &clues) && !position.secrets.is_empty() {
        let guess = player.choose(&position, &clues, &mut Budget::ranked(), rng).guess;
        let clue = Clue { guess, reply: rules.score(guess, secret) };
        position.learn(rules, clue);
        clues.push(clue);
    }
    if let Some(cache) = cache {
        cache.record(&clues);
    }
    clues
}

fn play_at_random(rules: Rules, secret: Code, rng: &mut impl Rng) -> Vec<Clue> {
    let (mut left, mut clues) = (rules.codes(), Vec::new());
    while let Some(&guess) = left.choose(rng).filter(|_| !is_over(rules, &clues)) {
        let reply = rules.score(guess, secret);
        left.retain(|&code| rules.score(guess, code) == reply);
        clues.push(Clue { guess, reply });
    }
    clues
}

fn is_over(rules: Rules, clues: &[Clue]) -> bool {
    clues.len() >= usize::from(rules.guess_limit()) || clues.last().is_some_and(|clue| rules.wins(clue.reply))
}

/// One for each preset and strategy. With every secret played, they hold about 4 MB in all.
static CACHES: [[Cache; Strategy::ALL.len()]; Preset::ALL.len()] =
    [const { [const { Cache(Mutex::new(Vec::new())) }; Strategy::ALL.len()] }; Preset::ALL.len()];

/// The part of a strategy's tree that has been played so far. The root is first.
struct Cache(Mutex<Vec<Node>>);

/// Links are positions in the list, where 0 stands for none.
struct Node {
    /// The reply that leads here.
    reply: Reply,
    guess: Code,
    first_child: u16,
    next_sibling: u16,
}

impl Cache {
    /// The start of the game against this secret, as far as it is cached.
    fn replay(&self, rules: Rules, secret: Code) -> Vec<Clue> {
        let nodes = self.lock();
        let mut clues = Vec::new();
        let mut at = nodes.first().map(|_| 0);
        while let Some(index) = at {
            let guess = nodes[index].guess;
            let reply = rules.score(guess, secret);
            clues.push(Clue { guess, reply });
            at = child(&nodes, index, reply);
        }
        clues
    }

    fn record(&self, clues: &[Clue]) {
        let mut nodes = self.lock();
        if let ([], &[Clue { guess, reply }, ..]) = (&nodes[..], clues) {
            nodes.push(Node { reply, guess, first_child: 0, next_sibling: 0 });
        }
        let mut at = 0;
        for [Clue { reply, .. }, next] in clues.array_windows() {
            if child(&nodes, at, *reply).is_none() {
                let Ok(index) = u16::try_from(nodes.len()) else { return };
                let next_sibling = std::mem::replace(&mut nodes[at].first_child, index);
                nodes.push(Node { reply: *reply, guess: next.guess, first_child: 0, next_sibling });
            }
            at = child(&nodes, at, *reply).unwrap_or(at);
        }
    }

    fn lock(&self) -> MutexGuard<'_, Vec<Node>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn child(nodes: &[Node], parent: usize, reply: Reply) -> Option<usize> {
    let link = |index: u16| (index > 0).then_some(usize::from(index));
    std::iter::successors(link(nodes[parent].first_child), |&index| link(nodes[index].next_sibling))
        .find(|&index| nodes[index].reply == reply)
}
