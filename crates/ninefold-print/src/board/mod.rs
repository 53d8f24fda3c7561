//! Drawing a puzzle, a solution, a position or a step. Every output format shares this.
//!
//! All geometry comes from the puzzle's regions and decorations: a heavy line separates two boxes,
//! and a run's sum stands in the block before its first cell.

mod annotations;
mod clues;
mod content;
mod highlight;
mod key;
mod lines;
mod markers;
mod metrics;
mod notes;
#[cfg(all(test, feature = "svg"))]
mod sentence_tests;
mod style;
mod symbols;
#[cfg(all(test, feature = "svg"))]
mod tests;

use std::ops::Range;
use std::sync::Arc;

use ninefold::decoration::Decoration;
use ninefold::{Cell, Digit, DigitSet, Kind, Language, Position, Puzzle, RegionId, Step};

use crate::drawing::{Drawing, Point, point};
use crate::{Background, Error};
use clues::Layer;
use highlight::Highlight;
use metrics::BoardMetrics;
pub(crate) use metrics::Scale;
pub(crate) use style::Palette;
pub use style::Style;
#[cfg(feature = "pages")]
pub(crate) use symbols::SymbolSet;
pub use symbols::Symbols;
use symbols::values_matter;

/// The height of the row of symbols under a grid, in cells.
const LEGEND: f32 = 0.85;

/// Around a picture, in points.
const MARGIN: f32 = 4.0;

/// A picture of one puzzle, solution, position or step.
///
/// Clues are bold, and all other digits are not.
///
/// ```
/// use ninefold::Kakuro;
/// use ninefold_print::{Board, Style};
///
/// let puzzle: Kakuro = r"# 3\ 4\ / \3 . . / \4 . .".parse()?;
/// let svg = Board::new(&puzzle).style(Style::Light).to_svg();
/// assert!(svg.starts_with("<svg"));
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Board {
    rows: usize,
    cols: usize,
    /// In reading order.
    squares: Vec<BoardCell>,
    /// A variant's clues.
    decorations: Arc<[Decoration]>,
    /// How many of the last `decorations` are lines of text that state a rule.
    note_lines: usize,
    /// How many different digits the puzzle has.
    digits: usize,
    /// The rows and the columns that are drawn.
    window: [Range<usize>; 2],
    /// The rows and columns of a box, if all are alike.
    box_size: Option<(usize, usize)>,
    /// Whether a rule uses the digits' values, as a sum does. No symbols can then replace them.
    values_matter: bool,
    pub(crate) palette: Palette,
    background: Background,
    symbols: Symbols,
    has_legend: bool,
    coordinates: bool,
    highlight: Option<Box<Highlight>>,
}

#[derive(Clone, Copy, Debug)]
enum BoardCell {
    Block {
        down: Option<u8>,
        across: Option<u8>,
    },
    /// The cells of a box or a jigsaw's region share a `box_number`. It is 0 outside any.
    White {
        box_number: u16,
        content: Content,
    },
    /// Between overlapping grids.
    Outside,
}

#[derive(Clone, Copy, Debug)]
enum Content {
    Clue(Digit),
    Entry(Digit),
    Marks(DigitSet),
}

impl Board {
    /// The puzzle with its clues.
    pub fn new(puzzle: &impl Puzzle) -> Self {
        let clues = puzzle.grid();
        let square = |cell| {
            match (puzzle.takes_digit(cell), puzzle.kind()) {
                (false, Kind::Kakuro) => return BoardCell::Block { down: None, across: None },
                (false, _) => return BoardCell::Outside,
                _ => {}
            }
            let content = clues[cell].map_or(Content::Marks(DigitSet::EMPTY), Content::Clue);
            BoardCell::White { box_number: 0, content }
        };
        let (rows, cols) = (clues.rows(), clues.cols());
        let mut board = Self {
            rows,
            cols,
            squares: clues.cells().map(square).collect(),
            decorations: puzzle.decorations().into(),
            note_lines: 0,
            digits: puzzle.digits().len(),
            window: [0..rows, 0..cols],
            box_size: box_size(puzzle),
            values_matter: values_matter(puzzle),
            palette: Palette::of(Style::default()),
            background: Background::default(),
            symbols: Symbols::default(),
            has_legend: false,
            coordinates: false,
            highlight: None,
        };
        for region in puzzle.regions() {
            board.add_region(region.id(), region.cells(), region.sum());
        }
        board.language(&Language::default())
    }

