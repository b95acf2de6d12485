//! Vectors as plain arrays, which the compiler turns into whatever instructions every target has.

use super::{Column, LANES, LaneMask, Vector};

#[derive(Clone, Copy)]
pub(super) struct Portable(Column);

macro_rules! lanewise {
    ($($name:ident => $operation:expr,)*) => {$(
        #[inline(always)]
        fn $name(mut self, other: Self) -> Self {
            for lane in 0..LANES {
                self.0[lane] = $operation(self.0[lane], other.0[lane]);
            }
            self
        }
    )*};
}

impl Vector for Portable {
    type Sums = [u16; LANES];

    lanewise! {
        add => u8::wrapping_add,
        sub => u8::wrapping_sub,
        saturating_add => u8::saturating_add,
        saturating_sub => u8::saturating_sub,
        min => u8::min,
        max => u8::max,
        and => |a, b| a & b,
        or => |a, b| a | b,
        equals => |a, b| if a == b { u8::MAX } else { 0 },
    }

    #[inline(always)]
    fn load(column: &Column) -> Self {
        Self(*column)
    }

    #[inline(always)]
    fn column(self) -> Column {
        self.0
    }

    #[inline(always)]
    fn splat(byte: u8) -> Self {
        Self([byte; LANES])
    }

    #[inline(always)]
    fn shift_right(self, bits: u8) -> Self {
        Self(self.0.map(|byte| byte >> bits))
    }

    #[inline(always)]
    fn look_up(self, table: &[u8; 16]) -> Self {
        Self(self.0.map(|byte| if byte < 0x80 { table[usize::from(byte & 0xF)] } else { 0 }))
    }

    #[inline(always)]
    fn mask(self) -> LaneMask {
        self.0.iter().rev().fold(0, |mask, byte| mask << 1 | LaneMask::from(byte >> 7))
    }

    #[inline(always)]
    fn zero_sums() -> Self::Sums {
        [0; LANES]
    }

    #[inline(always)]
    fn add_products(mut sums: Self::Sums, a: Self, b: Self) -> Self::Sums {
        for (lane, sum) in sums.iter_mut().enumerate() {
            *sum = sum.wrapping_add(u16::from(a.0[lane]) * u16::from(b.0[lane]));
        }
        sums
    }

    #[inline(always)]
    fn sums_at_most(sums: Self::Sums, limit: u16) -> LaneMask {
        sums.iter().rev().fold(0, |mask, &sum| mask << 1 | LaneMask::from(sum <= limit))
    }
}
