//! A step on the board.
//!
//! The colours come from the Okabe-Ito palette, which stays distinct with every common colour
//! blindness. They also differ in lightness, and each meaning has its own shape, for grey print.

use std::ops::Range;

use ninefold::{Candidate, Cell, DigitSet, Link, Position, Puzzle, Step, Technique};

use super::content::write;
use super::frame::Frame;
use super::{Board, Content, Square, sum_block};
use crate::drawing::{Colour, Drawing, Path, Pen, Point, TextStyle, point};

pub(crate) const REGION: Colour = Colour([0xe4, 0xf1, 0xfb]);
pub(crate) const PATTERN: Colour = Colour([0xf3, 0xdc, 0x6b]);
pub(crate) const EVIDENCE: Colour = Colour([0x00, 0x72, 0xb2]);
pub(crate) const REMOVED: Colour = Colour([0xd5, 0x5e, 0x00]);
pub(crate) const PLACED: Colour = Colour([0x00, 0x5a, 0x42]);

/// The radius of the ring around a pencil mark, as a share of its font size.
const RING: f32 = 0.56;

#[derive(Clone, Debug)]
pub(super) struct Highlight {
    step: Step,
    /// The cells of the step's houses or runs.
    regions: Vec<Cell>,
    /// Every cell that the step names, and the blocks with its sums.
    involved: Vec<Cell>,
    /// The candidates of the pattern and of the chain.
    evidence: Vec<Candidate>,
    marks: Marks,
}

/// Where candidates are shown.
#[derive(Clone, Copy, Debug)]
enum Marks {
    /// Scanning needs none, and a beginner has none.
    Nowhere,
    /// A Kakuro's candidates are noise outside the runs in question, and where no step has yet
    /// narrowed them.
    Involved,
    Everywhere,
}

impl Highlight {
    pub(super) fn new<P: Puzzle>(position: &Position<P>, step: &Step) -> Self {
        let puzzle = position.puzzle();
        let named = puzzle.regions().filter(|region| step.regions().contains(&region.id()));
        let regions: Vec<Cell> = named.flat_map(|region| region.cells()).copied().collect();

        let mut evidence = Vec::new();
        for &cell in step.cells() {
            let digits = position.candidates(cell) & step.digits();
            evidence.extend(digits.iter().map(|digit| Candidate::new(cell, digit)));
        }
        for link in step.links() {
            evidence.extend_from_slice(link.from());
            evidence.extend_from_slice(link.to());
        }

        let mut involved = [&regions[..], step.cells()].concat();
        involved.extend(step.regions().iter().copied().filter_map(sum_block));
        for candidates in [&evidence[..], step.placements(), step.eliminations()] {
            involved.extend(candidates.iter().map(|candidate| candidate.cell()));
        }

        let scans = matches!(step.technique(), Technique::LastCell | Technique::HiddenSingle);
        let marks = if scans && !position.has_marks() {
            Marks::Nowhere
        } else if puzzle.regions().any(|region| region.sum().is_some()) {
            Marks::Involved
        } else {
            Marks::Everywhere
        };
        Self { step: step.clone(), regions, involved, evidence, marks }
    }

    /// Whether `cell`, which may have `marks` from earlier steps, shows its candidates.
    pub(super) fn needs_marks(&self, cell: Cell, marks: DigitSet) -> bool {
        match self.marks {
            Marks::Nowhere => false,
            Marks::Involved if marks.is_empty() => {
                let mut drawn = self.evidence.iter().chain(self.step.eliminations());
                drawn.any(|candidate| candidate.cell() == cell)
            }
            Marks::Involved => self.involved.contains(&cell),
            Marks::Everywhere => true,
        }
    }

    /// Whether the highlight draws `mark` itself, or covers it.
    pub(super) fn replaces(&self, mark: Candidate) -> bool {
        self.is_covered(mark.cell())
            || [&self.evidence[..], self.step.eliminations(), self.step.placements()]
                .iter()
                .any(|candidates| candidates.contains(&mark))
    }

    /// A placed digit fills its cell, unless a chain needs the candidates there.
    fn is_covered(&self, cell: Cell) -> bool {
        self.step.links().is_empty()
            && self.step.placements().iter().any(|placed| placed.cell() == cell)
    }

    /// What lies under the grid's lines.
    pub(super) fn shade(&self, drawing: &mut Drawing, frame: &Frame) {
        drawing.fill(&frame.area(self.regions.iter().copied()), REGION);
        drawing.fill(&frame.area(self.step.cells().iter().copied()), PATTERN);
    }

