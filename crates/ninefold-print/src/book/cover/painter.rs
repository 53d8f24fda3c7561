//! The tools for drawing a cover: text that shrinks to fit, cards with a puzzle, and pictures.

use crate::board::Scale;
use crate::book::Book;
use crate::book::section::SectionEntry;
use crate::drawing::{Colour, Path, Point, SMALLEST_TEXT, TextStyle, point};
use crate::page::{Page, PlacedPicture, Rect};
use crate::text::Shaper;
use crate::theme::ThemeDesign;
use crate::{Error, Picture};

/// No text that fits a cover is longer, in bytes.
const LONGEST_TEXT: usize = 10_000;

pub(super) struct CoverPainter<'a> {
    pub(super) book: &'a Book,
    pub(super) design: &'static ThemeDesign,
    pub(super) shaper: Shaper<'a>,
    pub(super) page: Page,
    pub(super) notes: Vec<String>,
    pub(super) ground: Colour,
    /// For text, and for what should stand out from that.
    pub(super) ink: Colour,
    pub(super) accent: Colour,
}

/// Text that is broken into lines.
pub(super) struct TextBlock {
    lines: Vec<String>,
    style: TextStyle,
}

impl TextBlock {
    /// Large type needs less space between its lines.
    fn leading(&self) -> f32 {
        self.style.size * if self.style.size > 20.0 { 1.1 } else { 1.4 }
    }

    pub(super) fn height(&self) -> f32 {
        self.lines.len() as f32 * self.leading()
    }
}

impl<'a> CoverPainter<'a> {
    pub(super) fn new(book: &'a Book, size: Point, ground: Colour) -> Result<Self, Error> {
        let (design, is_light) = (book.layout.fonts.theme.design(), ground.lightness() > 160);
        let (ink, accent) = match is_light {
            true => (Colour::BLACK, ground.mixed(Colour::BLACK, 0.75)),
            false => (Colour::WHITE, design.cover_accent),
        };
        let (shaper, page) = (book.layout.shaper()?, Page::new(size));
        Ok(Self { book, design, shaper, page, notes: Vec::new(), ground, ink, accent })
    }

    /// Wraps `text` in the largest size, up to that of `style`, that fits `room`. A word is cut
    /// only as a last resort. `name` is for the error.
    pub(super) fn fit(
        &mut self,
        name: &str,
        text: &str,
        mut style: TextStyle,
        room: Point,
    ) -> Result<TextBlock, Error> {
        let too_long = || Error::new(format!("{name} is too long for the cover"));
        if text.len() > LONGEST_TEXT {
            return Err(too_long());
        }
        let widest = self.shaper.widest_word(text, style)?;
        style.size *= (room.x * 0.99 / widest).clamp(0.4, 1.0);
        while style.size >= SMALLEST_TEXT {
            let block = TextBlock { lines: self.shaper.wrap_evenly(text, style, room.x)?, style };
            if block.height() <= room.y {
                return Ok(block);
            }
            style.size *= 0.95;
        }
        Err(too_long())
    }

    pub(super) fn write(&mut self, block: TextBlock, area: Rect) {
        let (leading, style) = (block.leading(), block.style);
        let mut at = area.at(style.align.share(), 0.0) + point(0.0, style.size * 0.92);
        for line in block.lines {
            self.page.drawing.text(line, at, style);
            at.y += leading;
        }
    }

    /// Draws the puzzle of `entry` on a white card, as large as fits `room`. `share` aligns it,
    /// from 0 at the left to 1 at the right.
    pub(super) fn card(&mut self, entry: &SectionEntry, room: Rect, share: f32) {
        const PADDING: f32 = 0.05;
        let (board, padding) = (entry.puzzle.clone(), room.size.x.min(room.size.y) * PADDING);
        let (inner, extent) = (room.inset(padding).size, board.extent());
        let cell = (inner.x / extent.x).min(inner.y / extent.y);
        let size = extent * cell + point(padding, padding) * 2.0;
        let corner =
            room.corner + point((room.size.x - size.x) * share, (room.size.y - size.y) / 2.0);
        let (radius, drop) = (self.design.card_radius.min(padding * 1.5), padding * 0.4);
        let shadow = self.ground.mixed(Colour::BLACK, 0.35);
        self.page
            .drawing
            .fill(&Path::rounded_rectangle(corner + point(drop, drop), size, radius), shadow);
        self.page.drawing.fill(&Path::rounded_rectangle(corner, size, radius), Colour::WHITE);
        // This puzzle is for looking at, so its text may be smaller than in the book.
        let scale = Scale { cell, smallest_text: 0.0 };
        self.page.boards.push((board, corner + point(padding, padding), scale));
    }

    pub(super) fn picture(
        &mut self,
        name: &str,
        picture: &Picture,
        room: Rect,
        (share, ground): (f32, Colour),
    ) {
        let area = picture.place(name, room, share, &mut self.notes);
        self.page.pictures.push(PlacedPicture { picture: picture.clone(), area, ground });
    }
}
