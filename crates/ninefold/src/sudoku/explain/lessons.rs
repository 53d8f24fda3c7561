//! The teaching order.

use crate::Level::*;
use crate::Technique::*;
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

/// Seeded puzzles depend on this order up to the forcing chain, so that part never changes. A
/// technique after it is used only where it is named among the rules.
///
/// A special case stands before the technique that covers it, or it would never be used.
///
/// The levels go by Sudoku Explainer's rating, which takes its own way. The techniques up to the
/// hidden triple do all that it rates medium, and those up to the swordfish all that it rates hard.
/// The empty rectangle is the first for which it may need a long chain. It also knows unique loops
/// and graves that are not taught here, so no technique rules out an expert puzzle.
pub(super) const LESSONS: &[Lesson] = &[
    Lesson::new(
        LastCell,
        &[Beginner],
        "A row, column or box with one empty cell takes its missing digit there.",
    ),
    Lesson::new(
        HiddenSingle,
        &[Beginner, Easy],
        "A digit with one place left in a row, column or box goes there.",
    ),
    Lesson::new(NakedSingle, &[Medium], "A cell with one candidate left takes it."),
    Lesson::new(
        Pointing,
        &[Medium, Hard],
        "A digit that a box holds to one line leaves the rest of that line.",
    ),
    Lesson::new(
        Claiming,
        &[Medium, Hard],
        "A digit that a line holds to one box leaves the rest of that box.",
    ),
    Lesson::new(
        NakedPair,
        &[Medium, Hard],
        "Two cells of a house with the same two candidates take them from its other cells.",
    ),
    Lesson::new(
        HiddenPair,
        &[Medium, Hard],
        "Two digits with the same two places in a house push all others out of those cells.",
    ),
    Lesson::new(
        NakedTriple,
        &[Medium, Hard],
        "Three cells of a house with three candidates in all take them from its other cells.",
    ),
    Lesson::new(
        HiddenTriple,
        &[Medium, Hard],
        "Three digits with three places in a house push all others out of those cells.",
    ),
    Lesson::new(
        XWing,
        &[Hard],
        "Two lines that hold a digit to two crossing lines take it from the rest of those.",
    ),
    Lesson::new(
        Swordfish,
        &[Hard],
        "Three lines that hold a digit to three crossing lines take it from the rest of those.",
    ),
    Lesson::new(
        NakedQuad,
        &[Expert],
        "Four cells of a house with four candidates in all take them from its other cells.",
    ),
    Lesson::new(
        HiddenQuad,
        &[Expert],
        "Four digits with four places in a house push all others out of those cells.",
    ),
    Lesson::new(
        RemotePairs,
        &[Expert],
        "Cells with the same two candidates alternate, so a cell that sees both kinds has neither.",
    ),
    Lesson::new(
        Skyscraper,
        &[Expert],
        "Two parallel lines have two places for a digit and one aligned end, so one far end has it.",
    ),
    Lesson::new(
        TwoStringKite,
        &[Expert],
        "A row and a column have two places for a digit and meet in a box, so one far end has it.",
    ),
    Lesson::new(
        TurbotFish,
        &[Expert],
        "Two houses have two places for a digit and ends that see each other, so one far end has it.",
    ),
    Lesson::new(
        EmptyRectangle,
        &[Expert, Extreme],
        "A box holds a digit to a row and a column, which a line with two places turns into a removal.",
    ),
    Lesson::new(
        XyWing,
        &[Expert, Extreme],
        "Whichever of its two digits a cell takes, one of two cells that it sees gets the same third digit.",
    ),
    Lesson::new(
        XyzWing,
        &[Expert, Extreme],
        "A cell with three candidates, or one of two cells that it sees, takes the digit that all share.",
    ),
    Lesson::new(
        WWing,
        &[Expert, Extreme],
        "Two cells with the same two candidates cannot both take one digit, so one takes the other.",
    ),
    Lesson::new(
        UniqueRectangle1,
        &[Expert, Extreme],
        "Three corners of a rectangle have only the same two digits, so the fourth has neither.",
    ),
    Lesson::new(
        UniqueRectangle2,
        &[Expert, Extreme],
        "One extra digit in two neighbouring corners is all that keeps a rectangle from two solutions.",
    ),
    Lesson::new(
        UniqueRectangle3,
        &[Expert, Extreme],
        "The extra digits of two corners of a rectangle act as one cell in a naked subset.",
    ),
    Lesson::new(
        UniqueRectangle4,
        &[Expert, Extreme],
        "One digit of a rectangle must be in its two fuller corners, so the other cannot.",
    ),
    Lesson::new(
        UniqueRectangle5,
        &[Expert, Extreme],
        "One extra digit in opposite corners is all that keeps a rectangle from two solutions.",
    ),
    Lesson::new(
        UniqueRectangle6,
        &[Expert, Extreme],
        "A digit that forms an X-wing on a rectangle leaves the two opposite corners with extra digits.",
    ),
    Lesson::new(
        HiddenRectangle,
        &[Expert, Extreme],
        "A corner whose row and column hold one digit to the rectangle cannot take the other.",
    ),
    Lesson::new(
        BugPlus1,
        &[Expert, Extreme],
        "When all cells but one have two candidates, that one takes the digit that its houses have thrice.",
    ),
    Lesson::new(
        FinnedXWing,
        &[Expert, Extreme],
        "An X-wing with extra places still removes the candidates that see all of those.",
    ),
    Lesson::new(
        SashimiXWing,
        &[Expert, Extreme],
        "A finned X-wing works even with a corner missing.",
    ),
    Lesson::new(
        SimpleColouring,
        &[Expert, Extreme],
        "Linked places of a digit get two colours, of which exactly one is true.",
    ),
    Lesson::new(
        Jellyfish,
        &[Expert, Extreme],
        "Four lines that hold a digit to four crossing lines take it from the rest of those.",
    ),
    Lesson::new(
        FinnedSwordfish,
        &[Expert, Extreme],
        "A swordfish with extra places still removes the candidates that see all of those.",
    ),
    Lesson::new(
        SashimiSwordfish,
        &[Expert, Extreme],
        "A finned swordfish works even if a line has only one place besides its fins.",
    ),
    Lesson::new(
        FinnedJellyfish,
        &[Expert, Extreme],
        "A jellyfish with extra places still removes the candidates that see all of those.",
    ),
    Lesson::new(
        SashimiJellyfish,
        &[Expert, Extreme],
        "A finned jellyfish works even if a line has only one place besides its fins.",
    ),
    Lesson::new(
        XChain,
        &[Expert, Extreme],
        "A chain of strong and weak links on one digit shows that one of its ends has the digit.",
    ),
    Lesson::new(
        XyChain,
        &[Expert, Extreme],
        "A chain of cells with two candidates shows that one of its ends has a digit.",
    ),
    Lesson::new(
        AicLoop,
        &[Expert, Extreme],
        "A chain of strong and weak links closes on itself, so each weak link has one true end.",
    ),
    Lesson::new(
        Aic,
        &[Expert, Extreme],
        "A chain of strong and weak links through cells and houses shows that one of its ends is true.",
    ),
    Lesson::new(
        GroupedAicLoop,
        &[Expert, Extreme],
        "A loop of strong and weak links in which a node may be a digit's places where two houses cross.",
    ),
    Lesson::new(
        GroupedAic,
        &[Expert, Extreme],
        "A chain of strong and weak links in which a node may be a digit's places where two houses cross.",
    ),
    Lesson::new(
        SueDeCoq,
        &[Expert, Extreme],
        "Cells in a line and a box have as many digits as cells, and no digit can repeat among them.",
    ),
    Lesson::new(
        AlsXz,
        &[Expert, Extreme],
        "Two sets of cells, each with one digit to spare, cannot both have x, so one of them has z.",
    ),
    Lesson::new(
        AlsXyWing,
        &[Expert, Extreme],
        "Three sets of cells, each with one digit to spare, work together like the cells of an XY-wing.",
    ),
    Lesson::new(
        ForcingChain,
        &[Expert, Extreme],
        "A candidate whose consequences end in a contradiction is false.",
    ),
];
