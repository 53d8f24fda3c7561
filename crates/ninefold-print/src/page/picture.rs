//! A user's logo or photograph.

use std::fmt;
use std::io::Cursor;
use std::sync::Arc;

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::{INCH, Rect};
use crate::Error;
use crate::drawing::{Point, point};

/// That fills a page of 14×20 in at 300 dots per inch, and takes 100 MB while it is read.
const MOST_PIXELS: u64 = 25_000_000;

/// Below this, print looks soft.
const FINE_DOTS_PER_INCH: f32 = 300.0;

/// A logo or a photograph, for a [`Book`](crate::Book) or its [`Cover`](crate::Cover). Only a PDF shows it.
#[derive(Clone)]
pub struct Picture {
    pub(crate) width: u32,
    pub(crate) height: u32,
    /// How a camera was held, by its number in Exif: 1 is upright, and from 5 on the sides are swapped.
    pub(crate) orientation: u32,
    pub(crate) pixels: Arc<Pixels>,
}

pub(crate) enum Pixels {
    /// The file, which PDF takes as it is, and whether it is grey.
    Jpeg(Vec<u8>, bool),
    /// Red, green, blue and opacity.
    Plain(Vec<u8>),
}

impl Picture {
    /// The picture in the bytes of a PNG or JPEG file.
    ///
    /// # Errors
    /// They are neither, are damaged, or hold more than 25 million pixels.
    pub fn new(bytes: &[u8]) -> Result<Self, Error> {
        let ((width, height), pixels) = match bytes {
            [0x89, b'P', b'N', b'G', ..] => read_png(bytes)?,
            [0xff, 0xd8, ..] => read_jpeg(bytes)?,
            _ => return Err(Error::new("this is no PNG or JPEG picture")),
        };
        let exif = exif::Reader::new().read_from_container(&mut Cursor::new(bytes)).ok();
        let field =
            exif.as_ref().and_then(|it| it.get_field(exif::Tag::Orientation, exif::In::PRIMARY));
        let orientation =
            field.and_then(|it| it.value.get_uint(0)).filter(|it| (1..=8).contains(it));
        Ok(Self { width, height, orientation: orientation.unwrap_or(1), pixels: Arc::new(pixels) })
    }

    /// In pixels, as it is shown.
    fn size(&self) -> Point {
        let (width, height) = (self.width as f32, self.height as f32);
        if self.orientation < 5 { point(width, height) } else { point(height, width) }
    }

    /// The largest rectangle within `room` that it fills, centred vertically. `share` aligns it,
    /// from 0 at the left to 1 at the right. Adds a note if it has too few pixels for that size.
    pub(crate) fn place(
        &self,
        name: &str,
        room: Rect,
        share: f32,
        notes: &mut Vec<String>,
    ) -> Rect {
        let scale = (room.size.x / self.size().x).min(room.size.y / self.size().y);
        let (size, dots) = (self.size() * scale, (INCH / scale).round());
        if dots < FINE_DOTS_PER_INCH {
            let Point { x, y } = size * (FINE_DOTS_PER_INCH / INCH);
            notes.push(format!(
                "{name} has {dots} dots per inch at its printed size, which is too coarse; it needs \
                 {x:.0}x{y:.0} pixels"
            ));
        }
        let spare = room.size - size;
        Rect { corner: room.corner + point(spare.x * share, spare.y / 2.0), size }
    }
}

fn damaged(cause: impl fmt::Display) -> Error {
    Error::new(format!("the picture is damaged: {}", cause.to_string().trim()))
}

fn checked(width: u32, height: u32) -> Result<(u32, u32), Error> {
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        let limit = "the limit of 25 million pixels";
        return Err(Error::new(format!(
            "the picture has {width}x{height} pixels, which is over {limit}"
        )));
    }
    Ok((width, height))
}

fn read_png(bytes: &[u8]) -> Result<((u32, u32), Pixels), Error> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    let size = checked(width, height)?;
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let frame = reader.next_frame(&mut samples).map_err(damaged)?;
    if (frame.width, frame.height) != size {
        return Err(damaged("its first frame does not fill it"));
    }
    Ok((size, plain(&samples, frame.color_type.samples())))
}

fn read_jpeg(bytes: &[u8]) -> Result<((u32, u32), Pixels), Error> {
    let longest = usize::from(u16::MAX);
    let options = DecoderOptions::default().set_max_width(longest).set_max_height(longest);
    let mut decoder =
        JpegDecoder::new_with_options(ZCursor::new(bytes), options.set_strict_mode(true));
    decoder.decode_headers().map_err(damaged)?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    let size = checked(width as u32, height as u32)?;
    let samples = decoder.decode().map_err(damaged)?;
    let pixels = match decoder.input_colorspace() {
        Some(ColorSpace::Luma) => Pixels::Jpeg(bytes.to_vec(), true),
        Some(ColorSpace::YCbCr) => Pixels::Jpeg(bytes.to_vec(), false),
        _ => plain(&samples, 3),
    };
    Ok((size, pixels))
}

fn plain(samples: &[u8], channels: usize) -> Pixels {
    let pixels = samples.chunks_exact(channels).flat_map(|pixel| {
        let opacity = if channels.is_multiple_of(2) { pixel[channels - 1] } else { u8::MAX };
        let channel = |at: usize| pixel[if channels < 3 { 0 } else { at }];
        [channel(0), channel(1), channel(2), opacity]
    });
    Pixels::Plain(pixels.collect())
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({}x{})", self.width, self.height)
    }
}
