//! Context models: what has followed the last few symbols of this player's own sequence.

/// Counts of what followed each run of `order` symbols, where a symbol is 0, 1 or 2.
#[derive(Debug, Clone)]
pub struct Counts {
    order: usize,
    memory: Memory,
    rows: Vec<[f32; 3]>,
    /// How much better than chance its forecasts have lately been, in nats.
    recent_gain: f32,
}

#[derive(Debug, Clone, Copy)]
pub struct Memory {
    /// What a context's counts are multiplied by each time that it comes up.
    decay: f32,
    pseudo_count: f32,
}

pub const LIFETIME: Memory = Memory { decay: 1.0, pseudo_count: 4.0 };
pub const FADING: Memory = Memory { decay: 0.9, pseudo_count: 1.0 };

impl Counts {
    pub fn new(order: usize, memory: Memory) -> Self {
        Self { order, memory, rows: vec![[0.0; 3]; 3_usize.pow(order as u32)], recent_gain: 0.0 }
    }

    /// The log of how much likelier than chance it is that `symbol` follows `past`.
    pub fn evidence(&self, past: &[usize], symbol: usize) -> f32 {
        let Some(context) = self.context(past) else { return 0.0 };
        let (row, pseudo_count) = (self.rows[context], self.memory.pseudo_count);
        ((row[symbol] + pseudo_count) / (row.iter().sum::<f32>() / 3.0 + pseudo_count)).ln()
    }

    /// From -1 for a model that has lately misled, to 1 for one that has been right.
    pub fn trust(&self) -> f32 {
        (self.recent_gain / 2.0).tanh()
    }

    pub fn learn(&mut self, past: &[usize], symbol: usize) {
        self.recent_gain = 0.95 * self.recent_gain + self.evidence(past, symbol);
        if let Some(context) = self.context(past) {
            self.rows[context] = self.rows[context].map(|count| count * self.memory.decay);
            self.rows[context][symbol] += 1.0;
        }
    }

    fn context(&self, past: &[usize]) -> Option<usize> {
        let recent = &past[past.len().checked_sub(self.order)?..];
        Some(recent.iter().fold(0, |context, symbol| 3 * context + symbol))
    }
}

/// How far back [`longest_match`] looks.
const MATCH_WINDOW: usize = 300;

/// For each symbol, the length of the longest ending of `past` that occurred earlier and was followed by it.
pub fn longest_match(past: &[usize]) -> [usize; 3] {
    let past = &past[past.len().saturating_sub(MATCH_WINDOW)..];
    let mut longest = [0; 3];
    for (place, &symbol) in past.iter().enumerate() {
        let shared = past[..place].iter().rev().zip(past.iter().rev()).take_while(|(a, b)| a == b).count();
        longest[symbol] = longest[symbol].max(shared);
    }
    longest
}
