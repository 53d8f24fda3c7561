//! All of a book but its puzzles: the title, the layout, the user's texts and the cover.

use ninefold_print::{Cover, Document, Printer};

use super::puzzle_set::PuzzleSet;
use super::{Book, teaching};
use crate::paper::setting::picture;
use crate::parse::optional;
use crate::{Context, Failure};

/// The options that concern the pages, read and checked.
pub(super) struct BookTemplate {
    /// Without sections, and without its printer.
    book: ninefold_print::Book,
    printer: Option<Printer>,
    cover: Option<Cover>,
    /// Whether it has the plain theme and no symbols. A book of classic puzzles then gets no worked
    /// examples, so that its pages stay as in release 0.1.
    is_plain: bool,
}

impl BookTemplate {
    pub(super) fn new(options: &Book, context: &Context) -> Result<Self, Failure> {
        use ninefold_print::Book as Pages;
        let setting = &options.setting;
        let mut book = Pages::new(setting.layout(context)?)
            .first_number(setting.first_number())
            .front_matter(options.front_matter.as_deref().unwrap_or_default())
            .bookmarks(options.bookmarks)
            .combinations(options.combinations)
            .paper(optional("--paper", options.paper.as_deref())?.unwrap_or_default());
        book = setting.title.as_deref().into_iter().fold(book, Pages::title);
        book = options.subtitle.as_deref().into_iter().fold(book, Pages::subtitle);
        book = options.author.as_deref().into_iter().fold(book, Pages::author);
        book = options.front_pages.iter().map(String::as_str).fold(book, Pages::front_page);
        book = options.back_pages.iter().map(String::as_str).fold(book, Pages::back_page);
        book = picture("--logo", &options.logo)?.into_iter().fold(book, Pages::logo);

        let printer: Option<Printer> = optional("--printer", options.printer.as_deref())?;
        if let Some((printer, page)) = printer.zip(optional("--page", setting.page.as_deref())?) {
            printer.check_size(page).map_err(|error| Failure::from(error).about("--page"))?;
        }
        Ok(Self { book, printer, cover: options.cover.design()?, is_plain: setting.is_plain()? })
    }

    /// Typesets a few puzzles, so that a missing character or too small a page is found before the
    /// long work of generating.
    pub(super) fn dry_run(&self, samples: &[PuzzleSet<'_>]) -> Result<(), Failure> {
        if !samples.is_empty() {
            let mut book = self.book.clone();
            samples
                .iter()
                .try_for_each(|sample| sample.section().map(|it| book.add_section(it)))?;
            let pages = book.typeset()?.page_count();
            self.cover_of(&self.for_printer(book), pages)?;
        }
        Ok(())
    }

    /// The pages, and the cover if one is wanted.
    pub(super) fn typeset(
        &self,
        puzzle_sets: &[PuzzleSet<'_>],
        lessons: &[ninefold::Lesson],
    ) -> Result<(Document, Option<Document>), Failure> {
        let mut book = self.for_printer(self.book.clone().lessons(lessons));
        let has_examples = !(self.is_plain && puzzle_sets.iter().all(PuzzleSet::is_classic));
        let entries = puzzle_sets.iter().flat_map(|set| &set.entries);
        for set in puzzle_sets {
            let mut section = set.section()?;
            if has_examples
                && !book.has_example_for(&section)
                && let Some(options) = set.generator_options()
                && let Some(example) = teaching::example(&options, entries.clone())
            {
                section = section.example(&example.puzzle, &example.solution);
            }
            book.add_section(section);
        }
        let pages = book.typeset()?;
        let cover = self.cover_of(&book, pages.page_count())?;
        Ok((pages, cover))
    }

    fn for_printer(&self, book: ninefold_print::Book) -> ninefold_print::Book {
        self.printer.into_iter().fold(book, ninefold_print::Book::printer)
    }

    fn cover_of(
        &self,
        book: &ninefold_print::Book,
        pages: usize,
    ) -> Result<Option<Document>, Failure> {
        let cover = self.cover.as_ref().map(|cover| book.typeset_cover(cover, pages)).transpose();
        cover.map_err(|error| Failure::from(error).about("--cover"))
    }
}
