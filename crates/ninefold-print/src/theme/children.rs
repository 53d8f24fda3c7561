//! The theme for children: a round face, shaded boxes, and shapes that can be coloured in.

use super::ThemeDesign;
use crate::board::Palette;
use crate::drawing::{Align, Colour, DIGIT_HEIGHT, Drawing, Icon, Path, Pen, TextStyle, point};
use crate::page::Rect;

static FONTS: [&[u8]; 2] = [
    include_bytes!("../../fonts/Comfortaa-Regular.ttf"),
    include_bytes!("../../fonts/Comfortaa-Bold.ttf"),
];

const SHADE: Colour = Colour::grey(0xea);

pub(super) static DESIGN: ThemeDesign = ThemeDesign {
    fonts: Some((FONTS, "Comfortaa,Verdana,sans-serif")),
    type_scale: 1.12,
    palette: Palette { boxes: Some(SHADE), ..Palette::PALE_BLOCKS },
    title_align: Align::Centre,
    heading_align: Align::Centre,
    pip: Icon::Star,
    divider,
    frame: Some((frame, 0.11)),
    emblem: (emblem, 0.2),
    head_rule: Some(Pen::new(Colour::MUTED, 1.0).dashed(3.0, 3.0)),
    folio,
    cover_colours: &[
        Colour([0x0d, 0x8a, 0xd4]),
        Colour([0xe0, 0x45, 0x7b]),
        Colour([0x1f, 0x9d, 0x55]),
        Colour([0xe8, 0x62, 0x1a]),
    ],
    cover_pattern: Some(pattern),
    cover_accent: Colour([0xff, 0xe8, 0x4d]),
    card_radius: 14.0,
};

/// A wavy line.
fn divider(drawing: &mut Drawing, area: Rect, ink: Colour) {
    let (step, mut wave) = (area.size.x.min(112.0) / 8.0, Path::default());
    for crest in -4..4_i8 {
        let from = area.at(0.5, 0.5) + point(f32::from(crest) * step, 0.0);
        let height = if crest % 2 == 0 { -4.0 } else { 4.0 };
        let rest = [point(step / 3.0, height), point(step * 2.0 / 3.0, height), point(step, 0.0)];
        wave.curve(from, rest.map(|offset| from + offset));
    }
    drawing.stroke(&wave, Pen::new(ink, 2.2).round());
}

/// Shapes all round.
fn frame(drawing: &mut Drawing, area: Rect, ink: Colour) {
    let radius = area.size.x.min(area.size.y) * 0.03;
    let track = area.inset(radius * 1.2);
    let corners =
        [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0), (0.0, 0.0)].map(|(x, y)| track.at(x, y));
    let places = corners.windows(2).flat_map(|side| {
        let count = ((side[1] - side[0]).length() / (radius * 3.2)).round();
        (0..count as u16).map(move |step| side[0] + (side[1] - side[0]) * (f32::from(step) / count))
    });
    for (place, icon) in places.zip(Icon::ALL[..5].iter().cycle()) {
        drawing.stroke(&icon.at(place, radius), Pen::new(ink, 1.4).round());
    }
}

/// A box of four shapes.
fn emblem(drawing: &mut Drawing, area: Rect, ink: Colour) {
    let (side, pen) = (area.size.x * 0.47, Pen::new(ink, 2.0).round());
    let icons = [Icon::Star, Icon::Circle, Icon::Triangle, Icon::Heart];
    for ((x, y), icon) in
        [(0.0, 0.0), (0.53, 0.0), (0.0, 0.53), (0.53, 0.53)].into_iter().zip(icons)
    {
        let tile = Path::rounded_rectangle(area.at(x, y), point(side, side), side * 0.2);
        drawing.fill(&tile, if x == y { SHADE } else { Colour::WHITE });
        drawing.stroke(&tile, pen);
        drawing.stroke(&icon.at(area.at(x, y) + point(side, side) * 0.5, side * 0.3), pen);
    }
}

fn folio(drawing: &mut Drawing, foot: Rect, number: String, style: TextStyle) {
    let size = point(3.0, 1.6) * style.size;
    let centre = foot.at(0.5, 1.0) - point(0.0, size.y / 2.0);
    drawing.fill(&Path::rounded_rectangle(centre - size * 0.5, size, size.y / 2.0), SHADE);
    let baseline = centre + point(0.0, style.size * DIGIT_HEIGHT * 0.55);
    drawing.text(number, baseline, style.bold().aligned(Align::Centre));
}

/// Staggered rows of shapes.
fn pattern(drawing: &mut Drawing, area: Rect, ink: Colour) {
    const PITCH: f32 = 62.0;
    let [cols, rows] = [area.size.x, area.size.y].map(|side| (side / PITCH) as u16 + 2);
    for (row, col) in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
        let centre =
            area.corner + point(f32::from(col) + f32::from(row % 2) / 2.0, row.into()) * PITCH;
        drawing.fill(&Icon::ALL[usize::from(row * 2 + col) % 6].at(centre, PITCH * 0.27), ink);
    }
}
