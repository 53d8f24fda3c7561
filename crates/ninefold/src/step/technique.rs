//! The names of the techniques. Each kind of puzzle has its own order over them.

use std::sync::LazyLock;

use crate::Message;
use crate::support::names::named_enum;

named_enum! {
    /// A way in which a person finds the next step.
    ///
    /// Techniques have no order of their own: see [`Sudoku::lessons`](crate::Sudoku::lessons)
    /// and [`Kakuro::lessons`](crate::Kakuro::lessons).
    ///
    /// ```
    /// use ninefold::Technique;
    ///
    /// assert_eq!("X-Wing".parse(), Ok(Technique::XWing));
    /// assert_eq!(Technique::XWing.name(), "x-wing");
    /// ```
    pub enum Technique as "technique" {
        /// The last empty cell of a house or run.
        LastCell = "last-cell",
        /// A digit with one place left in a house.
        HiddenSingle = "hidden-single",
        /// A cell with one candidate left.
        NakedSingle = "naked-single",
        /// A box holds a digit to one line.
        Pointing = "pointing",
        /// A line holds a digit to one box.
        Claiming = "claiming",
        /// Two cells with two digits between them.
        NakedPair = "naked-pair",
        /// Two digits with two places between them.
        HiddenPair = "hidden-pair",
        /// Three cells with three digits between them.
        NakedTriple = "naked-triple",
        /// Three digits with three places between them.
        HiddenTriple = "hidden-triple",
        /// Four cells with four digits between them.
        NakedQuad = "naked-quad",
        /// Four digits with four places between them.
        HiddenQuad = "hidden-quad",
        /// A fish on two lines.
        XWing = "x-wing",
        /// A fish on three lines.
        Swordfish = "swordfish",
        /// A fish on four lines.
        Jellyfish = "jellyfish",
        /// An X-wing with extra places in one box.
        FinnedXWing = "finned-x-wing",
        /// A swordfish with extra places in one box.
        FinnedSwordfish = "finned-swordfish",
        /// A jellyfish with extra places in one box.
        FinnedJellyfish = "finned-jellyfish",
        /// A finned X-wing that is incomplete without its fins.
        SashimiXWing = "sashimi-x-wing",
        /// A finned swordfish that is incomplete without its fins.
        SashimiSwordfish = "sashimi-swordfish",
        /// A finned jellyfish that is incomplete without its fins.
        SashimiJellyfish = "sashimi-jellyfish",
        /// Two parallel lines with two places for a digit, one end aligned.
        Skyscraper = "skyscraper",
        /// A row and a column with two places for a digit, joined in a box.
        TwoStringKite = "two-string-kite",
        /// Any other two linked houses with two places for a digit.
        TurbotFish = "turbot-fish",
        /// A box that holds a digit to one row and one column.
        EmptyRectangle = "empty-rectangle",
        /// A two-candidate pivot with two two-candidate wings.
        XyWing = "xy-wing",
        /// A three-candidate pivot with two two-candidate wings.
        XyzWing = "xyz-wing",
        /// Two cells with the same two candidates, joined through a house.
        WWing = "w-wing",
        /// A chain of cells with the same two candidates.
        RemotePairs = "remote-pairs",
        /// The places of one digit in two alternating colours.
        SimpleColouring = "simple-colouring",
        /// A rectangle with extra candidates in one corner.
        UniqueRectangle1 = "unique-rectangle-1",
        /// A rectangle with one extra digit in two neighbouring corners.
        UniqueRectangle2 = "unique-rectangle-2",
        /// A rectangle whose extra digits join a naked subset.
        UniqueRectangle3 = "unique-rectangle-3",
        /// A rectangle that holds one of its digits to two corners.
        UniqueRectangle4 = "unique-rectangle-4",
        /// A rectangle with one extra digit in opposite corners.
        UniqueRectangle5 = "unique-rectangle-5",
        /// A rectangle whose digit forms an X-wing on it.
        UniqueRectangle6 = "unique-rectangle-6",
        /// A rectangle whose far corner has two strong links on one digit.
        HiddenRectangle = "hidden-rectangle",
        /// One candidate away from a grid of pairs, which cannot have one solution.
        BugPlus1 = "bug-plus-1",
        /// An alternating chain on one digit.
        XChain = "x-chain",
        /// A chain of two-candidate cells.
        XyChain = "xy-chain",
        /// Two sets of cells that overlap where a line crosses a box.
        SueDeCoq = "sue-de-coq",
        /// An alternating inference chain.
        Aic = "aic",
        /// An alternating inference chain that closes on itself.
        AicLoop = "aic-loop",
        /// An alternating inference chain with groups of cells as nodes.
        GroupedAic = "grouped-aic",
        /// A loop with groups of cells as nodes.
        GroupedAicLoop = "grouped-aic-loop",
        /// Two almost locked sets with a restricted common digit.
        AlsXz = "als-xz",
        /// Three almost locked sets in a row.
        AlsXyWing = "als-xy-wing",
        /// Following an assumption, or all cases of one, to a conclusion.
        ForcingChain = "forcing-chain",
        /// Kakuro: a sum that only one set of digits makes.
        UniqueCombination = "unique-combination",
        /// Kakuro: the digits that can make what is left of a sum.
        RemainingSum = "remaining-sum",
        /// Kakuro: the digits that both runs of a cell allow.
        CrossingRuns = "crossing-runs",
        /// Kakuro: a digit that a run must hold has one place left.
        RequiredDigit = "required-digit",
        /// Kakuro: in a run's last two cells, a digit needs its partner.
        Partner = "partner",
        /// Kakuro: the lowest and highest digit that the other cells leave room for.
        MinMax = "min-max",
        /// Kakuro: combinations that no longer fit a run's candidates.
        CombinationFit = "combination-fit",
        /// Kakuro: complete reasoning on one run.
        RunLogic = "run-logic",
        /// Kakuro: the across and down sums of an area, compared.
        AreaSum = "area-sum",
        /// Four cells with four digits, of which only one can repeat.
        WxyzWing = "wxyz-wing",
        /// Candidates of several digits in two alternating colours.
        Medusa = "3d-medusa",
        /// Two colourings of one digit that meet.
        MultiColouring = "multi-colouring",
        /// A rectangle of which some corners are solved and none is a clue.
        AvoidableRectangle = "avoidable-rectangle",
        /// A fish with boxes among its houses.
        FrankenFish = "franken-fish",
        /// A chain or loop with almost locked sets as links.
        AlsChain = "als-chain",
        /// A cell each of whose candidates locks an almost locked set.
        DeathBlossom = "death-blossom",
        /// Variants: the digits that a clue allows, given those placed in it.
        ClueDigits = "clue-digits",
        /// Variants: the one cell that is left in, or sticks out of, the sum of a house.
        InnieOutie = "innie-outie",
        /// Variants: the same over two or three houses.
        WideInnieOutie = "wide-innie-outie",
        /// Variants: the combinations that still fit a cage.
        CageCombination = "cage-combination",
        /// Variants: the lowest and highest digits along thermometers, signs and arrows.
        Bounds = "bounds",
        /// Variants: a digit needs its partner across a dot or along a whisper.
        MissingPartner = "missing-partner",
        /// Variants: the runs of digits that still fit a renban line.
        RenbanRun = "renban-run",
        /// Variants: where the lowest and the highest digit leave room for a sandwich.
        Sandwich = "sandwich",
        /// Variants: complete reasoning on any other clue.
        ClueLogic = "clue-logic",
        /// Variants: a digit that a clue must hold leaves the cells that see all its places.
        LockedDigit = "locked-digit",
        /// Variants: the cells that poke across a cut in either direction hold the same digits.
        Leftovers = "leftovers",
        /// Variants: several innies or outies, as a cage of their own.
        HiddenCage = "hidden-cage",
        /// Variants: two clues that need different digits, since they lie in one house.
        SharedHouse = "shared-house",
        /// Variants: the difference between some innies and some outies.
        InnieOutieDifference = "innie-outie-difference",
        /// Variants: a chain of up to four steps, which may run through clues.
        ShortChain = "short-chain",
        /// Variants: a longer one.
        LongChain = "long-chain",
    }
}

