//! Embedding the glyphs that a document uses.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Finish, Name, Rect, Ref, Str};
use rustybuzz::Face;
use rustybuzz::ttf_parser::{GlyphId, RawFace, Tag, name_id};
use subsetter::GlyphRemapper;

use super::File;
use crate::Error;
use crate::text::Shaper;

/// What pages call the fonts of a [`Shaper`].
pub(super) const NAMES: [Name<'static>; 6] =
    [Name(b"F0"), Name(b"F1"), Name(b"F2"), Name(b"F3"), Name(b"F4"), Name(b"F5")];

/// A glyph's code in the file is its number in the subset.
const IDENTITY: SystemInfo<'static> =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// PDF measures glyphs in thousandths of the font size.
const GLYPH_UNITS: f32 = 1000.0;

/// The width of a glyph at font size 1.
pub(super) fn advance(face: &Face<'_>, glyph: u16) -> f32 {
    f32::from(face.glyph_hor_advance(GlyphId(glyph)).unwrap_or(0)) / face.units_per_em() as f32
}

/// The glyphs used so far, by font.
#[derive(Default)]
pub(super) struct FontSubsets(BTreeMap<usize, FontSubset>);

struct FontSubset {
    glyphs: GlyphRemapper,
    /// What each code stands for.
    characters: BTreeMap<u16, String>,
}

impl FontSubsets {
    /// The code by which a page shows `glyph`.
    pub(super) fn code(&mut self, font: usize, glyph: u16, characters: &str) -> u16 {
        let empty = || FontSubset { glyphs: GlyphRemapper::new(), characters: BTreeMap::new() };
        let subset = self.0.entry(font).or_insert_with(empty);
        let code = subset.glyphs.remap(glyph);
        // One glyph can stand for several things, as a space does for a soft hyphen. The
        // shortest is the plainest.
        let is_plainer = |known: &String| characters.len() < known.len();
        if !characters.is_empty() && subset.characters.get(&code).is_none_or(is_plainer) {
            subset.characters.insert(code, characters.to_owned());
        }
        code
    }

    /// Writes the fonts, and returns the entries for the pages' resources.
    pub(super) fn embed(
        &self,
        file: &mut File,
        shaper: &Shaper<'_>,
    ) -> Result<Vec<(Name<'static>, Ref)>, Error> {
        let embed = |(&font, subset): (&usize, &FontSubset)| {
            Ok((NAMES[font], subset.embed(file, &shaper.fonts[font], font)?))
        };
        self.0.iter().map(embed).collect()
    }
}

impl FontSubset {
    fn embed(&self, file: &mut File, face: &Face<'_>, font: usize) -> Result<Ref, Error> {
        let name = format!("{}+{}", self.tag(font), postscript_name(face));
        let name = Name(name.as_bytes());
        let is_truetype = face.tables().glyf.is_some();
        let program = self.embed_program(file, face, is_truetype)?;
        let descriptor = describe(file, face, name, program, is_truetype);

        let descendant = file.reserve();
        let mut cid_font = file.pdf.cid_font(descendant);
        cid_font.subtype(if is_truetype { CidFontType::Type2 } else { CidFontType::Type0 });
        cid_font.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
        if is_truetype {
            cid_font.cid_to_gid_map_predefined(Name(b"Identity"));
        }
        let widths = self.glyphs.remapped_gids().map(|glyph| advance(face, glyph) * GLYPH_UNITS);
        cid_font.widths().consecutive(0, widths);
        cid_font.finish();

        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (&code, characters) in &self.characters {
            map.pair_with_multiple(code, characters.chars());
        }
        let (map, id) = (file.stream(&map.finish(), |_| {}), file.reserve());
        let mut composite = file.pdf.type0_font(id);
        composite.base_font(name).encoding_predefined(Name(b"Identity-H"));
        composite.descendant_font(descendant).to_unicode(map);
        Ok(id)
    }

    fn embed_program(
        &self,
        file: &mut File,
        face: &Face<'_>,
        truetype: bool,
    ) -> Result<Ref, Error> {
        let damaged = |cause: &dyn ToString| {
            Error::new(format!("the font cannot be embedded: {}", cause.to_string()))
        };
        let subset = subsetter::subset(face.raw_face().data, 0, &self.glyphs);
        let subset = subset.map_err(|cause| damaged(&cause))?;
        if truetype {
            return Ok(file.stream(&subset, |stream| {
                stream.pair(Name(b"Length1"), subset.len() as i32);
            }));
        }
        let tables = RawFace::parse(&subset, 0).map_err(|cause| damaged(&cause))?;
        let outlines = tables.table(Tag::from_bytes(b"CFF "));
        Ok(file.stream(outlines.ok_or_else(|| damaged(&"it has no outlines"))?, |stream| {
            stream.pair(Name(b"Subtype"), Name(b"CIDFontType0C"));
        }))
    }

    /// Six capitals from an FNV hash of the glyphs, so that a program which joins files keeps
    /// different subsets of one font apart.
    fn tag(&self, font: usize) -> String {
        let mix = |hash: u32, glyph: u16| (hash ^ u32::from(glyph)).wrapping_mul(0x0100_0193);
        let hash = self.glyphs.remapped_gids().fold(font as u32 + 1, mix);
        (0..6).map(|place| char::from(b'A' + (hash / 26u32.pow(place) % 26) as u8)).collect()
    }
}

fn postscript_name(face: &Face<'_>) -> String {
    let names = face.names().into_iter().filter(|name| name.name_id == name_id::POST_SCRIPT_NAME);
    let name = names.filter_map(|name| name.to_string()).next().unwrap_or_else(|| "Font".into());
    name.chars()
        .filter(|&letter| letter.is_ascii_alphanumeric() || letter == '-')
        .take(63)
        .collect()
}

fn describe(file: &mut File, face: &Face<'_>, name: Name<'_>, program: Ref, truetype: bool) -> Ref {
    let scaled = |units: i16| f32::from(units) * GLYPH_UNITS / face.units_per_em() as f32;
    let bounds = face.global_bounding_box();
    let [left, bottom, right, top] =
        [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(scaled);
    let id = file.reserve();
    let mut descriptor = file.pdf.font_descriptor(id);
    descriptor.name(name).flags(FontFlags::SYMBOLIC).bbox(Rect::new(left, bottom, right, top));
    descriptor.ascent(scaled(face.ascender())).descent(scaled(face.descender()));
    descriptor.cap_height(scaled(face.capital_height().unwrap_or(face.ascender())));
    // Required, but only of use to a reader that has to imitate a font that is not embedded.
    descriptor.italic_angle(face.italic_angle()).stem_v(80.0);
    if truetype {
        descriptor.font_file2(program);
    } else {
        descriptor.font_file3(program);
    }
    id
}
