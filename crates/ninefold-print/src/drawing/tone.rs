//! Changes to all the colours of a finished drawing.

use super::{Colour, Element};
use crate::names::named_choice;

named_choice! {
    /// What lies behind a picture. It displays as its name, and parses from that.
    pub enum Background as "background" {
        /// White, as on paper.
        White = "white",
        /// Nearly black, with light lines and digits.
        Dark = "dark",
        /// Nothing, with dark lines and digits.
        Transparent = "transparent",
        /// Nothing, with light lines and digits.
        TransparentDark = "transparent-dark",
    }
}

impl Background {
    pub(crate) fn is_dark(self) -> bool {
        matches!(self, Self::Dark | Self::TransparentDark)
    }

    pub(crate) fn colour(self) -> Option<Colour> {
        match self {
            Self::White => Some(Colour::WHITE),
            Self::Dark => Some(on_dark(Colour::WHITE)),
            Self::Transparent | Self::TransparentDark => None,
        }
    }
}

/// A filter that each element passes through on its way to the file.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tone {
    pub(crate) background: Background,
    /// A book's pages are printed in black alone.
    pub(crate) is_grey: bool,
    /// Large print has no grey text.
    pub(crate) has_black_text: bool,
}

impl Tone {
    pub(crate) fn apply(self, mut element: Element) -> Element {
        let (colour, is_text) = match &mut element {
            Element::Fill(_, colour) => (colour, false),
            Element::Stroke(_, pen) => (&mut pen.colour, false),
            Element::Text(text) => (&mut text.style.colour, true),
        };
        if is_text && self.has_black_text && *colour != Colour::WHITE {
            *colour = Colour::BLACK;
        }
        if self.is_grey {
            *colour = Colour::grey(colour.lightness());
        }
        if self.background.is_dark() {
            *colour = on_dark(*colour);
        }
        element
    }
}

/// The same hue with the opposite lightness, short of pure black and white, which glare on a screen.
fn on_dark(Colour(channels): Colour) -> Colour {
    let [red, green, blue] = channels.map(i32::from);
    let shift = 255 - red.max(green).max(blue) - red.min(green).min(blue);
    Colour([red, green, blue].map(|channel| (0x1c + (channel + shift) * (0xf0 - 0x1c) / 255) as u8))
}
