//! Putting a book's parts in order, and finding their page numbers.
//!
//! Two things are circular. The contents and the puzzles name later pages, so room is kept for
//! any number. The gutter depends on the page count and the reverse, so the book is planned
//! again with a wider gutter until the two agree.

use std::ops::Range;

use super::front::{self, ContentsLine, Opening};
use super::rules::{self, RulesChapter};
use super::{Book, OwnPage, Printer, teaching};
use crate::drawing::Tone;
use crate::page::{Density, Footprint, Margins, Page, PageGeometry, Pagination, TextFlow, Tile};
use crate::text::{Shaper, one_line};
use crate::{Document, Error, Layout, PageSize};

pub(super) fn typeset(book: &Book) -> Result<Document, Error> {
    let layout = &Layout { least_margin: book.printer.map(Printer::margin), ..book.layout.clone() };
    let mut shaper = layout.shaper()?;
    let tiles = Tiles::new(book, &mut shaper)?;
    let page = layout.page.unwrap_or(PageSize::A4);
    let mut gutter = Margins::gutter_for(0);
    loop {
        let geometry = PageGeometry::require(layout, page, Some(gutter), &tiles.footprints)?;
        let plan = Flatplan::new(book, geometry, &tiles, &mut shaper)?;
        let needed = Margins::gutter_for(plan.pages.len());
        if needed <= gutter {
            book.printer
                .map_or(Ok(()), |printer| printer.check(book.paper, page, plan.pages.len()))?;
            return plan.fill(tiles, &mut shaper);
        }
        gutter = needed;
    }
}

/// Every puzzle and every answer, in order.
struct Tiles {
    puzzles: Vec<Tile>,
    answers: Vec<Tile>,
    /// The puzzles', then the answers'.
    footprints: Vec<Footprint>,
}

impl Tiles {
    fn new(book: &Book, shaper: &mut Shaper<'_>) -> Result<Self, Error> {
        let (strings, theme) = (&book.layout.strings, book.layout.fonts.theme);
        // No book has more pages than this, and digits are all equally wide.
        let last_page = book.entries().count() * 3 + 100;
        let (mut puzzles, mut answers) = (Vec::new(), Vec::new());
        for (number, entry) in (u64::from(book.first_number)..).zip(book.entries()) {
            let caption = |name| strings.fill(name, &[("number", &number)]);
            puzzles.push(Tile {
                board: entry.puzzle.clone(),
                heading: caption("puzzle"),
                aside: strings.get(entry.level.name()),
                pips: theme.is_designed().then_some((theme, entry.level)),
                footnote: pointer(book, last_page),
            });
            answers.push(Tile::new(entry.answer.clone(), caption("solution")));
        }
        let mut footprints = Footprint::of_all(&puzzles, shaper, book.layout.smallest_text())?;
        footprints.extend(Footprint::of_all(&answers, shaper, book.layout.smallest_text())?);
        Ok(Self { puzzles, answers, footprints })
    }
}

fn pointer(book: &Book, page: usize) -> String {
    book.layout.strings.fill("solution-on-page", &[("page", &page)])
}

/// A chapter of running text.
enum Chapter<'a> {
    Own(&'a OwnPage),
    Rules(Box<RulesChapter>),
    Techniques,
    Combinations,
}

impl<'a> Chapter<'a> {
    /// Those between the contents and the first section.
    fn before_puzzles(book: &'a Book) -> Vec<Self> {
        let own = book.front_pages.iter().filter(|own| own.heading.is_some()).map(Self::Own);
        let mut all: Vec<Self> =
            own.chain(rules::chapters(book).into_iter().map(Box::new).map(Self::Rules)).collect();
        all.extend((!book.lessons.is_empty()).then_some(Self::Techniques));
        all.extend(book.has_combinations.then_some(Self::Combinations));
        all
    }

    fn heading(&self, book: &Book) -> Option<String> {
        match self {
            Self::Own(own) => own.heading.clone(),
            Self::Rules(rules) => Some(rules.heading.clone()),
            Self::Techniques => Some(book.layout.strings.say("techniques-heading", &[])),
            Self::Combinations => Some(book.layout.strings.say("combinations-heading", &[])),
        }
    }

    fn pages(&self, book: &Book, flow: TextFlow<'_, '_>) -> Result<Vec<Page>, Error> {
        match self {
            Self::Own(own) => front::own_page(own, flow),
            Self::Rules(rules) => rules.pages(&book.layout.strings, flow),
            Self::Techniques => teaching::techniques(book, flow),
            Self::Combinations => teaching::combinations(book, flow),
        }
    }
}

/// Pages of grids that are counted, but still blank.
struct Reserved {
    pagination: Pagination,
    first_page: usize,
    running_head: String,
    /// How many grids were asked for on a page.
    asked: Option<usize>,
}

