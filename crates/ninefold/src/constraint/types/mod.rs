//! A file for each type of constraint, or for a few that are alike.

mod arrow;
mod between;
mod cage;
mod calc;
mod candidates;
mod chess;
mod clone;
mod cycle;
mod diagonal;
mod difference;
mod disjoint_groups;
mod double_arrow;
mod extra_region;
mod extreme;
mod greater;
mod index;
mod lockout;
mod nabner;
mod negative;
mod outside_sum;
mod pair_sum;
mod palindrome;
mod parity;
mod quadruple;
mod ratio;
mod region_sum;
mod renban;
mod sandwich;
mod skyscraper;
mod sum;
mod thermo;
mod whisper;
mod x_sum;
mod zipper;

use super::Rule;
use crate::ConstraintType;

impl ConstraintType {
    pub(crate) fn rule(self) -> &'static Rule {
        match self {
            Self::Diagonal => &diagonal::DIAGONAL,
            Self::Window => &extra_region::WINDOW,
            Self::ExtraRegion => &extra_region::EXTRA_REGION,
            Self::DisjointGroups => &disjoint_groups::DISJOINT_GROUPS,
            Self::AntiKnight => &chess::ANTI_KNIGHT,
            Self::AntiKing => &chess::ANTI_KING,
            Self::Cage => &cage::CAGE,
            Self::Renban => &renban::RENBAN,
            Self::Thermo => &thermo::THERMO,
            Self::SlowThermo => &thermo::SLOW_THERMO,
            Self::Sum => &sum::SUM,
            Self::Calc => &calc::CALC,
            Self::Quadruple => &quadruple::QUADRUPLE,
            Self::Clone => &clone::CLONE,
            Self::Odd => &parity::ODD,
            Self::Even => &parity::EVEN,
            Self::Candidates => &candidates::CANDIDATES,
            Self::Maximum => &extreme::MAXIMUM,
            Self::Minimum => &extreme::MINIMUM,
            Self::ColumnIndex => &index::COLUMN_INDEX,
            Self::RowIndex => &index::ROW_INDEX,
            Self::Greater => &greater::GREATER,
            Self::Difference => &difference::DIFFERENCE,
            Self::Ratio => &ratio::RATIO,
            Self::PairSum => &pair_sum::PAIR_SUM,
            Self::Arrow => &arrow::ARROW,
            Self::DoubleArrow => &double_arrow::DOUBLE_ARROW,
            Self::Whisper => &whisper::WHISPER,
            Self::Nabner => &nabner::NABNER,
            Self::Palindrome => &palindrome::PALINDROME,
            Self::Between => &between::BETWEEN,
            Self::Lockout => &lockout::LOCKOUT,
            Self::RegionSum => &region_sum::REGION_SUM,
            Self::Zipper => &zipper::ZIPPER,
            Self::Entropic => &cycle::ENTROPIC,
            Self::Modular => &cycle::MODULAR,
            Self::LittleKiller => &outside_sum::LITTLE_KILLER,
            Self::Frame => &outside_sum::FRAME,
            Self::Sandwich => &sandwich::SANDWICH,
            Self::XSum => &x_sum::X_SUM,
            Self::Skyscraper => &skyscraper::SKYSCRAPER,
            Self::Negative => &negative::NEGATIVE,
        }
    }
}
