//! Scoring by addition, 32 guesses at a time.
//!
//! Under every scoring, a reply is a sum of one term for each place of the secret. The term depends on the
//! guess and on a *feature* of the secret: the place, its symbol, and which copy of that symbol it is.
//! A [`Block`] holds the terms of 32 guesses, a column for each feature. Adding the columns that a
//! [`Secret`] names gives its 32 replies, each as the byte `bulls * stride + cows`.

use super::simd::{Column, Instructions, Kernel, LANES, LaneMask, Vector};
use crate::codebreaking::code::{Code, MAX_LENGTH, MAX_SYMBOLS, Reply, Rules, Scoring};

/// How one set of rules lays out its columns and numbers its replies.
pub struct Scorer {
    pub rules: Rules,
    pub instructions: Instructions,
    /// Every possible reply. A reply's position here is its *slot*.
    pub replies: Vec<Reply>,
    /// The slots from here on win.
    pub first_win: usize,
    /// The byte of each reply. It is empty for long codes under `pairs` or `extra`, whose replies do not fit
    /// in a byte and are scored one by one.
    pub reply_bytes: Vec<u8>,
    stride: usize,
    slots: Vec<u16>,
    /// The first column of each place, then the number of columns.
    starts: [usize; MAX_LENGTH + 1],
}

impl Scorer {
    pub fn new(rules: Rules, instructions: Instructions) -> Self {
        let replies = rules.replies();
        let stride = replies.iter().map(|reply| usize::from(reply.cows) + 1).max().unwrap_or(1);
        let number = |reply: &Reply| usize::from(reply.bulls) * stride + usize::from(reply.cows);
        let mut slots = vec![0; (usize::from(rules.length()) + 1) * stride];
        for (slot, reply) in (0..).zip(&replies) {
            slots[number(reply)] = slot;
        }
        let mut starts = [0; MAX_LENGTH + 1];
        for place in 0..MAX_LENGTH {
            starts[place + 1] = starts[place] + copies(rules, place) * usize::from(rules.symbols());
        }
        let bytes: Result<Vec<u8>, _> = replies.iter().map(|reply| u8::try_from(number(reply))).collect();
        let first_win = replies.partition_point(|&reply| !rules.wins(reply));
        let reply_bytes = bytes.unwrap_or_default();
        Self { rules, instructions, replies, first_win, reply_bytes, stride, slots, starts }
    }

    pub fn length(&self) -> usize {
        usize::from(self.rules.length())
    }

    pub fn is_vectorised(&self) -> bool {
        !self.reply_bytes.is_empty()
    }

    /// Prepares a code to be scored against blocks.
    pub fn secret(&self, code: Code) -> Secret {
        let mut columns = [0; MAX_LENGTH];
        let mut seen = [0; MAX_SYMBOLS];
        for (place, symbol) in code.symbols().enumerate() {
            let copy = match self.rules.scoring() {
                Scoring::Standard => seen[usize::from(symbol)],
                Scoring::Extra => code.symbols().filter(|&other| other == symbol).count() - 1,
                Scoring::Pairs => 0,
            };
            seen[usize::from(symbol)] += 1;
            columns[place] = self.offset(place, copy, symbol) as u16;
        }
        Secret { columns, hash: hash_of(code), code, symbols: code.symbol_set() }
    }

    /// The slot of the reply to `guess`.
    pub fn slot(&self, guess: Code, secret: Code) -> usize {
        let reply = self.rules.score(guess, secret);
        usize::from(self.slots[usize::from(reply.bulls) * self.stride + usize::from(reply.cows)])
    }

    /// The slot of each secret's reply to the guess in one lane of a block.
    pub fn lane_slots(&self, block: Block, lane: usize, secrets: &[Secret], slots: &mut Vec<u16>) {
        slots.clear();
        if !self.is_vectorised() {
            return slots
                .extend(secrets.iter().map(|secret| self.slot(block.codes[lane], secret.code) as u16));
        }
        let lane = lane % LANES;
        for_length!(self.length(), |LENGTH| slots.extend(secrets.iter().map(|secret| {
            let terms =
                secret.columns[..LENGTH].iter().map(|&column| block.window[usize::from(column) + lane]);
            self.slots[usize::from(terms.fold(0, u8::wrapping_add))]
        })));
    }

    /// The bytes in one block.
    fn block_size(&self) -> usize {
        self.starts[self.length()] * LANES
    }

    fn offset(&self, place: usize, copy: usize, symbol: u8) -> usize {
        (self.starts[place] + copy * usize::from(self.rules.symbols()) + usize::from(symbol)) * LANES
    }
}

/// How many values the "which copy" of a feature can take at a place.
fn copies(rules: Rules, place: usize) -> usize {
    match rules.scoring() {
        Scoring::Standard if rules.repeats() => place + 1,
        Scoring::Standard | Scoring::Pairs => 1,
        Scoring::Extra => usize::from(rules.length()),
    }
}

