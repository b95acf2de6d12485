//! The one-step measures of a guess: how good its split of the candidates looks.

use super::engine::Engine;
use super::simd::{Column, Kernel, LaneMask, Vector};

/// A score for the sizes of a guess's parts. Lower is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Minimax,
    Size,
    Entropy,
    Parts,
}

impl Measure {
    pub fn score(self, engine: &Engine, sizes: impl Iterator<Item = u32>) -> u64 {
        let sizes = sizes.map(u64::from);
        match self {
            Self::Minimax => sizes.max().unwrap_or(0),
            Self::Size => sizes.map(|size| size * size).sum(),
            Self::Entropy => {
                let logs = engine.logs();
                sizes.map(|size| size * logs[size as usize]).sum()
            }
            Self::Parts => sizes.map(|size| size.saturating_sub(1)).sum(),
        }
    }

    /// The best score of any split into so many parts, which is that of the most even one.
    pub fn lower_bound(self, engine: &Engine, secrets: u32, parts: u32) -> u64 {
        self.score(engine, (0..parts).map(|part| (secrets + part) / parts))
    }
}

/// Finds the lanes whose score may be within a limit, so that only those are scored exactly.
pub struct ScoreFilter<'a> {
    pub measure: Measure,
    /// The part sizes, which add up to less than 256.
    pub sizes: &'a [Column],
    pub limit: u64,
}

impl Kernel for ScoreFilter<'_> {
    type Output = LaneMask;

    #[inline(always)]
    fn run<V: Vector>(self) -> LaneMask {
        let (mut bytes, mut sums) = (V::splat(0), V::zero_sums());
        let byte_limit = V::splat(u8::try_from(self.limit).unwrap_or(u8::MAX));
        match self.measure {
            Measure::Minimax => {
                for size in self.sizes {
                    bytes = bytes.max(V::load(size));
                }
                bytes.min(byte_limit).equals(bytes).mask()
            }
            Measure::Parts => {
                for size in self.sizes {
                    bytes = bytes.add(V::load(size).saturating_sub(V::splat(1)));
                }
                bytes.min(byte_limit).equals(bytes).mask()
            }
            Measure::Size => {
                for size in self.sizes {
                    sums = V::add_products(sums, V::load(size), V::load(size));
                }
                V::sums_at_most(sums, u16::try_from(self.limit).unwrap_or(u16::MAX))
            }
            Measure::Entropy => {
                for size in self.sizes {
                    sums = V::add_products(sums, V::load(size), rough_log(V::load(size)));
                }
                V::sums_at_most(sums, u16::try_from(self.limit >> 27).unwrap_or(u16::MAX))
            }
        }
    }
}

/// At most 32 times the base-2 logarithm, and close to it up to 64.
#[inline(always)]
fn rough_log<V: Vector>(size: V) -> V {
    const OF_UNITS: [u8; 16] = [0, 0, 32, 50, 64, 74, 82, 89, 96, 101, 106, 110, 114, 118, 121, 125];
    const OF_TWOS: [u8; 16] = [0, 32, 64, 82, 96, 106, 114, 121, 128, 133, 138, 142, 146, 150, 153, 157];
    const OF_FOURS: [u8; 16] = [0, 64, 96, 114, 128, 138, 146, 153, 160, 165, 170, 174, 178, 182, 185, 189];
    let last = V::splat(15);
    let log = size.min(last).look_up(&OF_UNITS);
    let log = log.max(size.shift_right(1).min(last).look_up(&OF_TWOS));
    log.max(size.shift_right(2).min(last).look_up(&OF_FOURS))
}
