//! The modern theme, after the Swiss poster: a geometric face, lines from the left, solid blocks.

use super::{ThemeDesign, nine_squares};
use crate::board::Palette;
use crate::drawing::{Align, Colour, Drawing, Icon, Path, TextStyle, point};
use crate::page::Rect;

static FONTS: [&[u8]; 2] = [
    include_bytes!("../../fonts/Manrope-Medium.ttf"),
    include_bytes!("../../fonts/Manrope-ExtraBold.ttf"),
];

pub(super) static DESIGN: ThemeDesign = ThemeDesign {
    fonts: Some((FONTS, "Manrope,Helvetica,Arial,sans-serif")),
    type_scale: 0.98,
    palette: Palette::greys([0xd8, 0x70, 0x70, 0x00, 0x00]),
    title_align: Align::Left,
    heading_align: Align::Left,
    pip: Icon::Square,
    divider,
    frame: None,
    emblem: (emblem, 0.3),
    head_rule: None,
    folio,
    cover_colours: &[
        Colour([0xd9, 0x3f, 0x2b]),
        Colour([0x0b, 0x5f, 0xd0]),
        Colour([0x00, 0x7f, 0x7a]),
        Colour([0x5b, 0x32, 0xb4]),
    ],
    cover_pattern: Some(pattern),
    cover_accent: Colour([0xff, 0xe0, 0x5a]),
    card_radius: 0.0,
};

/// A short, heavy bar.
fn divider(drawing: &mut Drawing, area: Rect, ink: Colour) {
    let size = point(area.size.x.min(44.0), 5.0);
    drawing.fill(Path::default().rectangle(area.at(0.0, 0.5) - point(0.0, 2.5), size), ink);
}

/// Nine squares, of which some are round.
fn emblem(drawing: &mut Drawing, area: Rect, ink: Colour) {
    const SHADES: [u8; 9] = [0xe0, 0, 0xe0, 0xa0, 0xe0, 0, 0, 0xa0, 0xe0];
    for ((row, col, square), shade) in nine_squares(area).zip(SHADES) {
        let mut path = Path::default();
        match (row + 2 * col) % 4 == 2 {
            true => path.circle(square.at(0.5, 0.5), square.size.x / 2.0),
            false => path.rectangle(square.corner, square.size),
        };
        drawing.fill(&path, if shade == 0 { ink } else { Colour::grey(shade) });
    }
}

fn folio(drawing: &mut Drawing, foot: Rect, number: String, style: TextStyle) {
    let at = foot.at(style.align.share(), 1.0) - point(0.0, style.size * 0.25);
    drawing.text(number, at, style.bold());
}

/// Large squares and discs, like the clues of a puzzle.
fn pattern(drawing: &mut Drawing, area: Rect, ink: Colour) {
    let pitch = area.size.y / 9.0;
    let mut path = Path::default();
    for (row, col) in (0..9_u16)
        .flat_map(|row| (0..(area.size.x / pitch).ceil() as u16).map(move |col| (row, col)))
    {
        let corner = area.corner + point(col.into(), row.into()) * pitch;
        match (row * row + 3 * col + row * col) % 7 {
            0 | 3 => path.rectangle(corner, point(pitch, pitch)),
            5 => path.circle(corner + point(pitch, pitch) * 0.5, pitch / 2.0),
            _ => continue,
        };
    }
    drawing.fill(&path, ink);
}
