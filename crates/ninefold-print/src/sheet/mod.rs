//! Loose puzzles, on pages or in one picture.

mod newspaper;
#[cfg(test)]
mod tests;
mod worksheet;

pub use newspaper::Newspaper;

use crate::board::Scale;
use crate::drawing::{Align, Point, TextStyle, point};
use crate::page::{
    Captions, Density, Footprint, Page, PageGeometry, Pagination, Rect, Tile, TypeSizes,
};
use crate::text::{Shaper, one_line};
use crate::{Board, Document, Error, Layout, PageSize};

/// Numbered puzzles, followed by their solutions, without the front matter of a book.
///
/// ```
/// use ninefold::{Solver, Sudoku};
/// use ninefold_print::{Board, Layout, Sheet};
///
/// let puzzle: Sudoku = ".1.....23.....3.".parse()?;
/// let mut sheet = Sheet::new(Layout::default()).title("For the train");
/// sheet.add_puzzle(1, Board::new(&puzzle));
/// sheet.add_solution(1, Board::solved(&puzzle, &Solver::default().solve(&puzzle)?));
/// assert_eq!(sheet.typeset()?.page_count(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sheet {
    layout: Layout,
    title: Option<String>,
    puzzles: Vec<Tile>,
    solutions: Vec<Tile>,
    /// Only a worksheet states any.
    rules: Vec<String>,
    /// The error of the first board that the symbols do not suit, which typesetting returns.
    fault: Option<Error>,
}

impl Sheet {
    /// A sheet without puzzles yet.
    pub fn new(layout: Layout) -> Self {
        Self {
            layout,
            title: None,
            puzzles: Vec::new(),
            solutions: Vec::new(),
            rules: Vec::new(),
            fault: None,
        }
    }

    /// Sets a title for the top of each page.
    #[must_use]
    pub fn title(self, title: &str) -> Self {
        Self { title: Some(one_line(title)), ..self }
    }

    /// Adds a puzzle, in the layout's style and without coordinates.
    pub fn add_puzzle(&mut self, number: u64, board: Board) {
        let tile = self.tile("puzzle", number, board);
        self.puzzles.extend(tile.map(|tile| Tile { board: tile.board.with_legend(), ..tile }));
    }

    /// Adds the solution of puzzle `number`. Solutions come after all puzzles.
    pub fn add_solution(&mut self, number: u64, board: Board) {
        let tile = self.tile("solution", number, board);
        self.solutions.extend(tile);
    }

    /// Sets the sheet on pages. The solutions start on a new one.
    ///
    /// # Errors
    /// The sheet is empty, a grid or the title is too large for the page, or the font lacks a
    /// character.
    pub fn typeset(self) -> Result<Document, Error> {
        let mut document = self.document()?;
        let layout = &self.layout;
        let mut shaper = layout.shaper()?;
        let footprints = self.footprints(&mut shaper)?;
        let geometry = self.geometry(&footprints, &mut document.notes)?;
        // A lone puzzle has the page to itself.
        let is_lone = self.puzzles.len().max(self.solutions.len()) == 1;
        let density = match layout.per_page {
            None if is_lone => Density::AtMost(1),
            _ => layout.density(),
        };
        let (puzzle_footprints, solution_footprints) = footprints.split_at(self.puzzles.len());
        let top = self.worksheet_top(&geometry, &mut shaper)?;
        let lowered =
            geometry.below(top.as_ref().map_or(0.0, |&(_, height)| height), puzzle_footprints);
        let lowered =
            lowered.ok_or_else(|| Error::new("the rules leave no room for a grid on the page"))?;
        let puzzles = Pagination::new(lowered, density, puzzle_footprints);
        let solutions = Pagination::new(
            geometry,
            layout.solutions_per_page.map_or(density, Density::AtMost),
            solution_footprints,
        );
        puzzles.note_lower_density(layout.per_page.unwrap_or(1), &mut document.notes);
        solutions.note_lower_density(
            layout.solutions_per_page.or(layout.per_page).unwrap_or(1),
            &mut document.notes,
        );
        document.puzzle_pages = puzzles.page_numbers(1).collect();
        document.pages = puzzles.set(self.puzzles, 1);
        if let Some((top, _)) = top {
            document
                .pages
                .iter_mut()
                .for_each(|page| page.drawing.elements.extend_from_slice(&top.drawing.elements));
        }
        document.pages.extend(solutions.set(self.solutions, document.pages.len() + 1));

        let is_numbered = document.pages.len() > 1;
        for (number, page) in (1..).zip(&mut document.pages) {
            page.tone = layout.tone();
            if let Some(title) = &self.title {
                write_title(page, &mut shaper, title, geometry.head_room(number), geometry.sizes)?;
            }
            if is_numbered {
                geometry.foot(page, number);
            }
        }
        Ok(document)
    }