    /// What lies over them.
    pub(super) fn draw(&self, board: &Board, drawing: &mut Drawing, frame: &Frame) {
        let middle = frame.centre(Cell::new(board.rows / 2, board.cols / 2));
        for link in self.step.links() {
            draw_link(link, middle, drawing, frame);
        }
        for (cell, square) in board.visible().filter(|&(cell, _)| !self.is_covered(cell)) {
            if let Square::White { content: Content::Marks(set), .. } = square {
                for digit in set.iter() {
                    self.draw_mark(Candidate::new(cell, digit), drawing, frame);
                }
            }
        }
        for &placed in self.step.placements() {
            let (centre, size, radius) = if self.is_covered(placed.cell()) {
                (frame.centre(placed.cell()), frame.digit_size(), frame.cell() * 0.39)
            } else {
                (frame.mark_centre(placed), frame.mark_size(), frame.mark_size() * RING * 1.15)
            };
            drawing.fill(Path::default().circle(centre, radius), PLACED);
            let style = TextStyle::new(size).bold().coloured(Colour::WHITE);
            write(drawing, &placed.digit(), centre, style);
        }
    }

    fn draw_mark(&self, mark: Candidate, drawing: &mut Drawing, frame: &Frame) {
        let (centre, size) = (frame.mark_centre(mark), frame.mark_size());
        let radius = size * RING;
        if self.step.eliminations().contains(&mark) {
            let corner = point(radius, radius) * 0.9;
            let mut square = Path::default();
            drawing.fill(square.rectangle(centre - corner, corner * 2.0), Colour::WHITE);
            square.line(centre + corner.quarter_turn(), centre - corner.quarter_turn());
            drawing.stroke(&square, Pen::new(REMOVED, size * 0.11));
        } else if self.evidence.contains(&mark) {
            let mut ring = Path::default();
            drawing.fill(ring.circle(centre, radius), Colour::WHITE);
            drawing.stroke(&ring, Pen::new(EVIDENCE, size * 0.11));
        } else {
            return;
        }
        write(drawing, &mark.digit(), centre, TextStyle::new(size).bold());
    }
}

/// An arrow between the nearest candidates of the link's two nodes. It bows toward the `middle`
/// of the board, and so stays off the border.
fn draw_link(link: &Link, middle: Point, drawing: &mut Drawing, frame: &Frame) {
    let ends = |&from| link.to().iter().map(move |&to| [from, to].map(|at| frame.mark_centre(at)));
    let span = |[from, to]: &[Point; 2]| (*to - *from).length();
    let pairs = link.from().iter().flat_map(ends);
    let Some([from, to]) = pairs.min_by(|one, other| span(one).total_cmp(&span(other))) else {
        return;
    };
    let (size, way) = (frame.mark_size(), to - from);
    // The bow takes the arrow off the marks in line with it. Between neighbouring marks it is
    // all that shows.
    let bow = if way.length() < size * 2.5 { size * 1.5 } else { size * 0.5 + way.length() * 0.04 };
    let bow = way.quarter_turn().with_length(bow);
    let is_inward = (from + bow - middle).length() <= (from - bow - middle).length();
    let bow = if is_inward { bow } else { bow * -1.0 };
    let (leaving, arriving) = (from + way * 0.25 + bow, to - way * 0.25 + bow);
    let start = from + (leaving - from).with_length(size * RING);
    let tip = to + (arriving - to).with_length(size * RING);
    let head = (arriving - to).with_length(size * 0.55);

    let solid = Pen::new(EVIDENCE, size * 0.14);
    let pen = if link.is_strong() { solid } else { solid.dashed(size * 0.3, size * 0.22) };
    drawing.stroke(Path::default().curve(start, [leaving, arriving, tip + head * 0.8]), pen);
    let wing = head.quarter_turn() * 0.45;
    drawing.fill(Path::default().polygon(tip, &[tip + head + wing, tip + head - wing]), EVIDENCE);
}

impl Board {
    /// [`Board::step`], from the bare board of the puzzle. A large one is cut down to the
    /// surroundings of the step before it is filled in, since it has thousands of steps.
    pub(crate) fn close_up<P: Puzzle>(mut self, position: &Position<P>, step: &Step) -> Self {
        /// No Sudoku is cut, nor a Kakuro that can be read whole.
        const LARGEST_WHOLE: usize = 16;
        let highlight = Highlight::new(position, step);
        if self.rows.max(self.cols) > LARGEST_WHOLE {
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
