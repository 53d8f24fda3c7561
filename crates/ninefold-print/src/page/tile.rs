//! A board with its captions.
//!
//! ```text
//! Heading      aside
//! ┌────────────────┐
//! │     board      │
//! └────────────────┘
//!           footnote
//! ```

use ninefold::Level;

use super::{Page, Rect, TypeSizes};
use crate::board::Scale;
use crate::drawing::{Align, Colour, Point, TextStyle, point};
use crate::text::Shaper;
use crate::theme::PIPS_WIDTH;
use crate::{Board, Error, Theme};

/// A 4×4 grid need not fill a whole page.
const LARGEST_CELL: f32 = 96.0;

/// The radius of a pip, as a share of the small type.
const PIP_RADIUS: f32 = 0.36;

/// The type of the captions.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Captions {
    pub(super) heading: TextStyle,
    small: TextStyle,
    pub(super) smallest_text: f32,
}

impl Captions {
    pub(crate) fn full(sizes: TypeSizes) -> Self {
        let small = TextStyle::new(sizes.small).coloured(Colour::MUTED).aligned(Align::Right);
        Self { heading: TextStyle::new(sizes.normal).bold(), small, smallest_text: sizes.smallest }
    }

    /// For an answer key.
    pub(crate) fn compact(sizes: TypeSizes) -> Self {
        Self::full(TypeSizes { normal: sizes.small, ..sizes })
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Tile {
    pub(crate) board: Board,
    pub(crate) heading: String,
    pub(crate) aside: String,
    /// The pips that show the level. Where there is no room for both, the aside is dropped.
    pub(crate) pips: Option<(Theme, Level)>,
    pub(crate) footnote: String,
}

/// The measures from which a tile's size follows, for any type size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Footprint {
    /// In cells.
    pub(super) extent: Point,
    pub(super) smallest_cell: f32,
    /// The widths of the heading, the aside and the footnote at font size 1.
    widths: [f32; 3],
    has_pips: bool,
}

impl Footprint {
    pub(super) fn size_name(&self) -> String {
        format!("{}x{}", self.extent.y, self.extent.x)
    }

    /// The footprints of `tiles`. Each has the widest captions among them, so that a longer number
    /// or level does not change the layout from one page to the next.
    pub(crate) fn of_all<'a>(
        tiles: impl IntoIterator<Item = &'a Tile>,
        shaper: &mut Shaper<'_>,
        smallest_text: f32,
    ) -> Result<Vec<Self>, Error> {
        let unit = TextStyle::new(1.0);
        let mut widths = [0.0_f32; 3];
        let mut boards = Vec::new();
        for Tile { board, heading, aside, pips, footnote } in tiles {
            let captions = [(heading, unit.bold()), (aside, unit), (footnote, unit)];
            for (widest, (text, style)) in widths.iter_mut().zip(captions) {
                *widest = widest.max(shaper.width(text, style)?);
            }
            boards.push((board.extent(), board.smallest_cell(smallest_text), pips.is_some()));
        }
        let footprint =
            |(extent, smallest_cell, has_pips)| Self { extent, smallest_cell, widths, has_pips };
        Ok(boards.into_iter().map(footprint).collect())
    }

    /// The height of the captions above the grid.
    fn above(&self, captions: &Captions) -> f32 {
        if self.widths[0] + self.widths[1] > 0.0 { captions.heading.size * 1.45 } else { 0.0 }
    }

    fn caption_size(&self, captions: &Captions) -> Point {
        let [heading, aside, footnote] = self.widths;
        let aside = if self.has_pips { PIPS_WIDTH * PIP_RADIUS } else { aside };
        let aside = if aside > 0.0 { aside + 1.0 } else { 0.0 };
        let top = heading * captions.heading.size + aside * captions.small.size;
        let below = if footnote > 0.0 { captions.small.size * 1.7 } else { 0.0 };
        point(top.max(footnote * captions.small.size), self.above(captions) + below)
    }

    /// The size of the tile with cells of side `cell`.
    pub(crate) fn room(&self, captions: &Captions, cell: f32) -> Point {
        let (grid, text) = (self.extent * cell, self.caption_size(captions));
        point(grid.x.max(text.x), grid.y + text.y)
    }

    pub(super) fn least_room(&self, captions: &Captions) -> Point {
        self.room(captions, self.smallest_cell)
    }

    /// The largest cell with which the tile fits into `room`, if its text is then large enough.
    pub(super) fn cell_in(&self, captions: &Captions, room: Point) -> Option<f32> {
        let least = self.least_room(captions);
        let height = room.y - self.caption_size(captions).y;
        let cell = (room.x / self.extent.x).min(height / self.extent.y).min(LARGEST_CELL);
        (least.x <= room.x && least.y <= room.y).then_some(cell)
    }
}

impl Tile {
    pub(crate) fn new(board: Board, heading: String) -> Self {
        Self { board, heading, aside: String::new(), pips: None, footnote: String::new() }
    }

    /// Puts the tile in the middle of `slot`, with cells of side `cell`.
    pub(crate) fn place(
        mut self,
        page: &mut Page,
        footprint: &Footprint,
        captions: &Captions,
        slot: Rect,
        cell: f32,
    ) {
        let (size, grid) = (footprint.room(captions, cell), footprint.extent * cell);
        let spare = slot.size - size;
        // The optical centre lies a little above the middle.
        let corner = slot.corner + point(spare.x * 0.5, spare.y * 0.42);
        let top = corner.y + footprint.above(captions);
        let baseline = top - captions.heading.size * 0.55;
        let right = corner.x + size.x;
        let mut aside_end = right;
        if let Some((theme, level)) = self.pips {
            let (small, radius) = (captions.small.size, captions.small.size * PIP_RADIUS);
            let left = point(right - (PIPS_WIDTH - 0.3) * radius, baseline - small * 0.35);
            theme.design().pips(&mut page.drawing, left, radius, level);
            aside_end = left.x - small * 0.4;
            let taken =
                footprint.widths[0] * captions.heading.size + (footprint.widths[1] + 1.0) * small;
            self.aside.truncate(if corner.x + taken <= aside_end { usize::MAX } else { 0 });
        }
        for (text, at, style) in [
            (self.heading, point(corner.x, baseline), captions.heading),
            (self.aside, point(aside_end, baseline), captions.small),
            (self.footnote, point(right, top + grid.y + captions.small.size * 1.4), captions.small),
        ] {
            if !text.is_empty() {
                page.drawing.text(text, at, style);
            }
        }
        let scale = Scale { cell, smallest_text: captions.smallest_text };
        page.boards.push((self.board, point(corner.x + (size.x - grid.x) / 2.0, top), scale));
    }
}
