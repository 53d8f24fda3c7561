//! The drawing operators of one page.

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Str};

use super::fonts::{self, FontSubsets};
use crate::Error;
use crate::drawing::{Colour, Drawing, Element, Path, Pen, Point, Segment, Text, point};
use crate::text::Shaper;

pub(super) fn write(
    drawing: &Drawing,
    shaper: &mut Shaper<'_>,
    subsets: &mut FontSubsets,
) -> Result<Vec<u8>, Error> {
    let mut writer =
        ContentWriter { content: Content::new(), height: drawing.size.y, fill: None, font: None };
    let is_horizontal_text =
        |element: &Element| matches!(element, Element::Text(text) if !text.style.is_rotated);
    for elements in
        drawing.elements.chunk_by(|one, other| is_horizontal_text(one) && is_horizontal_text(other))
    {
        match &elements[0] {
            Element::Fill(path, colour) => writer.fill(path, *colour),
            Element::Stroke(path, pen) => writer.stroke(path, pen),
            Element::Text(_) => writer.texts(elements, shaper, subsets)?,
        }
    }
    Ok(writer.content.finish().into_vec())
}

struct ContentWriter {
    content: Content,
    height: f32,
    /// What is already set, and need not be repeated.
    fill: Option<Colour>,
    font: Option<(usize, f32)>,
}

/// Two decimals are finer than any printer, and keep the file small.
fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

/// The colour's channels from 0 to 1, and its one channel if it is grey. A press makes such a
/// grey with black ink alone, where it would mix an RGB one from all four.
fn channels(Colour(bytes): Colour) -> ([f32; 3], Option<f32>) {
    let shares = bytes.map(|byte| rounded(f32::from(byte) / 255.0));
    (shares, (bytes == [bytes[0]; 3]).then_some(shares[0]))
}

impl ContentWriter {
    /// PDF counts upward from the bottom of the page.
    fn flipped(&self, at: Point) -> Point {
        point(rounded(at.x), rounded(self.height - at.y))
    }

    fn trace(&mut self, path: &Path) {
        for segment in &path.0 {
            match *segment {
                Segment::Move(to) => {
                    let to = self.flipped(to);
                    self.content.move_to(to.x, to.y)
                }
                Segment::Line(to) => {
                    let to = self.flipped(to);
                    self.content.line_to(to.x, to.y)
                }
                Segment::Curve(points) => {
                    let [first, second, to] = points.map(|at| self.flipped(at));
                    self.content.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y)
                }
                Segment::Close => self.content.close_path(),
            };
        }
    }

    fn set_fill(&mut self, colour: Colour) {
        if self.fill.replace(colour) != Some(colour) {
            match channels(colour) {
                (_, Some(grey)) => self.content.set_fill_gray(grey),
                ([red, green, blue], None) => self.content.set_fill_rgb(red, green, blue),
            };
        }
    }

    fn fill(&mut self, path: &Path, colour: Colour) {
        self.set_fill(colour);
        self.trace(path);
        self.content.fill_nonzero();
    }

    fn stroke(&mut self, path: &Path, pen: &Pen) {
        match channels(pen.colour) {
            (_, Some(grey)) => self.content.set_stroke_gray(grey),
            ([red, green, blue], None) => self.content.set_stroke_rgb(red, green, blue),
        };
        let cap = match pen.dashes {
            Some(_) => LineCapStyle::ButtCap,
            None if pen.is_round => LineCapStyle::RoundCap,
            None => LineCapStyle::ProjectingSquareCap,
        };
        self.content.set_line_width(rounded(pen.width)).set_line_cap(cap);
        self.content.set_dash_pattern(pen.dashes.into_iter().flatten().map(rounded), 0.0);
        // The usual join is never set, which keeps a book of classic grids short.
        if pen.is_round {
            self.content.set_line_join(LineJoinStyle::RoundJoin);
        }
        self.trace(path);
        self.content.stroke();
        if pen.is_round {
            self.content.set_line_join(LineJoinStyle::MiterJoin);
        }
    }

    /// One text object for all of `elements`. Moves within it are relative, and so repeat from cell
    /// to cell, which compresses well.
    fn texts(
        &mut self,
        elements: &[Element],
        shaper: &mut Shaper<'_>,
        subsets: &mut FontSubsets,
    ) -> Result<(), Error> {
        self.content.begin_text();
        let mut origin = Point::default();
        for element in elements {
            let Element::Text(text) = element else { continue };
            self.set_fill(text.style.colour);
            for GlyphRun { font, start, codes, .. } in glyph_runs(text, shaper, subsets)? {
                let size = rounded(text.style.size);
                if self.font.replace((font, size)) != Some((font, size)) {
                    self.content.set_font(fonts::NAMES[font], size);
                }
                let start = self.flipped(start);
                if text.style.is_rotated {
                    self.content
                        .set_text_matrix([0.0, -1.0, 1.0, 0.0, start.x, start.y])
                        .show(Str(&codes));
                    continue;
                }
                let shift = start - std::mem::replace(&mut origin, start);
                self.content.next_line(rounded(shift.x), rounded(shift.y)).show(Str(&codes));
            }
        }
        self.content.end_text();
        Ok(())
    }
}

/// Glyphs of one font that follow each other at their own widths, without kerning.
struct GlyphRun {
    font: usize,
    start: Point,
    end: Point,
    codes: Vec<u8>,
}

fn glyph_runs(
    text: &Text,
    shaper: &mut Shaper<'_>,
    subsets: &mut FontSubsets,
) -> Result<Vec<GlyphRun>, Error> {
    let mut glyph_runs: Vec<GlyphRun> = Vec::new();
    for (glyph, at) in shaper.line(&text.content, text.style.face)?.place(text) {
        let code = subsets.code(glyph.font, glyph.id, &glyph.characters).to_be_bytes();
        let advance = fonts::advance(&shaper.fonts[glyph.font], glyph.id) * text.style.size;
        let end =
            at + if text.style.is_rotated { point(0.0, advance) } else { point(advance, 0.0) };
        match glyph_runs.last_mut() {
            Some(last) if last.font == glyph.font && (last.end - at).length() < 0.01 => {
                last.codes.extend(code);
                last.end = end;
            }
            _ => glyph_runs.push(GlyphRun { font: glyph.font, start: at, end, codes: code.into() }),
        }
    }
    Ok(glyph_runs)
}
