//! Text shaping: from a line of text to positioned glyphs, by the Unicode bidirectional algorithm
//! and HarfBuzz's rules.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use rustybuzz::ttf_parser::Tag;
use rustybuzz::{BufferClusterLevel, Direction, Feature, UnicodeBuffer};
use unicode_bidi::ParagraphBidiInfo;
use unicode_script::{Script, UnicodeScript};

use super::font::{self, Fonts};
use crate::Error;
use crate::drawing::{DIGIT_HEIGHT, Face, Point, Text, TextRole, TextStyle, point};

/// The first of [`Shaper::fonts`] are the built-in ones, regular and then bold.
const BUILT_IN: usize = 2;

/// How many shaped lines of one face are kept.
const MOST_CACHED: usize = 1024;

/// A line of glyphs from left to right, at font size 1.
#[derive(Default)]
pub(crate) struct ShapedLine {
    glyphs: Vec<Glyph>,
    width: f32,
}

pub(crate) struct Glyph {
    /// An index into [`Shaper::fonts`].
    pub(crate) font: usize,
    pub(crate) id: u16,
    /// The characters that it stands for, so that a reader can copy and search the text.
    pub(crate) characters: String,
    offset: Point,
}

impl ShapedLine {
    /// Each glyph with its place in the drawing.
    pub(crate) fn place(&self, text: &Text) -> impl Iterator<Item = (&Glyph, Point)> {
        let TextStyle { size, align, is_rotated, .. } = text.style;
        let turn = move |offset: Point| if is_rotated { offset.quarter_turn() } else { offset };
        let start = text.at - turn(point(self.width * size * align.share(), 0.0));
        self.glyphs.iter().map(move |glyph| (glyph, start + turn(glyph.offset * size)))
    }
}

/// A stretch of text in one font and script.
struct TextRun {
    range: Range<usize>,
    font: usize,
    script: Option<Script>,
}

pub(crate) struct Shaper<'a> {
    pub(crate) fonts: Vec<rustybuzz::Face<'a>>,
    /// For regular and for bold text, the fonts to try before the built-in one.
    preferred: [Vec<usize>; 2],
    /// Whether those also set the digits in the cells.
    is_themed: bool,
    has_users_font: bool,
    /// A book repeats the same few digits and sums a million times.
    cache: HashMap<Face, HashMap<String, Rc<ShapedLine>>>,
}

impl<'a> Shaper<'a> {
    pub(crate) fn new(Fonts { theme, regular, bold }: &'a Fonts) -> Result<Self, Error> {
        let (mut files, mut preferred) =
            (vec![font::REGULAR, font::BOLD], [Vec::new(), Vec::new()]);
        let users: Vec<&[u8]> =
            [regular, bold].into_iter().flatten().map(|font| &*font.0).collect();
        let themes = theme.design().fonts.map_or(Vec::new(), |(files, _)| files.into());
        for pair in [&users, &themes].into_iter().filter(|pair| !pair.is_empty()) {
            preferred[0].push(files.len());
            files.extend(pair);
            preferred[1].push(files.len() - 1);
        }
        Ok(Self {
            fonts: files.into_iter().map(font::parse).collect::<Result<_, _>>()?,
            preferred,
            is_themed: theme.is_designed(),
            has_users_font: !users.is_empty(),
            cache: HashMap::new(),
        })
    }

    pub(crate) fn widest_word(&mut self, text: &str, style: TextStyle) -> Result<f32, Error> {
        text.split_whitespace()
            .try_fold(0.0_f32, |widest, word| Ok(widest.max(self.width(word, style)?)))
    }

    pub(crate) fn width(&mut self, text: &str, style: TextStyle) -> Result<f32, Error> {
        Ok(self.line(text, style.face)?.width * style.size)
    }

    pub(crate) fn line(&mut self, text: &str, face: Face) -> Result<Rc<ShapedLine>, Error> {
        if let Some(line) = self.cache.get(&face).and_then(|lines| lines.get(text)) {
            return Ok(Rc::clone(line));
        }
        let line = Rc::new(self.shape(text, face)?);
        let lines = self.cache.entry(face).or_default();
        // Captions hold numbers, so most of them never come again.
        if lines.len() == MOST_CACHED {
            lines.clear();
        }
        lines.insert(text.to_owned(), Rc::clone(&line));
        Ok(line)
    }

    /// Like [`Shaper::width`], for text that is only being tried out and not worth keeping.
    pub(super) fn trial_width(&self, text: &str, style: TextStyle) -> Result<f32, Error> {
        Ok(self.shape(text, style.face)?.width * style.size)
    }

    fn shape(&self, text: &str, face: Face) -> Result<ShapedLine, Error> {
        let mut line = ShapedLine::default();
        if text.is_empty() {
            return Ok(line);
        }
        let (levels, stretches) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
        for stretch in stretches {
            let right_to_left = levels[stretch.start].is_rtl();
            let stretch = &text[stretch];
            let mut runs = self.runs(stretch, face);
            if right_to_left {
                runs.reverse();
            }
            for TextRun { range, font, .. } in runs {
                self.append(&mut line, &stretch[range], font, right_to_left)?;
            }
        }
        if face.role == TextRole::Digit {
            line.glyphs.iter_mut().for_each(|glyph| glyph.offset.y += self.lowering(glyph.font));
        }
        Ok(line)
    }

