//! The pages without puzzles: title, the user's own text, contents, and the openings of sections.

use ninefold::Level;

use super::{Book, OwnPage};
use crate::Error;
use crate::drawing::{Align, Colour, HAIRLINE, Path, Pen, TextStyle, point};
use crate::page::{Page, PageGeometry, PlacedPicture, Rect, TextFlow};
use crate::text::Shaper;
use crate::theme::{PIPS_WIDTH, Theme};

/// A line of the contents.
pub(super) struct ContentsLine {
    pub(super) heading: String,
    /// Which puzzles it holds.
    pub(super) detail: Option<String>,
    pub(super) page: usize,
}

/// Type for a page of titles.
fn titling(size: f32, geometry: &PageGeometry) -> TextStyle {
    TextStyle::new(size).aligned(geometry.theme.design().title_align)
}

/// The largest bold type in which `text` takes at most `share` of the body and no word is cut.
fn display_type(
    text: &str,
    share: f32,
    geometry: &PageGeometry,
    shaper: &mut Shaper<'_>,
) -> Result<TextStyle, Error> {
    let (room, bold) = (geometry.body(1).size, |size| titling(size, geometry).bold());
    let mut size = room.x.min(room.y) * if geometry.theme.is_designed() { 0.14 } else { 0.11 };
    // Scripts without spaces are one long word, and may be cut.
    size = size.min((room.x * 0.99 / shaper.widest_word(text, bold(1.0))?).max(size * 0.5));
    let flow = TextFlow::new(geometry, shaper, 1);
    while size > geometry.sizes.normal && flow.height_of(text, bold(size))? > room.y * share {
        size *= 0.9;
    }
    Ok(bold(size.max(geometry.sizes.normal)))
}

/// Draws the theme's frame, if it has one, on the first of `pages`, which has this `number`.
fn framed(mut pages: Vec<Page>, number: usize, geometry: &PageGeometry) -> Vec<Page> {
    if let Some((frame, _)) = geometry.theme.design().frame {
        frame(&mut pages[0].drawing, geometry.within_margins(number), Colour::BLACK);
    }
    pages
}

pub(super) fn title_page(
    book: &Book,
    whole: &PageGeometry,
    shaper: &mut Shaper<'_>,
    notes: &mut Vec<String>,
) -> Result<Page, Error> {
    let (geometry, design) = (&whole.inside_frame(), whole.theme.design());
    let (title, sizes) = (book.printed_title(), geometry.sizes);
    let too_long = || Error::new("the title and the author are too long for the title page");
    // Refusing at once saves trying every type size on a text that cannot fit.
    if title.len() + book.subtitle.as_ref().map_or(0, String::len) > 10_000 {
        return Err(too_long());
    }
    let style = display_type(&title, 0.3, geometry, shaper)?;
    let mut flow = TextFlow::new(geometry, shaper, 1);
    flow.skip_to(0.3, flow.height_of(&title, style)?);
    flow.paragraph(&title, style)?;
    flow.skip(sizes.normal);
    flow.divider(0.3);
    flow.skip(sizes.normal);
    if let Some(subtitle) = &book.subtitle {
        flow.display(subtitle, titling(sizes.large(), geometry))?;
        flow.skip(sizes.normal * 0.5);
    }
    if let Some(count) = book.count_line() {
        let size = if book.subtitle.is_some() { sizes.normal } else { sizes.large() };
        flow.paragraph(&count, titling(size, geometry).coloured(Colour::MUTED))?;
    }

    let (emblem, share) = design.emblem;
    let side = geometry.body(1).size.y * if book.logo.is_some() { 0.15 } else { share };
    flow.skip(sizes.normal);
    flow.skip_to(0.615 + share / 2.0, side);
    let (page, room) = flow.take(side);
    let place = |width: f32| {
        let corner = room.corner + point((room.size.x - width) * design.title_align.share(), 0.0);
        Rect { corner, size: point(width, side) }
    };
    match &book.logo {
        Some(logo) => {
            let area =
                logo.place("the logo", place(room.size.x / 2.0), design.title_align.share(), notes);
            page.pictures.push(PlacedPicture {
                picture: logo.clone(),
                area,
                ground: Colour::WHITE,
            });
        }
        None => emblem(&mut page.drawing, place(side), Colour::BLACK),
    }

    if geometry.theme == Theme::Children {
        flow.skip(sizes.normal * 1.5);
        flow.paragraph(
            &book.layout.strings.say("belongs-to", &[]),
            titling(sizes.normal, geometry),
        )?;
        let (page, line) = flow.take(sizes.normal * 2.2);
        let dots = Pen::new(Colour::BLACK, HAIRLINE).dashed(3.0, 3.0);
        page.drawing.stroke(Path::default().line(line.at(0.15, 0.9), line.at(0.85, 0.9)), dots);
    }
    if let Some(author) = &book.author {
        let style = titling(sizes.large(), geometry);
        flow.skip_to(
            if geometry.theme.is_designed() { 1.0 } else { 0.92 },
            flow.height_of(author, style)?,
        );
        flow.paragraph(author, style)?;
    }
    let [page] = <[Page; 1]>::try_from(framed(flow.finish(), 1, whole)).map_err(|_| too_long())?;
    Ok(page)
}

