//! The top of a worksheet: lines for a name and a date, and the rule.

use ninefold::Puzzle;

use super::Sheet;
use crate::Error;
use crate::book::basic_rule;
use crate::drawing::{Colour, HAIRLINE, Path, Pen, TextStyle, point};
use crate::page::{Page, PageGeometry, TextFlow};
use crate::text::Shaper;

impl Sheet {
    /// Makes it a worksheet, and states the rules of `puzzle` on each page of puzzles, under lines for a
    /// name and a date. A rule that is stated already is not repeated.
    pub fn add_worksheet_rules(&mut self, puzzle: &impl Puzzle) {
        let (strings, further) = (&self.layout.strings, puzzle.rules_in_words());
        let own =
            further.is_empty().then(|| basic_rule(puzzle.kind(), &self.layout.symbols, strings));
        for rule in own.into_iter().chain(further.iter().map(|rule| strings.language.say(rule))) {
            self.rules.extend((!self.rules.contains(&rule)).then_some(rule));
        }
    }

    /// A page with nothing but the header, and the header's height. `None` if it is no worksheet.
    pub(super) fn worksheet_top(
        &self,
        geometry: &PageGeometry,
        shaper: &mut Shaper<'_>,
    ) -> Result<Option<(Page, f32)>, Error> {
        if self.rules.is_empty() {
            return Ok(None);
        }
        let (style, rules) = (TextStyle::new(geometry.sizes.normal), self.rules.join(" "));
        let blanks = [("worksheet-name", 0.0, 0.58), ("worksheet-date", 0.63, 1.0)];
        let labels = blanks.map(|(id, ..)| self.layout.strings.say(id, &[]));
        let widths =
            [shaper.width(&labels[0], style.bold())?, shaper.width(&labels[1], style.bold())?];
        let mut flow = TextFlow::new(geometry, shaper, 1);
        let (page, line) = flow.take(style.size * 2.4);
        for (((_, from, to), label), width) in blanks.into_iter().zip(labels).zip(widths) {
            let start = line.at(from, 0.8) + point(width + style.size * 0.5, 0.0);
            page.drawing.text(label, line.at(from, 0.8), style.bold());
            page.drawing.stroke(
                Path::default().line(start, line.at(to, 0.8)),
                Pen::new(Colour::BLACK, HAIRLINE),
            );
        }
        flow.skip(style.size * 0.8);
        flow.paragraph(&rules, style)?;
        let height = geometry.body(1).size.y - flow.room_left() + style.size;
        let [page] = <[Page; 1]>::try_from(flow.finish())
            .map_err(|_| Error::new("the rules do not fit the page"))?;
        Ok(Some((page, height)))
    }
}
