//! Applies the rules on single runs, easiest first, until a cell can be filled. It makes no steps,
//! but records what removed each candidate.

use std::collections::VecDeque;

use crate::grid::combinations::is_open;
use crate::kakuro::graph::{RunIndex, White};
use crate::kakuro::rules::board::KakuroBoard;
use crate::kakuro::rules::{CLUE_RULES, RUN_RULES, RunRule};
use crate::sum::Rest;
use crate::support::budget::{Halt, Meter};
use crate::{Digit, DigitSet, Technique};

/// A rule that was applied, and the run as it then stood.
#[derive(Clone, Copy)]
pub(super) struct Deduction {
    pub(super) rule: &'static RunRule,
    pub(super) run: RunIndex,
    pub(super) rest: Rest,
}

pub(super) struct Lookahead<'a> {
    pub(super) board: KakuroBoard<'a>,
    /// The rules in use, by their rank in [`RUN_RULES`], each with the runs that wait for it.
    stages: Vec<(usize, VecDeque<RunIndex>)>,
    /// For each run, the stage that it waits at. Entries in other stages are stale.
    stage_of: Vec<usize>,
    /// How many of [`RUN_RULES`] it has needed so far.
    pub(super) reached: usize,
    /// Cells that are the last of a run, and cells with one candidate; the latest on top.
    last_cells: Vec<White>,
    singles: Vec<White>,
    deductions: Vec<Deduction>,
    /// For each cell and digit, the deduction that removed it.
    causes: Vec<[u32; 9]>,
}

impl<'a> Lookahead<'a> {
    pub(super) fn new(board: KakuroBoard<'a>, uses: impl Fn(Technique) -> bool) -> Self {
        let graph = board.graph;
        let ranks = (0..RUN_RULES.len()).filter(|&rank| uses(RUN_RULES[rank].technique));
        let mut lookahead = Self {
            board,
            stages: ranks.map(|rank| (rank, VecDeque::new())).collect(),
            stage_of: vec![usize::MAX; graph.run_indices().len()],
            reached: 0,
            last_cells: Vec::new(),
            singles: Vec::new(),
            deductions: Vec::new(),
            causes: vec![[0; 9]; graph.whites().len()],
        };
        graph.whites().rev().for_each(|white| lookahead.notice(white));
        graph.run_indices().rev().for_each(|run| lookahead.notice_last_cell(run));
        lookahead
    }

    /// The deduction that took `digit` from `white`.
    pub(super) fn cause(&self, white: White, digit: Digit) -> Deduction {
        self.deductions[self.causes[usize::from(white)][digit.index()] as usize]
    }

    pub(super) fn remove(&mut self, white: White, digits: DigitSet) {
        if !(self.board.marks(white) & digits).is_empty() {
            self.board.remove(white, digits);
            self.notice(white);
        }
    }

    pub(super) fn place(&mut self, white: White, digit: Digit) {
        let graph = self.board.graph;
        self.board.place(white, digit);
        graph.neighbours(white).for_each(|peer| self.notice(peer));
        graph.runs_of(white).into_iter().for_each(|run| self.notice_last_cell(run));
    }

    /// The next empty cell that is the last of a run or has one candidate.
    pub(super) fn next_cell(&mut self, meter: &mut Meter<'_>) -> Result<Option<White>, Halt> {
        loop {
            meter.spend(1)?;
            if let Some(white) = self.last_cells.pop().or_else(|| self.singles.pop()) {
                if self.board.is_empty(white) {
                    return Ok(Some(white));
                }
            } else if !self.try_easiest_rule() {
                return Ok(None);
            }
        }
    }

    /// Tries the easiest rule that a run waits for. Returns `false` if none waits.
    fn try_easiest_rule(&mut self) -> bool {
        let waiting = self.stages.iter_mut().enumerate().find_map(|(stage, (rank, runs))| {
            // Reading clues stays near the last digit, as a player does. Reasoning on candidates
            // takes the runs in turn, so that the digit with the shortest argument comes first.
            let run = if *rank < CLUE_RULES { runs.pop_back() } else { runs.pop_front() };
            Some((stage, *rank, run?))
        });
        let Some((stage, rank, run)) = waiting else { return false };
        if self.stage_of[usize::from(run)] != stage {
            return true;
        }
        let (rule, rest) = (&RUN_RULES[rank], self.board.rest(run));
        self.enqueue(run, if rest.len() == 0 { usize::MAX } else { stage + 1 });
        if let Some(finding) = (rule.find)(&rest, &rest.marks) {
            self.reached = self.reached.max(rank + 1);
            for (&white, removed) in rest.cells().iter().zip(finding.removed).rev() {
                let causes = &mut self.causes[usize::from(white)];
                removed
                    .iter()
                    .for_each(|digit| causes[digit.index()] = self.deductions.len() as u32);
                self.remove(white, removed);
            }
            self.deductions.push(Deduction { rule, run, rest });
        }
        true
    }

    fn enqueue(&mut self, run: RunIndex, stage: usize) {
        if std::mem::replace(&mut self.stage_of[usize::from(run)], stage) != stage
            && let Some((_, runs)) = self.stages.get_mut(stage)
        {
            runs.push_back(run);
        }
    }

    /// Queues the runs of `white` again, and the cell itself if one candidate is left.
    fn notice(&mut self, white: White) {
        if self.board.is_empty(white) {
            self.board.graph.runs_of(white).into_iter().rev().for_each(|run| self.enqueue(run, 0));
            if !is_open(self.board.marks(white)) {
                self.singles.push(white);
            }
        }
    }

    fn notice_last_cell(&mut self, run: RunIndex) {
        if let &[white] = self.board.rest(run).cells() {
            self.last_cells.push(white);
        }
    }
}
