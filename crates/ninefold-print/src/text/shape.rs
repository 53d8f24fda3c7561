//! From a line of text to positioned glyphs, in any script and direction.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use rustybuzz::{BufferClusterLevel, Direction, UnicodeBuffer};
use unicode_bidi::ParagraphBidiInfo;
use unicode_script::{Script, UnicodeScript};

use super::font::{self, Font};
use crate::Error;
use crate::drawing::{Face, Point, Text, TextStyle, point};

/// Indices into [`Shaper::fonts`].
const REGULAR: usize = 0;
const BOLD: usize = 1;
const USERS: usize = 2;

/// How many shaped lines of one face are kept.
const MOST_KNOWN: usize = 1024;

/// A line of glyphs from left to right, at font size 1.
#[derive(Default)]
pub(crate) struct Line {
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

impl Line {
    /// Each glyph with its place in the drawing.
    pub(crate) fn place(&self, text: &Text) -> impl Iterator<Item = (&Glyph, Point)> {
        let TextStyle { size, align, .. } = text.style;
        let start = text.at - point(self.width * size * align.share(), 0.0);
        self.glyphs.iter().map(move |glyph| (glyph, start + glyph.offset * size))
    }
}

/// A stretch of text in one font and script.
struct Run {
    range: Range<usize>,
    font: usize,
    script: Option<Script>,
}

pub(crate) struct Shaper<'a> {
    pub(crate) fonts: Vec<rustybuzz::Face<'a>>,
    /// A book repeats the same few digits and sums a million times.
    known: HashMap<Face, HashMap<String, Rc<Line>>>,
}

impl<'a> Shaper<'a> {
    pub(crate) fn new(users: Option<&'a Font>) -> Result<Self, Error> {
        let files = [font::REGULAR, font::BOLD].into_iter().chain(users.map(|font| &*font.0));
        Ok(Self { fonts: files.map(font::parse).collect::<Result<_, _>>()?, known: HashMap::new() })
    }

    pub(crate) fn width(&mut self, text: &str, style: TextStyle) -> Result<f32, Error> {
        Ok(self.line(text, style.face)?.width * style.size)
    }

    pub(crate) fn line(&mut self, text: &str, face: Face) -> Result<Rc<Line>, Error> {
        if let Some(line) = self.known.get(&face).and_then(|lines| lines.get(text)) {
            return Ok(Rc::clone(line));
        }
        let line = Rc::new(self.shape(text, face)?);
        let lines = self.known.entry(face).or_default();
        // Captions hold numbers, so most of them never come again.
        if lines.len() == MOST_KNOWN {
            lines.clear();
        }
        lines.insert(text.to_owned(), Rc::clone(&line));
        Ok(line)
    }

    /// Like [`Shaper::width`], for text that is only being tried out and not worth keeping.
    pub(super) fn trial_width(&self, text: &str, style: TextStyle) -> Result<f32, Error> {
        Ok(self.shape(text, style.face)?.width * style.size)
    }

    fn shape(&self, text: &str, face: Face) -> Result<Line, Error> {
        let mut line = Line::default();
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
            for Run { range, font, .. } in runs {
                self.append(&mut line, &stretch[range], font, right_to_left)?;
            }
        }
        Ok(line)
    }

    fn runs(&self, text: &str, face: Face) -> Vec<Run> {
        let built_in = if face.bold { BOLD } else { REGULAR };
        let users = self.fonts.get(USERS).filter(|_| !face.in_grid);
        let mut runs: Vec<Run> = Vec::new();
        for (start, character) in text.char_indices() {
            let has_glyph = users.is_some_and(|font| font.glyph_index(character).is_some());
            let font = if has_glyph { USERS } else { built_in };
            let end = start + character.len_utf8();
            // Accents and joiners stay with their letter; spaces and digits suit any script.
            let attaches = character.script() == Script::Inherited;
            let script = Some(character.script()).filter(|&own| own != Script::Common && !attaches);
            let continues = |run: &&mut Run| {
                attaches || run.font == font && run.script.or(script) == script.or(run.script)
            };
            match runs.last_mut().filter(continues) {
                Some(run) => (run.range.end, run.script) = (end, run.script.or(script)),
                None => runs.push(Run { range: start..end, font, script }),
            }
        }
        runs
    }

    fn append(&self, line: &mut Line, text: &str, font: usize, rtl: bool) -> Result<(), Error> {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(if rtl { Direction::RightToLeft } else { Direction::LeftToRight });
        buffer.set_cluster_level(BufferClusterLevel::MonotoneCharacters);
        let shaped = rustybuzz::shape(&self.fonts[font], &[], buffer);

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
        let which = if self.fonts.len() > USERS { "the given font" } else { "the built-in font" };
        Error::lacking(which, character)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WORDING: Face = Face { bold: false, in_grid: false };

    #[test]
    fn right_to_left_text_is_reversed_but_its_numbers_are_not() {
        let line = Shaper::new(None).unwrap().line("אב 12 גד", WORDING).unwrap();
        let shown: String = line.glyphs.iter().map(|glyph| glyph.characters.as_str()).collect();
        assert_eq!(shown, "דג 12 בא");
    }

    #[test]
    fn a_separate_accent_joins_its_letter() {
        let mut shaper = Shaper::new(None).unwrap();
        let [apart, joined] = ["e\u{301}", "é"].map(|text| shaper.line(text, WORDING).unwrap());
        assert_eq!((apart.glyphs.len(), apart.glyphs[0].id), (1, joined.glyphs[0].id));
    }

    #[test]
    fn the_users_font_serves_the_wording_but_not_the_grids() {
        let font = Font::new(font::BOLD).unwrap();
        let mut shaper = Shaper::new(Some(&font)).unwrap();
        let faces = [WORDING, Face { in_grid: true, ..WORDING }];
        assert_eq!(
            faces.map(|face| shaper.line("7", face).unwrap().glyphs[0].font),
            [USERS, REGULAR]
        );
    }
}
