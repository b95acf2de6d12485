//! Rate limits: one for the whole bot, and one for each route in each channel.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use axum::http::{HeaderMap, HeaderValue};

use super::rest::Refusal;
use super::{Discord, Route};

const GLOBAL: u32 = 50;
const SECOND: Duration = Duration::from_secs(1);
const PER_ROUTE: u32 = 5;

pub struct Limits {
    route_window: Duration,
    global: Bucket,
    routes: HashMap<(Route, u64), Bucket>,
    /// How many edits and follow-ups by token a channel takes, and in what time.
    edit_limit: Option<(u32, Duration)>,
}

struct Bucket {
    left: u32,
    resets: Instant,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            route_window: 5 * SECOND,
            global: Bucket::spent(Duration::ZERO),
            routes: HashMap::new(),
            edit_limit: None,
        }
    }
}

impl Discord {
    /// Shortens the five seconds in which a channel takes five requests, for a test that needs many.
    pub fn set_route_window(&self, window: Duration) {
        self.world().limits.route_window = window;
    }

    /// Discord's users report such a limit, which its documentation lacks.
    pub fn set_edit_limit(&self, edits: u32, window: Duration) {
        self.world().limits.edit_limit = Some((edits, window));
    }
}

impl Limits {
    /// Counts a request, and describes its route's bucket in `headers`.
    pub fn admit(&mut self, route: Route, channel: u64, headers: &mut HeaderMap) -> Result<(), Refusal> {
        if !self.global.take(GLOBAL, SECOND) {
            return Err(Refusal::rate_limited(self.global.wait(), true));
        }
        let bucket = self.routes.entry((route, channel)).or_insert_with(|| Bucket::spent(Duration::ZERO));
        let admitted = bucket.take(PER_ROUTE, self.route_window);
        headers.insert("x-ratelimit-limit", PER_ROUTE.into());
        headers.insert("x-ratelimit-remaining", bucket.left.into());
        headers.insert("x-ratelimit-reset-after", seconds(bucket.wait()));
        if admitted { Ok(()) } else { Err(Refusal::rate_limited(bucket.wait(), false)) }
    }

    pub fn admit_edit(&mut self, channel: u64) -> Result<(), Refusal> {
        let Some((edits, window)) = self.edit_limit else { return Ok(()) };
        let bucket =
            self.routes.entry((Route::Webhook, channel)).or_insert_with(|| Bucket::spent(Duration::ZERO));
        if bucket.take(edits, window) { Ok(()) } else { Err(Refusal::rate_limited(bucket.wait(), false)) }
    }

    /// Uses up a route's bucket, or with `None` the global one.
    pub fn exhaust(&mut self, route: Option<(Route, u64)>, wait: Duration) {
        match route {
            Some(route) => drop(self.routes.insert(route, Bucket::spent(wait))),
            None => self.global = Bucket::spent(wait),
        }
    }
}

impl Bucket {
    fn spent(wait: Duration) -> Bucket {
        Bucket { left: 0, resets: Instant::now() + wait }
    }

    fn take(&mut self, size: u32, window: Duration) -> bool {
        if self.resets <= Instant::now() {
            *self = Bucket { left: size, resets: Instant::now() + window };
        }
        self.left.checked_sub(1).map(|left| self.left = left).is_some()
    }

    fn wait(&self) -> Duration {
        self.resets.duration_since(Instant::now())
    }
}

fn seconds(span: Duration) -> HeaderValue {
    span.as_secs_f64().to_string().try_into().unwrap()
}
