//! Rectangles and type sizes on a page.

use super::Layout;
use crate::drawing::{Point, point};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rect {
    pub(crate) corner: Point,
    pub(crate) size: Point,
}

impl Rect {
    /// A point within it, from (0, 0) at its top left to (1, 1) at its bottom right.
    pub(crate) fn at(self, x: f32, y: f32) -> Point {
        self.corner + point(self.size.x * x, self.size.y * y)
    }

    pub(crate) fn inset(self, by: f32) -> Self {
        Self { corner: self.corner + point(by, by), size: self.size - point(by, by) * 2.0 }
    }

    /// Cuts a strip of this `height` off its top.
    pub(crate) fn take_top(&mut self, height: f32) -> Self {
        let strip = Self { size: point(self.size.x, height), ..*self };
        self.corner.y += height;
        self.size.y -= height;
        strip
    }

    pub(crate) fn take_bottom(&mut self, height: f32) -> Self {
        self.size.y -= height;
        Self { corner: self.at(0.0, 1.0), size: point(self.size.x, height) }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct TypeSizes {
    /// For running text and a puzzle's number.
    pub(crate) normal: f32,
    /// For captions, running heads and other minor text.
    pub(crate) small: f32,
    pub(crate) smallest: f32,
}

impl TypeSizes {
    pub(crate) fn new(layout: &Layout, page_width: f32) -> Self {
        let smallest = layout.smallest_text();
        let normal = (page_width / 42.0).clamp(10.0, 12.0) * layout.fonts.theme.design().type_scale;
        Self { normal: normal.max(smallest), small: (normal * 0.8).max(smallest), smallest }
    }

    /// For a subtitle.
    pub(crate) fn large(self) -> f32 {
        (self.normal * 1.6).min(20.0)
    }

    /// The height of a page's head, with the space under it.
    pub(crate) fn head(self) -> f32 {
        self.small * 2.8
    }
}
