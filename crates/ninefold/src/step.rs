//! One deduction, as data.

use std::fmt;
use std::sync::Arc;

use smallvec::SmallVec;

use crate::{Candidate, Cell, DigitSet, RegionId, Technique};

/// One deduction: its technique, what it changes, and the evidence for it.
///
/// It displays as a sentence that a learner can check on the board.
#[derive(Clone)]
pub struct Step {
    // Inline sizes fit a single, by far the most common step.
    pub(crate) technique: Technique,
    pub(crate) placements: SmallVec<[Candidate; 2]>,
    pub(crate) eliminations: Vec<Candidate>,
    pub(crate) cells: SmallVec<[Cell; 4]>,
    pub(crate) digits: DigitSet,
    pub(crate) regions: SmallVec<[RegionId; 1]>,
    pub(crate) links: Vec<Link>,
    pub(crate) wording: Wording,
}

/// Puts a step into words, which happens only when they are asked for.
#[derive(Clone)]
pub(crate) enum Wording {
    /// The step's own fields say it all.
    Plain(fn(&Step, &mut fmt::Formatter<'_>) -> fmt::Result),
    /// The technique keeps further evidence.
    Evidence(Arc<dyn Evidence>),
}

/// What a technique remembers beyond the fields of its [`Step`].
pub(crate) trait Evidence: Send + Sync {
    /// Writes the whole reasoning and its conclusion.
    fn describe(&self, step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result;

    /// The chain in the notation of the forums.
    fn notation(&self, _step: &Step) -> Option<String> {
        None
    }

    /// Every candidate whose presence or absence the reasoning relies on, where the step's own
    /// fields do not tell.
    fn candidates_read(&self) -> Option<Vec<Candidate>> {
        None
    }
}

impl Step {
    /// A step without effects or evidence yet.
    pub(crate) fn new(technique: Technique, wording: Wording) -> Self {
        Self {
            technique,
            placements: SmallVec::new(),
            eliminations: Vec::new(),
            cells: SmallVec::new(),
            digits: DigitSet::EMPTY,
            regions: SmallVec::new(),
            links: Vec::new(),
            wording,
        }
    }

    /// See [`Evidence::candidates_read`].
    pub(crate) fn candidates_read(&self) -> Option<Vec<Candidate>> {
        match &self.wording {
            Wording::Plain(_) => None,
            Wording::Evidence(evidence) => evidence.candidates_read(),
        }
    }

    /// The technique.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// The digits that it places. Each also leaves its peers' candidates, which is not listed.
    pub fn placements(&self) -> &[Candidate] {
        &self.placements
    }

    /// The candidates that it removes.
    pub fn eliminations(&self) -> &[Candidate] {
        &self.eliminations
    }

    /// The cells of the pattern.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The digits of the pattern.
    pub fn digits(&self) -> DigitSet {
        self.digits
    }

    /// The houses or runs that the reasoning uses, the main one first.
    pub fn regions(&self) -> &[RegionId] {
        &self.regions
    }

    /// A chain's links, in the order of the argument.
    pub fn links(&self) -> &[Link] {
        &self.links
    }

    /// A chain in Eureka notation, as the forums write it: `(4)r1c2 = (4)r1c7 - …`.
    pub fn notation(&self) -> Option<String> {
        match &self.wording {
            Wording::Plain(_) => None,
            Wording::Evidence(evidence) => evidence.notation(self),
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.wording {
            Wording::Plain(describe) => describe(self, f),
            Wording::Evidence(evidence) => evidence.describe(self, f),
        }
    }
}

impl fmt::Debug for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Step")
            .field("technique", &self.technique)
            .field("placements", &self.placements)
            .field("eliminations", &self.eliminations)
            .field("cells", &self.cells)
            .field("regions", &self.regions)
            .finish_non_exhaustive()
    }
}

/// An inference between two nodes of a chain. A node is one candidate, or a group of them
/// that counts as true when any of them is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub(crate) from: SmallVec<[Candidate; 2]>,
    pub(crate) to: SmallVec<[Candidate; 2]>,
    pub(crate) strong: bool,
}

impl Link {
    /// The node where it starts.
    pub fn from(&self) -> &[Candidate] {
        &self.from
    }

    /// The node where it ends.
    pub fn to(&self) -> &[Candidate] {
        &self.to
    }

    /// A strong link says "if not this, then that"; a weak one "if this, then not that".
    pub fn is_strong(&self) -> bool {
        self.strong
    }
}
