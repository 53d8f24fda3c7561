//! The sum of an area: the rule of 45, for Kakuro.
//!
//! Take some runs, and add what is left of the across sums and subtract what is left of the
//! down sums. An empty cell with both its runs among them cancels out. What stays are the cells
//! with only one: if that is one cell, its digit is known, and if two, their sum or difference.
//!
//! In the graph whose nodes are runs and whose edges are empty cells, those cells are a cut.

use super::board::KakuroBoard;
use crate::grid::combinations::ALL;
use crate::kakuro::graph::{Direction, RunIndex, White};
use crate::step::{Evidence, RESULT, conclusion};
use crate::sum::failure::{CellOptions, options};
use crate::support::budget::{Halt, Meter};
use crate::support::random::Key;
use crate::{Arg, Candidate, Cell, Digit, DigitSet, Message, RegionName, Step, Technique};

/// The most runs that a player is asked to add up.
const MAX_RUNS: usize = 24;

/// The step with the fewest runs in `area`, whose empty cells are connected. One that fills a
/// cell comes before one that does not.
pub(in crate::kakuro) fn find(
    board: &KakuroBoard<'_>,
    area: &[White],
    meter: &mut Meter<'_>,
) -> Result<Option<Step>, Halt> {
    meter.spend(4 * area.len() as u64)?;
    let labelled = cycle_labels(board, area);
    let mut steps = Vec::new();
    for alike in labelled.chunk_by(|first, second| first.0 == second.0) {
        for (index, &(label, white)) in alike.iter().enumerate() {
            let others = if label == 0 { &[][..] } else { &alike[index + 1..] };
            meter.spend((MAX_RUNS * (1 + others.len())) as u64)?;
            steps.extend((label == 0).then(|| across_cut(board, &[white])).flatten());
            steps
                .extend(others.iter().filter_map(|&(_, other)| across_cut(board, &[white, other])));
        }
    }
    Ok(steps.into_iter().min_by_key(|step| (step.placements.is_empty(), step.regions.len())))
}

/// Each cell with a label for the cycles through it, sorted by label. A cell on no cycle gets 0
/// and is a cut; two cells with the same label lie on the same cycles, and are one together.
///
/// This is cycle space sampling (Pritchard and Thurimella). Every cell outside a spanning tree
/// closes one cycle and draws a random label. A cell in the tree gets the XOR of the cycles that
/// pass it. A chance match is caught by [`side`].
fn cycle_labels(board: &KakuroBoard<'_>, area: &[White]) -> Vec<(u64, White)> {
    const UNSEEN: usize = usize::MAX;
    let graph = board.graph;
    let mut stream = Key::new("area-sum").stream("labels");
    let mut labelled = Vec::new();
    let root = graph.runs_of(area[0])[0];
    let mut tree: Vec<(RunIndex, Option<White>)> = vec![(root, None)];
    // For each run in the tree: its place there, and the cycles that leave its subtree.
    let mut place_of = vec![UNSEEN; graph.run_indices().len()];
    place_of[usize::from(root)] = 0;
    let mut leaving = vec![0_u64];
    let mut place = 0;
    while let Some(&(run, _)) = tree.get(place) {
        for &white in board.rest(run).cells() {
            let other = graph.crossing(run, white);
            let other_place = place_of[usize::from(other)].min(tree.len());
            if other_place == tree.len() {
                place_of[usize::from(other)] = other_place;
                tree.push((other, Some(white)));
                leaving.push(0);
            } else if other_place > place {
                let label = stream.next_u64();
                leaving[place] ^= label;
                leaving[other_place] ^= label;
                labelled.push((label, white));
            }
        }
        place += 1;
    }
    for (place, &(run, to_parent)) in tree.iter().enumerate().rev() {
        if let Some(white) = to_parent {
            labelled.push((leaving[place], white));
            leaving[place_of[usize::from(graph.crossing(run, white))]] ^= leaving[place];
        }
    }
    labelled.sort_unstable();
    labelled
}

/// The runs that `start` reaches without passing `cut`, if they are few, all have clues, and
/// include exactly one run of each cell of the cut.
fn side(board: &KakuroBoard<'_>, start: RunIndex, cut: &[White]) -> Option<Vec<RunIndex>> {
    let graph = board.graph;
    let mut runs = vec![start];
    let mut done = 0;
    while let Some(&run) = runs.get(done) {
        graph.run(run).sum.filter(|_| runs.len() <= MAX_RUNS)?;
        for &white in board.rest(run).cells().iter().filter(|white| !cut.contains(white)) {
            let other = graph.crossing(run, white);
            if !runs.contains(&other) {
                runs.push(other);
            }
        }
        done += 1;
    }
    let is_split = |&white: &White| {
        let [across, down] = graph.runs_of(white);
        runs.contains(&across) != runs.contains(&down)
    };
    (runs.len() > 1 && cut.iter().all(is_split)).then_some(runs)
}

