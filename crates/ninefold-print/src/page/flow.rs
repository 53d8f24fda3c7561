//! Text that runs on over as many pages as it needs.

use unicode_bidi::Direction;

use super::{Captions, Footprint, Page, PageGeometry, Rect, Tile, TypeSizes};
use crate::Error;
use crate::drawing::{Align, Colour, HAIRLINE, Path, Pen, Point, TextStyle, point};
use crate::text::Shaper;

/// The height of a line as a share of its font size.
const LEADING: f32 = 1.4;

pub(crate) struct TextFlow<'a, 'font> {
    geometry: &'a PageGeometry,
    pub(super) shaper: &'a mut Shaper<'font>,
    /// The number of the first page.
    first: usize,
    full: Vec<Page>,
    page: Page,
    /// How much of the body's height is taken.
    used: f32,
}

impl<'a, 'font> TextFlow<'a, 'font> {
    pub(crate) fn new(
        geometry: &'a PageGeometry,
        shaper: &'a mut Shaper<'font>,
        first: usize,
    ) -> Self {
        Self { geometry, shaper, first, full: Vec::new(), page: geometry.blank(), used: 0.0 }
    }

    pub(crate) fn finish(mut self) -> Vec<Page> {
        self.full.push(self.page);
        self.full
    }

    pub(crate) fn sizes(&self) -> TypeSizes {
        self.geometry.sizes
    }

    pub(crate) fn skip(&mut self, height: f32) {
        self.used += height;
    }

    /// Skips to where `height` more would end at `share` of the body's height.
    pub(crate) fn skip_to(&mut self, share: f32, height: f32) {
        self.used = self.used.max(self.body().size.y * share - height);
    }

    /// The height that [`TextFlow::paragraph`] would take.
    pub(crate) fn height_of(&self, text: &str, style: TextStyle) -> Result<f32, Error> {
        Ok(self.shaper.wrap(text, style, self.body().size.x)?.len() as f32 * line_height(style))
    }

    /// A chapter's heading, with the theme's divider under it.
    pub(crate) fn heading(&mut self, text: &str) -> Result<(), Error> {
        let size = (self.geometry.sizes.normal * 2.0).min(26.0);
        let theme = self.geometry.theme;
        self.paragraph(text, TextStyle::new(size).bold().aligned(theme.design().heading_align))?;
        self.skip(size * if theme.is_designed() { 0.3 } else { 0.15 });
        self.divider(1.0);
        self.skip(size * 0.6);
        Ok(())
    }

    /// Draws the theme's divider across `share` of the width.
    pub(crate) fn divider(&mut self, share: f32) {
        let design = self.geometry.theme.design();
        let (page, line) = self.take(4.0);
        let corner = line.at((1.0 - share) * design.title_align.share(), 0.0);
        let size = point(line.size.x * share, line.size.y);
        (design.divider)(&mut page.drawing, Rect { corner, size }, Colour::BLACK);
    }

    pub(crate) fn paragraph(&mut self, text: &str, mut style: TextStyle) -> Result<(), Error> {
        if style.align == Align::Left && unicode_bidi::get_base_direction(text) == Direction::Rtl {
            style.align = Align::Right;
        }
        for line in self.shaper.wrap(text, style, self.body().size.x)? {
            self.line(line, style);
        }
        Ok(())
    }

    /// Sets a short text, such as a subtitle, in lines of about equal length.
    pub(crate) fn display(&mut self, text: &str, style: TextStyle) -> Result<(), Error> {
        let width = self.body().size.x;
        let lines = self.shaper.wrap_evenly(text, style, width)?;
        lines.iter().try_for_each(|line| self.paragraph(line, style))
    }

    /// A line of the contents: `text`, a dotted leader, and a page number.
    pub(crate) fn entry(&mut self, text: &str, style: TextStyle, page: usize) -> Result<(), Error> {
        // The room for the number is fixed, so that the numbers cannot change the page count.
        let room = self.body().size.x - style.size * 4.0;
        let mut last = None;
        for line in self.shaper.wrap(text, style, room)? {
            last = Some((self.shaper.width(&line, style)?, self.line(line, style)));
        }
        let Some((width, Rect { corner, size })) = last else { return Ok(()) };
        let (number, baseline) = (page.to_string(), corner + point(0.0, style.size));
        let leader_end = size.x - self.shaper.width(&number, style)? - style.size * 0.5;
        let ends = [leader_end, width + style.size * 0.5].map(|x| baseline + point(x, -0.5));
        let dots = Pen::new(Colour::MUTED, HAIRLINE).dashed(HAIRLINE, style.size * 0.3);
        self.page.drawing.stroke(Path::default().line(ends[0], ends[1]), dots);
        self.page.drawing.text(number, baseline + point(size.x, 0.0), style.aligned(Align::Right));
        Ok(())
    }

