//! The key to a step's picture: a swatch of each sign that it uses, and what that means.

use std::collections::BTreeSet;

use ninefold::{Arg, Digit, Language, Message, RegionId};

use super::Board;
use super::annotations::ArrowKind;
use super::highlight::Highlight;
use super::markers::{self, Badge, CLUE, PATTERN, REGION, SPECIAL};
use crate::drawing::{Colour, Drawing, Path, Pen, Point, point};

const SIDE: f32 = 24.0;
const CENTRE: Point = point(SIDE / 2.0, SIDE / 2.0);
const FONT: f32 = 15.0;

#[derive(Clone, Copy)]
enum Swatch {
    Shade(Colour),
    Special,
    Label(char),
    Cross,
    SightLine,
    Badge(Badge, Digit),
    Band,
    Arrow(ArrowKind),
}

impl Board {
    /// For a [step](Board::step), the signs that its picture uses: each as a small `<svg>` element,
    /// with its meaning in `language`. Other boards have none.
    #[cfg(feature = "svg")]
    pub fn key(&self, language: &Language) -> Vec<(String, String)> {
        let as_svg = |(Drawing { size, elements }, meaning)| {
            let root = crate::output::svg::SvgRoot::new(size, "");
            (std::fmt::from_fn(|f| root.write(f, elements.iter().cloned())).to_string(), meaning)
        };
        self.key_swatches(language).into_iter().map(as_svg).collect()
    }

    pub(crate) fn key_swatches(&self, language: &Language) -> Vec<(Drawing, String)> {
        let entry = |(swatch, id): (Swatch, &'static str)| {
            let meaning = language.say(&match swatch {
                Swatch::Label(letter) => Message::new(id).with("label", Arg::Text(letter.into())),
                _ => Message::new(id),
            });
            (swatch.drawing(), meaning)
        };
        self.highlight.iter().flat_map(|highlight| swatches(highlight)).map(entry).collect()
    }
}

fn swatches(highlight: &Highlight) -> Vec<(Swatch, &'static str)> {
    let annotations = &highlight.annotations;
    let has_shade =
        |colour| annotations.pattern.iter().any(|&cell| highlight.shade_of(cell) == Some(colour));
    let badge = |badge, id| {
        let first = annotations.marks().find(|&mark| highlight.badge_of(mark) == Some(badge))?;
        Some((Swatch::Badge(badge, first.digit()), id))
    };
    let arrow = |kind, id| {
        let is_used = annotations.arrows.iter().any(|arrow| arrow.kind == kind);
        is_used.then_some((Swatch::Arrow(kind), id))
    };
    let is_classic = |region: &RegionId| {
        matches!(region, RegionId::Row(_) | RegionId::Column(_) | RegionId::Box(_))
    };
    let region = annotations.regions.first().map(|region| match region {
        RegionId::Across(_) | RegionId::Down(_) => "key-run",
        _ if annotations.regions.iter().all(is_classic) => "key-house",
        _ => "key-constraint",
    });
    let shows_region = highlight.regions.iter().any(|cell| !annotations.pattern.contains(cell));
    let shades = [
        region.filter(|_| shows_region).map(|id| (Swatch::Shade(REGION), id)),
        (!highlight.clues.is_empty()).then_some((Swatch::Shade(CLUE), "key-clue")),
        has_shade(PATTERN).then_some((Swatch::Shade(PATTERN), "key-pattern")),
        annotations.special_key.map(|id| (Swatch::Special, id)),
    ];
    let letters: BTreeSet<char> = annotations.labelled.iter().map(|&(_, letter)| letter).collect();
    let labels = letters.into_iter().map(|letter| Some((Swatch::Label(letter), "key-label")));
    let has_blocker = annotations.blocked.iter().any(|(_, blocker)| blocker.is_some());
    let marks = [
        badge(Badge::Coloured('A'), "key-colour-a"),
        badge(Badge::Coloured('B'), "key-colour-b"),
        (!annotations.blocked.is_empty()).then_some((Swatch::Cross, "key-blocked")),
        has_blocker.then_some((Swatch::SightLine, "key-sight")),
        badge(Badge::Named, "key-evidence"),
        badge(Badge::Denied, "key-denied"),
        badge(Badge::Removed, "key-removed"),
        badge(Badge::Placed, "key-placed"),
        annotations.groups().next().map(|_| (Swatch::Band, "key-group")),
        arrow(ArrowKind::Strong, "key-strong"),
        arrow(ArrowKind::Weak, "key-weak"),
        arrow(ArrowKind::Cause, "key-cause"),
    ];
    shades.into_iter().chain(labels).chain(marks).flatten().collect()
}

impl Swatch {
    fn drawing(self) -> Drawing {
        let mut drawing = Drawing::new(CENTRE * 2.0);
        let mut cell = Path::default();
        cell.rectangle(point(1.0, 1.0), point(SIDE - 2.0, SIDE - 2.0));
        let mut shade = |colour, pen| {
            drawing.fill(&cell, colour);
            drawing.stroke(&cell, pen);
        };
        let thin = Pen::new(Colour::grey(0x80), 1.0);
        let ends = [point(-6.0, CENTRE.y), point(SIDE + 6.0, CENTRE.y)];
        match self {
            Self::Shade(colour) => shade(colour, thin),
            Self::Special => shade(SPECIAL, Pen::new(Colour::BLACK, 2.0)),
            Self::Label(letter) => {
                shade(markers::tint(letter), thin);
                markers::label(letter, point(1.0, 1.0), SIDE / 2.0, &mut drawing);
            }
            Self::Cross => markers::cross(CENTRE, SIDE, &mut drawing),
            Self::SightLine => markers::sight_line(ends, FONT, &mut drawing),
            Self::Badge(badge, digit) => badge.draw(&digit, CENTRE, FONT, &mut drawing),
            Self::Band => markers::band(ends.into_iter(), FONT, &mut drawing),
            Self::Arrow(kind) => {
                markers::arrow(ends, Point::default(), FONT * 0.8, kind, &mut drawing);
            }
        }
        drawing
    }
}
