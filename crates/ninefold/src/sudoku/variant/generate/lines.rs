//! Thermometers, arrows, whispers and renban lines: random walks over a filled grid.

use std::ops::RangeInclusive;

use super::Family;
use super::plan::VariantPlan;
use super::working::WorkingPuzzle;
use crate::support::random::Stream;
use crate::{Cell, Constraint, ConstraintType};

/// The lengths of most published lines. An arrow's circle counts.
const LENGTHS: [(Family, RangeInclusive<usize>); 4] = [
    (Family::Thermo, 3..=6),
    (Family::Arrow, 3..=4),
    (Family::Whisper, 3..=6),
    (Family::Renban, 3..=5),
];
/// The share of the cells, in percent, that the lines cover before the spare ones go.
const COVERED_PERCENT: usize = 45;
/// How many cells are tried as the start of one line.
const STARTS: usize = 40;

const STRAIGHT: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const DIAGONAL: [(isize, isize); 4] = [(1, 1), (1, -1), (-1, -1), (-1, 1)];

/// Adds lines of the plan's families in turn. No two share a cell or cross.
pub(super) fn add(plan: &VariantPlan, working: &mut WorkingPuzzle, random: &mut Stream) {
    let kinds: Vec<_> = LENGTHS.iter().filter(|(family, _)| plan.has(*family)).collect();
    let is_line = |own: &&Constraint| own.kind != ConstraintType::Cage && own.cells.len() > 1;
    let users =
        working.clues.iter().filter(|clue| clue.family.is_none()).map(|clue| &clue.constraint);
    let mut lines: Vec<Vec<Cell>> =
        users.filter(is_line).map(|own| own.all_cells().collect()).collect();
    let cells: Vec<Cell> = working.layout.cells().collect();
    for (family, lengths) in kinds.iter().cycle().take(cells.len() / 4) {
        if 100 * lines.iter().map(Vec::len).sum::<usize>() >= COVERED_PERCENT * cells.len() {
            break;
        }
        let longest = (*lengths.end()).min(plan.size - 2).max(*lengths.start());
        let length = lengths.start() + random.below(longest - lengths.start() + 1);
        let walk = LineWalk { family: *family, length, working, lines: &lines };
        let found = (0..STARTS).find_map(|_| {
            let mut path = vec![cells[random.below(cells.len())]];
            (walk.is_free(path[0]) && walk.extend(&mut path, random)).then_some(path)
        });
        if let Some(path) = found {
            working.add(*family, [constraint(*family, &path, plan.size)]);
            lines.push(path);
        }
    }
}

fn constraint(family: Family, path: &[Cell], size: usize) -> Constraint {
    let line = |kind, cells: &[Cell]| Constraint::new(kind, cells.iter().copied());
    match family {
        Family::Thermo => line(ConstraintType::Thermo, path),
        Family::Arrow => {
            Constraint { other_cells: vec![path[0]], ..line(ConstraintType::Arrow, &path[1..]) }
        }
        Family::Whisper => line(ConstraintType::Whisper, path).with_value(whisper_gap(size)),
        _ => line(ConstraintType::Renban, path),
    }
}

/// That of German whispers: 5 at size 9.
fn whisper_gap(size: usize) -> u32 {
    size.div_ceil(2) as u32
}

/// The search for one line.
struct LineWalk<'a> {
    family: Family,
    length: usize,
    working: &'a WorkingPuzzle,
    lines: &'a [Vec<Cell>],
}

impl LineWalk<'_> {
    fn is_free(&self, cell: Cell) -> bool {
        !self.lines.iter().any(|line| line.contains(&cell))
    }

    /// Makes a whole line of `path` if it can. Straight steps come first, since they read best.
    fn extend(&self, path: &mut Vec<Cell>, random: &mut Stream) -> bool {
        if path.len() == self.length {
            return true;
        }
        let (last, mut steps) = (path[path.len() - 1], [STRAIGHT, DIAGONAL]);
        steps.iter_mut().for_each(|steps| random.shuffle(steps));
        for next in steps.as_flattened().iter().filter_map(|&by| self.working.layout.step(last, by))
        {
            if self.is_free(next) && !path.contains(&next) && !self.crosses(path, [last, next]) {
                path.push(next);
                if self.may_hold(path) && self.extend(path, random) {
                    return true;
                }
                path.pop();
            }
        }
        false
    }

    /// Whether a diagonal step crosses one of `path` or of another line.
    fn crosses(&self, path: &[Cell], [from, to]: [Cell; 2]) -> bool {
        let (one, other) = (Cell::new(from.row(), to.col()), Cell::new(to.row(), from.col()));
        let mut steps =
            self.lines.iter().map(Vec::as_slice).chain([path]).flat_map(<[_]>::array_windows);
        steps.any(|&step| step == [one, other] || step == [other, one])
    }

    /// Whether a line that starts so can keep its rule, given that it could a cell earlier.
    fn may_hold(&self, path: &[Cell]) -> bool {
        let digits = || path.iter().map(|&cell| self.working.digit(cell));
        let [before, last] = [2, 1].map(|back| self.working.digit(path[path.len() - back]));
        match self.family {
            Family::Thermo => before < last,
            Family::Whisper => before.abs_diff(last) >= whisper_gap(self.working.layout.size),
            Family::Arrow if path.len() == self.length => {
                self.working.sum(&path[1..]) == self.working.digit(path[0])
            }
            Family::Arrow => self.working.sum(&path[1..]) < self.working.digit(path[0]),
            _ => {
                digits().filter(|&digit| digit == last).count() == 1
                    && digits().all(|digit| (digit.abs_diff(last) as usize) < self.length)
            }
        }
    }
}
