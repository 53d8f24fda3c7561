//! The designs of a book. Each is one file with its type, its ornaments and its colours.

mod children;
mod classic;
mod modern;
mod plain;

use ninefold::Level;

use crate::board::Palette;
use crate::drawing::{Align, Colour, Drawing, Icon, Pen, Point, TextStyle, point};
use crate::names::named_choice;
use crate::page::Rect;

named_choice! {
    /// The design of pages and covers. It displays as its name, and parses from that.
    pub enum Theme as "theme" {
        /// A plain sans-serif face, and no ornament.
        Plain = "plain",
        /// A book face with serifs, centred headings, and frames of fine rules.
        Classic = "classic",
        /// A geometric face, headings at the left, and solid blocks.
        Modern = "modern",
        /// A round face, shaded boxes, stars, and borders of shapes.
        Children = "children",
    }
}

/// Draws within an area, in the given ink.
type Ornament = fn(&mut Drawing, Rect, Colour);

pub(crate) struct ThemeDesign {
    /// The regular and the bold font, and their names for SVG. `None` is the built-in one.
    pub(crate) fonts: Option<([&'static [u8]; 2], &'static str)>,
    /// How much larger than the built-in font they are set, to be as legible.
    pub(crate) type_scale: f32,
    pub(crate) palette: Palette,
    /// Of titles, and of chapters' headings.
    pub(crate) title_align: Align,
    pub(crate) heading_align: Align,
    /// The shape of the pips, a row of which shows how hard a puzzle is.
    pub(crate) pip: Icon,
    /// Under a title or a heading.
    pub(crate) divider: Ornament,
    /// Around a title page or a cover, with the share of the width that it takes on each side.
    pub(crate) frame: Option<(Ornament, f32)>,
    /// A square picture, with the share of a title page's height that it takes.
    pub(crate) emblem: (Ornament, f32),
    /// The line under a running head.
    pub(crate) head_rule: Option<Pen>,
    /// Writes a page's number in the area under its body, whose outer side is given.
    pub(crate) folio: fn(&mut Drawing, Rect, String, TextStyle),
    /// A cover takes one of these backgrounds, and this pattern on it in a lighter tone.
    pub(crate) cover_colours: &'static [Colour],
    pub(crate) cover_pattern: Option<Ornament>,
    pub(crate) cover_accent: Colour,
    /// How round the corners of a cover's cards are.
    pub(crate) card_radius: f32,
}

impl Theme {
    pub(crate) fn design(self) -> &'static ThemeDesign {
        match self {
            Self::Plain => &plain::DESIGN,
            Self::Classic => &classic::DESIGN,
            Self::Modern => &modern::DESIGN,
            Self::Children => &children::DESIGN,
        }
    }

    /// Whether it is any theme but the plain one. That keeps the pages of release 0.1, so it has no
    /// pips on each puzzle, no even gaps and no black large print.
    pub(crate) fn is_designed(self) -> bool {
        self != Self::Plain
    }
}

/// The width of a row of pips, as a multiple of their radius.
pub(crate) const PIPS_WIDTH: f32 = 2.6 * Level::ALL.len() as f32;

impl ThemeDesign {
    /// Draws a pip for each level from `left` on, filled up to `level`.
    pub(crate) fn pips(&self, drawing: &mut Drawing, left: Point, radius: f32, level: Level) {
        for (place, &own) in (0_u8..).zip(Level::ALL) {
            let pip =
                self.pip.at(left + point((f32::from(place) + 0.5) * 2.6 * radius, 0.0), radius);
            if own <= level {
                drawing.fill(&pip, Colour::BLACK);
            }
            drawing.stroke(&pip, Pen::new(Colour::BLACK, radius * 0.14).round());
        }
    }
}

/// The nine squares of a box within `area`, each with its row and column.
fn nine_squares(area: Rect) -> impl Iterator<Item = (u8, u8, Rect)> {
    let pitch = area.size.x / 2.88;
    (0..9).map(move |index| {
        let (row, col) = (index / 3, index % 3);
        let corner = area.corner + point(f32::from(col), f32::from(row)) * pitch;
        (row, col, Rect { corner, size: point(pitch, pitch) * 0.88 })
    })
}
