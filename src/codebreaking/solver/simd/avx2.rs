//! Vectors in AVX2 registers.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Column, LaneMask, Vector};

#[derive(Clone, Copy)]
pub(super) struct Avx2(__m256i);

macro_rules! lanewise {
    ($($name:ident => $instruction:ident,)*) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            // SAFETY: this type is used only where AVX2 was detected.
            Self(unsafe { $instruction(self.0, other.0) })
        }
    )*};
}

impl Vector for Avx2 {
    /// The lanes are in the order that unpacking gives them, which packing undoes.
    type Sums = [__m256i; 2];

    lanewise! {
        add => _mm256_add_epi8,
        sub => _mm256_sub_epi8,
        saturating_add => _mm256_adds_epu8,
        saturating_sub => _mm256_subs_epu8,
        min => _mm256_min_epu8,
        max => _mm256_max_epu8,
        and => _mm256_and_si256,
        or => _mm256_or_si256,
        equals => _mm256_cmpeq_epi8,
    }

    #[inline(always)]
    fn load(column: &Column) -> Self {
        // SAFETY: both types are 32 bytes, and any bits are valid for either.
        Self(unsafe { transmute::<Column, __m256i>(*column) })
    }

    #[inline(always)]
    fn column(self) -> Column {
        // SAFETY: both types are 32 bytes, and any bits are valid for either.
        unsafe { transmute::<__m256i, Column>(self.0) }
    }

    #[inline(always)]
    fn splat(byte: u8) -> Self {
        // SAFETY: this type is used only where AVX2 was detected.
        Self(unsafe { _mm256_set1_epi8(byte.cast_signed()) })
    }

    #[inline(always)]
    fn shift_right(self, bits: u8) -> Self {
        // There is no shift of bytes, so shift pairs and clear the bits that crossed over.
        // SAFETY: this type is used only where AVX2 was detected.
        let pairs = unsafe { _mm256_srl_epi16(self.0, _mm_cvtsi32_si128(bits.into())) };
        Self(pairs).and(Self::splat(u8::MAX >> bits))
    }

    #[inline(always)]
    fn look_up(self, table: &[u8; 16]) -> Self {
        // SAFETY: this type is used only where AVX2 was detected, and any 16 bytes are a valid `__m128i`.
        Self(unsafe {
            _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(transmute::<[u8; 16], __m128i>(*table)), self.0)
        })
    }

    #[inline(always)]
    fn mask(self) -> LaneMask {
        // SAFETY: this type is used only where AVX2 was detected.
        unsafe { _mm256_movemask_epi8(self.0) }.cast_unsigned()
    }

    #[inline(always)]
    fn zero_sums() -> Self::Sums {
        [Self::splat(0).0; 2]
    }

    #[inline(always)]
    fn add_products([low, high]: Self::Sums, Self(a): Self, Self(b): Self) -> Self::Sums {
        let zero = Self::splat(0).0;
        // SAFETY: this type is used only where AVX2 was detected.
        unsafe {
            let low_products =
                _mm256_mullo_epi16(_mm256_unpacklo_epi8(a, zero), _mm256_unpacklo_epi8(b, zero));
            let high_products =
                _mm256_mullo_epi16(_mm256_unpackhi_epi8(a, zero), _mm256_unpackhi_epi8(b, zero));
            [_mm256_add_epi16(low, low_products), _mm256_add_epi16(high, high_products)]
        }
    }

    #[inline(always)]
    fn sums_at_most([low, high]: Self::Sums, limit: u16) -> LaneMask {
        // SAFETY: this type is used only where AVX2 was detected.
        let within = unsafe {
            let limit = _mm256_set1_epi16(limit.cast_signed());
            let low = _mm256_cmpeq_epi16(_mm256_min_epu16(low, limit), low);
            let high = _mm256_cmpeq_epi16(_mm256_min_epu16(high, limit), high);
            _mm256_packs_epi16(low, high)
        };
        Self(within).mask()
    }
}
