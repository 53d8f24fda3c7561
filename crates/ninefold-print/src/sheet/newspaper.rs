//! A puzzle for a newspaper.
//!
//! ```text
//! Caption
//! ┌────────────────┐  Level
//! │                │  ●●●○○○
//! │     puzzle     │  Previous solution
//! │                │  ┌──────┐
//! └────────────────┘  └──────┘
//! ```

use ninefold::Level;

use crate::board::Scale;
use crate::drawing::{Point, TextStyle, point};
use crate::page::{Page, whole_millimetres};
use crate::text::Shaper;
use crate::theme::PIPS_WIDTH;
use crate::{Board, Document, Error, Layout, Length};

/// Room for half of a grid's border.
const EDGE: f32 = 2.0;

/// The width of a solution, as a share of the puzzle's.
const SIDE_SHARE: f32 = 0.4;

/// A series of puzzles for a newspaper, each on a page that is just large enough.
///
/// ```
/// use ninefold::{Level, Solver, Sudoku};
/// use ninefold_print::{Board, Layout, Newspaper};
///
/// let puzzle: Sudoku = ".1.....23.....3.".parse()?;
/// let solved = Board::solved(&puzzle, &Solver::default().solve(&puzzle)?);
/// let mut newspaper = Newspaper::new(Layout::default(), "60mm".parse()?);
/// newspaper.add_puzzle("Monday", Level::Easy, Board::new(&puzzle), solved)?;
/// assert_eq!(newspaper.take_pages().page_count(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Newspaper {
    layout: Layout,
    width: f32,
    previous: Option<Board>,
    pages: Vec<Page>,
}

impl Newspaper {
    /// Each puzzle's grid will be `width` wide.
    pub fn new(layout: Layout, width: Length) -> Self {
        Self { layout, width: width.points(), previous: None, pages: Vec::new() }
    }

    /// A caption that only says which puzzle it is, in the layout's language.
    // Not public API: the default caption of the command `print`.
    #[doc(hidden)]
    pub fn caption_for(&self, number: u64) -> String {
        self.layout.strings.fill("puzzle", &[("number", &number)])
    }

    /// Adds a page with `puzzle`, and with the solution of the puzzle before it.
    ///
    /// # Errors
    /// The width is too small for the grid's text, the caption is over 1,000 bytes, or the font lacks a
    /// character.
    pub fn add_puzzle(
        &mut self,
        caption: &str,
        level: Level,
        puzzle: Board,
        solution: Board,
    ) -> Result<(), Error> {
        let (layout, smallest_text) = (&self.layout, self.layout.smallest_text());
        let puzzle = layout.styled(puzzle.symbols(&layout.symbols)?.with_legend());
        let solution = layout.styled(solution.symbols(&layout.symbols)?.without_sums());
        let (cell, needed) = (self.width / puzzle.extent().x, puzzle.smallest_cell(smallest_text));
        if cell < needed {
            let (size, least) = (puzzle.size_name(), whole_millimetres(needed * puzzle.extent().x));
            return Err(Error::new(format!(
                "a {size} grid needs a width of {least}mm for text of {smallest_text} pt"
            )));
        }
        if caption.len() > 1000 {
            return Err(Error::new("the limit for a caption is 1,000 bytes"));
        }
        let small = TextStyle::new((self.width / 28.0).clamp(smallest_text, smallest_text + 3.0));
        // The first puzzle leaves the same room, so that all fit the same place.
        let shown = self.previous.as_ref().unwrap_or(&solution);
        let small_cell =
            (self.width * SIDE_SHARE / shown.extent().x).max(shown.smallest_cell(smallest_text));
        let (grid, answer) = (puzzle.extent() * cell, shown.extent() * small_cell);
        let (radius, left) = (small.size * 0.42, EDGE + grid.x + small.size * 1.2);
        let side = answer.x.max(PIPS_WIDTH * radius);

        let (mut page, shaper) = (Page::new(Point::default()), layout.shaper()?);
        let heading = TextStyle::new(small.size * 1.45).bold();
        let top =
            write(&mut page, &shaper, (caption, heading), point(EDGE, 0.0), left + side - EDGE)?
                + small.size * 0.5;
        let name = layout.strings.get(level.name());
        let mut y = write(
            &mut page,
            &shaper,
            (&name, small.bold()),
            point(left, top - small.size * 0.25),
            side,
        )?;
        layout.fonts.theme.design().pips(
            &mut page.drawing,
            point(left - radius * 0.3, y + radius * 1.8),
            radius,
            level,
        );
        let label = layout.strings.say("previous-solution", &[]);
        let label_height =
            (shaper.wrap(&label, small, side)?.len() as f32 * 1.2 + 0.5) * small.size;
        y = (y + radius * 4.0 + label_height).max(top + grid.y - answer.y);
        if let Some(previous) = self.previous.replace(solution) {
            write(&mut page, &shaper, (&label, small), point(left, y - label_height), side)?;
            page.boards.push((previous, point(left, y), Scale { cell: small_cell, smallest_text }));
        }
        page.boards.push((puzzle, point(EDGE, top), Scale { cell, smallest_text }));
        (page.drawing.size, page.tone) =
            (point(left + side + EDGE, y + answer.y + EDGE), layout.tone());
        self.pages.push(page);
        Ok(())
    }

    /// Takes out the pages that were added since the last call. The next puzzle still shows the
    /// solution of the last.
    pub fn take_pages(&mut self) -> Document {
        let pages = std::mem::take(&mut self.pages);
        let puzzle_pages = (1..=pages.len()).collect();
        Document { pages, puzzle_pages, ..Document::new(None, self.layout.fonts.clone()) }
    }
}

/// Writes lines of at most `width` from `corner` down, and returns where they end.
fn write(
    page: &mut Page,
    shaper: &Shaper<'_>,
    (text, style): (&str, TextStyle),
    mut corner: Point,
    width: f32,
) -> Result<f32, Error> {
    for line in shaper.wrap(text, style, width)? {
        page.drawing.text(line, corner + point(0.0, style.size), style);
        corner.y += style.size * 1.2;
    }
    Ok(corner.y)
}
