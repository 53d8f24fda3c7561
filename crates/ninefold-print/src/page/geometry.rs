//! Margins, type sizes, and the head and foot of a page.
//!
//! ```text
//! ┌────────────────────────┬────────────────────────┐
//! │ Section        Title   │   Title        Section │
//! │ ┌──────────────────┐   │   ┌──────────────────┐ │
//! │ │       body       │ inner │       body       │ │ outer
//! │ └──────────────────┘   │   └──────────────────┘ │
//! │ 8                      │                      9 │
//! └────────────────────────┴────────────────────────┘
//! ```

use super::size::INCH;
use super::{Captions, Footprint, Layout, Page, PageSize, Rect, TypeSizes};
use crate::drawing::{Align, Colour, Path, Point, TextStyle, point};
use crate::text::Shaper;
use crate::{Error, Theme};

/// The least margin on the outer sides, unless a printer asks for more.
const OUTSIDE: f32 = 0.25 * INCH;

/// Room for half of a grid's border, and for letters that lean out of their place.
const OVERHANG: f32 = 2.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Margins {
    /// What the binding takes. Loose sheets have none.
    pub(crate) gutter: Option<f32>,
    /// Whether the margins shrink to the least allowed, for a grid that needs the room.
    pub(crate) tight: bool,
}

