//! A step drawn on the board: its shades, badges and arrows.

use std::ops::Range;

use ninefold::{
    Candidate, Cell, Constraint, ConstraintType, DigitSet, Position, Puzzle, RegionId, Step,
    Technique,
};

use super::annotations::{Annotations, Arrow};
use super::markers::{self, Badge, CLUE, EVIDENCE, PATTERN, REGION, SPECIAL};
use super::metrics::BoardMetrics;
use super::{Board, BoardCell, Content, Palette, sum_block};
use crate::drawing::{Colour, Drawing, Path, Pen, Point, point};

#[derive(Clone, Debug)]
pub(super) struct Highlight {
    pub(super) annotations: Annotations,
    /// The cells of the step's houses, runs or clues.
    pub(super) regions: Vec<Cell>,
    /// Those of its runs that have a clue.
    pub(super) clues: Vec<RegionId>,
    /// Every cell that the step names, and the blocks with its sums.
    involved: Vec<Cell>,
    marks: ShownCandidates,
}

/// Which cells show all their candidates. The others show only those that the step names.
#[derive(Clone, Copy, Debug)]
enum ShownCandidates {
    /// For the easy techniques, which players use without pencil marks.
    Nowhere,
    /// In a Kakuro or a variant, more would only clutter the picture.
    Involved,
    Everywhere,
}

impl Highlight {
    pub(super) fn new<P: Puzzle>(position: &Position<P>, step: &Step) -> Self {
        use Technique::*;
        let (puzzle, annotations) = (position.puzzle(), Annotations::of(position, step));
        let (mut regions, mut clues) = (Vec::new(), Vec::new());
        for region in puzzle.regions().filter(|region| annotations.regions.contains(&region.id())) {
            regions.extend(region.cells());
            clues.extend(region.sum().and(sum_block(region.id())).map(|_| region.id()));
        }
        regions.extend(annotations.regions.iter().flat_map(|&region| clue_cells(puzzle, region)));
        regions.sort_unstable();
        regions.dedup();
        let mut involved = [&regions[..], &annotations.pattern].concat();
        involved.extend(clues.iter().copied().filter_map(sum_block));
        involved.extend(annotations.marks().map(Candidate::cell));
        let marks = match step.technique() {
            LastCell | HiddenSingle | NakedSingle | UniqueCombination | RemainingSum
            | CrossingRuns | AreaSum | ClueDigits | InnieOutie | WideInnieOutie => {
                ShownCandidates::Nowhere
            }
            _ if !puzzle.constraints().is_empty() => ShownCandidates::Involved,
            _ if puzzle.regions().any(|region| region.sum().is_some()) => ShownCandidates::Involved,
            _ => ShownCandidates::Everywhere,
        };
        Self { annotations, regions, clues, involved, marks }
    }

    /// The candidates that the empty `cell` shows.
    pub(super) fn marks_in<P: Puzzle>(&self, position: &Position<P>, cell: Cell) -> DigitSet {
        let named =
            self.annotations.marks().filter(|mark| mark.cell() == cell).map(Candidate::digit);
        let shows_all = match self.marks {
            ShownCandidates::Nowhere => false,
            ShownCandidates::Involved => self.involved.contains(&cell),
            ShownCandidates::Everywhere => true,
        };
        let others = if shows_all { position.possible_digits(cell) } else { DigitSet::EMPTY };
        others | named.collect()
    }

    /// Whether the highlight draws `mark` itself, or covers it.
    pub(super) fn replaces(&self, mark: Candidate) -> bool {
        self.is_covered(mark.cell()) || self.badge_of(mark).is_some()
    }

    pub(super) fn badge_of(&self, mark: Candidate) -> Option<Badge> {
        let annotations = &self.annotations;
        let has = |marks: &[Candidate], badge| marks.contains(&mark).then_some(badge);
        let colour = annotations.coloured.iter().find(|&&(own, _)| own == mark);
        has(&annotations.placed, Badge::Placed)
            .or(has(&annotations.removed, Badge::Removed))
            .or(colour.map(|&(_, letter)| Badge::Coloured(letter)))
            .or(has(&annotations.named, Badge::Named))
            .or(has(&annotations.denied, Badge::Denied))
    }

