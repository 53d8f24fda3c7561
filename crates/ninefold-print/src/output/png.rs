//! A drawing as PNG.

use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder};
use tiny_skia::{
    FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, StrokeDash, Transform,
};

use crate::drawing::{Colour, Element, Path, Pen, Point, Segment, Text};
use crate::text::{Fonts, Shaper};
use crate::{Background, Error};

/// At four bytes each, this keeps the picture within about 100 MB of memory.
const MOST_PIXELS: f32 = 24e6;

/// Pixels per point for a picture of `size`: 300 per inch, or as many as the limit allows.
fn resolution(size: Point) -> Result<f32, Error> {
    let scales = [300.0, 200.0, 150.0, 100.0, 75.0].map(|per_inch| per_inch / 72.0);
    scales.into_iter().find(|scale| size.x * size.y * scale * scale <= MOST_PIXELS).ok_or_else(|| {
        Error::new(
            "the picture is larger than the limit of 24 million pixels; use PDF or SVG, or a file \
             for each puzzle",
        )
    })
}

pub(crate) fn write(
    size: Point,
    elements: impl Iterator<Item = Element>,
    fonts: &Fonts,
    background: Background,
) -> Result<Vec<u8>, Error> {
    let scale = resolution(size)?;
    let size = size * scale;
    let mut pixmap = Pixmap::new(size.x.round() as u32, size.y.round() as u32)
        .ok_or_else(|| Error::new("there is nothing to draw"))?;
    if let Some(Colour([red, green, blue])) = background.colour() {
        pixmap.fill(tiny_skia::Color::from_rgba8(red, green, blue, u8::MAX));
    }
    let mut rasteriser = Rasteriser { pixmap, to_pixels: Transform::from_scale(scale, scale) };
    let mut shaper = Shaper::new(fonts)?;
    for element in elements {
        match &element {
            Element::Fill(path, colour) => {
                rasteriser.fill(outline(path), *colour, Transform::identity())
            }
            Element::Stroke(path, pen) => rasteriser.stroke(path, pen),
            Element::Text(text) => rasteriser.text(text, &mut shaper)?,
        }
    }
    encode(rasteriser.pixmap, scale)
        .map_err(|cause| Error::new(format!("cannot make a PNG: {cause}")))
}

struct Rasteriser {
    pixmap: Pixmap,
    to_pixels: Transform,
}

impl Rasteriser {
    fn fill(&mut self, path: PathBuilder, colour: Colour, to_points: Transform) {
        if let Some(path) = path.finish() {
            let transform = self.to_pixels.pre_concat(to_points);
            self.pixmap.fill_path(&path, &paint(colour), FillRule::Winding, transform, None);
        }
    }

    fn stroke(&mut self, path: &Path, pen: &Pen) {
        let dash = pen.dashes.and_then(|dashes| StrokeDash::new(dashes.to_vec(), 0.0));
        let (solid_cap, line_join) = match pen.is_round {
            true => (LineCap::Round, LineJoin::Round),
            false => (LineCap::Square, LineJoin::Miter),
        };
        let line_cap = if dash.is_some() { LineCap::Butt } else { solid_cap };
        let stroke = Stroke { width: pen.width, line_cap, line_join, dash, ..Stroke::default() };
        if let Some(path) = outline(path).finish() {
            self.pixmap.stroke_path(&path, &paint(pen.colour), &stroke, self.to_pixels, None);
        }
    }

    fn text(&mut self, text: &Text, shaper: &mut Shaper<'_>) -> Result<(), Error> {
        for (glyph, at) in shaper.line(&text.content, text.style.face)?.place(text) {
            let font = &shaper.fonts[glyph.font];
            let mut outline = GlyphOutline(PathBuilder::new());
            font.outline_glyph(GlyphId(glyph.id), &mut outline);
            let unit = text.style.size / font.units_per_em() as f32;
            let to_points = match text.style.is_rotated {
                true => Transform::from_row(0.0, unit, unit, 0.0, at.x, at.y),
                false => Transform::from_row(unit, 0.0, 0.0, -unit, at.x, at.y),
            };
            self.fill(outline.0, text.style.colour, to_points);
        }
        Ok(())
    }
}

fn paint(Colour([red, green, blue]): Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

fn outline(path: &Path) -> PathBuilder {
    let mut builder = PathBuilder::new();
    for segment in &path.0 {
        match *segment {
            Segment::Move(to) => builder.move_to(to.x, to.y),
            Segment::Line(to) => builder.line_to(to.x, to.y),
            Segment::Curve([first, second, to]) => {
                builder.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
            }
            Segment::Close => builder.close(),
        }
    }
    builder
}

struct GlyphOutline(PathBuilder);

impl OutlineBuilder for GlyphOutline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

/// Without transparency where none is used, since printers refuse it, and in grey where nothing has a colour.
fn encode(pixmap: Pixmap, scale: f32) -> Result<Vec<u8>, png::EncodingError> {
    const POINTS_PER_METRE: f32 = 72.0 / 0.0254;
    let (width, height, mut samples) =
        (pixmap.width(), pixmap.height(), pixmap.take_demultiplied());
    let (pixels, _) = samples.as_chunks::<4>();
    let is_grey = pixels.iter().all(|[red, green, blue, _]| red == green && green == blue);
    let colour = match pixels.iter().all(|[.., opacity]| *opacity == u8::MAX) {
        true if is_grey => png::ColorType::Grayscale,
        true => png::ColorType::Rgb,
        false => png::ColorType::Rgba,
    };
    // In place, since a second picture would nearly double the memory.
    let (count, channels) = (pixels.len(), colour.samples());
    for pixel in 0..count {
        for channel in 0..channels {
            samples[pixel * channels + channel] = samples[pixel * 4 + channel];
        }
    }
    samples.truncate(count * channels);
    samples.shrink_to_fit();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(colour);
    let density = (scale * POINTS_PER_METRE).round() as u32;
    let unit = png::Unit::Meter;
    encoder.set_pixel_dims(Some(png::PixelDimensions { xppu: density, yppu: density, unit }));
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&samples)?;
    writer.finish()?;
    Ok(file)
}
