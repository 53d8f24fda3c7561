//! Finished pages, ready for any output format.

use crate::drawing::{Element, Point, point};
use crate::page::Page;
use crate::text::Fonts;
use crate::{Background, Error};

/// The typeset pages of a [`Sheet`](crate::Sheet) or a [`Book`](crate::Book).
///
/// ```
/// use ninefold::Sudoku;
/// use ninefold_print::{Board, Layout, Sheet};
///
/// let mut sheet = Sheet::new(Layout::default());
/// sheet.add_puzzle(1, Board::new(&".1.....23.....3.".parse::<Sudoku>()?));
/// let document = sheet.typeset_as_picture()?;
/// # #[cfg(feature = "pdf")]
/// assert!(document.to_pdf()?.starts_with(b"%PDF"));
/// # #[cfg(feature = "png")]
/// assert!(document.to_png()?.starts_with(b"\x89PNG"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Document {
    pub(crate) pages: Vec<Page>,
    pub(crate) fonts: Fonts,
    pub(crate) title: Option<String>,
    pub(crate) author: Option<String>,
    /// Headings with the numbers of their pages.
    pub(crate) bookmarks: Vec<(String, usize)>,
    pub(crate) puzzle_pages: Vec<usize>,
    pub(crate) notes: Vec<String>,
    pub(crate) printer_refusal: Option<Error>,
}

impl Document {
    /// As yet without pages.
    pub(crate) fn new(title: Option<String>, fonts: Fonts) -> Self {
        Self {
            pages: Vec::new(),
            fonts,
            title,
            author: None,
            bookmarks: Vec::new(),
            puzzle_pages: Vec::new(),
            notes: Vec::new(),
            printer_refusal: None,
        }
    }

    /// The number of pages.
    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// For each puzzle in order, the page that it stands on, counted from 1. That is also the
    /// number printed on the page.
    pub fn puzzle_pages(&self) -> &[usize] {
        &self.puzzle_pages
    }

    /// Where the pages differ from the [`Layout`](crate::Layout) asked for, and why.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// For a book that no [`Printer`](crate::Printer) would take, why the default one would not.
    // Not public API: the commands turn it into a warning. Others name a printer.
    #[doc(hidden)]
    pub fn printer_refusal(&self) -> Option<&Error> {
        self.printer_refusal.as_ref()
    }

    /// A vector PDF with all its fonts embedded.
    ///
    /// # Errors
    /// The font lacks a character, or is damaged.
    #[cfg(feature = "pdf")]
    pub fn to_pdf(&self) -> Result<Vec<u8>, Error> {
        super::pdf::write(self)
    }

    /// All pages, one below the other, as SVG. Its text takes the viewer's fonts.
    #[cfg(feature = "svg")]
    pub fn to_svg(&self) -> String {
        self.svg().to_string()
    }

    /// Writes [the same SVG](Document::to_svg) in many small pieces, without holding it in memory.
    ///
    /// # Errors
    /// Writing fails.
    #[cfg(feature = "svg")]
    pub fn write_svg(&self, mut out: impl std::io::Write) -> std::io::Result<()> {
        write!(out, "{}", self.svg())
    }

    /// All pages, one below the other, as a PNG of 300 dots per inch. A very large picture has
    /// fewer, down to 75.
    ///
    /// # Errors
    /// The picture is too large even then, or the font lacks a character.
    #[cfg(feature = "png")]
    pub fn to_png(&self) -> Result<Vec<u8>, Error> {
        super::png::write(self.size(), self.elements(), &self.fonts, self.background())
    }

    #[cfg(feature = "svg")]
    fn svg(&self) -> impl std::fmt::Display {
        let description = self.title.as_deref().unwrap_or("Puzzles");
        let (background, fonts) =
            (self.background(), self.fonts.theme.design().fonts.map(|it| it.1));
        let root =
            crate::output::svg::SvgRoot { size: self.size(), description, background, fonts };
        std::fmt::from_fn(move |f| root.write(f, self.elements()))
    }

    fn background(&self) -> Background {
        self.pages.first().map(|page| page.tone.background).unwrap_or_default()
    }

    /// Of all pages, one below the other.
    fn size(&self) -> Point {
        self.pages.iter().map(|page| page.drawing.size).fold(Point::default(), Point::above)
    }

    /// Of all pages, one below the other.
    fn elements(&self) -> impl Iterator<Item = Element> {
        let mut top = 0.0;
        self.pages.iter().flat_map(move |page| {
            let by = point(0.0, top);
            top += page.drawing.size.y;
            page.elements().map(move |element| element.shifted(by))
        })
    }
}
