//! One deduction, as data.

pub(crate) mod conclusion;
pub(crate) mod prune;
mod roles;
mod technique;

use std::fmt;
use std::sync::Arc;

use smallvec::SmallVec;

pub use technique::{Repertoire, Technique};

use crate::{Candidate, Cell, DigitSet, Message, RegionId};

/// The argument of a step's message that holds its [`conclusion`].
pub(crate) const RESULT: &str = "result";

/// One deduction: its technique, what it changes, and the evidence for it.
///
/// It displays as English that a learner can check on the board. For other languages, give its
/// [message](Step::message) to a [`Language`](crate::Language).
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
    evidence: Arc<dyn Evidence>,
}

/// What a technique keeps in order to explain a [`Step`], which happens only on demand.
pub(crate) trait Evidence: Send + Sync {
    /// The whole reasoning, with its conclusion under [`RESULT`].
    fn message(&self, step: &Step) -> Message;

    /// See [`Step::rests_on`].
    fn rests_on(&self, step: &Step) -> Vec<Candidate>;

    /// The chain in the notation of the forums.
    fn notation(&self, _step: &Step) -> Option<String> {
        None
    }
}

/// Evidence whose message is built with the step. It gets the conclusion unless it has one.
pub(crate) struct StoredEvidence {
    pub(crate) message: Message,
    pub(crate) rests_on: Vec<Candidate>,
}

impl Evidence for StoredEvidence {
    fn message(&self, step: &Step) -> Message {
        let result = || conclusion::clauses(&step.placements, &step.eliminations);
        match self.message.arg(RESULT) {
            Some(_) => self.message.clone(),
            None => self.message.clone().parts(RESULT, result()),
        }
    }

    fn rests_on(&self, _: &Step) -> Vec<Candidate> {
        self.rests_on.clone()
    }
}

impl Step {
    /// A step without effects or a pattern yet.
    pub(crate) fn new(technique: Technique, evidence: impl Evidence + 'static) -> Self {
        Self {
            technique,
            placements: SmallVec::new(),
            eliminations: Vec::new(),
            cells: SmallVec::new(),
            digits: DigitSet::EMPTY,
            regions: SmallVec::new(),
            links: Vec::new(),
            evidence: Arc::new(evidence),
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
        self.evidence.notation(self)
    }

    /// Its sentence as data, from which its words and its picture are made.
    pub fn message(&self) -> Message {
        self.evidence.message(self)
    }

    /// The candidates that must be gone for it to hold, although no placed digit rules them out.
    /// Earlier steps or the player have removed them.
    pub fn rests_on(&self) -> Vec<Candidate> {
        self.evidence.rests_on(self)
    }

    /// What tells two steps apart that can be taken at once.
    pub(crate) fn effects(&self) -> (SmallVec<[Candidate; 2]>, Vec<Candidate>) {
        (self.placements.clone(), self.eliminations.clone())
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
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
