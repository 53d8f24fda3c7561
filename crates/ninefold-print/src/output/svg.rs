//! A drawing as SVG. Text stays text, in the viewer's fonts.

use std::fmt::{self, Display, Write};

use crate::Background;
use crate::drawing::{Align, Colour, Element, Path, Point, Segment, Text, TextRole, TextStyle};

/// Fonts with the same measures, so that every platform has one of them.
const FONTS: &str = "Liberation Sans,Arial,Helvetica,sans-serif";

/// What an SVG has besides its shapes.
pub(crate) struct SvgRoot<'a> {
    pub(crate) size: Point,
    /// For those who cannot see it.
    pub(crate) description: &'a str,
    pub(crate) background: Background,
    /// The fonts for all but the clues, where they are not the usual ones.
    pub(crate) fonts: Option<&'static str>,
}

impl<'a> SvgRoot<'a> {
    pub(crate) fn new(size: Point, description: &'a str) -> Self {
        Self { size, description, background: Background::White, fonts: None }
    }

    pub(crate) fn write(
        &self,
        f: &mut fmt::Formatter<'_>,
        elements: impl Iterator<Item = Element>,
    ) -> fmt::Result {
        let (width, height, label) =
            (Number(self.size.x), Number(self.size.y), Escaped(self.description));
        writeln!(
            f,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" font-family=\"{FONTS}\" role=\"img\" \
             aria-label=\"{label}\">"
        )?;
        if let Some(ground) = self.background.colour() {
            let fill = if ground == Colour::WHITE { "#fff".to_owned() } else { ground.to_string() };
            writeln!(f, r#"<rect width="{width}" height="{height}" fill="{fill}"/>"#)?;
        }
        write_elements(f, elements, self.fonts)
    }
}

fn write_elements(
    f: &mut fmt::Formatter<'_>,
    elements: impl Iterator<Item = Element>,
    fonts: Option<&str>,
) -> fmt::Result {
    // Neighbouring texts of one style share a group, which halves the size of a board.
    let mut group: Option<TextStyle> = None;
    for element in elements {
        let style = if let Element::Text(text) = &element { Some(text.style) } else { None };
        if style != group {
            group.map_or(Ok(()), |_| f.write_str("</g>\n"))?;
            style.map_or(Ok(()), |style| open_group(f, style, fonts))?;
            group = style;
        }
        write_element(f, &element)?;
    }
    group.map_or(Ok(()), |_| f.write_str("</g>\n"))?;
    f.write_str("</svg>\n")
}

fn open_group(f: &mut fmt::Formatter<'_>, style: TextStyle, fonts: Option<&str>) -> fmt::Result {
    let weight = if style.face.bold { r#" font-weight="bold""# } else { "" };
    let anchor = match style.align {
        Align::Left => "start",
        Align::Centre => "middle",
        Align::Right => "end",
    };
    let (size, fill) = (Number(style.size), style.colour);
    write!(f, r#"<g font-size="{size}"{weight} fill="{fill}" text-anchor="{anchor}""#)?;
    match fonts.filter(|_| style.face.role != TextRole::Clue) {
        Some(fonts) => {
            write!(f, r#" font-family="{fonts}" style="font-variant-numeric:lining-nums">"#)
        }
        None => f.write_char('>'),
    }
}

fn write_element(f: &mut fmt::Formatter<'_>, element: &Element) -> fmt::Result {
    match element {
        Element::Fill(path, colour) => writeln!(f, r#"<path d="{path}" fill="{colour}"/>"#),
        Element::Stroke(path, pen) => {
            let (colour, width) = (pen.colour, Number(pen.width));
            write!(f, r#"<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" "#)?;
            if pen.is_round {
                f.write_str(r#"stroke-linejoin="round" "#)?;
            }
            match pen.dashes.map(|dashes| dashes.map(Number)) {
                Some([dash, gap]) => writeln!(f, r#"stroke-dasharray="{dash} {gap}"/>"#),
                None if pen.is_round => writeln!(f, r#"stroke-linecap="round"/>"#),
                None => writeln!(f, r#"stroke-linecap="square"/>"#),
            }
        }
        Element::Text(Text { content, at, style }) if style.is_rotated => {
            write!(f, r#"<text transform="translate({at}) rotate(90)">{}</text>"#, Escaped(content))
        }
        Element::Text(Text { content, at, .. }) => {
            let (x, y) = (Number(at.x), Number(at.y));
            write!(f, r#"<text x="{x}" y="{y}">{}</text>"#, Escaped(content))
        }
    }
}

impl Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|segment| match segment {
            Segment::Move(to) => write!(f, "M{to}"),
            Segment::Line(to) => write!(f, "L{to}"),
            Segment::Curve([first, second, to]) => write!(f, "C{first} {second} {to}"),
            Segment::Close => f.write_char('Z'),
        })
    }
}

impl Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", Number(self.x), Number(self.y))
    }
}

impl Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// A length to two decimals. It has no zeros at its end, which keeps a picture short.
struct Number(f32);

impl Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hundredths = (self.0.abs() * 100.0 + 0.5) as u64;
        if self.0 < 0.0 {
            f.write_char('-')?;
        }
        match (hundredths / 100, hundredths % 100) {
            (whole, 0) => write!(f, "{whole}"),
            (whole, part) if part % 10 == 0 => write!(f, "{whole}.{}", part / 10),
            (whole, part) => write!(f, "{whole}.{part:02}"),
        }
    }
}

/// Text that stays text in XML and HTML, in content and in quoted attributes.
pub(crate) struct Escaped<'a>(pub(crate) &'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|character| match character {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '"' => f.write_str("&quot;"),
            '\'' => f.write_str("&#39;"),
            '\t' | '\n' => f.write_char(character),
            // XML has no way to write these.
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => f.write_char(char::REPLACEMENT_CHARACTER),
            _ => f.write_char(character),
        })
    }
}
