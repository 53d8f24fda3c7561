//! Following a supposition, and tracing a contradiction back to the statements that it needs.

use super::Statement;
use crate::grid::CellIndex;
use crate::grid::combinations::is_open;
use crate::model::{Primitive, union};
use crate::search::{Claim, Propagation};
use crate::sudoku::variant::search::{Cause, Impacts, Mark, Propagator};
use crate::sudoku::variant::teach::Sheet;
use crate::support::budget::{Halt, Meter};
use crate::{Digit, DigitSet};

/// Splits within splits recurse, so they end at this depth.
const DEEPEST: usize = 200;

/// The work of a line of an argument, which the memory for a long one has to be worth.
const LINE_WORK: u64 = 1000;

/// A statement, and the indices of the lines from which it follows.
#[derive(Clone)]
pub(super) struct Line<'a> {
    pub(super) statement: Statement<'a>,
    pub(super) causes: Vec<usize>,
}

pub(super) enum Outcome<Proof> {
    Refuted(Proof),
    /// The supposition is part of a solution, so no argument can refute it.
    Possible,
    /// It would take more splits to tell.
    Undecided,
}

/// The line `by` needs `cell` to have lost these digits, or with none, to be filled.
#[derive(Clone, Copy)]
struct Need {
    cell: CellIndex,
    digits: DigitSet,
    by: usize,
}

/// The end of an argument.
struct Proof {
    /// Indices of lines, the last first.
    lines: Vec<usize>,
    /// What earlier lines still have to show.
    needs: Vec<Need>,
}

pub(super) struct Trial<'a, 'm, 'b> {
    sheet: &'m Sheet<'a>,
    state: Propagator<'a>,
    meter: &'m mut Meter<'b>,
    /// The candidates that propagation removes without any supposition.
    doomed: Vec<Mark>,
    /// For each cell, the digits that some solution has there.
    possible: Vec<DigitSet>,
    impacts: Impacts<'a>,
    open: Vec<CellIndex>,
    /// All lines of the trial so far, in no order.
    lines: Vec<Line<'a>>,
    splits_left: u64,
}

impl<'a, 'm, 'b> Trial<'a, 'm, 'b> {
    pub(super) fn new(sheet: &'m Sheet<'a>, meter: &'m mut Meter<'b>) -> Self {
        let mut state = Propagator::new(sheet.tables.network(), sheet.marks.clone());
        // The sheet has a solution, so this meets no contradiction.
        let _ = state.settle();
        let lost =
            |cell| (sheet.marks(cell) - state.marks(cell)).iter().map(move |digit| (cell, digit));
        let doomed = sheet.open.iter().flat_map(lost).collect();
        state.undo_to(0);
        let (possible, lines) = (vec![DigitSet::EMPTY; sheet.marks.len()], Vec::new());
        let (impacts, open) = (Impacts::new(sheet.tables.model), sheet.open.iter().collect());
        Self { sheet, state, meter, doomed, possible, impacts, open, lines, splits_left: 0 }
    }

    /// The candidates that are worth supposing.
    pub(super) fn suspects(&self) -> Vec<Mark> {
        let all = self.sheet.all_candidates().filter(|&(cell, _)| is_open(self.sheet.marks(cell)));
        if self.doomed.is_empty() { all.collect() } else { self.doomed.clone() }
    }

    /// Candidates of which one is true, and whose removal leads furthest.
    pub(super) fn key_options(&mut self) -> Vec<Mark> {
        self.impacts.options(&self.state, &self.open).into_vec()
    }

    pub(super) fn is_possible(&self, cell: CellIndex, digit: Digit) -> bool {
        self.possible[usize::from(cell)].contains(digit)
    }

    /// How many changes it takes from a supposition to a contradiction, if no split is needed.
    pub(super) fn steps_to_failure(&mut self, (cell, digit): Mark) -> Result<Option<usize>, Halt> {
        self.begin();
        let failure = self.impacts.probe(&mut self.state, (cell, digit)).err();
        let steps = failure.map(|_| self.state.trail().len());
        self.meter.spend(4 * self.state.take_work())?;
        self.state.undo_to(0);
        Ok(steps)
    }

