//! All steps that can be taken at once in one cell or within one run.

use super::lessons::LESSONS;
use super::uses;
use crate::Step;
use crate::kakuro::graph::{RunGraph, RunIndex, White};
use crate::kakuro::rules::board::KakuroBoard;
use crate::kakuro::rules::{CLUE_RULES, RUN_RULES, singles};
use crate::puzzle::engine::Start;
use crate::support::budget::{Halt, Meter};

/// Up to `limit` of them, the easiest first. Of those with the same effects, only the first is given.
pub(in crate::kakuro) fn every_step(
    graph: &RunGraph,
    start: &Start<'_>,
    limit: usize,
    meter: &mut Meter<'_>,
) -> Result<Vec<Step>, Halt> {
    let board = KakuroBoard::new(graph, start.digits, start.marks);
    let empty: Vec<White> = graph.whites().filter(|&white| board.is_empty(white)).collect();
    let mut runs: Vec<RunIndex> = empty.iter().flat_map(|&white| graph.runs_of(white)).collect();
    runs.sort_unstable();
    runs.dedup();
    meter.spend((runs.len() * RUN_RULES.len()) as u64)?;

    let mut steps: Vec<Step> = empty.iter().flat_map(|&white| in_cell(&board, white)).collect();
    runs.into_iter().for_each(|run| add_in_run(&board, run, &mut steps));
    steps.retain(|step| uses(start, step.technique));
    steps.sort_by_key(|step| LESSONS.iter().position(|lesson| lesson.technique == step.technique));
    let mut seen = std::collections::HashSet::new();
    steps.retain(|step| seen.insert(step.effects()));
    steps.truncate(limit);
    Ok(steps)
}

fn in_cell(board: &KakuroBoard<'_>, white: White) -> impl Iterator<Item = Step> {
    let narrows = move |&rank: &usize| {
        let allowed = singles::allowed_by_clues(board, white, rank);
        allowed.is_some_and(|allowed| !(board.marks(white) - allowed).is_empty())
    };
    let by_clues =
        (0..CLUE_RULES).filter(narrows).map(move |rank| singles::from_clues(board, white, rank));
    singles::last_cell(board, white)
        .into_iter()
        .chain(singles::naked_single(board, white))
        .chain(by_clues)
}

fn add_in_run(board: &KakuroBoard<'_>, run: RunIndex, steps: &mut Vec<Step>) {
    let rest = board.rest(run);
    for rule in &RUN_RULES[CLUE_RULES..] {
        let mut wanted = rest.marks;
        while let Some(finding) = (rule.find)(&rest, &wanted) {
            wanted.iter_mut().zip(finding.removed).for_each(|(marks, removed)| *marks -= removed);
            steps.push(rule.step(board, run, &rest, finding));
        }
    }
}