    /// The puzzle with the digits of `solution` written in.
    pub fn solved<P: Puzzle>(puzzle: &P, solution: &P) -> Self {
        let digits = solution.grid();
        Self::new(puzzle).with_content(&|cell| {
            let digit = digits.contains(cell).then(|| digits[cell])??;
            (puzzle.grid()[cell].is_none()).then_some(Content::Entry(digit))
        })
    }

    /// The puzzle with the player's entries and pencil marks.
    pub fn position<P: Puzzle>(position: &Position<P>) -> Self {
        Self::new(position.puzzle()).with_marks(position, &|cell| position.marks(cell))
    }

    /// `step` on the position from which it is taken, with the candidates that it needs and with
    /// [coordinates](Board::coordinates).
    ///
    /// It marks what the step's sentence names. Its houses or runs are pale blue and its cells
    /// yellow. Named digits are ringed, removed ones are struck through, and a placed digit is white
    /// on a dark disc. Colour is never the only sign, and the [key](Board::key) explains them all.
    pub fn step<P: Puzzle>(position: &Position<P>, step: &Step) -> Self {
        Self::new(position.puzzle()).with_step(position, Highlight::new(position, step))
    }

    /// Sets the style. The default is [`Style::Classic`].
    #[must_use]
    pub fn style(self, style: Style) -> Self {
        Self { palette: Palette::of(style), ..self }
    }

    /// Sets what lies behind [the picture](Board::to_svg). The default is white.
    #[must_use]
    pub fn background(self, background: Background) -> Self {
        // Inverted, dark blocks would be lighter than the cells.
        let is_inverted = background.is_dark() && self.palette.sum == Palette::CLASSIC.sum;
        Self {
            background,
            palette: if is_inverted { Palette::PALE_BLOCKS } else { self.palette },
            ..self
        }
    }

    /// Sets what stands for the digits.
    ///
    /// # Errors
    /// There are too few or too many of them, or the puzzle has sums or other clues on values.
    pub fn symbols(self, symbols: &Symbols) -> Result<Self, Error> {
        symbols.check(self.digits, self.values_matter)?;
        Ok(Self { symbols: symbols.clone(), ..self })
    }

    /// Lists the symbols under the grid, unless they are digits or numbers.
    pub(crate) fn with_legend(self) -> Self {
        Self { has_legend: self.symbols.hide_values(), ..self }
    }

    /// Sets the language of the lines under a variant that state the rules without a picture, such as
    /// anti-knight. The default is English.
    #[must_use]
    pub fn language(mut self, language: &Language) -> Self {
        if self.decorations.iter().any(|own| matches!(own, Decoration::Note(_))) {
            self.decorations = self.decorations[..self.decorations.len() - self.note_lines].into();
            let top = self.rows as f32 + self.overhang()[1].y;
            let lines = notes::labels(&self.decorations, language, top, self.cols as f32);
            self.note_lines = lines.len();
            self.decorations = self.decorations.iter().cloned().chain(lines).collect();
        }
        self
    }

    /// Whether rows and columns are numbered, along the left and the top.
    #[must_use]
    pub fn coordinates(self, coordinates: bool) -> Self {
        Self { coordinates, ..self }
    }

