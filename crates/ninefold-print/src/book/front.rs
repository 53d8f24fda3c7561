//! The pages without puzzles: title, front matter, contents, and the openings of sections.

use ninefold::Level;

use super::Book;
use crate::Error;
use crate::drawing::{Align, Colour, Drawing, Path, Pen, Point, TextStyle, point};
use crate::page::{Flow, Geometry, Page};
use crate::text::Shaper;

/// A line of the contents.
pub(super) struct Chapter {
    pub(super) heading: String,
    /// Which puzzles it holds.
    pub(super) detail: Option<String>,
    pub(super) page: usize,
}

fn centred(size: f32) -> TextStyle {
    TextStyle::new(size).aligned(Align::Centre)
}

/// The largest bold type in which `text` takes at most `share` of the body and no word is cut.
fn display_type(
    text: &str,
    share: f32,
    geometry: &Geometry,
    shaper: &mut Shaper<'_>,
) -> Result<TextStyle, Error> {
    let room = geometry.body(1).size;
    let mut size = room.x.min(room.y) * 0.11;
    let mut widest_word = 0.0_f32;
    for word in text.split_whitespace() {
        widest_word = widest_word.max(shaper.width(word, centred(1.0).bold())?);
    }
    // Scripts without spaces are one long word, and may be cut.
    size = size.min((room.x * 0.99 / widest_word).max(size * 0.5));
    let flow = Flow::new(geometry, shaper, 1);
    while size > geometry.sizes.normal
        && flow.height_of(text, centred(size).bold())? > room.y * share
    {
        size *= 0.9;
    }
    Ok(centred(size.max(geometry.sizes.normal)).bold())
}

pub(super) fn title_page(
    book: &Book,
    geometry: &Geometry,
    shaper: &mut Shaper<'_>,
) -> Result<Page, Error> {
    let (title, normal) = (book.printed_title(), geometry.sizes.normal);
    let too_long = || Error::new("the title and the author are too long for the title page");
    // Refusing at once saves trying every type size on a text that cannot fit.
    if title.len() > 10_000 {
        return Err(too_long());
    }
    let style = display_type(&title, 0.3, geometry, shaper)?;
    let mut flow = Flow::new(geometry, shaper, 1);
    flow.skip_to(0.3, flow.height_of(&title, style)?);
    flow.paragraph(&title, style)?;
    flow.skip(normal);
    flow.rule(0.3);
    flow.skip(normal);
    if let count @ 2.. = book.entries().count() {
        let subtitle = book.layout.strings.fill("subtitle", &[("count", &count)]);
        flow.paragraph(&subtitle, centred(geometry.sizes.large()).coloured(Colour::MUTED))?;
    }

    let side = geometry.body(1).size.y * 0.13;
    flow.skip_to(0.68, side);
    let (page, area) = flow.take(side);
    emblem(&mut page.drawing, area.corner + point((area.size.x - side) / 2.0, 0.0), side);

    if let Some(author) = &book.author {
        let style = centred(geometry.sizes.large());
        flow.skip_to(0.92, flow.height_of(author, style)?);
        flow.paragraph(author, style)?;
    }
    let [page] = <[Page; 1]>::try_from(flow.finish()).map_err(|_| too_long())?;
    Ok(page)
}

/// Nine squares, of which the diagonal is dark.
fn emblem(drawing: &mut Drawing, corner: Point, side: f32) {
    let pitch = side / 2.88;
    for (row, col) in (0..9_u8).map(|index| (index / 3, index % 3)) {
        let at = corner + point(col.into(), row.into()) * pitch;
        let shade = Colour::grey([0x20, 0x90, 0xd8][usize::from(row.abs_diff(col))]);
        drawing.fill(Path::default().rectangle(at, point(pitch, pitch) * 0.88), shade);
    }
}

/// The user's text, from page 2 on. A short one stands at the foot, as an imprint does.
pub(super) fn front_matter(
    text: &str,
    geometry: &Geometry,
    shaper: &mut Shaper<'_>,
) -> Result<Vec<Page>, Error> {
    let style = TextStyle::new((geometry.sizes.small + geometry.sizes.normal) / 2.0);
    let mut flow = Flow::new(geometry, shaper, 2);
    flow.skip_to(1.0, flow.height_of(text, style)?);
    flow.paragraph(text, style)?;
    Ok(flow.finish())
}

pub(super) fn contents(
    book: &Book,
    chapters: &[Chapter],
    mut flow: Flow<'_, '_>,
) -> Result<Vec<Page>, Error> {
    let sizes = flow.sizes();
    flow.heading(&book.layout.strings.get("contents"))?;
    for Chapter { heading, detail, page } in chapters {
        flow.skip(sizes.normal * 0.7);
        flow.keep(sizes.normal * 3.0);
        flow.entry(heading, TextStyle::new(sizes.normal).bold(), *page)?;
        if let Some(detail) = detail {
            flow.paragraph(detail, TextStyle::new(sizes.small).coloured(Colour::MUTED))?;
        }
    }
    Ok(flow.finish())
}

/// What the first page of a section, or of the answer key, says.
pub(super) struct Opening {
    pub(super) above: String,
    pub(super) heading: String,
    /// How many of the levels' dots are filled.
    pub(super) difficulty: Option<usize>,
    pub(super) below: String,
}

impl Opening {
    /// One page, unless the page is tiny or the wording very long.
    pub(super) fn pages(
        &self,
        first: usize,
        geometry: &Geometry,
        shaper: &mut Shaper<'_>,
    ) -> Result<Vec<Page>, Error> {
        let style = display_type(&self.heading, 0.15, geometry, shaper)?;
        let (sizes, mut flow) = (geometry.sizes, Flow::new(geometry, shaper, first));
        flow.skip_to(0.3, 0.0);
        flow.paragraph(&self.above, centred(sizes.large()).coloured(Colour::MUTED))?;
        flow.paragraph(&self.heading, style)?;
        flow.skip(sizes.normal);
        match self.difficulty {
            Some(filled) => {
                let (page, area) = flow.take(sizes.normal);
                dots(&mut page.drawing, area.corner + area.size * 0.5, sizes.normal * 0.4, filled);
            }
            None => flow.rule(0.3),
        }
        flow.skip(sizes.normal * 1.5);
        flow.paragraph(&self.below, centred(sizes.normal))?;
        Ok(flow.finish())
    }
}

/// A dot for each level, around `centre`.
fn dots(drawing: &mut Drawing, centre: Point, radius: f32, filled: usize) {
    let count = Level::ALL.len();
    for index in 0..count {
        let offset = (index as f32 - (count - 1) as f32 / 2.0) * radius * 3.2;
        let mut dot = Path::default();
        dot.circle(centre + point(offset, 0.0), radius);
        if index < filled {
            drawing.fill(&dot, Colour::BLACK);
        }
        drawing.stroke(&dot, Pen::new(Colour::BLACK, 1.0));
    }
}
