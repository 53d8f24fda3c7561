//! The front, the spine and the back.

use super::Cover;
use super::painter::CoverPainter;
use crate::Error;
use crate::book::section::SectionEntry;
use crate::drawing::{Align, Colour, Path, SMALLEST_TEXT, TextStyle, point};
use crate::page::Rect;
use crate::text::one_line;

/// The most small puzzles on the back.
const SAMPLES: usize = 4;

impl<'a> CoverPainter<'a> {
    fn style(&self, size: f32, colour: Colour) -> TextStyle {
        TextStyle::new(size.max(SMALLEST_TEXT)).coloured(colour).aligned(self.design.title_align)
    }

    /// Writes `text` at the top of `room`, in at most `share` of its height, and shrinks `room` by
    /// what it took.
    fn line(
        &mut self,
        name: &str,
        text: &str,
        style: TextStyle,
        room: &mut Rect,
        share: f32,
    ) -> Result<(), Error> {
        let block = self.fit(name, text, style, point(room.size.x, room.size.y * share))?;
        let area = room.take_top(block.height());
        self.write(block, area);
        Ok(())
    }

    /// The puzzles to show, starting with the first of each set of rules.
    fn samples(&self) -> impl Iterator<Item = &'a SectionEntry> + use<'a> {
        let firsts = self.book.rule_groups().into_iter().map(|sections| &sections[0].entries[0]);
        // With few sets of rules, the sections' last puzzles follow, and then their second ones.
        let lasts =
            self.book.sections.iter().rev().filter_map(|section| section.entries[1..].last());
        let seconds =
            self.book.sections.iter().filter(|it| it.entries.len() > 2).map(|it| &it.entries[1]);
        firsts.chain(lasts).chain(seconds)
    }

    pub(super) fn front(&mut self, cover: &Cover, mut room: Rect) -> Result<(), Error> {
        let (book, width, gap) = (self.book, room.size.x, room.size.y * 0.02);
        if let Some((frame, share)) =
            self.design.frame.filter(|_| self.design.cover_pattern.is_none())
        {
            frame(&mut self.page.drawing, room.inset(-8.0), self.accent);
            room = room.inset(width * share - 8.0);
        }
        let title = self.style(width * 0.17, self.ink).bold();
        self.line("the title", &book.printed_title(), title, &mut room, 0.27)?;
        (self.design.divider)(&mut self.page.drawing, room.take_top(gap * 2.4), self.accent);
        if let Some(subtitle) = &book.subtitle {
            self.line(
                "the subtitle",
                subtitle,
                self.style(width * 0.055, self.ink),
                &mut room,
                0.14,
            )?;
            room.take_top(gap * 0.3);
        }
        if let Some(count) = book.count_line() {
            self.line(
                "the subtitle",
                &count,
                self.style(width * 0.052, self.accent).bold(),
                &mut room,
                0.12,
            )?;
        }
        if let Some(author) = &book.author {
            let style = self.style(width * 0.058, self.ink).bold();
            let block =
                self.fit("the author", author, style, point(room.size.x, room.size.y * 0.14))?;
            let area = room.take_bottom(block.height());
            self.write(block, area);
        }
        room.take_top(gap * 1.2);
        room.take_bottom(gap * 1.5);
        let share = self.design.title_align.share();
        match (&cover.picture, self.samples().next()) {
            (Some(picture), _) => {
                self.picture("the cover's picture", picture, room, (share, self.ground))
            }
            (None, Some(entry)) => self.card(entry, room, share),
            (None, None) => {}
        }
        Ok(())
    }

    pub(super) fn back(
        &mut self,
        cover: &Cover,
        mut room: Rect,
        barcode: Rect,
    ) -> Result<(), Error> {
        let (book, width, gap) = (self.book, room.size.x, room.size.y * 0.025);
        self.page
            .drawing
            .fill(Path::default().rectangle(barcode.corner, barcode.size), Colour::WHITE);
        let foot = room.take_bottom(room.at(0.0, 1.0).y - barcode.corner.y);
        let beside = (barcode.corner.x - foot.corner.x - gap).min(foot.size.y * 1.6);
        if let Some(logo) = book.logo.as_ref().filter(|_| beside > foot.size.y / 2.0) {
            let chip = Rect { size: point(beside, foot.size.y), ..foot };
            self.page.drawing.fill(
                &Path::rounded_rectangle(chip.corner, chip.size, self.design.card_radius),
                Colour::WHITE,
            );
            // The title page has already warned if the logo is too coarse.
            let notes = self.notes.len();
            self.picture("the logo", logo, chip.inset(6.0), (0.5, Colour::WHITE));
            self.notes.truncate(notes);
        }
        room.take_bottom(gap * 1.5);

        let heading = self.style(width * 0.075, self.ink).bold();
        self.line("the title", &book.printed_title(), heading, &mut room, 0.2)?;
        (self.design.divider)(&mut self.page.drawing, room.take_top(gap * 2.2), self.accent);
        let text = cover.text.clone().unwrap_or_else(|| book.summary());
        let style = self.style((width * 0.04).clamp(book.layout.smallest_text(), 20.0), self.ink);
        self.line("the text on the back", &text, style, &mut room, 0.72)?;
        room.take_top(gap);
        self.gallery(
            self.samples().skip(cover.picture.is_none().into()).take(SAMPLES).collect(),
            room,
            gap,
        );
        Ok(())
    }

    /// Small puzzles in one row or two, whichever shows them larger.
    fn gallery(&mut self, entries: Vec<&SectionEntry>, room: Rect, gap: f32) {
        let side = |(cols, rows): (f32, f32)| {
            ((room.size.x + gap) / cols).min((room.size.y + gap) / rows) - gap
        };
        let in_a_row = (entries.len().clamp(2, 3) as f32, 1.0);
        let is_square = entries.len() == SAMPLES && side((2.0, 2.0)) > side(in_a_row);
        let (cols, rows) = if is_square { (2.0, 2.0) } else { in_a_row };
        let (side, shown) = (side((cols, rows)), (entries.len() as f32).min(cols));
        let spare = room.size - point(shown, rows) * (side + gap) + point(gap, gap);
        let start = room.corner + point(spare.x * self.design.title_align.share(), spare.y / 2.0);
        for (place, entry) in (0..(cols * rows) as u8).map(f32::from).zip(entries) {
            let corner = start + point(place % cols, (place / cols).floor()) * (side + gap);
            self.card(entry, Rect { corner, size: point(side, side) }, 0.5);
        }
    }

    /// Writes the title and the author from top to bottom. Says whether there was room.
    pub(super) fn spine(&mut self, room: Rect) -> Result<bool, Error> {
        /// The height of letters with accents and descenders, and how much of that is below the middle.
        const LETTERS: (f32, f32) = (1.15, 0.33);
        let (title, author) = (
            one_line(&self.book.printed_title()),
            one_line(self.book.author.as_deref().unwrap_or_default()),
        );
        let unit = TextStyle { is_rotated: true, ..TextStyle::new(1.0) };
        let length =
            self.shaper.width(&title, unit.bold())? + self.shaper.width(&author, unit)? + 2.0;
        let size = (room.size.x / LETTERS.0).min(room.size.y / length).min(24.0);
        if size < SMALLEST_TEXT {
            return Ok(false);
        }
        let at = |y| room.at(0.5, y) - point(size * LETTERS.1, 0.0);
        let style = TextStyle { size, ..unit };
        self.page.drawing.text(title, at(0.0), style.bold().coloured(self.ink));
        self.page.drawing.text(author, at(1.0), style.coloured(self.accent).aligned(Align::Right));
        Ok(true)
    }
}