impl Technique {
    /// What players call it.
    pub fn message(self) -> Message {
        static IDS: LazyLock<Vec<String>> =
            LazyLock::new(|| Technique::ALL.iter().map(|one| format!("name-{one}")).collect());
        Message::new(&IDS[self as usize])
    }

    /// Whether only variants of Sudoku have a use for it.
    pub(crate) const fn is_for_variants(self) -> bool {
        self as usize >= Self::ClueDigits as usize && self as usize <= Self::LongChain as usize
    }

    /// The smallest repertoire that has it.
    pub const fn repertoire(self) -> Repertoire {
        match self {
            Self::WxyzWing
            | Self::Medusa
            | Self::MultiColouring
            | Self::AvoidableRectangle
            | Self::FrankenFish
            | Self::AlsChain
            | Self::DeathBlossom => Repertoire::Full,
            _ if self.is_for_variants() => Repertoire::Full,
            _ => Repertoire::Standard,
        }
    }
}

named_enum! {
    /// A teaching order. A puzzle's hardest technique depends on it; its level does not.
    ///
    /// ```
    /// use ninefold::{Kind, Repertoire};
    ///
    /// let count = |repertoire: Repertoire| repertoire.lessons(Kind::Sudoku).len();
    /// assert!(count(Repertoire::Standard) < count(Repertoire::Full));
    /// ```
    #[derive(Default, PartialOrd, Ord)]
    pub enum Repertoire as "repertoire" {
        /// The common techniques. Their order never changes.
        #[default]
        Standard = "standard",
        /// The same, with the rarer ones and those of the variants at their places among them.
        /// Variants always use it.
        Full = "full",
    }
}

impl Repertoire {
    /// This one, or a larger one if that is needed for one of `techniques`.
    pub(crate) fn with<'a>(self, techniques: impl IntoIterator<Item = &'a Technique>) -> Self {
        techniques.into_iter().map(|technique| technique.repertoire()).fold(self, Ord::max)
    }
}