    /// The shade of a cell of the pattern that has no letter.
    pub(super) fn shade_of(&self, cell: Cell) -> Option<Colour> {
        let annotations = &self.annotations;
        if annotations.special.contains(&cell) {
            return Some(SPECIAL);
        }
        let has_own_colour = annotations.labelled.iter().any(|&(own, _)| own == cell)
            || annotations.coloured.iter().any(|(own, _)| own.cell() == cell);
        (annotations.pattern.contains(&cell) && !has_own_colour).then_some(PATTERN)
    }

    /// A placed digit fills its cell, unless the step needs other candidates there.
    fn is_covered(&self, cell: Cell) -> bool {
        let placed = self.annotations.placed.iter().find(|placed| placed.cell() == cell);
        let is_alone =
            |placed| self.annotations.marks().all(|mark| mark.cell() != cell || mark == placed);
        self.annotations.arrows.is_empty() && placed.copied().is_some_and(is_alone)
    }

    /// What lies under the grid's lines.
    pub(super) fn shade(&self, drawing: &mut Drawing, metrics: &BoardMetrics) {
        let annotations = &self.annotations;
        drawing.fill(&metrics.area(self.regions.iter().copied()), REGION);
        let plain =
            annotations.pattern.iter().copied().filter(|&cell| self.shade_of(cell).is_some());
        drawing.fill(&metrics.area(plain), PATTERN);
        for alike in annotations.labelled.chunk_by(|one, other| one.1 == other.1) {
            drawing.fill(
                &metrics.area(alike.iter().map(|&(cell, _)| cell)),
                markers::tint(alike[0].1),
            );
        }
        drawing.fill(&metrics.area(annotations.special.iter().copied()), SPECIAL);
    }

    /// What lies over them.
    pub(super) fn draw(&self, board: &Board, drawing: &mut Drawing, metrics: &BoardMetrics) {
        let annotations = &self.annotations;
        self.draw_clues(board.palette, drawing, metrics);
        let outline = Pen::new(Colour::BLACK, metrics.cell() * 0.05);
        drawing.stroke(&metrics.area(annotations.special.iter().copied()), outline);
        for &(cell, blocker) in &annotations.blocked {
            let ends = blocker.map(|blocker| [blocker, cell].map(|end| metrics.centre(end)));
            ends.into_iter()
                .for_each(|ends| markers::sight_line(ends, metrics.digit_size(), drawing));
        }
        for &(cell, _) in &annotations.blocked {
            markers::cross(metrics.centre(cell), metrics.digit_size(), drawing);
        }
        for group in annotations.groups() {
            markers::band(
                group.iter().map(|&one| metrics.mark_centre(one)),
                metrics.mark_size(),
                drawing,
            );
        }
        let middle = metrics.centre(Cell::new(board.rows / 2, board.cols / 2));
        annotations.arrows.iter().for_each(|arrow| draw_arrow(arrow, middle, drawing, metrics));
        for (cell, square) in board.visible() {
            if let BoardCell::White { content, .. } = square {
                self.draw_digits(cell, content, drawing, metrics);
            }
        }
        self.draw_labels(drawing, metrics);
    }

    /// Colours the half of a block that has the sum of a run.
    fn draw_clues(&self, palette: Palette, drawing: &mut Drawing, metrics: &BoardMetrics) {
        let mut halves = Path::default();
        for (run, block) in self.clues.iter().filter_map(|&run| Some((run, sum_block(run)?))) {
            let (x, y) = if matches!(run, RegionId::Down(_)) { (0.0, 1.0) } else { (1.0, 0.0) };
            let corners = [metrics.within(block, x, y), metrics.within(block, 1.0, 1.0)];
            halves.polygon(metrics.within(block, 0.0, 0.0), &corners);
        }
        drawing.fill(&halves, if palette.sum == Colour::BLACK { CLUE } else { EVIDENCE });
    }

    fn draw_digits(
        &self,
        cell: Cell,
        content: Content,
        drawing: &mut Drawing,
        metrics: &BoardMetrics,
    ) {
        match content {
            Content::Clue(digit) | Content::Entry(digit) => {
                if self.annotations.named.contains(&Candidate::new(cell, digit)) {
                    markers::ring(metrics.centre(cell), metrics.digit_size(), drawing);
                }
            }
            Content::Marks(set) => {
                for mark in set.iter().map(|digit| Candidate::new(cell, digit)) {
                    let (centre, size) = match self.is_covered(cell) {
                        true => (metrics.centre(cell), metrics.digit_size()),
                        false => (metrics.mark_centre(mark), metrics.mark_size()),
                    };
                    let badge = self.badge_of(mark);
                    badge.into_iter().for_each(|it| it.draw(&mark.digit(), centre, size, drawing));
                }
            }
        }
    }