    /// An `<svg>` element, which also serves as a file. It has no ids, classes or scripts, so
    /// any number can stand in one page.
    ///
    /// A cell is 40 units wide. The margin is 4 units, or 24 on the sides with coordinates.
    #[cfg(feature = "svg")]
    pub fn to_svg(&self) -> String {
        let (Drawing { size, elements }, label) =
            (self.picture(Scale::NATURAL), self.description());
        let tone = crate::drawing::Tone { background: self.background, ..Default::default() };
        let root = crate::output::svg::SvgRoot {
            background: self.background,
            ..crate::output::svg::SvgRoot::new(size, &label)
        };
        std::fmt::from_fn(|f| root.write(f, elements.iter().map(|it| tone.apply(it.clone()))))
            .to_string()
    }

    /// How far its picture without coordinates reaches beyond the grid, in cells: above, to the right,
    /// below and to the left. With them an app can lay its own cells over the picture.
    // Not public API: the JavaScript package gives it to the web page.
    #[doc(hidden)]
    pub fn margins(&self) -> [f32; 4] {
        let [before, after] = self.overhang();
        [before.y, after.x, after.y, before.x].map(|reach| reach + MARGIN / Scale::NATURAL.cell)
    }

    fn with_step<P: Puzzle>(self, position: &Position<P>, highlight: Highlight) -> Self {
        let board = self.with_marks(position, &|cell| highlight.marks_in(position, cell));
        Self { highlight: Some(Box::new(highlight)), coordinates: true, ..board }
    }

    fn with_marks<P: Puzzle>(
        self,
        position: &Position<P>,
        marks: &dyn Fn(Cell) -> DigitSet,
    ) -> Self {
        let puzzle = position.puzzle();
        self.with_content(&|cell| match position.entry(cell) {
            Some(entry) => Some(Content::Entry(entry)),
            None => puzzle.grid()[cell].is_none().then(|| Content::Marks(marks(cell))),
        })
    }

    /// Replaces the content of each visible white cell for which `added` gives one.
    fn with_content(mut self, added: &dyn Fn(Cell) -> Option<Content>) -> Self {
        for cell in self.window_cells() {
            if let Some(BoardCell::White { content, .. }) = self.square_mut(cell) {
                *content = added(cell).unwrap_or(*content);
            }
        }
        self
    }

    fn add_region(&mut self, id: RegionId, cells: &[Cell], sum: Option<u32>) {
        if let RegionId::Box(_) | RegionId::BoxAt(_) | RegionId::Region(_) = id {
            let number = self.offset(cells[0]).map_or(0, |first| first as u16 + 1);
            for &cell in cells {
                if let Some(BoardCell::White { box_number, .. }) = self.square_mut(cell) {
                    *box_number = number;
                }
            }
        }
        // A byte holds any run's sum, and keeps the millions of cells in a large file small.
        let sum = sum.and_then(|sum| u8::try_from(sum).ok());
        match (id, sum_block(id).and_then(|block| self.square_mut(block))) {
            (RegionId::Across(_), Some(BoardCell::Block { across, .. })) => *across = sum,
            (RegionId::Down(_), Some(BoardCell::Block { down, .. })) => *down = sum,
            _ => {}
        }
    }

    fn offset(&self, cell: Cell) -> Option<usize> {
        (cell.row() < self.rows && cell.col() < self.cols)
            .then(|| cell.row() * self.cols + cell.col())
    }

    fn square(&self, cell: Cell) -> Option<BoardCell> {
        let square = self.offset(cell).map(|offset| self.squares[offset]);
        square.filter(|square| !matches!(square, BoardCell::Outside))
    }

    fn square_mut(&mut self, cell: Cell) -> Option<&mut BoardCell> {
        self.offset(cell).map(|offset| &mut self.squares[offset])
    }

