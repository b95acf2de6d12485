//! What luck alone would do. Against a fair die, any predictor hits one time in three.

/// The chance of `hits` or more in `tries`.
pub fn at_least(hits: usize, tries: usize) -> f64 {
    distribution(tries).skip(hits).sum::<f64>().min(1.0)
}

/// The chance of `hits` or fewer in `tries`.
pub fn at_most(hits: usize, tries: usize) -> f64 {
    distribution(tries).take(hits + 1).sum::<f64>().min(1.0)
}

/// The chance of each number of hits, from none to all `tries`.
pub fn distribution(tries: usize) -> impl Iterator<Item = f64> {
    (0..=tries).scan((2.0_f64 / 3.0).powi(tries as i32), move |chance, hits| {
        let ratio = (tries - hits) as f64 / (2 * (hits + 1)) as f64;
        Some(std::mem::replace(chance, *chance * ratio))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tails_of_a_whole_game() {
        let tails = [at_least(11, 30), at_most(9, 30), at_least(15, 30), at_least(17, 30), at_least(0, 30)];
        assert_eq!(tails.map(|tail| (tail * 1e5).round()), [41524.0, 43174.0, 4348.0, 722.0, 1e5]);
    }
}
