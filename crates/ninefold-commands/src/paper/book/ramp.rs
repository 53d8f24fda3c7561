//! Choosing puzzles so that their effort rises evenly.
//!
//! Most puzzles of a level take about equally long, so sorting alone gives a plateau between two
//! steep ends. A ramp is therefore picked from more puzzles than it needs.

/// How many puzzles are generated for each that is kept.
pub(super) const POOL: usize = 3;

/// The indices of the `count` of the sorted `efforts` that lie nearest to a straight line.
pub(super) fn places(efforts: &[u32], count: usize) -> Vec<usize> {
    // The lowest and highest 5% are outliers, too sparse to fill their part of the line.
    let trim = (efforts.len() / 20).min((efforts.len() - count) / 2);
    let (low, high) = (f64::from(efforts[trim]), f64::from(efforts[efforts.len() - 1 - trim]));
    let mut places: Vec<usize> = Vec::with_capacity(count);
    for step in 0..count {
        let target = low + (high - low) * step as f64 / (count - 1).max(1) as f64;
        let reaching = efforts.partition_point(|&effort| f64::from(effort) < target.round());
        let first_free = places.last().map_or(0, |place| place + 1);
        places.push(reaching.max(first_free).min(efforts.len() - (count - step)));
    }
    places
}

#[cfg(test)]
mod tests {
    use super::places;

    #[test]
    fn a_crowd_in_the_middle_is_thinned() {
        let efforts = [10, 20, 29, 30, 30, 30, 30, 30, 30, 31, 40, 50];
        let picked: Vec<u32> = places(&efforts, 5).iter().map(|&place| efforts[place]).collect();
        assert_eq!(picked, [10, 20, 30, 40, 50]);
    }

    #[test]
    fn none_is_taken_twice() {
        assert_eq!(places(&[1, 1, 1, 900], 4), [0, 1, 2, 3]);
        assert_eq!(places(&[7; 9], 3), [0, 1, 2]);
        assert_eq!(places(&[7], 1), [0]);
    }
}
