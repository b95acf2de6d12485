//! Discord may deliver an interaction twice. The repeat is caught here, before it reaches a game: the store
//! would refuse it too, but with it every other move in the same commit.

use std::collections::BTreeSet;

use super::{Caller, Failure, Runtime, lock};
use crate::store::StoreError;

const REMEMBERED: usize = 8_192;

pub struct Repeats {
    recent: BTreeSet<u64>,
    /// Ids rise with time. One above this has been seen only if it is in `recent`.
    forgotten: u64,
}

impl Repeats {
    pub fn new(newest_stored: u64) -> Repeats {
        Repeats { recent: BTreeSet::new(), forgotten: newest_stored }
    }
}

impl Runtime {
    /// Notes an interaction. False if this process has had it before, and so has answered it.
    pub fn is_first_delivery(&self, interaction: u64) -> bool {
        let repeats = &mut *lock(&self.repeats);
        let is_first = repeats.recent.insert(interaction);
        if repeats.recent.len() > REMEMBERED {
            repeats.forgotten = repeats.forgotten.max(repeats.recent.pop_first().unwrap_or(0));
        }
        is_first
    }

    /// Refuses an interaction that has acted already, such as before a restart. A new one costs no query.
    pub(super) async fn refuse_repeat(&self, caller: &Caller) -> Result<(), Failure> {
        let is_old = |id: &u64| *id <= lock(&self.repeats).forgotten;
        match caller.interaction().filter(is_old) {
            Some(id) if self.store.has_interaction(id).await? => Err(StoreError::Duplicate.into()),
            _ => Ok(()),
        }
    }
}
