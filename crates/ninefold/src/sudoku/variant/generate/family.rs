//! The variants that can be generated, and at which sizes and levels.

use std::sync::LazyLock;

use crate::Level::{self, *};
use crate::Message;
use crate::support::names::named_enum;

named_enum! {
    /// A variant that can be [generated](crate::Options::variant), alone or with others.
    ///
    /// ```
    /// use ninefold::{Family, Level, Options, Solver, Sudoku};
    ///
    /// let made = Options::<Sudoku>::default().variant(Family::Killer).size(6).build("7")?.get(0)?;
    /// assert_eq!(made.puzzle().clue_count(), 0);
    /// assert_eq!(Solver::default().rate(made.puzzle())?.level(), Level::Medium);
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    #[derive(PartialOrd, Ord)]
    pub enum Family as "variant" {
        /// Both long diagonals are houses.
        Diagonal = "diagonal",
        /// Four shaded windows are houses.
        Windoku = "windoku",
        /// The cells at the same place of all boxes are a house.
        Disjoint = "disjoint",
        /// Irregular regions take the place of the boxes.
        Jigsaw = "jigsaw",
        /// Digits a knight's move apart differ.
        AntiKnight = "anti-knight",
        /// Digits that touch differ.
        AntiKing = "anti-king",
        /// Neighbours are never consecutive.
        NonConsecutive = "non-consecutive",
        /// Some cells are marked odd or even.
        OddEven = "odd-even",
        /// Cages with sums cover the grid.
        Killer = "killer",
        /// All white and black dots are given.
        Kropki = "kropki",
        /// All consecutive neighbours are marked.
        Consecutive = "consecutive",
        /// All neighbours that make 10 or 5 are marked.
        Xv = "xv",
        /// Signs stand between all neighbours within a box.
        GreaterThan = "greater-than",
        /// Digits rise along thermometers.
        Thermo = "thermo",
        /// Arrows add up to their circles.
        Arrow = "arrow",
        /// Neighbours on a line differ by much.
        Whisper = "whisper",
        /// Each line holds a run of digits.
        Renban = "renban",
        /// Numbers outside give the sum between the lowest and the highest digit.
        Sandwich = "sandwich",
        /// Numbers outside give the sums of diagonals.
        LittleKiller = "little-killer",
        /// A square without boxes, with some signs.
        Futoshiki = "futoshiki",
        /// A square without boxes, covered by cages with an operation each.
        Calcudoku = "calcudoku",
        /// Five overlapping grids.
        Samurai = "samurai",
    }
}

/// For each family, the ids of the messages with its name and its rule.
static IDS: LazyLock<Vec<[String; 2]>> = LazyLock::new(|| {
    Family::ALL.iter().map(|it| [format!("family-{it}"), format!("family-{it}-rule")]).collect()
});

impl Family {
    /// What players call it.
    pub fn message(self) -> Message {
        Message::new(&IDS[self as usize][0])
    }

    /// Its rule in a sentence.
    pub fn rule(self) -> Message {
        Message::new(&IDS[self as usize][1])
    }

    /// The sizes at which it is made. All have 9, which is the default.
    pub fn sizes(self) -> impl Iterator<Item = usize> {
        self.offers().iter().map(|&(size, _)| size)
    }

    /// The levels at which it is made in this `size`.
    pub fn levels(self, size: usize) -> &'static [Level] {
        let offer = self.offers().iter().find(|&&(own, _)| own == size);
        offer.map_or(&[], |&(_, highest)| &Level::ALL[..=highest as usize])
    }

    /// Each size, with its highest level.
    fn offers(self) -> &'static [(usize, Level)] {
        match self {
            Self::Diagonal => {
                &[(4, Easy), (6, Extreme), (8, Extreme), (9, Extreme), (12, Hard), (16, Hard)]
            }
            Self::Windoku | Self::Samurai => &[(9, Extreme)],
            Self::Jigsaw => {
                &[(4, Easy), (5, Medium), (6, Extreme), (7, Extreme), (8, Extreme), (9, Extreme)]
            }
            Self::Futoshiki | Self::Calcudoku => {
                &[(4, Medium), (5, Hard), (6, Extreme), (7, Extreme), (8, Extreme), (9, Extreme)]
            }
            Self::Killer | Self::GreaterThan => &[(4, Medium), (6, Extreme), (9, Extreme)],
            Self::Kropki => &[(4, Medium), (6, Hard), (9, Extreme)],
            Self::AntiKnight => &[(6, Medium), (9, Extreme)],
            Self::Consecutive => &[(6, Hard), (9, Extreme)],
            Self::Disjoint | Self::OddEven | Self::Xv => &[(6, Expert), (9, Extreme)],
            Self::LittleKiller => &[(6, Extreme), (9, Expert)],
            _ => &[(6, Extreme), (9, Extreme)],
        }
    }

    /// Whether all its rules are houses, so that its puzzles have a rating.
    pub(super) fn has_only_houses(self) -> bool {
        matches!(
            self,
            Self::Diagonal | Self::Windoku | Self::Disjoint | Self::Jigsaw | Self::Samurai
        )
    }

    pub(super) fn has_no_boxes(self) -> bool {
        matches!(self, Self::Futoshiki | Self::Calcudoku)
    }
}