/// Evaluates an expression with the code length as a constant, so that loops over places unroll.
macro_rules! for_length {
    ($length:expr, |$name:ident| $body:expr) => {
        for_length!($length, $name, $body, 2 3 4 5 6 7)
    };
    ($length:expr, $name:ident, $body:expr, $($shorter:literal)*) => {
        match $length {
            $($shorter => {
                const $name: usize = $shorter;
                $body
            })*
            _ => {
                const $name: usize = $crate::codebreaking::code::MAX_LENGTH;
                $body
            }
        }
    };
}
pub(super) use for_length;

/// A code that may be the secret.
#[derive(Clone, Copy, Debug)]
pub struct Secret {
    /// Where in a block the column of each place starts.
    columns: [u16; MAX_LENGTH],
    pub hash: u64,
    pub code: Code,
    /// The symbols that occur, one bit each.
    pub symbols: u16,
}

/// A fixed number for each code that looks random (the SplitMix64 mixer), for samples and fingerprints.
pub fn hash_of(code: Code) -> u64 {
    let mut bits = u64::from(code.bits()).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ bits >> 31
}

/// Longer than any 16-bit offset, so that the compiler can drop the bounds checks on reading a block.
const WINDOW: usize = (1 << 16) + LANES;

/// Up to 32 guesses and their columns.
#[derive(Clone, Copy)]
pub struct Block<'a> {
    pub codes: &'a [Code],
    window: &'a [u8; WINDOW],
}

impl Block<'_> {
    /// The lanes that hold a guess.
    pub fn occupied(self) -> LaneMask {
        LaneMask::MAX >> (LANES - self.codes.len())
    }

    /// The reply byte of each guess.
    #[inline(always)]
    pub fn replies<V: Vector, const LENGTH: usize>(self, secret: &Secret) -> V {
        let mut sum = V::splat(0);
        for place in 0..LENGTH {
            let column = self.window[usize::from(secret.columns[place])..].first_chunk();
            sum = sum.add(V::load(column.expect("the window is longer than any offset")));
        }
        sum
    }
}

/// What the columns of a block add up to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Terms {
    Reply,
    /// Bulls plus cows.
    Matches,
}

/// A row of blocks in one allocation.
pub struct Panel {
    codes: Vec<([Code; LANES], usize)>,
    bytes: Vec<u8>,
    /// Where the first block starts, so that no column straddles two cache lines.
    start: usize,
    block_size: usize,
}

impl Panel {
    /// Room for `blocks` blocks, which must be filled before they are read.
    pub fn new(scorer: &Scorer, blocks: usize) -> Self {
        let block_size = scorer.block_size();
        let bytes = vec![0; LANES + blocks * block_size + WINDOW];
        let start = bytes.as_ptr().addr().wrapping_neg() % LANES;
        Self { codes: vec![([Code::EMPTY; LANES], 0); blocks], bytes, start, block_size }
    }

    /// Puts 1 to 32 guesses in a block.
    pub fn fill(&mut self, scorer: &Scorer, index: usize, codes: &[Code], terms: Terms) {
        self.codes[index].0[..codes.len()].copy_from_slice(codes);
        self.codes[index].1 = codes.len();
        let bytes = &mut self.bytes[self.start + index * self.block_size..][..self.block_size];
        scorer.instructions.run(Fill { scorer, codes: &self.codes[index].0, terms, bytes });
    }

    pub fn len(&self) -> usize {
        self.codes.len()
    }

    #[inline(always)]
    pub fn block(&self, index: usize) -> Block<'_> {
        let (codes, count) = &self.codes[index];
        let window = self.bytes[self.start + index * self.block_size..].first_chunk();
        Block { codes: &codes[..*count], window: window.expect("the panel ends with a spare window") }
    }
}

struct Fill<'a> {
    scorer: &'a Scorer,
    codes: &'a [Code; LANES],
    terms: Terms,
    bytes: &'a mut [u8],
}

impl Kernel for Fill<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let Self { scorer, codes, terms, bytes } = self;
        let mut places: [Column; MAX_LENGTH] = [[0; LANES]; MAX_LENGTH];
        for (place, column) in places.iter_mut().enumerate().take(scorer.length()) {
            for (byte, code) in column.iter_mut().zip(codes) {
                *byte = code.at(place);
            }
        }
        let places = &places[..scorer.length()];
        // A bull is also counted as a match, which is worth 1.
        let bull_bonus = if terms == Terms::Reply { scorer.stride as u8 - 1 } else { 0 };
        for symbol in 0..scorer.rules.symbols() {
            let mut guessed = V::splat(0);
            for column in places {
                guessed = guessed.sub(V::load(column).equals(V::splat(symbol)));
            }
            for (place, column) in places.iter().enumerate() {
                let bull = V::load(column).equals(V::splat(symbol));
                for copy in 0..copies(scorer.rules, place) {
                    let others = V::splat(copy as u8);
                    let matches = match scorer.rules.scoring() {
                        Scoring::Standard => guessed.saturating_sub(others).min(V::splat(1)),
                        // A bull gives up its pairs with the secret's other copies.
                        Scoring::Extra => guessed.sub(bull.and(others)),
                        Scoring::Pairs => guessed,
                    };
                    let term = matches.add(bull.and(V::splat(bull_bonus)));
                    bytes[scorer.offset(place, copy, symbol)..][..LANES].copy_from_slice(&term.column());
                }
            }
        }
    }
}
