//! The teaching order.

use crate::{Lesson, Level, Technique};

const EASY: &[Level] = &[Level::Easy];
const MEDIUM: &[Level] = &[Level::Medium];
const HARD: &[Level] = &[Level::Hard];
const EXPERT: &[Level] = &[Level::Expert];

const fn lesson(technique: Technique, levels: &'static [Level], summary: &'static str) -> Lesson {
    Lesson { technique, summary, levels }
}

#[rustfmt::skip]
pub(in crate::kakuro) static LESSONS: [Lesson; 18] = [
    lesson(Technique::LastCell, EASY,
        "The last empty cell of a run takes what is left of the sum."),
    lesson(Technique::NakedSingle, EASY,
        "A cell with one candidate left takes it."),
    lesson(Technique::UniqueCombination, EASY,
        "Some clues, such as 4 in two cells, have one combination, so their cells take only its digits."),
    lesson(Technique::RemainingSum, EASY,
        "Once a run has digits, its other cells take only those that can make the rest of the sum."),
    lesson(Technique::CrossingRuns, EASY,
        "A cell takes only a digit that is in a combination of both its runs."),
    lesson(Technique::RequiredDigit, MEDIUM,
        "A digit that is in all combinations of a run goes in the only cell that can take it."),
    lesson(Technique::Partner, MEDIUM,
        "When a run has two empty cells, a digit in one needs the rest of the sum in the other."),
    lesson(Technique::MinMax, HARD,
        "The lowest and highest candidates of a run's other cells limit how high or low a cell can be."),
    lesson(Technique::NakedPair, HARD,
        "Two cells with only two digits between them take those from the rest of the run."),
    lesson(Technique::HiddenPair, HARD,
        "Two digits that a run must hold, and that only two cells can take, fill those cells."),
    lesson(Technique::NakedTriple, HARD,
        "Three cells with only three digits between them take those from the rest of the run."),
    lesson(Technique::HiddenTriple, HARD,
        "Three digits that a run must hold, and that only three cells can take, fill those cells."),
    lesson(Technique::NakedQuad, HARD,
        "Four cells with only four digits between them take those from the rest of the run."),
    lesson(Technique::HiddenQuad, HARD,
        "Four digits that a run must hold, and that only four cells can take, fill those cells."),
    lesson(Technique::CombinationFit, HARD,
        "A combination is out if no cell can take one of its digits, or one cell can take none of them."),
    lesson(Technique::RunLogic, HARD,
        "A candidate is out if no way to fill its run from the candidates uses it."),
    lesson(Technique::AreaSum, EXPERT,
        "The across and down sums of an area differ by the one or two cells that stick out of it."),
    lesson(Technique::ForcingChain, EXPERT,
        "A candidate is out if following it from run to run ends in one that cannot be filled."),
];
