//! Embedding a user's picture.

use pdf_writer::{Content, Filter, Name, Ref};

use super::File;
use crate::drawing::Colour;
use crate::page::{Pixels, PlacedPicture};

/// Adds the picture to the file. Printers refuse transparency, so it is laid on its ground first.
pub(super) fn embed(file: &mut File, PlacedPicture { picture, ground, .. }: &PlacedPicture) -> Ref {
    let packed;
    let (bytes, filter, is_grey) = match &*picture.pixels {
        Pixels::Jpeg(bytes, is_grey) => (bytes, Filter::DctDecode, *is_grey),
        Pixels::Plain(pixels) => {
            let opaque: Vec<u8> =
                pixels.as_chunks().0.iter().flat_map(|it| flatten(*it, *ground)).collect();
            packed = miniz_oxide::deflate::compress_to_vec_zlib(&opaque, 4);
            (&packed, Filter::FlateDecode, false)
        }
    };
    let id = file.reserve();
    let mut image = file.pdf.image_xobject(id, bytes);
    image.filter(filter);
    image.width(picture.width as i32).height(picture.height as i32).bits_per_component(8);
    image.color_space_name(Name(if is_grey { b"DeviceGray" } else { b"DeviceRGB" }));
    id
}

fn flatten([red, green, blue, opacity]: [u8; 4], ground: Colour) -> [u8; 3] {
    ground.mixed(Colour([red, green, blue]), f32::from(opacity) / 255.0).0
}

/// The operators that show it under `name`, the right way up, on a page of this `height`.
pub(super) fn show(
    PlacedPicture { picture, area, .. }: &PlacedPicture,
    name: &str,
    height: f32,
) -> Vec<u8> {
    // The transformation matrix for each of Exif's eight orientations.
    const TURNS: [[f32; 6]; 8] = [
        [1.0, 0.0, 0.0, 1.0, 0.0, 0.0],
        [-1.0, 0.0, 0.0, 1.0, 1.0, 0.0],
        [-1.0, 0.0, 0.0, -1.0, 1.0, 1.0],
        [1.0, 0.0, 0.0, -1.0, 0.0, 1.0],
        [0.0, -1.0, -1.0, 0.0, 1.0, 1.0],
        [0.0, -1.0, 1.0, 0.0, 0.0, 1.0],
        [0.0, 1.0, 1.0, 0.0, 0.0, 0.0],
        [0.0, 1.0, -1.0, 0.0, 1.0, 0.0],
    ];
    let (mut content, corner) = (Content::new(), area.at(0.0, 1.0));
    content.save_state().transform([
        area.size.x,
        0.0,
        0.0,
        area.size.y,
        corner.x,
        height - corner.y,
    ]);
    content.transform(TURNS[picture.orientation as usize - 1]);
    content.x_object(Name(name.as_bytes())).restore_state();
    [&b"\n"[..], &content.finish()].concat()
}