impl Margins {
    /// The gutter for a book of `pages` pages.
    pub(crate) fn gutter_for(pages: usize) -> f32 {
        let inches = match pages {
            ..=150 => 0.375,
            151..=300 => 0.5,
            301..=500 => 0.625,
            501..=700 => 0.75,
            _ => 0.875,
        };
        inches * INCH
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct PageGeometry {
    pub(crate) page: PageSize,
    pub(crate) sizes: TypeSizes,
    pub(crate) theme: Theme,
    /// How much the body is narrowed on all sides, for a frame.
    inset: f32,
    /// How far its top is moved down, for a worksheet's header.
    lowered: f32,
    inner: f32,
    /// Also the top and the bottom margin.
    outer: f32,
    bound: bool,
}

impl PageGeometry {
    pub(crate) fn new(layout: &Layout, page: PageSize, margins: Margins) -> Self {
        let Point { x: width, y: height } = page.points();
        let least = layout.least_margin.unwrap_or(OUTSIDE) + OVERHANG;
        let roomy = (width.min(height) * 0.075).clamp(least, INCH);
        let outer = if margins.tight { least } else { roomy };
        let beside_gutter = if margins.tight { OVERHANG } else { outer * 0.6 };
        let inner = margins.gutter.map_or(outer, |gutter| (gutter + beside_gutter).max(least));
        let (sizes, bound) = (TypeSizes::new(layout, width), margins.gutter.is_some());
        Self {
            page,
            sizes,
            theme: layout.fonts.theme,
            inset: 0.0,
            lowered: 0.0,
            inner,
            outer,
            bound,
        }
    }

    /// For a page within the theme's frame.
    pub(crate) fn inside_frame(&self) -> Self {
        let share = self.theme.design().frame.map_or(0.0, |(_, share)| share);
        let room = self.within_margins(1).size;
        Self { inset: room.x.min(room.y) * share, ..*self }
    }

    /// For a page with something of this `height` above its body, if that leaves room for all `footprints`.
    pub(crate) fn below(&self, height: f32, footprints: &[Footprint]) -> Option<Self> {
        Some(Self { lowered: height, ..*self })
            .filter(|it| it.shortfall(footprints) == Point::default())
    }

    pub(crate) fn narrowest_margin(&self) -> f32 {
        self.inner.min(self.outer) - OVERHANG
    }

    /// The body of page `number` with its head and foot.
    pub(crate) fn within_margins(&self, number: usize) -> Rect {
        let left = if self.is_left_hand(number) { self.outer } else { self.inner };
        let size = self.page.points() - point(self.inner + self.outer, 2.0 * self.outer);
        Rect { corner: point(left, self.outer), size }
    }

    /// The geometry with the widest margins that leave room for each of `footprints`.
    pub(crate) fn fitting(
        layout: &Layout,
        page: PageSize,
        gutter: Option<f32>,
        footprints: &[Footprint],
    ) -> Option<Self> {
        let choices = [false, true].map(|tight| Self::new(layout, page, Margins { gutter, tight }));
        choices.into_iter().find(|geometry| geometry.shortfall(footprints) == Point::default())
    }

    /// The smallest page from `page` up on which [`PageGeometry::fitting`] succeeds.
    pub(crate) fn enlarged(
        layout: &Layout,
        mut page: PageSize,
        gutter: Option<f32>,
        footprints: &[Footprint],
    ) -> Self {
        // Type grows a little with the page, so that one enlargement may not be enough.
        loop {
            let geometry = Self::new(layout, page, Margins { gutter, tight: true });
            match geometry.shortfall(footprints) {
                Point { x: 0.0, y: 0.0 } => return geometry,
                more => page = page.enlarged(point(more.x.ceil(), more.y.ceil())),
            }
        }
    }

    /// As [`PageGeometry::fitting`], with an error that names a page size that would do.
    pub(crate) fn require(
        layout: &Layout,
        page: PageSize,
        gutter: Option<f32>,
        footprints: &[Footprint],
    ) -> Result<Self, Error> {
        Self::fitting(layout, page, gutter, footprints).ok_or_else(|| {
            let misfits = |footprint: &&Footprint| {
                Self::fitting(layout, page, gutter, &[**footprint]).is_none()
            };
            let size =
                footprints.iter().find(misfits).map(Footprint::size_name).unwrap_or_default();
            Error::new(format!(
                "a {size} grid and its captions do not fit the page size {page} with text of {} \
                 pt or more; {} would do",
                layout.smallest_text(),
                Self::enlarged(layout, page, gutter, footprints).page,
            ))
        })
    }

    /// By how much the body is too small for the largest of `footprints`.
    fn shortfall(&self, footprints: &[Footprint]) -> Point {
        let captions = Captions::full(self.sizes);
        let lacking =
            footprints.iter().map(|footprint| footprint.least_room(&captions) - self.body(1).size);
        lacking.fold(Point::default(), Point::max)
    }

    pub(crate) fn blank(&self) -> Page {
        Page::new(self.page.points())
    }

    /// What lies between the margins, the head and the foot of page `number`.
    pub(crate) fn body(&self, number: usize) -> Rect {
        let left = if self.is_left_hand(number) { self.outer } else { self.inner };
        let corner = point(left, self.outer + self.sizes.head());
        let height = self.page.points().y - self.outer - self.sizes.small * 2.0 - corner.y;
        let mut body =
            Rect { corner, size: point(self.page.points().x - self.inner - self.outer, height) };
        body.take_top(self.lowered);
        body.inset(self.inset)
    }

    /// What lies above the body of page `number`.
    pub(crate) fn head_room(&self, number: usize) -> Rect {
        let Rect { corner, size } = self.body(number);
        Rect { corner: point(corner.x, self.outer), size: point(size.x, self.sizes.head()) }
    }

    fn is_left_hand(&self, number: usize) -> bool {
        self.bound && number.is_multiple_of(2)
    }

    /// The outer and the inner end of a line across page `number`.
    fn ends(&self, number: usize, y: f32) -> [(Point, Align); 2] {
        let body = self.body(number);
        let left = (point(body.corner.x, y), Align::Left);
        let right = (point(body.corner.x + body.size.x, y), Align::Right);
        if self.is_left_hand(number) { [left, right] } else { [right, left] }
    }

    /// Writes the running head: `outer`, and `inner` too if there is room.
    pub(crate) fn head(
        &self,
        shaper: &mut Shaper<'_>,
        page: &mut Page,
        number: usize,
        [outer, inner]: [&str; 2],
    ) -> Result<(), Error> {
        let plain = TextStyle::new(self.sizes.small).coloured(Colour::MUTED);
        let baseline = self.outer + plain.size;
        let mut room = self.body(number).size.x;
        let texts = [(outer, plain.bold()), (inner, plain)];
        for ((text, style), (at, align)) in texts.into_iter().zip(self.ends(number, baseline)) {
            let width = shaper.width(text, style)?;
            if width <= room {
                page.drawing.text(text, at, style.aligned(align));
                room -= width + 2.0 * style.size;
            }
        }
        let [(from, _), (to, _)] = self.ends(number, baseline + plain.size * 0.6);
        if let Some(pen) = self.theme.design().head_rule {
            page.drawing.stroke(Path::default().line(from, to), pen);
        }
        Ok(())
    }

    /// Writes the page number.
    pub(crate) fn foot(&self, page: &mut Page, number: usize) {
        let ([(_, align), _], size) = (self.ends(number, 0.0), self.sizes.small);
        let (foot, style) =
            (self.within_margins(number).take_bottom(2.0 * size), TextStyle::new(size));
        (self.theme.design().folio)(
            &mut page.drawing,
            foot,
            number.to_string(),
            style.aligned(align),
        );
    }
}
