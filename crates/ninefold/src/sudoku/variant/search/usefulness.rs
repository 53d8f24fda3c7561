//! Which implied sums are worth propagating. Most never remove anything, but which ones depends on
//! the puzzle. So each has a score, and is put to sleep when that runs out.

/// A score is the number of times that a sum may still be revised in vain.
const FIRST_SCORE: i16 = 200;
const SCORE_AFTER_SLEEP: i16 = 50;
const HIGHEST_SCORE: i16 = 2000;

/// What revising a sum did. The value is added to its score.
#[derive(Clone, Copy)]
pub(super) enum RevisionResult {
    Nothing = -1,
    Narrowing = 5,
    DeadEnd = 20,
}

/// The score of each primitive.
pub(super) struct Usefulness(Vec<i16>);

impl Usefulness {
    pub(super) fn new(primitives: usize) -> Self {
        Self(vec![FIRST_SCORE; primitives])
    }

    /// Updates the score of a sum, and says whether it should sleep.
    #[inline]
    pub(super) fn record(&mut self, rank: usize, outcome: RevisionResult) -> bool {
        let score = (self.0[rank] + outcome as i16).min(HIGHEST_SCORE);
        self.0[rank] = if score < 0 { SCORE_AFTER_SLEEP } else { score };
        score < 0
    }
}
