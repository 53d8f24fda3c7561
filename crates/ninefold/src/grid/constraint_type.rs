//! The names of the rules that a variant can have. What each means is in `constraint/types`.

use crate::support::names::named_enum;

// The line form lists constraints in this order, so no two may change places. Those that make
// digits differ come first, since the others narrow better if they know of that.
named_enum! {
    /// What a [`Constraint`](crate::Constraint) asks of its cells. Digits may repeat in it
    /// unless it says otherwise, or a house does.
    #[derive(PartialOrd, Ord)]
    pub enum ConstraintType as "rule" {
        /// The digits on a diagonal differ.
        Diagonal = "diagonal",
        /// The digits in a window of a windoku differ.
        Window = "window",
        /// The digits in a shaded region differ.
        ExtraRegion = "extra-region",
        /// The digits at the same place of all boxes differ.
        DisjointGroups = "disjoint-groups",
        /// Digits a knight's move apart differ.
        AntiKnight = "anti-knight",
        /// Digits a king's move apart differ.
        AntiKing = "anti-king",
        /// The digits differ, and add up to the value if there is one.
        Cage = "cage",
        /// The digits differ and, sorted, have no gap.
        Renban = "renban",
        /// The digits rise from the first cell on.
        Thermo = "thermo",
        /// The digits never fall from the first cell on.
        SlowThermo = "slow-thermo",
        /// The digits add up to the value.
        Sum = "sum",
        /// A Calcudoku's cage: the digits make the value by one operation.
        Calc = "calc",
        /// The four cells hold the listed digits.
        Quadruple = "quadruple",
        /// The cells hold the same digits as their copy.
        Clone = "clone",
        /// The digits are odd.
        Odd = "odd",
        /// The digits are even.
        Even = "even",
        /// Each cell takes one of the listed digits.
        Candidates = "candidates",
        /// Each cell is larger than its neighbours that are not listed.
        Maximum = "maximum",
        /// Each cell is smaller than its neighbours that are not listed.
        Minimum = "minimum",
        /// Each digit tells in which column its row has the number of its own column.
        ColumnIndex = "column-index",
        /// Each digit tells in which row its column has the number of its own row.
        RowIndex = "row-index",
        /// The first of two digits is the larger.
        Greater = "greater",
        /// Two digits differ by the value: a white dot.
        Difference = "difference",
        /// One of two digits is the value times the other: a black dot.
        Ratio = "ratio",
        /// Two digits add up to the value: an X or a V.
        PairSum = "pair-sum",
        /// The digits add up to the number in the head.
        Arrow = "arrow",
        /// The two ends add up to the same as the digits between them.
        DoubleArrow = "double-arrow",
        /// Neighbours on the line differ by at least the value.
        Whisper = "whisper",
        /// Any two digits on the line differ by at least 2.
        Nabner = "nabner",
        /// The line reads the same from both ends.
        Palindrome = "palindrome",
        /// The inner digits lie strictly between the two ends.
        Between = "between",
        /// The ends differ by at least the value, and the inner digits lie outside their range.
        Lockout = "lockout",
        /// The line has the same sum on each of its visits to a region.
        RegionSum = "region-sum",
        /// Pairs at the same distance from the middle have the same sum, which a middle cell holds.
        Zipper = "zipper",
        /// Any three cells in a row on the line hold a low, a middle and a high digit.
        Entropic = "entropic",
        /// Cells fewer than the value apart leave different remainders on division by it.
        Modular = "modular",
        /// The digits of a diagonal add up to the value outside the grid.
        LittleKiller = "little-killer",
        /// The first digits of a row or column add up to the value outside the grid.
        Frame = "frame",
        /// The digits between the lowest and the highest of a row or column add up to the value.
        Sandwich = "sandwich",
        /// As many digits as the first one says add up to the value.
        XSum = "x-sum",
        /// As many digits as the value are larger than all before them.
        Skyscraper = "skyscraper",
        /// Neighbours without a mark do not have some difference, ratio or sum.
        Negative = "negative",
    }
}