/// The user's text, from page 2 on. A short one stands at the foot, as an imprint does.
pub(super) fn front_matter(
    text: &str,
    geometry: &PageGeometry,
    shaper: &mut Shaper<'_>,
) -> Result<Vec<Page>, Error> {
    let style = TextStyle::new((geometry.sizes.small + geometry.sizes.normal) / 2.0);
    let mut flow = TextFlow::new(geometry, shaper, 2);
    flow.skip_to(1.0, flow.height_of(text, style)?);
    flow.paragraph(text, style)?;
    Ok(flow.finish())
}

/// Without a heading, a short text is set as a dedication is.
pub(super) fn own_page(own: &OwnPage, mut flow: TextFlow<'_, '_>) -> Result<Vec<Page>, Error> {
    let mut style = TextStyle::new(flow.sizes().normal);
    match &own.heading {
        Some(heading) => flow.heading(heading)?,
        None if flow.height_of(&own.text, style)? < style.size * 12.0 => {
            flow.skip_to(0.3, 0.0);
            style.align = Align::Centre;
        }
        None => {}
    }
    flow.paragraph(&own.text, style)?;
    Ok(flow.finish())
}

pub(super) fn contents(
    book: &Book,
    lines: &[ContentsLine],
    mut flow: TextFlow<'_, '_>,
) -> Result<Vec<Page>, Error> {
    let sizes = flow.sizes();
    flow.heading(&book.layout.strings.get("contents"))?;
    for ContentsLine { heading, detail, page } in lines {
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
    pub(super) level: Option<Level>,
    pub(super) below: String,
}

impl Opening {
    /// One page, unless the page is tiny or the wording very long.
    pub(super) fn pages(
        &self,
        first: usize,
        whole: &PageGeometry,
        shaper: &mut Shaper<'_>,
    ) -> Result<Vec<Page>, Error> {
        let (geometry, design) = (&whole.inside_frame(), whole.theme.design());
        let style = display_type(&self.heading, 0.15, geometry, shaper)?;
        let (sizes, mut flow) = (geometry.sizes, TextFlow::new(geometry, shaper, first));
        flow.skip_to(0.3, 0.0);
        flow.paragraph(&self.above, titling(sizes.large(), geometry).coloured(Colour::MUTED))?;
        flow.paragraph(&self.heading, style)?;
        flow.skip(sizes.normal);
        match self.level {
            Some(level) => {
                let ((page, area), radius) = (flow.take(sizes.normal), sizes.normal * 0.5);
                let share = design.title_align.share();
                let left = area.at(share, 0.5) - point(PIPS_WIDTH * radius * share, 0.0);
                design.pips(&mut page.drawing, left, radius, level);
            }
            None => flow.divider(0.3),
        }
        flow.skip(sizes.normal * 1.5);
        flow.paragraph(&self.below, titling(sizes.normal, geometry))?;
        // The emblem is left out where it would need a page of its own.
        let side = geometry.body(first).size.y * design.emblem.1 * 0.7;
        flow.skip(sizes.normal);
        flow.skip_to(0.9, side);
        if geometry.theme.is_designed() && flow.room_left() >= side {
            let (page, room) = flow.take(side);
            let corner =
                room.corner + point((room.size.x - side) * design.title_align.share(), 0.0);
            (design.emblem.0)(
                &mut page.drawing,
                Rect { corner, size: point(side, side) },
                Colour::BLACK,
            );
        }
        Ok(framed(flow.finish(), first, whole))
    }
}
