//! What stands between paragraphs: a step's picture with its key, and a table in columns.

use ninefold::Language;

use super::TextFlow;
use super::flow::line_height;
use crate::board::Scale;
use crate::drawing::{Align, Drawing, Point, TextStyle, point};
use crate::{Board, Error};

/// The room for coordinates above a board and to its left, in cells.
const COORDINATES: f32 = 0.6;

/// In points, for a board that has the whole width.
const LARGEST_CELL: f32 = 50.0;

/// A step's picture, and its key beside or below it.
pub(crate) struct Figure {
    board: Board,
    corner: Point,
    scale: Scale,
    /// The key, in a drawing that spans the whole figure.
    key: Drawing,
}

impl Figure {
    pub(crate) fn height(&self) -> f32 {
        self.key.size.y
    }
}

impl TextFlow<'_, '_> {
    /// Whether a page has room for `board` with some text.
    pub(crate) fn can_hold(&self, board: &Board) -> bool {
        let size = (board.extent() + point(COORDINATES, COORDINATES))
            * board.smallest_cell(self.sizes().smallest);
        size.x <= self.body().size.x && size.y <= self.body().size.y * 0.85
    }

    /// Lays out a figure whose board takes about `share` of the width. `None` if the page is too
    /// small for it.
    pub(crate) fn figure(
        &self,
        board: Board,
        share: f32,
        language: &Language,
    ) -> Result<Option<Figure>, Error> {
        if !self.can_hold(&board) {
            return Ok(None);
        }
        let (sizes, width) = (self.sizes(), self.body().size.x);
        let cells = board.extent() + point(COORDINATES, COORDINATES);
        // The coordinates are smaller than any other text, and grow to that size.
        let cell =
            ((width / cells.x).min(LARGEST_CELL) * share).max(board.smallest_cell(sizes.smallest));
        let (size, style, icon) = (cells * cell, TextStyle::new(sizes.small), sizes.smallest * 1.9);
        let is_beside = width - size.x > style.size * 12.0;
        let mut at = if is_beside {
            point(size.x + style.size * 1.5, cell * COORDINATES)
        } else {
            point(0.0, size.y + icon / 2.0)
        };
        let mut key = Drawing::new(size);
        for (sample, meaning) in board.key_swatches(language) {
            let scale = icon / sample.size.x;
            key.elements.extend(
                sample.elements.into_iter().map(|element| element.scaled(scale).shifted(at)),
            );
            let lines = self.shaper.wrap(&meaning, style, width - at.x - icon * 1.5)?;
            let mut baseline = at + point(icon * 1.5, icon / 2.0 + style.size * 0.35);
            at.y += icon * 1.3 + lines.len().saturating_sub(1) as f32 * style.size * 1.2;
            for line in lines {
                key.text(line, baseline, style);
                baseline.y += style.size * 1.2;
            }
        }
        key.size.y = size.y.max(at.y);
        if key.size.y > self.body().size.y {
            key = Drawing::new(size);
        }
        let (corner, scale) =
            (point(cell, cell) * COORDINATES, Scale { cell, smallest_text: sizes.smallest });
        Ok(Some(Figure { board, corner, scale, key }))
    }

    pub(crate) fn show(&mut self, Figure { board, corner, scale, key }: Figure) {
        let (page, area) = self.take(key.size.y);
        page.drawing
            .elements
            .extend(key.elements.into_iter().map(|element| element.shifted(area.corner)));
        page.boards.push((board, area.corner + corner, scale));
    }

    /// Short labels, each with its text, in as many columns as fit.
    pub(crate) fn table(
        &mut self,
        heading: &str,
        rows: &[(String, String)],
        style: TextStyle,
    ) -> Result<(), Error> {
        let (body, leading, indent) = (self.body().size, line_height(style), style.size * 2.0);
        let columns = ((body.x / (style.size * 18.0)) as usize).max(1);
        let pitch = body.x / columns as f32;
        let mut entries = Vec::new();
        for (label, text) in rows {
            entries.push((label, self.shaper.wrap(text, style, pitch - indent - style.size)?));
        }
        let height =
            |entries: &[(_, Vec<_>)]| entries.iter().map(|entry| entry.1.len()).sum::<usize>();
        let (mut rest, normal) = (&entries[..], TextStyle::new(self.sizes().normal).bold());
        // A table that is longer than a page starts on one of its own.
        self.keep(line_height(normal) + leading * (height(rest).div_ceil(columns) + 1) as f32);
        self.paragraph(heading, normal)?;
        while let Some(first) = rest.first() {
            self.keep(leading * first.1.len() as f32);
            let even = height(rest).div_ceil(columns) + 1;
            let most = ((self.room_left() / leading) as usize).min(even).max(first.1.len());
            let mut parts = Vec::new();
            for _ in 0..columns {
                let count =
                    (1..=rest.len()).take_while(|&count| height(&rest[..count]) <= most).count();
                parts.extend(rest.split_off(..count));
            }
            let (page, area) = self
                .take(leading * parts.iter().map(|part| height(part)).max().unwrap_or(0) as f32);
            for (column, part) in (0_u8..).zip(parts) {
                let mut at = area.corner + point(f32::from(column) * pitch + indent, style.size);
                for (label, lines) in part {
                    page.drawing.text(
                        *label,
                        at - point(style.size * 0.7, 0.0),
                        style.bold().aligned(Align::Right),
                    );
                    for line in lines {
                        page.drawing.text(line, at, style);
                        at.y += leading;
                    }
                }
            }
        }
        Ok(())
    }
}