/// The order of all pages. Those of text are set, and those for grids are still blank.
struct Flatplan<'a> {
    book: &'a Book,
    geometry: PageGeometry,
    pages: Vec<Page>,
    lines: Vec<ContentsLine>,
    /// For each section, and last for the answer key.
    reserved: Vec<Reserved>,
    notes: Vec<String>,
}

impl<'a> Flatplan<'a> {
    fn new(
        book: &'a Book,
        geometry: PageGeometry,
        tiles: &Tiles,
        shaper: &mut Shaper<'_>,
    ) -> Result<Self, Error> {
        let (before, after) =
            (Chapter::before_puzzles(book), book.back_pages.iter().map(Chapter::Own));
        let (after, mut notes) = (after.collect::<Vec<_>>(), Vec::new());
        let pages = vec![front::title_page(book, &geometry, shaper, &mut notes)?];
        let lines = contents_lines(book, &before, &after);
        let mut plan = Self { book, geometry, pages, lines, reserved: Vec::new(), notes };
        plan.pages.extend(front::front_matter(&book.front_matter, &geometry, shaper)?);
        for own in book.front_pages.iter().filter(|own| own.heading.is_none()) {
            plan.end_on_left_hand();
            plan.pages
                .extend(front::own_page(own, TextFlow::new(&geometry, shaper, plan.next_page()))?);
        }
        plan.end_on_left_hand();

        let contents_page = plan.next_page();
        let contents = |lines: &[ContentsLine], shaper: &mut Shaper<'_>| {
            let mut pages =
                front::contents(book, lines, TextFlow::new(&geometry, shaper, contents_page))?;
            (contents_page..)
                .zip(&mut pages)
                .for_each(|(number, page)| geometry.foot(page, number));
            Ok::<_, Error>(pages)
        };
        plan.pages.extend(contents(&plan.lines, shaper)?);
        let mut starts = plan.add_chapters(&before, shaper)?;
        starts.extend(plan.reserve_grids(tiles, shaper)?);
        starts.extend(plan.add_chapters(&after, shaper)?);
        if book.printer.is_some_and(Printer::wants_last_page_blank) {
            plan.pages.push(geometry.blank());
        }
        plan.end_on_left_hand();

