//! A forcing chain as a step.

use std::fmt;
use std::sync::Arc;

use super::chain::{Consequence, End, Refutation};
use super::scene;
use super::sheet::Sheet;
use crate::kakuro::board::{Board, RunIndex, White};
use crate::step::{Evidence, Wording};
use crate::{DigitSet, Link, Step, Technique, words};

impl Refutation {
    pub(super) fn into_step(self, sheet: &Sheet<'_>) -> Step {
        let mut text = format!("Suppose {} is {}.", sheet.board.cell(self.white), self.digit);
        self.tell(sheet.board, "", &mut text);
        let wording = Wording::Evidence(Arc::new(Argument(text)));
        let mut step = Step::new(Technique::ForcingChain, wording);
        step.eliminations.extend(sheet.candidates(self.white, self.digit.into()));
        step.digits = self.digit.into();
        self.add_evidence(sheet, &mut Vec::new(), &mut step);
        step
    }

    /// Appends what follows from the supposed digit. `label` numbers the case, as in `2.1.`.
    fn tell(&self, board: &Board, label: &str, text: &mut String) {
        let is_alike = |first: &Consequence, second: &Consequence| {
            let fills_a_cell = first.left.single().or(second.left.single()).is_some();
            (first.run, first.lost) == (second.run, second.lost) && !fills_a_cell
        };
        let clause = |alike: &[Consequence]| {
            let Consequence { run, lost, left, .. } = alike[0];
            let run = board.name(run);
            let cells = words::and(alike.iter().map(|link| board.cell(link.white)));
            match left.single() {
                Some(digit) => format!("{run} puts {digit} in {cells}"),
                None => format!("{run} keeps {} out of {cells}", words::and(lost.iter())),
            }
        };
        let mut clauses: Vec<String> = self.links.chunk_by(is_alike).map(clause).collect();
        let (last, cases) = match &self.end {
            End::DeadEnd(run) => (format!("{} cannot be filled", board.name(*run)), &[][..]),
            End::Cases(cases) => {
                let digits = words::or(cases.iter().map(|case| case.digit));
                (format!("{} must be {digits}", board.cell(cases[0].white)), &cases[..])
            }
        };
        clauses.push(if clauses.is_empty() { last } else { format!("and {last}") });
        *text += &format!(" Then {}.", clauses.join("; "));
        for (index, case) in cases.iter().enumerate() {
            let (number, cell) = (format!("{label}{}", index + 1), board.cell(case.white));
            *text += &format!(" Case {number}: {cell} is {}.", case.digit);
            case.tell(board, &format!("{number}."), text);
        }
    }

    /// Adds the cells, runs and links. `known` is what the chain has left of each cell so far.
    fn add_evidence(&self, sheet: &Sheet<'_>, known: &mut Vec<(White, DigitSet)>, step: &mut Step) {
        let (board, outer) = (sheet.board, known.len());
        let add_run = |step: &mut Step, run: RunIndex| {
            if !step.regions.contains(&board.name(run)) {
                step.regions.push(board.name(run));
            }
        };
        known.push((self.white, self.digit.into()));
        for link in &self.links {
            let cells = board.run(link.run).cells();
            let is_source =
                |&&(white, _): &&(White, _)| white != link.white && cells.contains(&white);
            if let Some(&(source, digits)) = known.iter().rev().find(is_source) {
                let from = sheet.candidates(source, digits).collect();
                let to = sheet.candidates(link.white, link.lost).collect();
                step.links.push(Link { from, to, strong: false });
            }
            known.push((link.white, link.left));
            add_run(step, link.run);
        }
        for &(white, _) in &known[outer..] {
            if !step.cells.contains(&board.cell(white)) {
                step.cells.push(board.cell(white));
            }
        }
        match &self.end {
            End::DeadEnd(run) => add_run(step, *run),
            End::Cases(cases) => {
                cases.iter().for_each(|case| case.add_evidence(sheet, known, step))
            }
        }
        known.truncate(outer);
    }
}

/// The chain in words, which take far less work than finding it did.
struct Argument(String);

impl Evidence for Argument {
    fn describe(&self, step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)?;
        scene::conclude(step, f)
    }
}
