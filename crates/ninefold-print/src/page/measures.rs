//! The places and the type sizes on a page.

use super::Layout;
use crate::drawing::Point;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Area {
    pub(crate) corner: Point,
    pub(crate) size: Point,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct TypeSizes {
    /// For running text and a puzzle's number.
    pub(crate) normal: f32,
    /// For everything that steps back.
    pub(crate) small: f32,
    pub(crate) smallest: f32,
}

impl TypeSizes {
    pub(crate) fn new(layout: &Layout, page_width: f32) -> Self {
        let smallest = layout.smallest_text();
        let normal = (page_width / 42.0).clamp(10.0, 12.0);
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
