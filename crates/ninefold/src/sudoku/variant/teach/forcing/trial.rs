//! Following a supposition, and tracing a contradiction back to the statements that it needs.

use super::ChainStatement;
use crate::grid::CellIndex;
use crate::grid::combinations::is_open;
use crate::model::{Primitive, union};
use crate::search::{Literal, Propagate};
use crate::sudoku::variant::search::{Antecedent, Impacts, IndexedCandidate, Propagator};
use crate::sudoku::variant::teach::VariantBoard;
use crate::support::budget::{Halt, Meter};
use crate::{Digit, DigitSet};

/// Splits within splits recurse, so they end at this depth.
const DEEPEST: usize = 200;

/// What the budget is charged for each line of a proof, which bounds the memory of a long one.
const LINE_WORK: u64 = 1000;

/// A statement, and the indices of the lines from which it follows.
#[derive(Clone)]
pub(super) struct ProofLine<'a> {
    pub(super) statement: ChainStatement<'a>,
    pub(super) causes: Vec<usize>,
}

pub(super) enum SuppositionResult<PartialProof> {
    Refuted(PartialProof),
    /// The supposition is part of a solution, so no argument can refute it.
    Possible,
    /// It would take more splits to tell.
    Undecided,
}

/// The line `by` needs `cell` to have lost these digits, or with none, to be filled.
#[derive(Clone, Copy)]
struct Obligation {
    cell: CellIndex,
    digits: DigitSet,
    by: usize,
}

/// A proof that is being built from its contradiction backwards.
struct PartialProof {
    /// Indices of lines, the last first.
    lines: Vec<usize>,
    /// What earlier lines still have to show.
    needs: Vec<Obligation>,
}

pub(super) struct ClueTrial<'a, 'm, 'b> {
    board: &'m VariantBoard<'a>,
    state: Propagator<'a>,
    meter: &'m mut Meter<'b>,
    /// The candidates that propagation removes without any supposition.
    doomed: Vec<IndexedCandidate>,
    /// For each cell, the digits that some solution has there.
    possible: Vec<DigitSet>,
    impacts: Impacts<'a>,
    open: Vec<CellIndex>,
    /// All lines of the trial so far, in no order.
    lines: Vec<ProofLine<'a>>,
    splits_left: u64,
}

impl<'a, 'm, 'b> ClueTrial<'a, 'm, 'b> {
    pub(super) fn new(board: &'m VariantBoard<'a>, meter: &'m mut Meter<'b>) -> Self {
        let mut state = Propagator::new(board.tables.network(), board.marks.clone());
        // The board has a solution, so this meets no contradiction.
        let _ = state.propagate();
        let lost =
            |cell| (board.marks(cell) - state.marks(cell)).iter().map(move |digit| (cell, digit));
        let doomed = board.open.iter().flat_map(lost).collect();
        state.undo_to(0);
        let (possible, lines) = (vec![DigitSet::EMPTY; board.marks.len()], Vec::new());
        let (impacts, open) = (Impacts::new(board.tables.model), board.open.iter().collect());
        Self { board, state, meter, doomed, possible, impacts, open, lines, splits_left: 0 }
    }

    /// The candidates that are worth supposing.
    pub(super) fn suspects(&self) -> Vec<IndexedCandidate> {
        let all = self.board.all_candidates().filter(|&(cell, _)| is_open(self.board.marks(cell)));
        if self.doomed.is_empty() { all.collect() } else { self.doomed.clone() }
    }

    /// Candidates of which one is true, and whose removal has the most impact.
    pub(super) fn key_options(&mut self) -> Vec<IndexedCandidate> {
        self.impacts.options(&self.state, &self.open).into_vec()
    }

    pub(super) fn is_possible(&self, cell: CellIndex, digit: Digit) -> bool {
        self.possible[usize::from(cell)].contains(digit)
    }

    /// How many changes it takes from a supposition to a contradiction, if no split is needed.
    pub(super) fn steps_to_failure(
        &mut self,
        (cell, digit): IndexedCandidate,
    ) -> Result<Option<usize>, Halt> {
        self.begin();
        let failure = self.impacts.probe(&mut self.state, (cell, digit)).err();
        let steps = failure.map(|_| self.state.trail().len());
        self.meter.spend(4 * self.state.take_work())?;
        self.state.undo_to(0);
        Ok(steps)
    }

