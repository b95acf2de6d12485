//! A lock for each key, so that work on one server, player or message waits for no other.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, Weak};

use tokio::sync::{Mutex as AsyncMutex, OwnedMutexGuard};

use super::{lock, sweep_if_full};

/// A key's value lasts for as long as somebody holds or waits for its lock.
pub struct Locks<K, V = ()>(Mutex<HashMap<K, Weak<AsyncMutex<V>>>>);

impl<K: Hash + Eq, V: Default> Locks<K, V> {
    pub async fn lock(&self, key: K) -> OwnedMutexGuard<V> {
        self.of(key).lock_owned().await
    }

    pub fn of(&self, key: K) -> Arc<AsyncMutex<V>> {
        let mut locks = lock(&self.0);
        sweep_if_full(&mut locks, |_, lock| lock.strong_count() > 0);
        let found = locks.get(&key).and_then(Weak::upgrade).unwrap_or_default();
        locks.insert(key, Arc::downgrade(&found));
        found
    }
}

impl<K, V> Default for Locks<K, V> {
    fn default() -> Self {
        Locks(Mutex::default())
    }
}