    /// How far to move a font's digits down, so that they stand in the middle of their cells.
    fn lowering(&self, font: usize) -> f32 {
        let face = &self.fonts[font];
        let capital = face.glyph_index('H').and_then(|glyph| face.glyph_bounding_box(glyph));
        let height = capital
            .filter(|_| font >= BUILT_IN)
            .map(|it| f32::from(it.y_max) / face.units_per_em() as f32);
        height.map_or(0.0, |height| (height - DIGIT_HEIGHT) / 2.0)
    }

    fn runs(&self, text: &str, face: Face) -> Vec<TextRun> {
        let weight = usize::from(face.bold);
        let is_free =
            face.role == TextRole::Wording || face.role == TextRole::Digit && self.is_themed;
        let preferred = if is_free { &self.preferred[weight][..] } else { &[] };
        let mut runs: Vec<TextRun> = Vec::new();
        for (start, character) in text.char_indices() {
            let has_glyph = |&font: &usize| self.fonts[font].glyph_index(character).is_some();
            let font = preferred.iter().copied().find(has_glyph).unwrap_or(weight);
            let end = start + character.len_utf8();
            // Accents and joiners stay with their letter; spaces and digits suit any script.
            let attaches = character.script() == Script::Inherited;
            let script = Some(character.script()).filter(|&own| own != Script::Common && !attaches);
            let continues = |run: &&mut TextRun| {
                attaches || run.font == font && run.script.or(script) == script.or(run.script)
            };
            match runs.last_mut().filter(continues) {
                Some(run) => (run.range.end, run.script) = (end, run.script.or(script)),
                None => runs.push(TextRun { range: start..end, font, script }),
            }
        }
        runs
    }

    fn append(
        &self,
        line: &mut ShapedLine,
        text: &str,
        font: usize,
        rtl: bool,
    ) -> Result<(), Error> {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(if rtl { Direction::RightToLeft } else { Direction::LeftToRight });
        buffer.set_cluster_level(BufferClusterLevel::MonotoneCharacters);
        // Figures of one height and one width, since room is kept for numbers that are not yet known.
        let figures = [b"lnum", b"tnum"].map(|tag| Feature::new(Tag::from_bytes(tag), 1, ..));
        let features = if self.is_themed { &figures[..] } else { &[] };
        let shaped = rustybuzz::shape(&self.fonts[font], features, buffer);

        let mut starts: Vec<usize> =
            shaped.glyph_infos().iter().map(|info| info.cluster as usize).collect();
        starts.sort_unstable();
        let unit = 1.0 / self.fonts[font].units_per_em() as f32;
        let mut previous = None;
        for (info, position) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
            let start = info.cluster as usize;
            let end = starts.get(starts.partition_point(|&other| other <= start));
            let cluster = &text[start..end.copied().unwrap_or(text.len())];
            if info.glyph_id == 0 {
                return Err(self.missing(cluster, font));
            }
            let characters = if previous.replace(start) == Some(start) { "" } else { cluster };
            let shift = point(position.x_offset as f32, -position.y_offset as f32) * unit;
            let offset = point(line.width, 0.0) + shift;
            let id = info.glyph_id as u16;
            line.glyphs.push(Glyph { font, id, characters: characters.to_owned(), offset });
            line.width += position.x_advance as f32 * unit;
        }
        Ok(())
    }

    fn missing(&self, cluster: &str, font: usize) -> Error {
        let lacks = |&character: &char| self.fonts[font].glyph_index(character).is_none();
        let character = cluster.chars().find(lacks).or(cluster.chars().next()).unwrap_or_default();
        let which = if self.has_users_font { "the given font" } else { "the built-in font" };
        Error::lacking(which, character)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::page::inspect::shaper;
    use crate::{Font, Theme};

    const WORDING: Face = Face { bold: false, role: TextRole::Wording };

    #[test]
    fn right_to_left_text_is_reversed_but_its_numbers_are_not() {
        let line = shaper().line("אב 12 גד", WORDING).unwrap();
        let shown: String = line.glyphs.iter().map(|glyph| glyph.characters.as_str()).collect();
        assert_eq!(shown, "דג 12 בא");
    }

    #[test]
    fn a_separate_accent_joins_its_letter() {
        let mut shaper = shaper();
        let [apart, joined] = ["e\u{301}", "é"].map(|text| shaper.line(text, WORDING).unwrap());
        assert_eq!((apart.glyphs.len(), apart.glyphs[0].id), (1, joined.glyphs[0].id));
    }

    #[test]
    fn the_users_font_serves_the_wording_and_in_a_theme_the_digits() {
        for (theme, expected) in
            [(Theme::Plain, [BUILT_IN, 0, 0]), (Theme::Modern, [BUILT_IN, BUILT_IN, 0])]
        {
            let fonts = Fonts { theme, regular: Some(Font::new(font::BOLD).unwrap()), bold: None };
            let mut shaper = Shaper::new(&fonts).unwrap();
            let faces = [TextRole::Wording, TextRole::Digit, TextRole::Clue]
                .map(|role| Face { role, ..WORDING });
            assert_eq!(faces.map(|face| shaper.line("7", face).unwrap().glyphs[0].font), expected);
        }
    }

    #[test]
    fn every_theme_has_its_own_cyrillic_and_german_letters() {
        for &theme in &Theme::ALL[1..] {
            let fonts = Fonts { theme, ..Fonts::default() };
            let line = Shaper::new(&fonts).unwrap().line("Ёё щЪ ÄöÜß 9×9", WORDING).unwrap();
            assert!(line.glyphs.iter().all(|glyph| glyph.font == BUILT_IN), "{theme}");
        }
    }
}
