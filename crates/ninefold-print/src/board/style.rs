//! The colours of a grid's lines and blocks.

use crate::drawing::Colour;
use crate::names::named_choice;

named_choice! {
    /// How much ink a [`Board`](crate::Board) takes. It displays as its name, and parses from that.
    ///
    /// ```
    /// use ninefold_print::Style;
    ///
    /// assert_eq!("light".parse(), Ok(Style::Light));
    /// assert_eq!(Style::default().to_string(), "classic");
    /// ```
    pub enum Style as "style" {
        /// Black lines, and dark blocks with white sums.
        Classic = "classic",
        /// Grey lines, and pale blocks with black sums.
        Light = "light",
    }
}

/// The colours of a grid.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Palette {
    pub(crate) block: Colour,
    /// Between two blocks, and between a block's two sums.
    pub(crate) seam: Colour,
    pub(crate) thin: Colour,
    pub(crate) heavy: Colour,
    pub(crate) sum: Colour,
    /// Under every other box, in a grid without shades of its own.
    pub(crate) boxes: Option<Colour>,
}

impl Palette {
    pub(crate) const CLASSIC: Self = Self::greys([0x38, 0xb0, 0x00, 0x00, 0xff]);
    /// Black lines and black sums, for large print and for a dark background.
    pub(crate) const PALE_BLOCKS: Self = Self::greys([0xd0, 0x00, 0x00, 0x00, 0x00]);

    pub(crate) const fn greys([block, seam, thin, heavy, sum]: [u8; 5]) -> Self {
        Self {
            block: Colour::grey(block),
            seam: Colour::grey(seam),
            thin: Colour::grey(thin),
            heavy: Colour::grey(heavy),
            sum: Colour::grey(sum),
            boxes: None,
        }
    }

    pub(crate) fn of(style: Style) -> Self {
        match style {
            Style::Classic => Self::CLASSIC,
            Style::Light => Self::greys([0xdf, 0x80, 0x80, 0x40, 0x00]),
        }
    }
}
