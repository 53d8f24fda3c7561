//! The theme without ornament.

use super::{ThemeDesign, nine_squares};
use crate::board::Palette;
use crate::drawing::{Align, Colour, Drawing, HAIRLINE, Icon, Path, Pen, TextStyle, point};
use crate::page::Rect;

pub(super) static DESIGN: ThemeDesign = ThemeDesign {
    fonts: None,
    type_scale: 1.0,
    palette: Palette::CLASSIC,
    title_align: Align::Centre,
    heading_align: Align::Left,
    pip: Icon::Circle,
    divider,
    frame: None,
    emblem: (emblem, 0.13),
    head_rule: Some(Pen::new(Colour::MUTED, HAIRLINE)),
    folio,
    cover_colours: &[
        Colour([0x1f, 0x4e, 0x8c]),
        Colour([0x2b, 0x2f, 0x36]),
        Colour([0x14, 0x66, 0x5c]),
    ],
    cover_pattern: None,
    cover_accent: Colour([0xff, 0xd8, 0x5c]),
    card_radius: 0.0,
};

fn divider(drawing: &mut Drawing, area: Rect, ink: Colour) {
    let [from, to] = [0.0, 1.0].map(|x| area.at(x, 0.5));
    drawing.stroke(Path::default().line(from, to), Pen::new(ink, 1.5));
}

/// Nine squares, of which the diagonal is dark.
fn emblem(drawing: &mut Drawing, area: Rect, _: Colour) {
    for (row, col, Rect { corner, size }) in nine_squares(area) {
        let shade = Colour::grey([0x20, 0x90, 0xd8][usize::from(row.abs_diff(col))]);
        drawing.fill(Path::default().rectangle(corner, size), shade);
    }
}

fn folio(drawing: &mut Drawing, foot: Rect, number: String, style: TextStyle) {
    drawing.text(number, foot.at(style.align.share(), 1.0) - point(0.0, style.size * 0.25), style);
}