    /// The letters straddle a cell's top edge, clear of its candidates.
    fn draw_labels(&self, drawing: &mut Drawing, metrics: &BoardMetrics) {
        let (labelled, side) = (&self.annotations.labelled, metrics.mark_size() * 0.72);
        for (index, &(cell, letter)) in labelled.iter().enumerate() {
            let earlier = labelled[..index].iter().filter(|&&(own, _)| own == cell).count();
            let offset = point(side * (earlier as f32 - 0.5), -side * 0.62);
            markers::label(letter, metrics.within(cell, 0.35, 0.0) + offset, side, drawing);
        }
    }
}

/// The cells of a variant's clue. A clue that is scattered over the grid gives none, since only the
/// step's own cells matter.
fn clue_cells(puzzle: &impl Puzzle, region: RegionId) -> impl Iterator<Item = Cell> {
    use ConstraintType::{ColumnIndex, Even, Odd, RowIndex};
    let constraint = match region {
        RegionId::Constraint(name)
            if !matches!(name.kind(), Odd | Even | RowIndex | ColumnIndex) =>
        {
            puzzle.constraints().get(name.index())
        }
        _ => None,
    };
    constraint.into_iter().flat_map(Constraint::all_cells)
}

/// Joins the nearest candidates of its two ends. It bends toward the `middle` of the board, to stay
/// off the border.
fn draw_arrow(arrow: &Arrow, middle: Point, drawing: &mut Drawing, metrics: &BoardMetrics) {
    let [starts, tips] = &arrow.ends;
    let ends = |&from| tips.iter().map(move |&to| [from, to].map(|at| metrics.mark_centre(at)));
    let span = |[from, to]: &[Point; 2]| (*to - *from).length();
    let pairs = starts.iter().flat_map(ends);
    let Some([from, to]) = pairs.min_by(|one, other| span(one).total_cmp(&span(other))) else {
        return;
    };
    let (size, way) = (metrics.mark_size(), to - from);
    // The bend keeps the arrow off the marks in line with it. Between neighbouring marks, a
    // straight arrow would be too short to see.
    let bow = if way.length() < size * 2.5 { size * 1.5 } else { size * 0.5 + way.length() * 0.04 };
    let bow = way.quarter_turn().with_length(bow);
    let is_inward = (from + bow - middle).length() <= (from - bow - middle).length();
    let bow = if is_inward { bow } else { bow * -1.0 };
    markers::arrow([from, to], bow, size, arrow.kind, drawing);
}

impl Board {
    /// [`Board::step`], from the bare board of the puzzle. A large one is cut down to the
    /// surroundings of the step before it is filled in, since it has thousands of steps.
    pub(crate) fn close_up<P: Puzzle>(mut self, position: &Position<P>, step: &Step) -> Self {
        /// A board with at most this many rows and columns is shown whole.
        const LARGEST_WHOLE: usize = 16;
        let highlight = Highlight::new(position, step);
        if self.rows.max(self.cols) > LARGEST_WHOLE && self.decorations.is_empty() {
            let cells = &highlight.involved;
            self.window = [
                surroundings(cells, Cell::row, self.rows),
                surroundings(cells, Cell::col, self.cols),
            ];
        }
        self.with_step(position, highlight)
    }
}

/// The rows or columns, of `count` in all, that hold `cells` and some more for orientation.
fn surroundings(cells: &[Cell], line: fn(Cell) -> usize, count: usize) -> Range<usize> {
    const LEAST: usize = 11;
    let first = cells.iter().map(|&cell| line(cell)).min().unwrap_or(0).min(count);
    let end = cells.iter().map(|&cell| line(cell) + 1).max().unwrap_or(count).min(count);
    let length = (end - first).max(LEAST).min(count);
    let start = first.saturating_sub((length - (end - first)) / 2).min(count - length);
    start..start + length
}