    /// Follows a supposition through at most `splits` splits.
    pub(super) fn run(
        &mut self,
        mark: IndexedCandidate,
        splits: u64,
    ) -> Result<SuppositionResult<Vec<ProofLine<'a>>>, Halt> {
        self.lines.clear();
        self.splits_left = splits;
        self.begin();
        Ok(match self.suppose(mark, 0)? {
            SuppositionResult::Refuted(proof) => {
                self.meter.spend(LINE_WORK * proof.lines.len() as u64)?;
                SuppositionResult::Refuted(self.in_order(proof))
            }
            SuppositionResult::Possible => SuppositionResult::Possible,
            SuppositionResult::Undecided => SuppositionResult::Undecided,
        })
    }

    fn begin(&mut self) {
        if !self.doomed.is_empty() {
            self.state.revisit_all();
        }
    }

    /// Refutes a candidate if it can, and leaves the state as it was.
    fn suppose(
        &mut self,
        (cell, digit): IndexedCandidate,
        depth: usize,
    ) -> Result<SuppositionResult<PartialProof>, Halt> {
        let (base, mut denials) = (self.state.trail().len(), Vec::new());
        let mut propagated = self.impacts.guess(&mut self.state, (cell, digit));
        let outcome = loop {
            self.meter.spend(4 * self.state.take_work() + self.open.len() as u64)?;
            if let Err(cause) = propagated {
                break SuppositionResult::Refuted(self.contradiction(cause));
            }
            let Some(&(cell, digit)) = self.impacts.options(&self.state, &self.open).first() else {
                let marks =
                    |&at: &CellIndex| self.possible[usize::from(at)] |= self.state.marks(at);
                self.open.iter().for_each(marks);
                break SuppositionResult::Possible;
            };
            if self.splits_left == 0 || depth == DEEPEST {
                break SuppositionResult::Undecided;
            }
            self.splits_left -= 1;
            match self.suppose((cell, digit), depth + 1)? {
                SuppositionResult::Refuted(proof) if self.begins_with(&proof, (cell, digit)) => {
                    denials.push(proof)
                }
                // A contradiction that does not rest on the split is one of this supposition.
                other => break other,
            }
            self.state.set(cell, self.state.marks(cell) - digit.into());
            propagated = self.state.propagate();
        };
        let outcome = match outcome {
            SuppositionResult::Refuted(proof) => {
                SuppositionResult::Refuted(self.trace(proof, base, denials)?)
            }
            other => other,
        };
        self.state.undo_to(base);
        Ok(outcome)
    }

    fn begins_with(&self, proof: &PartialProof, supposed: IndexedCandidate) -> bool {
        let first = proof.lines.last().map(|&line| self.lines[line].statement);
        matches!(first, Some(ChainStatement::Suppose(cell, digit)) if (cell, digit) == supposed)
    }

    fn contradiction(&mut self, cause: Antecedent) -> PartialProof {
        let mut proof = PartialProof { lines: Vec::new(), needs: Vec::new() };
        let statement = match cause {
            Antecedent::Peer { from, to } => ChainStatement::Clash([from, to], self.digit(from)),
            Antecedent::Primitive(_) => match self.primitive(cause) {
                Some(house) if house.is_distinct() => {
                    let marks: Vec<_> =
                        house.cells.iter().map(|&at| self.state.marks(at)).collect();
                    let homeless = self.board.tables.model.all_digits() - union(&marks);
                    ChainStatement::NoPlace(
                        house,
                        homeless.lowest().expect("a house fails for lack of a digit"),
                    )
                }
                clue => ChainStatement::Fails(clue.expect("the cause is a primitive")),
            },
        };
        let by = self.add(statement, &mut proof);
        match cause {
            Antecedent::Peer { from, to } => {
                [from, to].into_iter().for_each(|cell| self.need_filled(cell, by, &mut proof))
            }
            Antecedent::Primitive(_) => self.need_reasons(cause, None, by, &mut proof),
        }
        proof
    }

    /// Takes back the changes from `base` on, and puts those that `proof` needs before it.
    /// `denials` has the proof for each split among them.
    fn trace(
        &mut self,
        mut proof: PartialProof,
        base: usize,
        mut denials: Vec<PartialProof>,
    ) -> Result<PartialProof, Halt> {
        for at in (base..self.state.trail().len()).rev() {
            let change = self.state.trail()[at];
            let (cell, after) = (change.cell, self.state.marks(change.cell));
            let denial = (change.cause.is_none() && at > base).then(|| denials.pop()).flatten();
            let source = change.cause.and_then(|cause| self.primitive(cause));
            // A supposition or a hidden single fixes its cell by itself, so it explains all that
            // the cell has lost.
            let is_whole = at == base || source.is_some_and(Primitive::is_distinct);
            let removed = if is_whole { self.board.marks(cell) } else { change.before } - after;
            self.meter.spend(proof.needs.len() as u64 / 8)?;
            self.state.undo_to(at);
            let filled_for =
                proof.take(|need| need.cell == cell && need.digits.is_empty() && !is_open(after));
            let mut line = None;
            if let Some(digit) = after
                .single()
                .filter(|_| !filled_for.is_empty() || is_whole && proof.needs_any(cell, removed))
            {
                let statement = if at == base {
                    ChainStatement::Suppose(cell, digit)
                } else {
                    ChainStatement::Place(cell, digit, source)
                };
                let placed = self.add(statement, &mut proof);
                filled_for.iter().for_each(|need| self.lines[need.by].causes.push(placed));
                proof.needs.push(Obligation {
                    cell,
                    digits: self.board.marks(cell) - after,
                    by: placed,
                });
                line = (source.is_some() || at == base).then_some(placed);
            }
            let (lost, users) = proof.meet(cell, removed);
            if users.is_empty() {
                continue;
            }
            if let Some(Antecedent::Peer { from, .. }) = change.cause {
                users.into_iter().for_each(|by| self.need_filled(from, by, &mut proof));
                continue;
            }
            let statement = match (&denial, lost.lowest()) {
                (Some(_), Some(digit)) => ChainStatement::Deny(cell, digit),
                _ => ChainStatement::KeepsOut(cell, lost, source),
            };
            let line = line.unwrap_or_else(|| self.add(statement, &mut proof));
            users
                .into_iter()
                .filter(|&by| by != line)
                .for_each(|by| self.lines[by].causes.push(line));
            if let Some(cause) = change.cause {
                let digits = if is_whole { change.before - after } else { lost };
                self.need_reasons(cause, Some(Literal { cell, digits }), line, &mut proof);
            }
            if let Some(denial) = denial {
                proof.lines.extend(denial.lines);
                proof.needs.extend(denial.needs);
            }
        }
        Ok(proof)
    }

    fn add(&mut self, statement: ChainStatement<'a>, proof: &mut PartialProof) -> usize {
        self.lines.push(ProofLine { statement, causes: Vec::new() });
        proof.lines.push(self.lines.len() - 1);
        self.lines.len() - 1
    }

    fn need_filled(&self, cell: CellIndex, by: usize, proof: &mut PartialProof) {
        proof.needs.extend(is_open(self.board.marks(cell)).then_some(Obligation {
            cell,
            digits: DigitSet::EMPTY,
            by,
        }));
    }

    fn need_reasons(
        &self,
        cause: Antecedent,
        supposed: Option<Literal>,
        by: usize,
        proof: &mut PartialProof,
    ) {
        let reasons = self.state.reasons(cause, supposed, |cell| self.board.marks(cell));
        proof.needs.extend(reasons.into_iter().map(|Literal { cell, digits }| Obligation {
            cell,
            digits,
            by,
        }));
    }

    fn primitive(&self, cause: Antecedent) -> Option<&'a Primitive> {
        let Antecedent::Primitive(rank) = cause else { return None };
        Some(self.state.network.primitive(rank as usize))
    }

    fn digit(&self, filled: CellIndex) -> Digit {
        self.state.marks(filled).lowest().expect("no cell is left without candidates")
    }

    /// The lines of a whole proof, first to last, with their causes numbered accordingly.
    fn in_order(&self, proof: PartialProof) -> Vec<ProofLine<'a>> {
        let mut places = vec![0; self.lines.len()];
        proof.lines.iter().rev().enumerate().for_each(|(place, &line)| places[line] = place);
        let renumbered = |&line: &usize| {
            let mut causes: Vec<usize> =
                self.lines[line].causes.iter().map(|&it| places[it]).collect();
            causes.sort_unstable();
            causes.dedup();
            ProofLine { statement: self.lines[line].statement, causes }
        };
        proof.lines.iter().rev().map(renumbered).collect()
    }
}

impl PartialProof {
    fn take(&mut self, is_met: impl Fn(&Obligation) -> bool) -> Vec<Obligation> {
        self.needs.extract_if(.., |need| is_met(need)).collect()
    }

    fn needs_any(&self, cell: CellIndex, digits: DigitSet) -> bool {
        self.needs.iter().any(|need| need.cell == cell && !(need.digits & digits).is_empty())
    }

    /// Strikes the `removed` digits of `cell` from the needs. Returns those that were needed, and the
    /// lines that needed them.
    fn meet(&mut self, cell: CellIndex, removed: DigitSet) -> (DigitSet, Vec<usize>) {
        let (mut lost, mut users) = (DigitSet::EMPTY, Vec::new());
        self.needs.retain_mut(|need| {
            let met = if need.cell == cell { need.digits & removed } else { DigitSet::EMPTY };
            lost |= met;
            need.digits -= met;
            users.extend((!met.is_empty()).then_some(need.by));
            met.is_empty() || !need.digits.is_empty()
        });
        (lost, users)
    }
}