    /// Follows a supposition through at most `splits` splits.
    pub(super) fn run(&mut self, mark: Mark, splits: u64) -> Result<Outcome<Vec<Line<'a>>>, Halt> {
        self.lines.clear();
        self.splits_left = splits;
        self.begin();
        Ok(match self.suppose(mark, 0)? {
            Outcome::Refuted(proof) => {
                self.meter.spend(LINE_WORK * proof.lines.len() as u64)?;
                Outcome::Refuted(self.in_order(proof))
            }
            Outcome::Possible => Outcome::Possible,
            Outcome::Undecided => Outcome::Undecided,
        })
    }

    fn begin(&mut self) {
        if !self.doomed.is_empty() {
            self.state.revisit_all();
        }
    }

    /// It leaves the state as it was.
    fn suppose(&mut self, (cell, digit): Mark, depth: usize) -> Result<Outcome<Proof>, Halt> {
        let (base, mut denials) = (self.state.trail().len(), Vec::new());
        let mut settled = self.impacts.guess(&mut self.state, (cell, digit));
        let outcome = loop {
            self.meter.spend(4 * self.state.take_work() + self.open.len() as u64)?;
            if let Err(cause) = settled {
                break Outcome::Refuted(self.contradiction(cause));
            }
            let Some(&(cell, digit)) = self.impacts.options(&self.state, &self.open).first() else {
                let marks =
                    |&at: &CellIndex| self.possible[usize::from(at)] |= self.state.marks(at);
                self.open.iter().for_each(marks);
                break Outcome::Possible;
            };
            if self.splits_left == 0 || depth == DEEPEST {
                break Outcome::Undecided;
            }
            self.splits_left -= 1;
            match self.suppose((cell, digit), depth + 1)? {
                Outcome::Refuted(proof) if self.begins_with(&proof, (cell, digit)) => {
                    denials.push(proof)
                }
                // A contradiction that does not rest on the split is one of this supposition.
                other => break other,
            }
            self.state.set(cell, self.state.marks(cell) - digit.into());
            settled = self.state.settle();
        };
        let outcome = match outcome {
            Outcome::Refuted(proof) => Outcome::Refuted(self.trace(proof, base, denials)?),
            other => other,
        };
        self.state.undo_to(base);
        Ok(outcome)
    }

    fn begins_with(&self, proof: &Proof, supposed: Mark) -> bool {
        let first = proof.lines.last().map(|&line| self.lines[line].statement);
        matches!(first, Some(Statement::Suppose(cell, digit)) if (cell, digit) == supposed)
    }

    fn contradiction(&mut self, cause: Cause) -> Proof {
        let mut proof = Proof { lines: Vec::new(), needs: Vec::new() };
        let statement = match cause {
            Cause::Peer { from, to } => Statement::Clash([from, to], self.digit(from)),
            Cause::Primitive(_) => match self.primitive(cause) {
                Some(house) if house.is_distinct() => {
                    let marks: Vec<_> =
                        house.cells.iter().map(|&at| self.state.marks(at)).collect();
                    let homeless = self.sheet.tables.model.all_digits() - union(&marks);
                    Statement::NoPlace(
                        house,
                        homeless.lowest().expect("a house fails for lack of a digit"),
                    )
                }
                clue => Statement::Fails(clue.expect("the cause is a primitive")),
            },
        };
        let by = self.add(statement, &mut proof);
        match cause {
            Cause::Peer { from, to } => {
                [from, to].into_iter().for_each(|cell| self.need_filled(cell, by, &mut proof))
            }
            Cause::Primitive(_) => self.need_reasons(cause, None, by, &mut proof),
        }
        proof
    }

    /// Takes back the changes from `base` on, and puts those that `proof` needs before it.
    /// `denials` has the proof for each split among them.
    fn trace(
        &mut self,
        mut proof: Proof,
        base: usize,
        mut denials: Vec<Proof>,
    ) -> Result<Proof, Halt> {
        for at in (base..self.state.trail().len()).rev() {
            let change = self.state.trail()[at];
            let (cell, after) = (change.cell, self.state.marks(change.cell));
            let denial = (change.cause.is_none() && at > base).then(|| denials.pop()).flatten();
            let source = change.cause.and_then(|cause| self.primitive(cause));
            // A supposition or a hidden single tells all about its cell, whatever that lost before.
            let is_whole = at == base || source.is_some_and(Primitive::is_distinct);
            let removed = if is_whole { self.sheet.marks(cell) } else { change.before } - after;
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
                    Statement::Suppose(cell, digit)
                } else {
                    Statement::Place(cell, digit, source)
                };
                let placed = self.add(statement, &mut proof);
                filled_for.iter().for_each(|need| self.lines[need.by].causes.push(placed));
                proof.needs.push(Need { cell, digits: self.sheet.marks(cell) - after, by: placed });
                line = (source.is_some() || at == base).then_some(placed);
            }
            let (lost, users) = proof.meet(cell, removed);
            if users.is_empty() {
                continue;
            }
            if let Some(Cause::Peer { from, .. }) = change.cause {
                users.into_iter().for_each(|by| self.need_filled(from, by, &mut proof));
                continue;
            }
            let statement = match (&denial, lost.lowest()) {
                (Some(_), Some(digit)) => Statement::Deny(cell, digit),
                _ => Statement::KeepsOut(cell, lost, source),
            };
            let line = line.unwrap_or_else(|| self.add(statement, &mut proof));
            users
                .into_iter()
                .filter(|&by| by != line)
                .for_each(|by| self.lines[by].causes.push(line));
            if let Some(cause) = change.cause {
                let digits = if is_whole { change.before - after } else { lost };
                self.need_reasons(cause, Some(Claim { cell, digits }), line, &mut proof);
            }
            if let Some(denial) = denial {
                proof.lines.extend(denial.lines);
                proof.needs.extend(denial.needs);
            }
        }
        Ok(proof)
    }

    fn add(&mut self, statement: Statement<'a>, proof: &mut Proof) -> usize {
        self.lines.push(Line { statement, causes: Vec::new() });
        proof.lines.push(self.lines.len() - 1);
        self.lines.len() - 1
    }

    fn need_filled(&self, cell: CellIndex, by: usize, proof: &mut Proof) {
        proof.needs.extend(is_open(self.sheet.marks(cell)).then_some(Need {
            cell,
            digits: DigitSet::EMPTY,
            by,
        }));
    }

    fn need_reasons(&self, cause: Cause, supposed: Option<Claim>, by: usize, proof: &mut Proof) {
        let reasons = self.state.reasons(cause, supposed, |cell| self.sheet.marks(cell));
        proof.needs.extend(reasons.into_iter().map(|Claim { cell, digits }| Need {
            cell,
            digits,
            by,
        }));
    }

    fn primitive(&self, cause: Cause) -> Option<&'a Primitive> {
        let Cause::Primitive(rank) = cause else { return None };
        Some(self.state.network.primitive(rank as usize))
    }

    fn digit(&self, filled: CellIndex) -> Digit {
        self.state.marks(filled).lowest().expect("no cell is left without candidates")
    }

    /// The lines of a whole proof, first to last, with their causes numbered accordingly.
    fn in_order(&self, proof: Proof) -> Vec<Line<'a>> {
        let mut places = vec![0; self.lines.len()];
        proof.lines.iter().rev().enumerate().for_each(|(place, &line)| places[line] = place);
        let renumbered = |&line: &usize| {
            let mut causes: Vec<usize> =
                self.lines[line].causes.iter().map(|&it| places[it]).collect();
            causes.sort_unstable();
            causes.dedup();
            Line { statement: self.lines[line].statement, causes }
        };
        proof.lines.iter().rev().map(renumbered).collect()
    }
}

impl Proof {
    fn take(&mut self, is_met: impl Fn(&Need) -> bool) -> Vec<Need> {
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
