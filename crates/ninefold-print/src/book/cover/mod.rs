//! The wrap-around cover.
//!
//! ```text
//! ┌──────────────────┬─┬──────────────────┐  a bleed all round
//! │ text             │s│      Title       │
//! │ small puzzles    │p│    ┌────────┐    │
//! │                  │i│    │ puzzle │    │
//! │ logo   [barcode] │n│    └────────┘    │
//! │                  │e│      author      │
//! └──────────────────┴─┴──────────────────┘
//! ```

mod painter;
mod panels;

use self::painter::CoverPainter;
use super::Book;
use crate::drawing::{Colour, Path, Point, point};
use crate::page::{INCH, Rect};
use crate::{Document, Error, Length, PageSize, Picture};

/// What is trimmed off each edge.
const BLEED: f32 = 0.125 * INCH;

/// The distance from text to the trimmed edge, which is enough for every printer.
const SAFE: f32 = 0.5 * INCH;

/// What goes on a [`Book`]'s cover, besides what the book itself has.
///
/// ```
/// use ninefold::{Level, Options, Sudoku};
/// use ninefold_print::{Book, Cover, Layout, Section, Theme};
///
/// let (mut section, made) = (Section::default(), Options::<Sudoku>::default().build("7")?.get(0)?);
/// section.add_puzzle(made.puzzle(), made.solution(), Level::Medium);
/// let mut book = Book::new(Layout::default().theme(Theme::Modern)).title("One");
/// book.add_section(section);
/// let pages = book.typeset()?.page_count();
/// let cover = book.typeset_cover(&Cover::default().text("Just one, for a start."), pages)?;
/// assert_eq!(cover.page_count(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Cover {
    spine: Option<Length>,
    text: Option<String>,
    picture: Option<Picture>,
    colour: Option<Colour>,
}

impl Cover {
    /// Sets the width of the spine, in place of the [printer's](Book::printer) formula.
    #[must_use]
    pub fn spine(self, width: Length) -> Self {
        Self { spine: Some(width), ..self }
    }

    /// Sets the text on the back. The default lists the sections.
    #[must_use]
    pub fn text(self, text: &str) -> Self {
        Self { text: Some(text.trim().to_owned()), ..self }
    }

    /// Puts a picture on the front, in place of the puzzle. The back still shows puzzles.
    #[must_use]
    pub fn picture(self, picture: Picture) -> Self {
        Self { picture: Some(picture), ..self }
    }

    /// Sets the background colour: red, green and blue. By default the title picks one of the
    /// theme's.
    #[must_use]
    pub fn colour(self, colour: [u8; 3]) -> Self {
        Self { colour: Some(Colour(colour)), ..self }
    }
}

impl Book {
    /// Sets the cover of the book, which has this many `pages`: back, spine and front on one page,
    /// with the bleed.
    ///
    /// # Errors
    /// The printer needs a [spine](Cover::spine), or a text or the barcode does not fit.
    pub fn typeset_cover(&self, cover: &Cover, pages: usize) -> Result<Document, Error> {
        let (printer, design) =
            (self.printer.unwrap_or_default(), self.layout.fonts.theme.design());
        let rules = printer.cover_rules(self.paper, pages);
        let spine = cover.spine.map(Length::points).or(rules.spine).ok_or_else(|| {
            Error::new(format!("{printer} publishes no formula for the spine; give its width"))
        })?;
        let trim = self.layout.page.unwrap_or(PageSize::A4).points();
        let panel = |left: f32, width: f32| Rect {
            corner: point(BLEED + left, BLEED),
            size: point(width, trim.y),
        };
        let [back, spine, front] =
            [panel(0.0, trim.x), panel(trim.x, spine), panel(trim.x + spine, trim.x)];
        let whole =
            Rect { corner: Point::default(), size: front.at(1.0, 1.0) + point(BLEED, BLEED) };

        let title = self.printed_title();
        let pick = title
            .chars()
            .fold(0, |sum, letter| (sum + letter as usize) % design.cover_colours.len());
        let ground = cover.colour.unwrap_or(design.cover_colours[pick]);
        let mut painter = CoverPainter::new(self, whole.size, ground)?;
        painter.page.drawing.fill(Path::default().rectangle(whole.corner, whole.size), ground);
        if let Some(pattern) = design.cover_pattern {
            pattern(&mut painter.page.drawing, whole, ground.mixed(painter.ink, 0.09));
        }
        let (size, clearance) = rules.barcode;
        let barcode = Rect { corner: back.at(1.0, 1.0) - size - point(clearance, clearance), size };
        if barcode.corner.x < back.corner.x + clearance / 2.0 || trim.x.min(trim.y) < 3.5 * INCH {
            return Err(Error::new(format!(
                "the page is too small for a cover with {printer}'s barcode"
            )));
        }
        painter.back(cover, back.inset(SAFE), barcode)?;
        painter.front(cover, front.inset(SAFE))?;
        let margin = printer.spine_margin(spine.size.x);
        let lettering = Rect {
            corner: spine.corner + point(margin, SAFE),
            size: spine.size - point(margin, SAFE) * 2.0,
        };
        if !rules.has_spine_text || !painter.spine(lettering)? {
            painter
                .notes
                .push(format!("the spine has no text, since it is too narrow for {printer}"));
        }
        let mut document = Document::new(Some(title), self.layout.fonts.clone());
        (document.author, document.notes) = (self.author.clone(), painter.notes);
        document.pages.push(painter.page);
        Ok(document)
    }
}
