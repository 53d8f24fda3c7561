//! The teaching order.

use crate::{Kakuro, Lesson, Level, Technique};

impl Kakuro {
    /// The techniques for Kakuro in the teaching order, easiest first.
    ///
    /// ```
    /// let easiest = ninefold::Kakuro::lessons().next().map(|lesson| lesson.technique());
    /// assert_eq!(easiest, Some(ninefold::Technique::LastCell));
    /// ```
    pub fn lessons() -> impl Iterator<Item = Lesson> {
        LESSONS.iter().copied()
    }
}

const EASY: &[Level] = &[Level::Easy];
const MEDIUM: &[Level] = &[Level::Medium];
const HARD: &[Level] = &[Level::Hard];
const EXPERT: &[Level] = &[Level::Expert];

/// Seeded puzzles depend on this order up to the forcing chain, so that part never changes.
#[rustfmt::skip]
pub(super) const LESSONS: &[Lesson] = &[
    Lesson::new(Technique::LastCell, EASY,
        "The last empty cell of a run takes what is left of the sum."),
    Lesson::new(Technique::NakedSingle, EASY,
        "A cell with one candidate left takes it."),
    Lesson::new(Technique::UniqueCombination, EASY,
        "Some clues, such as 4 in two cells, have one combination, so their cells take only its digits."),
    Lesson::new(Technique::RemainingSum, EASY,
        "Once a run has digits, its other cells take only those that can make the rest of the sum."),
    Lesson::new(Technique::CrossingRuns, EASY,
        "A cell takes only a digit that is in a combination of both its runs."),
    Lesson::new(Technique::RequiredDigit, MEDIUM,
        "A digit that is in all combinations of a run goes in the only cell that can take it."),
    Lesson::new(Technique::Partner, MEDIUM,
        "When a run has two empty cells, a digit in one needs the rest of the sum in the other."),
    Lesson::new(Technique::MinMax, HARD,
        "The lowest and highest candidates of a run's other cells limit how high or low a cell can be."),
    Lesson::new(Technique::NakedPair, HARD,
        "Two cells with only two digits between them take those from the rest of the run."),
    Lesson::new(Technique::HiddenPair, HARD,
        "Two digits that a run must hold, and that only two cells can take, fill those cells."),
    Lesson::new(Technique::NakedTriple, HARD,
        "Three cells with only three digits between them take those from the rest of the run."),
    Lesson::new(Technique::HiddenTriple, HARD,
        "Three digits that a run must hold, and that only three cells can take, fill those cells."),
    Lesson::new(Technique::NakedQuad, HARD,
        "Four cells with only four digits between them take those from the rest of the run."),
    Lesson::new(Technique::HiddenQuad, HARD,
        "Four digits that a run must hold, and that only four cells can take, fill those cells."),
    Lesson::new(Technique::CombinationFit, HARD,
        "A combination is out if no cell can take one of its digits, or one cell can take none of them."),
    Lesson::new(Technique::RunLogic, HARD,
        "A candidate is out if no way to fill its run from the candidates uses it."),
    Lesson::new(Technique::AreaSum, EXPERT,
        "The across and down sums of an area differ by the one or two cells that stick out of it."),
    Lesson::new(Technique::ForcingChain, EXPERT,
        "A candidate is out if following it from run to run ends in one that cannot be filled."),
];
