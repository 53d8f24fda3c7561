//! A whole book: title page, contents, rules, sections and the answer key.

mod front;
mod rules;
mod section;
#[cfg(test)]
mod tests;
mod typeset;

pub use section::Section;

use crate::{Document, Error, Layout};

/// In bytes: some twenty pages.
const LONGEST_FRONT_MATTER: usize = 64 << 10;

/// A puzzle book, with pages that a print-on-demand service accepts.
///
/// ```
/// use ninefold::{Level, Options, Sudoku};
/// use ninefold_print::{Book, Layout, PageSize, Section};
///
/// let mut section = Section::default();
/// for made in Options::<Sudoku>::default().level(Level::Easy).build("7")?.range(0..8) {
///     let made = made?;
///     section.add_puzzle(made.puzzle(), made.solution(), Level::Easy);
/// }
/// let mut book = Book::new(Layout::default().page(PageSize::A5)).title("Eight");
/// book.add_section(section);
/// assert_eq!(book.typeset()?.puzzle_pages(), [6, 6, 7, 7, 8, 8, 9, 9]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Book {
    layout: Layout,
    title: Option<String>,
    author: Option<String>,
    front_matter: String,
    first_number: u32,
    bookmarks: bool,
    /// None is empty.
    sections: Vec<Section>,
}

impl Book {
    /// A book without puzzles yet.
    pub fn new(layout: Layout) -> Self {
        Self {
            layout,
            title: None,
            author: None,
            front_matter: String::new(),
            first_number: 1,
            bookmarks: false,
            sections: Vec::new(),
        }
    }

    /// Sets the title. The default names the kinds of puzzle in the book.
    #[must_use]
    pub fn title(self, title: &str) -> Self {
        Self { title: Some(title.to_owned()), ..self }
    }

    /// Sets the author, for the title page.
    #[must_use]
    pub fn author(self, author: &str) -> Self {
        Self { author: Some(author.to_owned()), ..self }
    }

    /// Puts plain text, such as the copyright, on the back of the title page. Its line breaks
    /// are kept, long lines are wrapped, and it runs on over further pages if it must.
    #[must_use]
    pub fn front_matter(self, text: &str) -> Self {
        Self { front_matter: text.trim_start_matches('\u{feff}').trim_end().to_owned(), ..self }
    }

    /// Sets the number of the first puzzle. The default is 1.
    #[must_use]
    pub fn first_number(self, first_number: u32) -> Self {
        Self { first_number, ..self }
    }

    /// Whether the PDF has bookmarks. They help on a screen, but some printers refuse them.
    #[must_use]
    pub fn bookmarks(self, bookmarks: bool) -> Self {
        Self { bookmarks, ..self }
    }

    /// Adds a section after the others. One without puzzles is left out.
    pub fn add_section(&mut self, section: Section) {
        if !section.entries.is_empty() {
            self.sections.push(section);
        }
    }

    /// Sets the book on an even number of pages.
    ///
    /// # Errors
    /// The book has no puzzle, a grid or the title is too large for the page, the front matter
    /// is longer than 64 KiB, or the font lacks a character.
    pub fn typeset(&self) -> Result<Document, Error> {
        if self.sections.is_empty() {
            return Err(Error::new("the book has no puzzles"));
        }
        if self.front_matter.len() > LONGEST_FRONT_MATTER {
            return Err(Error::new("the limit for the front matter is 64 KiB"));
        }
        typeset::typeset(self)
    }

    fn entries(&self) -> impl Iterator<Item = &section::Entry> {
        self.sections.iter().flat_map(|section| &section.entries)
    }

    /// The kinds of puzzle, in the order in which they first come.
    fn kinds(&self) -> Vec<ninefold::Kind> {
        let mut kinds = Vec::new();
        for entry in self.entries() {
            if !kinds.contains(&entry.kind) {
                kinds.push(entry.kind);
            }
        }
        kinds
    }

    fn printed_title(&self) -> String {
        self.title.clone().unwrap_or_else(|| match self.kinds()[..] {
            [kind] => self.layout.strings.get(kind.name()),
            _ => self.layout.strings.get("title-both"),
        })
    }
}
