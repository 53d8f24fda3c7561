//! Vector graphics: the paths and lines of text that are all an output format has to know.
//!
//! Lengths are in points, from the top left corner.

mod icon;
mod tone;

use std::ops::{Add, Mul, Sub};

pub(crate) use icon::Icon;
pub use tone::Background;
#[cfg(any(feature = "svg", feature = "pages"))]
pub(crate) use tone::Tone;

/// The thinnest line that print-on-demand services accept.
pub(crate) const HAIRLINE: f32 = 0.75;

/// The smallest text that they accept.
pub(crate) const SMALLEST_TEXT: f32 = 7.0;

/// The height and the width of a digit as a share of the font size, in Liberation Sans and its look-alikes.
pub(crate) const DIGIT_HEIGHT: f32 = 0.7;
pub(crate) const DIGIT_WIDTH: f32 = 0.556;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub(crate) x: f32,
    pub(crate) y: f32,
}

pub(crate) const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub(crate) fn length(self) -> f32 {
        // Unlike `hypot`, `sqrt` gives the same bits on every platform.
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The same direction, `length` long.
    pub(crate) fn with_length(self, length: f32) -> Self {
        self * (length / self.length().max(f32::EPSILON))
    }

    /// The larger of each coordinate.
    pub(crate) fn max(self, other: Self) -> Self {
        point(self.x.max(other.x), self.y.max(other.y))
    }

    /// The size that holds this size on top of another.
    pub(crate) fn above(self, other: Self) -> Self {
        point(self.x.max(other.x), self.y + other.y)
    }

    pub(crate) fn quarter_turn(self) -> Self {
        point(-self.y, self.x)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour(pub(crate) [u8; 3]);

impl Colour {
    pub(crate) const BLACK: Self = Self::grey(0);
    pub(crate) const WHITE: Self = Self::grey(255);
    /// For text that should step back, and still prints crisply.
    pub(crate) const MUTED: Self = Self::grey(0x4d);

    pub(crate) const fn grey(lightness: u8) -> Self {
        Self([lightness; 3])
    }

    /// The grey that looks as light.
    pub(crate) fn lightness(self) -> u8 {
        let [red, green, blue] = self.0.map(u32::from);
        ((30 * red + 59 * green + 11 * blue) / 100) as u8
    }

    /// The blend that has this `share` of `other`.
    pub(crate) fn mixed(self, other: Self, share: f32) -> Self {
        let mix = |own: u8, other: u8| f32::from(own) + (f32::from(other) - f32::from(own)) * share;
        Self(std::array::from_fn(|channel| mix(self.0[channel], other.0[channel]).round() as u8))
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Segment {
    Move(Point),
    Line(Point),
    /// A cubic curve: two control points and the end.
    Curve([Point; 3]),
    Close,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Path(pub(crate) Vec<Segment>);

impl Path {
    fn move_points(&mut self, moved: impl Fn(Point) -> Point) {
        for segment in &mut self.0 {
            match segment {
                Segment::Move(to) | Segment::Line(to) => *to = moved(*to),
                Segment::Curve(points) => *points = points.map(&moved),
                Segment::Close => {}
            }
        }
    }

    pub(crate) fn line(&mut self, from: Point, to: Point) -> &mut Self {
        self.0.extend([Segment::Move(from), Segment::Line(to)]);
        self
    }

    pub(crate) fn through(&mut self, mut points: impl Iterator<Item = Point>) -> &mut Self {
        self.0.extend(points.next().map(Segment::Move));
        self.0.extend(points.map(Segment::Line));
        self
    }

    pub(crate) fn curve(&mut self, from: Point, rest: [Point; 3]) -> &mut Self {
        self.0.extend([Segment::Move(from), Segment::Curve(rest)]);
        self
    }

    pub(crate) fn polygon(&mut self, first: Point, others: &[Point]) -> &mut Self {
        self.0.push(Segment::Move(first));
        self.0.extend(others.iter().copied().map(Segment::Line));
        self.0.push(Segment::Close);
        self
    }

    pub(crate) fn rectangle(&mut self, corner: Point, size: Point) -> &mut Self {
        let far = corner + size;
        self.polygon(corner, &[point(far.x, corner.y), far, point(corner.x, far.y)])
    }

    pub(crate) fn rounded_rectangle(corner: Point, size: Point, radius: f32) -> Self {
        let (mut path, mut along) = (Self::default(), point(radius, 0.0));
        path.0.push(Segment::Move(corner + along));
        for tip in
            [point(size.x, 0.0), size, point(0.0, size.y), Point::default()].map(|it| corner + it)
        {
            let next = along.quarter_turn();
            let bend = Segment::Curve([tip - along * 0.45, tip + next * 0.45, tip + next]);
            path.0.extend([Segment::Line(tip - along), bend]);
            along = next;
        }
        path.0.push(Segment::Close);
        path
    }

    pub(crate) fn circle(&mut self, centre: Point, radius: f32) -> &mut Self {
        /// The length of the handles with which a cubic curve best follows a quarter circle.
        const HANDLE: f32 = 0.5523;
        let mut from = point(radius, 0.0);
        self.0.push(Segment::Move(centre + from));
        for _ in 0..4 {
            let to = from.quarter_turn();
            let quarter = [from + to * HANDLE, to + from * HANDLE, to];
            self.0.push(Segment::Curve(quarter.map(|offset| centre + offset)));
            from = to;
        }
        self.0.push(Segment::Close);
        self
    }
}

/// How a path is stroked. Solid lines have square ends, so that they meet in clean corners.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pen {
    pub(crate) colour: Colour,
    pub(crate) width: f32,
    /// The length of a dash and of a gap.
    pub(crate) dashes: Option<[f32; 2]>,
    /// Whether its bends, and the ends of a solid line, are round instead.
    pub(crate) is_round: bool,
}

impl Pen {
    /// A solid line, never thinner than a [`HAIRLINE`].
    pub(crate) const fn new(colour: Colour, width: f32) -> Self {
        Self { colour, width: width.max(HAIRLINE), dashes: None, is_round: false }
    }

    pub(crate) fn round(self) -> Self {
        Self { is_round: true, ..self }
    }

    pub(crate) const fn dashed(self, dash: f32, gap: f32) -> Self {
        Self { dashes: Some([dash, gap]), ..self }
    }
}

/// Which point of a line of text stands at its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// How much of a line lies left of its position.
    pub(crate) fn share(self) -> f32 {
        match self {
            Self::Left => 0.0,
            Self::Centre => 0.5,
            Self::Right => 1.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Face {
    pub(crate) bold: bool,
    pub(crate) role: TextRole,
}

/// What a text is, which decides its font.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum TextRole {
    Wording,
    /// What fills a cell.
    Digit,
    /// Other text in a grid keeps the built-in font, whose measures the drawing relies on.
    Clue,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TextStyle {
    pub(crate) size: f32,
    pub(crate) face: Face,
    pub(crate) colour: Colour,
    pub(crate) align: Align,
    /// Whether it reads from top to bottom, as on a spine.
    pub(crate) is_rotated: bool,
}

impl TextStyle {
    pub(crate) fn new(size: f32) -> Self {
        let face = Face { bold: false, role: TextRole::Wording };
        Self { size, face, colour: Colour::BLACK, align: Align::Left, is_rotated: false }
    }

    pub(crate) fn at_least(self, size: f32) -> Self {
        Self { size: self.size.max(size), ..self }
    }

    pub(crate) fn bold(self) -> Self {
        Self { face: Face { bold: true, ..self.face }, ..self }
    }

    pub(crate) fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub(crate) fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }
}

/// One line of text.
#[derive(Clone, Debug)]
pub(crate) struct Text {
    pub(crate) content: String,
    /// On the baseline.
    pub(crate) at: Point,
    pub(crate) style: TextStyle,
}

#[derive(Clone, Debug)]
pub(crate) enum Element {
    Fill(Path, Colour),
    Stroke(Path, Pen),
    Text(Text),
}

/// A picture or a page. Later shapes cover earlier ones.
#[derive(Clone, Debug)]
pub(crate) struct Drawing {
    pub(crate) size: Point,
    pub(crate) elements: Vec<Element>,
}

impl Drawing {
    pub(crate) fn new(size: Point) -> Self {
        Self { size, elements: Vec::new() }
    }

    pub(crate) fn fill(&mut self, path: &Path, colour: Colour) {
        if !path.0.is_empty() {
            self.elements.push(Element::Fill(path.clone(), colour));
        }
    }

    pub(crate) fn stroke(&mut self, path: &Path, pen: Pen) {
        if !path.0.is_empty() {
            self.elements.push(Element::Stroke(path.clone(), pen));
        }
    }

    pub(crate) fn text(&mut self, content: impl Into<String>, at: Point, style: TextStyle) {
        self.elements.push(Element::Text(Text { content: content.into(), at, style }));
    }
}

impl Element {
    pub(crate) fn scaled(mut self, factor: f32) -> Self {
        match &mut self {
            Self::Fill(path, _) => path.move_points(|point| point * factor),
            Self::Stroke(path, pen) => {
                path.move_points(|point| point * factor);
                pen.width = (pen.width * factor).max(HAIRLINE);
                pen.dashes = pen.dashes.map(|dashes| dashes.map(|length| length * factor));
            }
            Self::Text(text) => {
                (text.at, text.style.size) = (text.at * factor, text.style.size * factor)
            }
        }
        self
    }

    pub(crate) fn shifted(mut self, by: Point) -> Self {
        match &mut self {
            Self::Fill(path, _) | Self::Stroke(path, _) => path.move_points(|point| point + by),
            Self::Text(text) => text.at = text.at + by,
        }
        self
    }
}