/// The step that the smaller side of `cut` gives, if it changes anything.
fn across_cut(board: &KakuroBoard<'_>, cut: &[White]) -> Option<Step> {
    let graph = board.graph;
    let sides = graph.runs_of(cut[0]).into_iter().filter_map(|start| side(board, start, cut));
    let mut runs = sides.min_by_key(Vec::len)?;
    runs.sort_unstable();
    let mut equation = AreaEquation::default();
    for &run in &runs {
        let (rest, own) =
            (board.rest(run), &mut equation.directions[graph.run(run).direction as usize]);
        own.sums.push((board.name(run), rest.sum?));
        let sticking_out = cut.iter().filter(|white| rest.cells().contains(white));
        own.extra.extend(sticking_out.map(|&white| graph.cell(white)));
    }
    let sign = |white| {
        if runs.contains(&graph.runs_of(white)[Direction::Across as usize]) { 1 } else { -1 }
    };
    let value = |white, digit: Digit| sign(white) * i32::from(digit.get());
    let difference = equation.directions[0].total() - equation.directions[1].total();
    for &white in cut.iter().filter(|_| cut.len() > 1) {
        equation.choices.push((graph.cell(white), board.marks(white)));
        equation.rests_on.extend(board.removed(white, ALL));
    }
    let mut step = Step::new(Technique::AreaSum, equation);
    step.regions.extend(runs.iter().map(|&run| graph.name(run)));
    step.cells.extend(cut.iter().map(|&white| graph.cell(white)));
    if let &[first, second] = cut {
        for (own, other) in [(first, second), (second, first)] {
            let has_match = |&digit: &Digit| {
                let mut theirs = board.marks(other).iter();
                theirs.any(|theirs| value(own, digit) + value(other, theirs) == difference)
            };
            let matched: DigitSet = ALL.iter().filter(has_match).collect();
            step.eliminations.extend(board.candidates(own, ALL - matched));
        }
        return (!step.eliminations.is_empty()).then_some(step);
    }
    let digit = ALL.iter().find(|&digit| value(cut[0], digit) == difference)?;
    step.placements.push(Candidate::new(step.cells[0], digit));
    step.digits = digit.into();
    Some(step)
}

/// The across runs and the down runs of an area.
#[derive(Default)]
struct AreaEquation {
    directions: [DirectionTotal; 2],
    /// The cells that stick out, if there are two.
    choices: Vec<CellOptions>,
    rests_on: Vec<Candidate>,
}

#[derive(Default)]
struct DirectionTotal {
    /// Each run with what is left of its sum.
    sums: Vec<(RegionName, u8)>,
    /// The empty cells that the runs of the other way do not cover.
    extra: Vec<Cell>,
}

impl DirectionTotal {
    fn total(&self) -> i32 {
        self.sums.iter().map(|&(_, sum)| i32::from(sum)).sum()
    }

    fn message(&self) -> Message {
        Message::new("area-runs")
            .regions("runs", self.sums.iter().map(|&(run, _)| run))
            .with("terms", Arg::Sums(vec![self.sums.iter().map(|&(_, sum)| sum).collect()]))
            .number("total", self.total().unsigned_abs() as usize)
    }
}

impl Evidence for AreaEquation {
    fn message(&self, step: &Step) -> Message {
        let [across, down] = &self.directions;
        let (more, less) =
            if across.total() < down.total() { (down, across) } else { (across, down) };
        let message = match (&more.extra[..], &less.extra[..]) {
            (&[high], &[low]) => {
                Message::new("area-difference").cells("higher", [high]).cells("lower", [low])
            }
            _ => Message::new("area-sum"),
        };
        message
            .parts("runs", [across.message(), down.message()])
            .cells("cells", step.cells.iter().copied())
            .number("gap", more.total().abs_diff(less.total()) as usize)
            .parts("options", options(&self.choices))
            .parts(RESULT, conclusion::clauses(&step.placements, &step.eliminations))
    }

    fn rests_on(&self, _: &Step) -> Vec<Candidate> {
        self.rests_on.clone()
    }
}
