//! The colours, and the 256-colour palette that keeps files small and quick to compress.

use std::collections::HashMap;
use std::sync::LazyLock;

/// A colour, as red, green and blue.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Colour(pub [u8; 3]);

/// The background, and text on anything light.
pub const NAVY: Colour = Colour([0x1a, 0x1c, 0x33]);
/// Unmarked tiles, and grid lines.
pub const SLATE: Colour = Colour([0x2e, 0x32, 0x54]);
/// Secondary text.
pub const GREY: Colour = Colour([0xa3, 0xa9, 0xcc]);
/// Main text, and whatever has been called.
pub const WHITE: Colour = Colour([0xf8, 0xf4, 0xea]);
/// What the eye should find first.
pub const GOLD: Colour = Colour([0xff, 0xbe, 0x3d]);
pub const TEAL: Colour = Colour([0x45, 0xc4, 0xbc]);
pub const CORAL: Colour = Colour([0xff, 0x7d, 0x73]);

/// The colours that meet at an anti-aliased edge. Any other edge takes the nearest of their shades.
const EDGES: [(Colour, Colour); 16] = [
    (NAVY, GREY),
    (NAVY, WHITE),
    (NAVY, GOLD),
    (NAVY, TEAL),
    (NAVY, CORAL),
    (NAVY, SLATE),
    (SLATE, GREY),
    (SLATE, WHITE),
    (SLATE, GOLD),
    (SLATE, TEAL),
    (SLATE, CORAL),
    (TEAL, WHITE),
    (TEAL, GOLD),
    (TEAL, CORAL),
    (GOLD, WHITE),
    (GOLD, CORAL),
];
const SHADES: u8 = 16;

pub static PALETTE: LazyLock<Vec<[u8; 3]>> = LazyLock::new(|| {
    let shades = |(from, to): (Colour, Colour)| {
        (0..SHADES).map(move |shade| to.over(from.0, f32::from(shade) / f32::from(SHADES - 1)))
    };
    EDGES.into_iter().flat_map(shades).collect()
});

impl Colour {
    /// This colour blended over `below`, with a `coverage` from 0 to 1.
    pub fn over(self, below: [u8; 3], coverage: f32) -> [u8; 3] {
        std::array::from_fn(|i| {
            let (below, above) = (f32::from(below[i]), f32::from(self.0[i]));
            (below + (above - below) * coverage + 0.5) as u8
        })
    }
}

/// Each RGBA pixel's place in [`PALETTE`].
pub fn indexed(pixels: &[[u8; 4]]) -> Vec<u8> {
    let mut known = HashMap::new();
    let mut indices = Vec::with_capacity(pixels.len());
    // Most of a picture is long runs of one colour, which need one look-up each.
    for run in pixels.chunk_by(|a, b| u32::from_ne_bytes(*a) == u32::from_ne_bytes(*b)) {
        let index = *known.entry(u32::from_ne_bytes(run[0])).or_insert_with(|| nearest(run[0]));
        indices.resize(indices.len() + run.len(), index);
    }
    indices
}

fn nearest([red, green, blue, _]: [u8; 4]) -> u8 {
    let square = |a: u8, b: u8| u32::from(a.abs_diff(b)).pow(2);
    let distance = |&[r, g, b]: &[u8; 3]| square(r, red) + square(g, green) + square(b, blue);
    PALETTE.iter().map(distance).zip(0..=u8::MAX).min().map_or(0, |(_, index)| index)
}