    /// In reading order.
    fn window_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let [rows, cols] = self.window.clone();
        rows.flat_map(move |row| cols.clone().map(move |col| Cell::new(row, col)))
    }

    /// The squares in the window, in reading order.
    fn visible(&self) -> impl Iterator<Item = (Cell, BoardCell)> {
        self.window_cells().filter_map(|cell| Some((cell, self.square(cell)?)))
    }

    /// The width and height in cells, with any clues outside the grid.
    pub(crate) fn extent(&self) -> Point {
        let [before, after] = self.overhang();
        let legend = point(0.0, if self.has_legend { LEGEND } else { 0.0 });
        before + point(self.window[1].len() as f32, self.window[0].len() as f32) + after + legend
    }

    /// How far clues outside the grid reach past its top left corner, and past its bottom right
    /// one.
    fn overhang(&self) -> [Point; 2] {
        clues::overhang(&self.decorations, point(self.cols as f32, self.rows as f32))
    }

    fn has_corner_labels(&self) -> bool {
        self.decorations.iter().any(clues::has_corner_label)
    }

    /// The size as users name it, rows first.
    pub(crate) fn size_name(&self) -> String {
        format!("{}x{}", self.rows, self.cols)
    }

    /// For those who cannot see the picture.
    pub(crate) fn description(&self) -> String {
        format!("A {} puzzle grid", self.size_name())
    }

    /// The board without its sums and other clues, which lets an answer key use far smaller cells.
    pub(crate) fn without_sums(mut self) -> Self {
        for square in &mut self.squares {
            if let BoardCell::Block { down, across } = square {
                (*down, *across) = (None, None);
            }
        }
        Self { decorations: Arc::default(), note_lines: 0, ..self }
    }

    /// The board alone, in a narrow margin.
    pub(crate) fn picture(&self, scale: Scale) -> Drawing {
        let before = if self.coordinates { MARGIN + scale.cell / 2.0 } else { MARGIN };
        let corner = point(before, before);
        let mut drawing = Drawing::new(corner + self.extent() * scale.cell + point(MARGIN, MARGIN));
        self.draw(&mut drawing, corner, scale);
        drawing
    }

    /// Draws the board with its top left corner at `corner`. Half of the border, and any
    /// coordinates, lie outside its [extent](Board::extent).
    pub(crate) fn draw(&self, drawing: &mut Drawing, corner: Point, scale: Scale) {
        let metrics = BoardMetrics::new(self, corner, scale);
        let has_boxes =
            self.squares.iter().any(|it| matches!(it, BoardCell::White { box_number: 1.., .. }));
        let for_dark =
            self.background.is_dark().then(|| clues::with_dots_inverted(&self.decorations));
        let decorations = for_dark.as_deref().unwrap_or(&self.decorations);
        let clues = |layer, drawing: &mut _| {
            clues::draw(decorations, (layer, has_boxes), drawing, &metrics)
        };
        lines::shade_boxes(self, drawing, &metrics);
        clues(Layer::Ground, drawing);
        if let Some(highlight) = &self.highlight {
            highlight.shade(drawing, &metrics);
        }
        clues(Layer::UnderLines, drawing);
        lines::draw(self, drawing, &metrics);
        clues(Layer::OverLines, drawing);
        if let Some(highlight) = &self.highlight {
            highlight.draw(self, drawing, &metrics);
        }
        content::draw(self, drawing, &metrics);
    }
}

fn box_size(puzzle: &impl Puzzle) -> Option<(usize, usize)> {
    let first = puzzle.regions().find(|region| matches!(region.id(), RegionId::Box(_)))?;
    let last = first.cells().last()?;
    Some((last.row() + 1, last.col() + 1)).filter(|_| puzzle.grid().rows() == puzzle.digits().len())
}

/// The block that holds the sum of a run.
fn sum_block(region: RegionId) -> Option<Cell> {
    match region {
        RegionId::Across(first) => Some(Cell::new(first.row(), first.col().checked_sub(1)?)),
        RegionId::Down(first) => Some(Cell::new(first.row().checked_sub(1)?, first.col())),
        _ => None,
    }
}