    /// Tiles side by side, or else one below the other. One that fits neither way is left out.
    pub(crate) fn tiles(&mut self, tiles: [Tile; 2]) -> Result<(), Error> {
        const LARGEST_CELL: f32 = 38.0;
        let sizes = self.geometry.sizes;
        let (captions, body, gap) =
            (Captions::compact(sizes), self.body().size, sizes.normal * 2.0);
        let footprints = Footprint::of_all(&tiles, self.shaper, sizes.smallest)?;
        let (half, abreast) = (self.half_body(), self.fit_abreast(&footprints));
        let room = if abreast { half } else { body };
        let mut row = None;
        for (tile, footprint) in tiles.into_iter().zip(&footprints) {
            let Some(cell) = footprint.cell_in(&captions, room) else { continue };
            let cell =
                cell.min(footprint.smallest_cell.max(if abreast { LARGEST_CELL } else { 0.0 }));
            let height = footprint.room(&captions, cell).y;
            let corner = match row.filter(|_| abreast) {
                Some(left) => left + point(half.x + gap, 0.0),
                None => self.take(height).1.corner,
            };
            row = Some(corner);
            let slot = Rect { corner, size: point(room.x, height) };
            tile.place(&mut self.page, footprint, &captions, slot, cell);
            self.skip(sizes.normal * 0.7);
        }
        Ok(())
    }

    /// Whether [`TextFlow::tiles`] would set them side by side.
    pub(crate) fn are_abreast(&mut self, tiles: &[Tile; 2]) -> Result<bool, Error> {
        let footprints = Footprint::of_all(tiles, self.shaper, self.geometry.sizes.smallest)?;
        Ok(self.fit_abreast(&footprints))
    }

    fn fit_abreast(&self, footprints: &[Footprint]) -> bool {
        let captions = Captions::compact(self.sizes());
        footprints.iter().all(|footprint| footprint.cell_in(&captions, self.half_body()).is_some())
    }

    fn half_body(&self) -> Point {
        let body = self.body().size;
        point(body.x / 2.0 - self.sizes().normal, body.y)
    }

    /// A tile with cells of the size `wanted`, or smaller ones if it then stays on this page. One that
    /// fits no page is left out.
    pub(crate) fn tile(&mut self, tile: Tile, wanted: f32) -> Result<(), Error> {
        let (sizes, body) = (self.sizes(), self.body().size);
        let captions = Captions::compact(sizes);
        for footprint in
            Footprint::of_all(std::slice::from_ref(&tile), self.shaper, sizes.smallest)?
        {
            let rooms = [point(body.x, self.room_left()), body];
            if let Some(cell) =
                rooms.into_iter().find_map(|room| footprint.cell_in(&captions, room))
            {
                let cell = cell.min(wanted.max(footprint.smallest_cell));
                let (page, slot) = self.take(footprint.room(&captions, cell).y);
                tile.clone().place(page, &footprint, &captions, slot, cell);
                self.skip(sizes.normal);
            }
        }
        Ok(())
    }

    pub(crate) fn room_left(&self) -> f32 {
        self.body().size.y - self.used
    }

    /// Starts a new page unless this one has room for `height`.
    pub(crate) fn keep(&mut self, height: f32) {
        // The tolerance lets text that was measured to end at the foot do so.
        if self.used > 0.0 && self.used + height > self.body().size.y + 0.1 {
            self.full.push(std::mem::replace(&mut self.page, self.geometry.blank()));
            self.used = 0.0;
        }
    }

    /// The next `height` of the body, on a new page if this one has no room.
    pub(crate) fn take(&mut self, height: f32) -> (&mut Page, Rect) {
        self.keep(height);
        let body = self.body();
        let corner = body.corner + point(0.0, self.used);
        self.used += height;
        (&mut self.page, Rect { corner, size: point(body.size.x, height) })
    }

    fn line(&mut self, text: String, style: TextStyle) -> Rect {
        let (page, area) = self.take(line_height(style));
        let x = area.size.x * style.align.share();
        page.drawing.text(text, area.corner + point(x, style.size), style);
        area
    }

    pub(super) fn body(&self) -> Rect {
        self.geometry.body(self.first + self.full.len())
    }
}

/// Large type needs less air between its lines.
pub(super) fn line_height(style: TextStyle) -> f32 {
    style.size * if style.size > 20.0 { 1.25 } else { LEADING }
}