    /// Sets the sheet as one picture that is as large as its grids need. A lone grid without a
    /// title is the whole picture, ready to be placed in another program.
    ///
    /// # Errors
    /// The sheet is empty, or the font lacks a character.
    pub fn typeset_as_picture(mut self) -> Result<Document, Error> {
        let (mut document, tone) = (self.document()?, self.layout.tone());
        document.puzzle_pages = vec![1; self.puzzles.len()];
        let smallest_text = self.layout.smallest_text();
        let mut tiles: Vec<&mut Tile> =
            self.puzzles.iter_mut().chain(&mut self.solutions).collect();
        let cells = tiles.iter().map(|tile| tile.board.smallest_cell(smallest_text));
        let scale = Scale { cell: cells.fold(Scale::NATURAL.cell, f32::max), smallest_text };
        if let [lone] = &mut tiles[..] {
            lone.heading.clear();
            if self.title.is_none() {
                document.pages.push(Page { tone, ..lone.board.picture(scale).into() });
                return Ok(document);
            }
        }
        document.pages.push(Page { tone, ..self.gallery(scale.cell)? });
        Ok(document)
    }

    /// One page with the puzzles in a roughly square grid, and the solutions below them.
    fn gallery(self, cell: f32) -> Result<Page, Error> {
        const GAP: Point = point(28.0, 20.0);
        let mut shaper = self.layout.shaper()?;
        let footprints = self.footprints(&mut shaper)?;
        let sizes = TypeSizes { normal: 18.0, small: 16.0, smallest: self.layout.smallest_text() };
        let captions = Captions::full(sizes);
        let rooms = footprints.iter().map(|footprint| footprint.room(&captions, cell));
        let mut slot = rooms.fold(Point::default(), Point::max);

        let count = self.puzzles.len();
        let cols = (1..)
            .find(|cols| cols * cols >= footprints.len())
            .unwrap_or(1)
            .min(footprints.len())
            .min(count.max(2));
        let first_solution = if count == 1 { 1 } else { count.next_multiple_of(cols) };
        let places: Vec<usize> =
            (0..count).chain(first_solution..).take(footprints.len()).collect();
        let rows = places.last().map_or(1, |last| last / cols + 1);

        let mut corner = GAP;
        if let Some(title) = &self.title {
            let width = shaper.width(title, TextStyle::new(sizes.small).bold())?;
            slot.x = slot.x.max((width + 1.0) / cols as f32);
            corner.y += sizes.head();
        }
        let pitch = slot + GAP;
        let mut page = Page::new(corner + point(pitch.x * cols as f32, pitch.y * rows as f32));
        if let Some(title) = &self.title {
            let room = Rect { corner: GAP, size: page.drawing.size - GAP * 2.0 };
            write_title(&mut page, &mut shaper, title, room, sizes)?;
        }
        let tiles = self.puzzles.into_iter().chain(self.solutions);
        for ((tile, footprint), place) in tiles.zip(&footprints).zip(places) {
            let offset = point((place % cols) as f32 * pitch.x, (place / cols) as f32 * pitch.y);
            tile.place(
                &mut page,
                footprint,
                &captions,
                Rect { corner: corner + offset, size: slot },
                cell,
            );
        }
        Ok(page)
    }

    /// `None` if the symbols do not suit `board`, which becomes the sheet's fault.
    fn tile(&mut self, caption: &str, number: u64, board: Board) -> Option<Tile> {
        let heading = self.layout.strings.fill(caption, &[("number", &number)]);
        match board.symbols(&self.layout.symbols) {
            Ok(board) => Some(Tile::new(self.layout.styled(board).coordinates(false), heading)),
            Err(fault) => {
                self.fault.get_or_insert_with(|| fault.about(&heading));
                None
            }
        }
    }

    fn document(&self) -> Result<Document, Error> {
        self.fault
            .clone()
            .map_or_else(|| Ok(Document::new(self.title.clone(), self.layout.fonts.clone())), Err)
    }

    fn footprints(&self, shaper: &mut Shaper<'_>) -> Result<Vec<Footprint>, Error> {
        if self.puzzles.is_empty() && self.solutions.is_empty() {
            return Err(Error::new("there is no puzzle to print"));
        }
        Footprint::of_all(
            self.puzzles.iter().chain(&self.solutions),
            shaper,
            self.layout.smallest_text(),
        )
    }

    fn geometry(
        &self,
        footprints: &[Footprint],
        notes: &mut Vec<String>,
    ) -> Result<PageGeometry, Error> {
        let layout = &self.layout;
        if let Some(page) = layout.page {
            return PageGeometry::require(layout, page, None, footprints);
        }
        Ok(PageGeometry::fitting(layout, PageSize::A4, None, footprints).unwrap_or_else(|| {
            let geometry = PageGeometry::enlarged(layout, PageSize::A4, None, footprints);
            notes.push(format!(
                "the page is {} instead of a4, to keep all text at {} pt or more",
                geometry.page,
                layout.smallest_text()
            ));
            geometry
        }))
    }
}

/// Writes `title` on one line at the top of `room`, as large as it fits.
fn write_title(
    page: &mut Page,
    shaper: &mut Shaper<'_>,
    title: &str,
    room: Rect,
    sizes: TypeSizes,
) -> Result<(), Error> {
    let unit = TextStyle::new(1.0).bold().aligned(Align::Centre);
    let size = (room.size.x / shaper.width(title, unit)?).min(sizes.small * 1.8);
    if size < sizes.smallest {
        return Err(Error::new("the title is too long for the top of a page"));
    }
    let at = room.corner + point(room.size.x / 2.0, sizes.small * 1.7);
    page.drawing.text(title, at, TextStyle { size, ..unit });
    Ok(())
}
