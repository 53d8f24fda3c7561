//! The colours and shapes that mark a step, on a board and in its key.
//!
//! The colours come from the Okabe-Ito palette, which stays distinct with every common colour
//! blindness. They also differ in lightness, and each meaning has its own shape, for grey print.

use super::annotations::ArrowKind;
use super::content::write;
use crate::drawing::{Colour, Drawing, Path, Pen, Point, TextStyle, point};

pub(super) const REGION: Colour = Colour([0xe4, 0xf1, 0xfb]);
pub(super) const PATTERN: Colour = Colour([0xf3, 0xdc, 0x6b]);
pub(super) const SPECIAL: Colour = Colour([0xed, 0xbf, 0xd8]);
pub(super) const CLUE: Colour = Colour([0x8c, 0xcc, 0xf0]);
pub(super) const EVIDENCE: Colour = Colour([0x00, 0x72, 0xb2]);
pub(super) const REMOVED: Colour = Colour([0xd5, 0x5e, 0x00]);
pub(super) const PLACED: Colour = Colour([0x00, 0x5a, 0x42]);

/// The radius of the ring around a digit, as a share of its font size.
const RING: f32 = 0.56;

/// The shade of the set or colour with this letter.
pub(super) fn tint(label: char) -> Colour {
    const TINTS: [Colour; 4] =
        [Colour([0x9c, 0xdc, 0xc4]), Colour([0xf7, 0xc0, 0x8a]), CLUE, Colour([0xcf, 0xc8, 0xf0])];
    TINTS[(label as usize).wrapping_sub('A' as usize) % TINTS.len()]
}

/// A sign on one digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Badge {
    Named,
    Denied,
    /// Round for A, and square for any other.
    Coloured(char),
    Removed,
    Placed,
}

impl Badge {
    /// Draws it with its `digit`, in a font of `size`.
    pub(super) fn draw(
        self,
        digit: &dyn ToString,
        centre: Point,
        size: f32,
        drawing: &mut Drawing,
    ) {
        let (corner, mut outline) = (point(size, size) * RING * 0.9, Path::default());
        match self {
            Self::Removed | Self::Coloured('B'..) => {
                outline.rectangle(centre - corner, corner * 2.0)
            }
            Self::Placed => outline.circle(centre, size * RING * 1.13),
            _ => outline.circle(centre, size * RING),
        };
        let pen = Pen::new(EVIDENCE, size * 0.11);
        let (ground, pen, ink) = match self {
            Self::Named => (Colour::WHITE, Some(pen), Colour::BLACK),
            Self::Denied => {
                (Colour::WHITE, Some(pen.dashed(size * 0.2, size * 0.15)), Colour::MUTED)
            }
            Self::Coloured(label) => (tint(label), Some(pen), Colour::BLACK),
            Self::Removed => (Colour::WHITE, Some(Pen { colour: REMOVED, ..pen }), Colour::BLACK),
            Self::Placed => (PLACED, None, Colour::WHITE),
        };
        drawing.fill(&outline, ground);
        if self == Self::Removed {
            outline.line(centre + corner.quarter_turn(), centre - corner.quarter_turn());
        }
        pen.into_iter().for_each(|pen| drawing.stroke(&outline, pen));
        write(drawing, digit, centre, TextStyle::new(size).bold().coloured(ink));
    }
}

/// A ring around a digit that stands in the grid, in a font of `size`.
pub(super) fn ring(centre: Point, size: f32, drawing: &mut Drawing) {
    drawing.stroke(
        Path::default().circle(centre, size * RING * 1.13),
        Pen::new(EVIDENCE, size * 0.07),
    );
}

/// The sign of a cell that cannot take a digit.
pub(super) fn cross(centre: Point, size: f32, drawing: &mut Drawing) {
    let (arm, mut path) = (point(size, size) * 0.22, Path::default());
    path.line(centre - arm, centre + arm);
    path.line(centre - arm.quarter_turn(), centre + arm.quarter_turn());
    drawing.stroke(&path, Pen::new(EVIDENCE, size * 0.09));
}

/// The letter of a set or colour, on a dark tab whose top left is at `corner`.
pub(super) fn label(letter: char, corner: Point, side: f32, drawing: &mut Drawing) {
    drawing.fill(Path::default().rectangle(corner, point(side, side)), Colour::grey(0x30));
    let style = TextStyle::new(side).bold().coloured(Colour::WHITE);
    write(drawing, &letter, corner + point(side, side) * 0.5, style);
}

/// The line along which a digit blocks other cells.
pub(super) fn sight_line([from, to]: [Point; 2], size: f32, drawing: &mut Drawing) {
    let start = from + (to - from).with_length(size * RING * 1.13);
    drawing.stroke(Path::default().line(start, to), Pen::new(CLUE, size * 0.09));
}

/// The band that joins the candidates of a grouped node, in a font of `size`.
pub(super) fn band(centres: impl Iterator<Item = Point> + Clone, size: f32, drawing: &mut Drawing) {
    let mut path = Path::default();
    for (from, to) in centres.clone().zip(centres.skip(1)) {
        path.line(from, to);
    }
    drawing.stroke(&path, Pen::new(CLUE, size * 0.3));
}

/// An arrow between two candidates in a font of `size`, which bows to one side by `bow`.
pub(super) fn arrow(
    [from, to]: [Point; 2],
    bow: Point,
    size: f32,
    kind: ArrowKind,
    drawing: &mut Drawing,
) {
    let way = to - from;
    let (leaving, arriving) = (from + way * 0.25 + bow, to - way * 0.25 + bow);
    let start = from + (leaving - from).with_length(size * RING);
    let tip = to + (arriving - to).with_length(size * RING);
    let head = (arriving - to).with_length(size * 0.55);
    let solid = Pen::new(EVIDENCE, size * 0.14);
    let pen = match kind {
        ArrowKind::Strong => solid,
        ArrowKind::Weak => solid.dashed(size * 0.3, size * 0.22),
        ArrowKind::Cause => Pen::new(PLACED, size * 0.11),
    };
    drawing.stroke(Path::default().curve(start, [leaving, arriving, tip + head * 0.8]), pen);
    let wing = head.quarter_turn() * 0.45;
    drawing.fill(Path::default().polygon(tip, &[tip + head + wing, tip + head - wing]), pen.colour);
}
