//! Runs the kernels on the best instructions that this processor has.
//!
//! All the unsafe code here rests on one fact: `Avx2` is private to this module,
//! which uses it only after the processor has reported AVX2.
#![allow(unsafe_code, reason = "instructions chosen at run time cannot be called safely")]

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;

#[cfg(target_arch = "x86_64")]
use avx2::Avx2;
use portable::Portable;

/// How many guesses are scored at once.
pub const LANES: usize = 32;

/// One byte for each lane.
pub type Column = [u8; LANES];

/// A set of lanes, one bit each.
pub type LaneMask = u32;

/// The lanes of a mask, in ascending order.
pub fn lanes(mut mask: LaneMask) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lane
    })
}

/// The instructions to use. Every choice gives the same results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instructions {
    avx2: bool,
}

impl Instructions {
    /// Plain Rust, for any processor.
    pub const PORTABLE: Self = Self { avx2: false };

    /// The fastest that this processor has.
    pub fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            return Self { avx2: true };
        }
        Self::PORTABLE
    }

    /// Whether [`Vector::look_up`] is a single instruction.
    pub(super) fn has_fast_look_up(self) -> bool {
        self.avx2
    }

    #[inline]
    pub(super) fn run<K: Kernel>(self, kernel: K) -> K::Output {
        #[cfg(target_arch = "x86_64")]
        if self.avx2 {
            #[target_feature(enable = "avx2")]
            fn run_avx2<K: Kernel>(kernel: K) -> K::Output {
                kernel.run::<Avx2>()
            }
            // SAFETY: only `detect` sets the flag, after the processor has reported AVX2.
            return unsafe { run_avx2(kernel) };
        }
        run_portable(kernel)
    }
}

/// Kept out of line, so that callers on the fast path stay small.
#[inline(never)]
fn run_portable<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Portable>()
}

/// A loop that is compiled once for each kind of [`Vector`].
///
/// `run` and all that it calls must be `#[inline(always)]`: only inlined code gets the wider instructions.
pub trait Kernel {
    type Output;

    fn run<V: Vector>(self) -> Self::Output;
}

/// [`LANES`] bytes. Arithmetic wraps unless its name says otherwise.
pub trait Vector: Copy {
    /// A 16-bit sum for each lane.
    type Sums: Copy;

    fn load(column: &Column) -> Self;
    fn splat(byte: u8) -> Self;
    fn column(self) -> Column;
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn saturating_add(self, other: Self) -> Self;
    fn saturating_sub(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn shift_right(self, bits: u8) -> Self;
    /// 255 where the lanes are equal, else 0. Subtracting it counts the matches.
    fn equals(self, other: Self) -> Self;
    /// The entry of `table` at each lane's low four bits, or 0 where the lane's top bit is set.
    fn look_up(self, table: &[u8; 16]) -> Self;
    /// The top bit of each lane.
    fn mask(self) -> LaneMask;

    fn zero_sums() -> Self::Sums;
    fn add_products(sums: Self::Sums, a: Self, b: Self) -> Self::Sums;
    fn sums_at_most(sums: Self::Sums, limit: u16) -> LaneMask;

    #[inline(always)]
    fn at_least(self, least: u8) -> LaneMask {
        self.max(Self::splat(least)).equals(self).mask()
    }
}
