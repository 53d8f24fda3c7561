//! The classic theme, after the cloth-bound book: serifs, centred lines and fine rules.

use super::{ThemeDesign, nine_squares};
use crate::board::Palette;
use crate::drawing::{Align, Colour, Drawing, HAIRLINE, Icon, Path, Pen, TextStyle, point};
use crate::page::Rect;

static FONTS: [&[u8]; 2] = [
    include_bytes!("../../fonts/Vollkorn-Regular.ttf"),
    include_bytes!("../../fonts/Vollkorn-Bold.ttf"),
];

pub(super) static DESIGN: ThemeDesign = ThemeDesign {
    fonts: Some((FONTS, "Vollkorn,Georgia,serif")),
    type_scale: 1.06,
    palette: Palette::CLASSIC,
    title_align: Align::Centre,
    heading_align: Align::Centre,
    pip: Icon::Diamond,
    divider,
    frame: Some((frame, 0.085)),
    emblem: (emblem, 0.14),
    head_rule: Some(Pen::new(Colour::BLACK, HAIRLINE)),
    folio,
    cover_colours: &[
        Colour([0x16, 0x2c, 0x4f]),
        Colour([0x5e, 0x1a, 0x24]),
        Colour([0x17, 0x40, 0x33]),
        Colour([0x3a, 0x24, 0x4d]),
    ],
    cover_pattern: None,
    cover_accent: Colour([0xe3, 0xc2, 0x7a]),
    card_radius: 0.0,
};

/// Three diamonds between two rules.
fn divider(drawing: &mut Drawing, area: Rect, ink: Colour) {
    let (centre, reach) = (area.at(0.5, 0.5), (area.size.x / 2.0).min(70.0));
    for side in [-1.0, 1.0] {
        let [from, to] = [18.0, reach].map(|x| centre + point(side * x, 0.0));
        drawing.stroke(Path::default().line(from, to), Pen::new(ink, HAIRLINE));
        drawing.fill(&Icon::Diamond.at(centre + point(side * 9.0, 0.0), 2.6), ink);
    }
    drawing.fill(&Icon::Diamond.at(centre, 4.6), ink);
}

/// A heavy rule and a fine one, with a square in each corner.
fn frame(drawing: &mut Drawing, area: Rect, ink: Colour) {
    for (inset, width) in [(1.0, 2.0), (5.5, HAIRLINE)] {
        let Rect { corner, size } = area.inset(inset);
        drawing.stroke(Path::default().rectangle(corner, size), Pen::new(ink, width));
    }
    for (x, y) in [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)] {
        drawing.fill(&Icon::Square.at(area.inset(12.0).at(x, y), 3.2), ink);
    }
}

/// Nine squares, with diamonds on both diagonals.
fn emblem(drawing: &mut Drawing, area: Rect, ink: Colour) {
    for (row, col, square) in nine_squares(area) {
        drawing
            .stroke(Path::default().rectangle(square.corner, square.size), Pen::new(ink, HAIRLINE));
        if (row + col) % 2 == 0 {
            drawing.fill(&Icon::Diamond.at(square.at(0.5, 0.5), square.size.x * 0.3), ink);
        }
    }
}

fn folio(drawing: &mut Drawing, foot: Rect, number: String, style: TextStyle) {
    let at = foot.at(0.5, 1.0) - point(0.0, style.size * 0.25);
    for side in [-1.0, 1.0] {
        let dot = at + point(side * 1.9, -0.33) * style.size;
        drawing.fill(&Icon::Diamond.at(dot, style.size * 0.2), Colour::BLACK);
    }
    drawing.text(number, at, style.aligned(Align::Centre));
}
