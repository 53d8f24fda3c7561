//! The teaching order.

use crate::Level::{self, *};
use crate::Technique::{self, *};
use crate::{Lesson, Sudoku};

impl Sudoku {
    /// The techniques for Sudoku in the teaching order, easiest first.
    ///
    /// ```
    /// use ninefold::{Sudoku, Technique};
    ///
    /// let first = Sudoku::lessons().next().map(|lesson| lesson.technique());
    /// assert_eq!(first, Some(Technique::LastCell));
    /// ```
    pub fn lessons() -> impl Iterator<Item = Lesson> {
        LESSONS.iter().copied()
    }
}

const fn lesson(technique: Technique, levels: &'static [Level], summary: &'static str) -> Lesson {
    Lesson { technique, summary, levels }
}

/// A special case stands before the technique that covers it, or it would never be used.
///
/// The levels go by Sudoku Explainer's rating, which takes its own way. The techniques up to the
/// hidden triple do all that it rates medium, and those up to the swordfish all that it rates hard.
/// The empty rectangle is the first for which it may need a long chain. It also knows unique loops
/// and graves that are not taught here, so no technique rules out an expert puzzle.
pub(super) const LESSONS: &[Lesson] = &[
    lesson(
        LastCell,
        &[Beginner],
        "A row, column or box with one empty cell takes its missing digit there.",
    ),
    lesson(
        HiddenSingle,
        &[Beginner, Easy],
        "A digit with one place left in a row, column or box goes there.",
    ),
    lesson(NakedSingle, &[Medium], "A cell with one candidate left takes it."),
    lesson(
        Pointing,
        &[Medium, Hard],
        "A digit that a box holds to one line leaves the rest of that line.",
    ),
    lesson(
        Claiming,
        &[Medium, Hard],
        "A digit that a line holds to one box leaves the rest of that box.",
    ),
    lesson(
        NakedPair,
        &[Medium, Hard],
        "Two cells of a house with the same two candidates take them from its other cells.",
    ),
    lesson(
        HiddenPair,
        &[Medium, Hard],
        "Two digits with the same two places in a house push all others out of those cells.",
    ),
    lesson(
        NakedTriple,
        &[Medium, Hard],
        "Three cells of a house with three candidates in all take them from its other cells.",
    ),
    lesson(
        HiddenTriple,
        &[Medium, Hard],
        "Three digits with three places in a house push all others out of those cells.",
    ),
    lesson(
        XWing,
        &[Hard],
        "Two lines that hold a digit to two crossing lines take it from the rest of those.",
    ),
    lesson(
        Swordfish,
        &[Hard],
        "Three lines that hold a digit to three crossing lines take it from the rest of those.",
    ),
    lesson(
        NakedQuad,
        &[Expert],
        "Four cells of a house with four candidates in all take them from its other cells.",
    ),
    lesson(
        HiddenQuad,
        &[Expert],
        "Four digits with four places in a house push all others out of those cells.",
    ),
    lesson(
        RemotePairs,
        &[Expert],
        "Cells with the same two candidates alternate, so a cell that sees both kinds has neither.",
    ),
    lesson(
        Skyscraper,
        &[Expert],
        "Two parallel lines have two places for a digit and one aligned end, so one far end has it.",
    ),
    lesson(
        TwoStringKite,
        &[Expert],
        "A row and a column have two places for a digit and meet in a box, so one far end has it.",
    ),
    lesson(
        TurbotFish,
        &[Expert],
        "Two houses have two places for a digit and ends that see each other, so one far end has it.",
    ),
    lesson(
        EmptyRectangle,
        &[Expert, Extreme],
        "A box holds a digit to a row and a column, which a line with two places turns into a removal.",
    ),
    lesson(
        XyWing,
        &[Expert, Extreme],
        "Whichever of its two digits a cell takes, one of two cells that it sees gets the same third digit.",
    ),
    lesson(
        XyzWing,
        &[Expert, Extreme],
        "A cell with three candidates, or one of two cells that it sees, takes the digit that all share.",
    ),
    lesson(
        WWing,
        &[Expert, Extreme],
        "Two cells with the same two candidates cannot both take one digit, so one takes the other.",
    ),
    lesson(
        UniqueRectangle1,
        &[Expert, Extreme],
        "Three corners of a rectangle have only the same two digits, so the fourth has neither.",
    ),
    lesson(
        UniqueRectangle2,
        &[Expert, Extreme],
        "One extra digit in two neighbouring corners is all that keeps a rectangle from two solutions.",
    ),
    lesson(
        UniqueRectangle3,
        &[Expert, Extreme],
        "The extra digits of two corners of a rectangle act as one cell in a naked subset.",
    ),
    lesson(
        UniqueRectangle4,
        &[Expert, Extreme],
        "One digit of a rectangle must be in its two fuller corners, so the other cannot.",
    ),
    lesson(
        UniqueRectangle5,
        &[Expert, Extreme],
        "One extra digit in opposite corners is all that keeps a rectangle from two solutions.",
    ),
    lesson(
        UniqueRectangle6,
        &[Expert, Extreme],
        "A digit that forms an X-wing on a rectangle leaves the two opposite corners with extra digits.",
    ),
    lesson(
        HiddenRectangle,
        &[Expert, Extreme],
        "A corner whose row and column hold one digit to the rectangle cannot take the other.",
    ),
    lesson(
        BugPlus1,
        &[Expert, Extreme],
        "When all cells but one have two candidates, that one takes the digit that its houses have thrice.",
    ),
    lesson(
        FinnedXWing,
        &[Expert, Extreme],
        "An X-wing with extra places still removes the candidates that see all of those.",
    ),
    lesson(SashimiXWing, &[Expert, Extreme], "A finned X-wing works even with a corner missing."),
    lesson(
        SimpleColouring,
        &[Expert, Extreme],
        "Linked places of a digit get two colours, of which exactly one is true.",
    ),
    lesson(
        Jellyfish,
        &[Expert, Extreme],
        "Four lines that hold a digit to four crossing lines take it from the rest of those.",
    ),
    lesson(
        FinnedSwordfish,
        &[Expert, Extreme],
        "A swordfish with extra places still removes the candidates that see all of those.",
    ),
    lesson(
        SashimiSwordfish,
        &[Expert, Extreme],
        "A finned swordfish works even if a line has only one place besides its fins.",
    ),
    lesson(
        FinnedJellyfish,
        &[Expert, Extreme],
        "A jellyfish with extra places still removes the candidates that see all of those.",
    ),
    lesson(
        SashimiJellyfish,
        &[Expert, Extreme],
        "A finned jellyfish works even if a line has only one place besides its fins.",
    ),
    lesson(
        XChain,
        &[Expert, Extreme],
        "A chain of strong and weak links on one digit shows that one of its ends has the digit.",
    ),
    lesson(
        XyChain,
        &[Expert, Extreme],
        "A chain of cells with two candidates shows that one of its ends has a digit.",
    ),
    lesson(
        AicLoop,
        &[Expert, Extreme],
        "A chain of strong and weak links closes on itself, so each weak link has one true end.",
    ),
    lesson(
        Aic,
        &[Expert, Extreme],
        "A chain of strong and weak links through cells and houses shows that one of its ends is true.",
    ),
    lesson(
        GroupedAicLoop,
        &[Expert, Extreme],
        "A loop of strong and weak links in which a node may be a digit's places where two houses cross.",
    ),
    lesson(
        GroupedAic,
        &[Expert, Extreme],
        "A chain of strong and weak links in which a node may be a digit's places where two houses cross.",
    ),
    lesson(
        SueDeCoq,
        &[Expert, Extreme],
        "Cells in a line and a box have as many digits as cells, and no digit can repeat among them.",
    ),
    lesson(
        AlsXz,
        &[Expert, Extreme],
        "Two sets of cells, each with one digit to spare, cannot both have x, so one of them has z.",
    ),
    lesson(
        AlsXyWing,
        &[Expert, Extreme],
        "Three sets of cells, each with one digit to spare, work together like the cells of an XY-wing.",
    ),
    lesson(
        ForcingChain,
        &[Expert, Extreme],
        "A candidate whose consequences end in a contradiction is false.",
    ),
];
