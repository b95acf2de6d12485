//! A chart's axes: their ranges, their round-numbered ticks, and where a value lies on them.

use crate::domain::picture::Scale;

/// The horizontal axis, on which each whole number has a slot of equal width.
pub struct XAxis {
    first: i64,
    last: i64,
}

impl XAxis {
    pub fn covering(values: impl Iterator<Item = i32> + Clone) -> Self {
        Self { first: values.clone().min().unwrap_or(0).into(), last: values.max().unwrap_or(0).into() }
    }

    pub fn count(&self) -> f32 {
        (self.last - self.first + 1) as f32
    }

    /// The middle of a value's slot, from 0 at the left to 1 at the right.
    pub fn place(&self, value: i64) -> f32 {
        ((value - self.first) as f32 + 0.5) / self.count()
    }

    pub fn ticks(&self) -> impl Iterator<Item = i64> {
        let step = round_step(f64::from(self.count()) / 14.0).max(1.0) as i64;
        let first = self.first + (-self.first).rem_euclid(step);
        (first..=self.last).step_by(step as usize)
    }
}

/// The vertical axis, which has `steps` equal steps between its ticks.
pub enum YAxis {
    Percent { step: f64, steps: u32 },
    Log { steps: u32 },
}

impl YAxis {
    pub fn reaching(highest: f64, scale: Scale) -> Self {
        match scale {
            Scale::Percent => {
                let highest = highest.clamp(0.001, 1.0);
                let step = round_step(highest / 6.0);
                Self::Percent { step, steps: (highest / step - 1e-9).ceil() as u32 }
            }
            Scale::Log => Self::Log { steps: highest.clamp(10.0, 1e9).log10().ceil() as u32 },
        }
    }

    /// From 0 at the bottom to 1 at the top.
    pub fn place(&self, value: f64) -> f32 {
        let place = match *self {
            Self::Percent { step, steps } => value / (step * f64::from(steps)),
            Self::Log { steps } => value.max(1.0).log10() / f64::from(steps),
        };
        place.clamp(0.0, 1.0) as f32
    }

    /// Each tick's place and label, from the bottom.
    pub fn ticks(&self) -> Vec<(f32, String)> {
        let (Self::Percent { steps, .. } | Self::Log { steps }) = *self;
        let label = |tick: u32| match *self {
            Self::Percent { step, .. } => format!("{}%", (step * f64::from(tick) * 1e4).round() / 100.0),
            Self::Log { .. } => format!("{}{}", 10_u32.pow(tick % 3), ["", "k", "M", "G"][tick as usize / 3]),
        };
        (0..=steps).map(|tick| (tick as f32 / steps as f32, label(tick))).collect()
    }
}

/// The least of 1, 2 or 5 times a power of ten that is at least `least`.
fn round_step(least: f64) -> f64 {
    let power = 10_f64.powf(least.log10().floor());
    [1.0, 2.0, 5.0].into_iter().map(|digit| digit * power).find(|&step| step >= least).unwrap_or(10.0 * power)
}
