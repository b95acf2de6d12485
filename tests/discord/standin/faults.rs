//! Bad days at Discord, on demand.

use std::sync::Arc;
use std::time::Duration;

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::{Discord, Route};

#[derive(Debug, Clone, Copy)]
pub enum Fault {
    /// A 502, and no effect.
    ServerError,
    /// The request takes effect, and then a 504 answers it.
    GatewayTimeout,
    /// AutoMod refuses the content.
    Blocked,
    /// Discord finds fault with a body that was thought to be right.
    Malformed,
    /// A 429 for this route, which stays shut for that long.
    RouteLimit(Duration),
    /// A 429 for the whole bot.
    GlobalLimit(Duration),
    /// No answer for that long, and no effect.
    Hang(Duration),
    /// The request takes effect, and its answer comes that much later.
    Slow(Duration),
    /// The request takes effect, and then the connection breaks.
    LostReply,
}

#[derive(Default)]
pub struct Faults {
    planned: Vec<(Route, Fault)>,
    storm: Option<Storm>,
    /// Each request that hangs holds a clone, until the bot gives it up.
    pub hanging: Arc<()>,
}

struct Storm {
    rng: StdRng,
    chance: f64,
    faults: &'static [Fault],
}

impl Discord {
    /// Has the next requests on a route meet these faults, in order.
    pub fn fail_next(&self, route: Route, faults: impl IntoIterator<Item = Fault>) {
        self.world().faults.planned.extend(faults.into_iter().map(|fault| (route, fault)));
    }

    /// Has any request after start-up meet one of these faults, by chance.
    pub fn fail_at_random(&self, rng: StdRng, chance: f64, faults: &'static [Fault]) {
        self.world().faults.storm = Some(Storm { rng, chance, faults });
    }

    /// How many requests the bot is waiting for in vain.
    pub fn hanging(&self) -> usize {
        Arc::strong_count(&self.world().faults.hanging) - 1
    }

    pub fn stop_failing(&self) {
        self.world().faults = Faults::default();
    }
}

impl Faults {
    pub fn strike(&mut self, route: Route) -> Option<Fault> {
        if let Some(index) = self.planned.iter().position(|&(planned, _)| planned == route) {
            return Some(self.planned.remove(index).1);
        }
        let Storm { rng, chance, faults } = self.storm.as_mut().filter(|_| route != Route::StartUp)?;
        if rng.random_bool(*chance) { faults.choose(rng).copied() } else { None }
    }
}