        plan.lines.iter_mut().zip(starts).for_each(|(line, page)| line.page = page);
        plan.put(contents_page, contents(&plan.lines, shaper)?);
        Ok(plan)
    }

    /// Adds `chapters`, and returns the page on which each starts that has a heading.
    fn add_chapters(
        &mut self,
        chapters: &[Chapter<'_>],
        shaper: &mut Shaper<'_>,
    ) -> Result<Vec<usize>, Error> {
        let mut starts = Vec::new();
        for chapter in chapters {
            let first = self.next_page();
            starts.extend(chapter.heading(self.book).map(|_| first));
            for (number, mut page) in (first..)
                .zip(chapter.pages(self.book, TextFlow::new(&self.geometry, shaper, first))?)
            {
                self.geometry.foot(&mut page, number);
                self.pages.push(page);
            }
        }
        Ok(starts)
    }

    /// Adds the sections and the answer key, and returns the page on which each opens.
    fn reserve_grids(
        &mut self,
        tiles: &Tiles,
        shaper: &mut Shaper<'_>,
    ) -> Result<Vec<usize>, Error> {
        let (book, strings) = (self.book, &self.book.layout.strings);
        let mut parts = Vec::new();
        for (section, indices) in book.sections.iter().zip(section_ranges(book)) {
            let (above, heading) = match &section.title {
                Some(title) => (section.description(strings), title.clone()),
                None => (section.kind_name(strings), section.level_name(strings)),
            };
            let opening = Opening {
                above,
                heading,
                level: section.highest_level(),
                below: puzzle_range(book, &indices),
            };
            let asked = section.per_page.or(book.layout.per_page);
            let density = asked.map_or(Density::Comfortable, Density::AtMost);
            let pagination = Pagination::new(self.geometry, density, &tiles.footprints[indices]);
            parts.push((opening, pagination, section.heading(strings), asked));
        }
        let (count, asked) = (tiles.puzzles.len(), book.layout.solutions_per_page);
        let opening = Opening {
            above: String::new(),
            heading: strings.get("solutions"),
            level: None,
            below: puzzle_range(book, &(0..count)),
        };
        let key = Pagination::new(self.geometry, Density::Key(asked), &tiles.footprints[count..]);
        parts.push((opening, key, strings.get("solutions"), asked));

        let mut starts = Vec::new();
        for (opening, pagination, running_head, asked) in parts {
            self.end_on_left_hand();
            starts.push(self.next_page());
            self.pages.extend(opening.pages(self.next_page(), &self.geometry, shaper)?);
            let first_page = self.next_page();
            self.pages.extend(std::iter::repeat_n(self.geometry.blank(), pagination.page_count()));
            self.reserved.push(Reserved { pagination, first_page, running_head, asked });
        }
        Ok(starts)
    }

    /// Sets the grids on their pages.
    fn fill(mut self, mut tiles: Tiles, shaper: &mut Shaper<'_>) -> Result<Document, Error> {
        let book = self.book;
        let reserved = std::mem::take(&mut self.reserved);
        let all_pages =
            reserved.iter().flat_map(|part| part.pagination.page_numbers(part.first_page));
        let mut puzzle_pages: Vec<usize> = all_pages.collect();
        let answer_pages = puzzle_pages.split_off(tiles.puzzles.len());
        for (tile, page) in tiles.puzzles.iter_mut().zip(answer_pages) {
            tile.footnote = pointer(book, page);
        }

        let title = book.printed_title();
        let short_title = one_line(&title);
        let mut tiles = tiles.puzzles.into_iter().chain(tiles.answers);
        for Reserved { pagination, first_page, running_head, asked } in &reserved {
            let mut pages = pagination.set(tiles.by_ref(), *first_page);
            for (number, page) in (*first_page..).zip(&mut pages) {
                self.geometry.head(shaper, page, number, [running_head, &short_title])?;
                self.geometry.foot(page, number);
            }
            self.put(*first_page, pages);
            pagination.note_lower_density(asked.unwrap_or(1), &mut self.notes);
        }

        let tone = Tone { is_grey: true, ..book.layout.tone() };
        self.pages.iter_mut().for_each(|page| page.tone = tone);
        let printer_refusal = self.printer_refusal();
        let lines = self.lines.into_iter().filter(|_| book.bookmarks);
        Ok(Document {
            pages: self.pages,
            author: book.author.clone(),
            bookmarks: lines.map(|line| (line.heading, line.page)).collect(),
            puzzle_pages,
            notes: self.notes,
            printer_refusal,
            ..Document::new(Some(title), book.layout.fonts.clone())
        })
    }

    /// Why the default printer would refuse the book, if all others would too.
    fn printer_refusal(&self) -> Option<Error> {
        let check =
            |printer: Printer| printer.check(self.book.paper, self.geometry.page, self.pages.len());
        let ends_blank = self.pages.last().is_some_and(|page| page.drawing.elements.is_empty());
        let takes = |&printer: &Printer| {
            check(printer).is_ok()
                && printer.margin() <= self.geometry.narrowest_margin()
                && (ends_blank || !printer.wants_last_page_blank())
        };
        check(Printer::default()).err().filter(|_| !Printer::ALL.iter().any(takes))
    }

    fn next_page(&self) -> usize {
        self.pages.len() + 1
    }

    fn end_on_left_hand(&mut self) {
        self.pages.resize(self.pages.len().next_multiple_of(2), self.geometry.blank());
    }

    /// Replaces the pages from number `first` on.
    fn put(&mut self, first: usize, pages: Vec<Page>) {
        self.pages[first - 1..].iter_mut().zip(pages).for_each(|(old, new)| *old = new);
    }
}

/// The lines of the contents, as yet without their page numbers.
fn contents_lines(book: &Book, before: &[Chapter<'_>], after: &[Chapter<'_>]) -> Vec<ContentsLine> {
    let strings = &book.layout.strings;
    let [before, after] = [before, after]
        .map(|chapters| chapters.iter().filter_map(|chapter| Some((chapter.heading(book)?, None))));
    let sections = (book.sections.iter().zip(section_ranges(book)))
        .map(|(section, indices)| (section.heading(strings), Some(puzzle_range(book, &indices))));
    let lines = before.chain(sections).chain([(strings.get("solutions"), None)]).chain(after);
    lines.map(|(heading, detail)| ContentsLine { heading, detail, page: 0 }).collect()
}

/// For each section, where its puzzles stand among all.
fn section_ranges(book: &Book) -> impl Iterator<Item = Range<usize>> {
    book.sections.iter().scan(0, |end, section| {
        let start = std::mem::replace(end, *end + section.entries.len());
        Some(start..*end)
    })
}

fn puzzle_range(book: &Book, indices: &Range<usize>) -> String {
    let number = |index: usize| u64::from(book.first_number) + index as u64;
    let (first, last) = (number(indices.start), number(indices.end - 1));
    if first == last {
        book.layout.strings.fill("puzzle", &[("number", &first)])
    } else {
        book.layout.strings.fill("puzzle-range", &[("first", &first), ("last", &last)])
    }
}
