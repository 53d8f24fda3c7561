//! Where the parts of a board go, and how large they are.

use ninefold::{Candidate, Cell};

use super::symbols::SymbolSet;
use super::{Board, BoardCell, Content, clues};
use crate::drawing::{Path, Point, SMALLEST_TEXT, point};

/// The size at which a board is drawn.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scale {
    /// The side of a cell.
    pub(crate) cell: f32,
    /// Text grows beyond its usual share of the cell to reach this size.
    pub(crate) smallest_text: f32,
}

impl Scale {
    /// For a board that no page confines.
    pub(crate) const NATURAL: Self = Self { cell: 40.0, smallest_text: SMALLEST_TEXT };
}

/// A font size as a share of the cell.
#[derive(Clone, Copy)]
struct FontShare {
    usual: f32,
    /// The most at which the text keeps clear of the lines.
    largest: f32,
}

const DIGIT: FontShare = FontShare { usual: 0.62, largest: 0.8 };
/// For cells that may hold a number of two digits.
const NUMBER: FontShare = FontShare { usual: 0.52, largest: 0.64 };
/// Two digits are 1.11 wide and 0.7 high, and both together must fit along a triangle's side.
const SUM: FontShare = FontShare { usual: 0.36, largest: 0.44 };
/// The number in the corner of a cage.
const LABEL: FontShare = FontShare { usual: 0.25, largest: 0.32 };
/// How much larger than usual the text of a variant's other clues may be.
const CLUE_GROWTH: f32 = 1.25;
/// The widest border. Half of it lies outside the cells.
const HEAVIEST: f32 = 3.0;

/// Pencil marks stand in a small grid, each digit at its own place.
#[derive(Clone, Copy)]
struct MarkGrid {
    cols: usize,
    rows: usize,
    /// The share of the cell's width and height that the marks spread over, and their middle.
    spread: Point,
    middle: Point,
}

impl MarkGrid {
    fn of(board: &Board) -> Self {
        let cols = (2..4).find(|cols| cols * cols >= board.digits).unwrap_or(4);
        let (spread, middle) = match board.has_corner_labels() {
            // The marks stay below the cages' labels and inside their outlines.
            true => (point(0.8, 0.64), point(0.5, 0.595)),
            false => (point(0.9, 0.9), point(0.5, 0.5)),
        };
        Self { cols, rows: board.digits.div_ceil(cols), spread, middle }
    }

    fn share(self) -> FontShare {
        let pitch = self.spread.x.min(self.spread.y * 1.2) / self.cols.max(3) as f32;
        FontShare { usual: 0.9 * pitch, largest: 1.1 * pitch }
    }
}

impl Board {
    fn digit_share(&self) -> FontShare {
        if self.symbols.0 == SymbolSet::Numbers && self.digits > 9 { NUMBER } else { DIGIT }
    }

    /// The smallest cell in which all of the board's text can be `text_size` large.
    pub(crate) fn smallest_cell(&self, text_size: f32) -> f32 {
        let marks = MarkGrid::of(self).share();
        let share = |square: &BoardCell| match *square {
            BoardCell::Block { down, across } if down.or(across).is_some() => SUM,
            BoardCell::White { content: Content::Marks(set), .. } if !set.is_empty() => marks,
            _ => DIGIT,
        };
        let tightest = self.squares.iter().map(|square| share(square).largest);
        let clues =
            self.decorations.iter().filter_map(clues::smallest_text).map(|size| size * CLUE_GROWTH);
        let tightest =
            tightest.chain(clues).chain(self.has_corner_labels().then_some(LABEL.largest));
        text_size / tightest.fold(self.digit_share().largest, f32::min)
    }
}

/// Where a board's cells lie in a drawing, and the sizes of its text and lines.
pub(super) struct BoardMetrics {
    /// The top left corner of r1c1, even if a close-up leaves that cell out.
    origin: Point,
    scale: Scale,
    marks: MarkGrid,
    digit: FontShare,
}

impl BoardMetrics {
    pub(super) fn new(board: &Board, corner: Point, scale: Scale) -> Self {
        let hidden = point(board.window[1].start as f32, board.window[0].start as f32);
        let origin = corner + (board.overhang()[0] - hidden) * scale.cell;
        Self { origin, scale, marks: MarkGrid::of(board), digit: board.digit_share() }
    }

    pub(super) fn cell(&self) -> f32 {
        self.scale.cell
    }

    /// A point in `cell`, from (0, 0) at its top left to (1, 1) at its bottom right.
    pub(super) fn within(&self, cell: Cell, x: f32, y: f32) -> Point {
        self.origin + point(cell.col() as f32 + x, cell.row() as f32 + y) * self.cell()
    }

    pub(super) fn centre(&self, cell: Cell) -> Point {
        self.within(cell, 0.5, 0.5)
    }

    pub(super) fn mark_centre(&self, mark: Candidate) -> Point {
        let MarkGrid { cols, rows, spread, middle } = self.marks;
        let index = usize::from(mark.digit().get()) - 1;
        let place = |index: usize, count: usize| (index as f32 + 0.5) / count as f32 - 0.5;
        let (x, y) = (spread.x * place(index % cols, cols), spread.y * place(index / cols, rows));
        self.within(mark.cell(), middle.x + x, middle.y + y)
    }

    /// The area of `cells` as one path, so that no seam shows between them.
    pub(super) fn area(&self, cells: impl IntoIterator<Item = Cell>) -> Path {
        let mut path = Path::default();
        for cell in cells {
            path.rectangle(self.within(cell, 0.0, 0.0), point(self.cell(), self.cell()));
        }
        path
    }

    pub(super) fn digit_size(&self) -> f32 {
        // The digits of an answer key take more of their small cells.
        self.text_size(self.digit).max((self.cell() * self.digit.largest * 0.9).min(10.0))
    }

    pub(super) fn sum_size(&self) -> f32 {
        self.text_size(SUM)
    }

    pub(super) fn mark_size(&self) -> f32 {
        self.text_size(self.marks.share())
    }

    pub(super) fn label_size(&self) -> f32 {
        self.text_size(LABEL)
    }

    pub(super) fn heavy_line(&self) -> f32 {
        (self.cell() * 0.075).clamp(1.6, HEAVIEST)
    }

    /// The size of text that takes this `share` of the cell, or more if that would be too small.
    pub(super) fn at_least(&self, share: f32) -> f32 {
        (share * self.cell()).max(self.scale.smallest_text)
    }

    fn text_size(&self, share: FontShare) -> f32 {
        self.at_least(share.usual)
    }
}
