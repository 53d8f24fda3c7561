//! What sheets and books share: the page, its margins, and the places of grids and text on it.

mod flow;
mod geometry;
mod inserts;
#[cfg(test)]
pub(crate) mod inspect;
mod measures;
mod picture;
mod size;
mod tile;
mod tiling;

pub(crate) use flow::TextFlow;
pub(crate) use geometry::{Margins, PageGeometry};
pub(crate) use inserts::Figure;
pub(crate) use measures::{Rect, TypeSizes};
pub use picture::Picture;
#[cfg(feature = "pdf")]
pub(crate) use picture::Pixels;
pub(crate) use size::{INCH, whole_millimetres};
pub use size::{Length, PageSize};
pub(crate) use tile::{Captions, Footprint, Tile};
pub(crate) use tiling::{Density, Pagination, checked_count};

use crate::board::{Palette, Scale};
use crate::drawing::{Colour, Drawing, Element, Point, SMALLEST_TEXT, Tone};
use crate::text::{Fonts, Shaper};
use crate::{Background, Board, Error, Font, Strings, Style, Symbols, Theme};

/// The smallest text in large print.
const LARGE_TEXT: f32 = 16.0;

/// How a [`Sheet`](crate::Sheet) or a [`Book`](crate::Book) is set.
///
/// ```
/// use ninefold_print::{Layout, Style};
///
/// let layout = Layout::default().page("6x9in".parse()?).per_page(2)?.style(Style::Light);
/// # Ok::<(), ninefold_print::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Layout {
    pub(crate) page: Option<PageSize>,
    pub(crate) per_page: Option<usize>,
    pub(crate) large_print: bool,
    pub(crate) solutions_per_page: Option<usize>,
    pub(crate) style: Option<Style>,
    pub(crate) fonts: Fonts,
    pub(crate) symbols: Symbols,
    pub(crate) background: Background,
    /// The narrowest margin that the printer allows.
    pub(crate) least_margin: Option<f32>,
    pub(crate) strings: Strings,
}

impl Layout {
    /// Sets the trim size. The default is A4, which a sheet enlarges if a puzzle needs it.
    #[must_use]
    pub fn page(self, size: PageSize) -> Self {
        Self { page: Some(size), ..self }
    }

    /// Sets how many puzzles go on a page. Fewer do where the text would get too small, and the
    /// [document's notes](crate::Document::notes) say so. The default is as many as leave room
    /// to write in the cells.
    ///
    /// # Errors
    /// The count is not 1, 2, 4, 6, 9 or 12.
    pub fn per_page(self, count: usize) -> Result<Self, Error> {
        Ok(Self { per_page: Some(checked_count(count, 12)?), ..self })
    }

    /// Sets how many solutions go on a page, or fewer as for the puzzles. The default is as many as can be
    /// read in a book, and as for the puzzles on a sheet.
    ///
    /// # Errors
    /// The count is not 1, 2, 4, 6, 9, 12, 16 or 20.
    pub fn solutions_per_page(self, count: usize) -> Result<Self, Error> {
        Ok(Self { solutions_per_page: Some(checked_count(count, 20)?), ..self })
    }

    /// Sets the theme, which chooses the typefaces and the ornaments.
    #[must_use]
    pub fn theme(mut self, theme: Theme) -> Self {
        self.fonts.theme = theme;
        self
    }

    /// Sets what stands for the digits. If they do not suit a puzzle, typesetting fails.
    #[must_use]
    pub fn symbols(self, symbols: Symbols) -> Self {
        Self { symbols, ..self }
    }

    /// Sets what lies behind the pages or the picture.
    #[must_use]
    pub fn background(self, background: Background) -> Self {
        Self { background, ..self }
    }

    /// Whether all text, sums and answers included, is at least 16 pt instead of 7 pt.
    #[must_use]
    pub fn large_print(self, large_print: bool) -> Self {
        Self { large_print, ..self }
    }

    /// Sets the style of all grids. The default is the theme's.
    #[must_use]
    pub fn style(self, style: Style) -> Self {
        Self { style: Some(style), ..self }
    }

    /// Sets the font of all text outside the grids.
    #[must_use]
    pub fn font(mut self, font: Font) -> Self {
        self.fonts.regular = Some(font);
        self
    }

    /// Sets a second font for what is bold, such as headings and clues.
    #[must_use]
    pub fn bold_font(mut self, font: Font) -> Self {
        self.fonts.bold = Some(font);
        self
    }

    /// Replaces the printed wording.
    #[must_use]
    pub fn strings(self, mut strings: Strings) -> Self {
        strings.language = self.strings.language.clone();
        Self { strings, ..self }
    }

    /// Sets the language of all wording that the [strings](Layout::strings) do not replace.
    #[must_use]
    pub fn language(mut self, language: ninefold::Language) -> Self {
        self.strings.language = language;
        self
    }

    pub(crate) fn smallest_text(&self) -> f32 {
        if self.large_print { LARGE_TEXT } else { SMALLEST_TEXT }
    }

    pub(crate) fn shaper(&self) -> Result<Shaper<'_>, Error> {
        Shaper::new(&self.fonts)
    }

    pub(crate) fn tone(&self) -> Tone {
        let has_black_text = self.large_print && self.fonts.theme.is_designed();
        Tone { background: self.background, has_black_text, is_grey: false }
    }

    /// `board` in this layout's colours and language.
    pub(crate) fn styled(&self, mut board: Board) -> Board {
        board.palette = self.style.map_or(self.fonts.theme.design().palette, Palette::of);
        if self.tone().has_black_text {
            board.palette = Palette { boxes: board.palette.boxes, ..Palette::PALE_BLOCKS };
        }
        board.background(self.background).language(&self.strings.language)
    }

    /// The same for a step, whose signs need pale blocks and lines.
    pub(crate) fn styled_for_step(&self, board: Board) -> Board {
        self.styled(board).style(Style::Light)
    }

    pub(crate) fn density(&self) -> Density {
        self.per_page.map_or(Density::Comfortable, Density::AtMost)
    }
}

/// A page whose boards are drawn only when it is written, since a drawn board takes ten times
/// the memory.
#[derive(Clone, Debug)]
pub(crate) struct Page {
    pub(crate) drawing: Drawing,
    pub(crate) boards: Vec<(Board, Point, Scale)>,
    /// They lie on top of all else.
    pub(crate) pictures: Vec<PlacedPicture>,
    pub(crate) tone: Tone,
}

#[derive(Clone, Debug)]
pub(crate) struct PlacedPicture {
    pub(crate) picture: Picture,
    pub(crate) area: Rect,
    /// What shows where it is transparent.
    pub(crate) ground: Colour,
}

impl Page {
    pub(crate) fn new(size: Point) -> Self {
        Drawing::new(size).into()
    }

    pub(crate) fn draw(&self) -> Drawing {
        Drawing { size: self.drawing.size, elements: self.elements().collect() }
    }

    /// Draws one board at a time, since a picture can have thousands.
    pub(crate) fn elements(&self) -> impl Iterator<Item = Element> {
        let boards = self.boards.iter().flat_map(|(board, corner, scale)| {
            let mut drawing = Drawing::new(self.drawing.size);
            board.draw(&mut drawing, *corner, *scale);
            drawing.elements
        });
        self.drawing.elements.iter().cloned().chain(boards).map(|element| self.tone.apply(element))
    }
}

impl From<Drawing> for Page {
    fn from(drawing: Drawing) -> Self {
        Self { drawing, boards: Vec::new(), pictures: Vec::new(), tone: Tone::default() }
    }
}
