//! A whole book: title page, contents, rules, sections and the answer key.

mod cover;
mod front;
mod printer;
mod rules;
mod section;
mod teaching;
#[cfg(test)]
mod tests;
mod typeset;

use ninefold::Lesson;

pub use cover::Cover;
pub use printer::{Paper, Printer};
pub(crate) use rules::basic_rule;
pub use section::Section;

use crate::{Document, Error, Layout, Picture};

/// In bytes: some twenty pages.
const LONGEST_FRONT_MATTER: usize = 64 << 10;

/// In bytes, for all the user's further pages together.
const LONGEST_PAGES: usize = 1 << 20;

/// The user's text, on pages of its own.
#[derive(Clone, Debug)]
struct OwnPage {
    heading: Option<String>,
    text: String,
}

impl OwnPage {
    fn new(text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}').trim();
        let (first, rest) = text.split_once(['\n', '\r']).unwrap_or((text, ""));
        match first.strip_prefix("# ") {
            Some(heading) => Self {
                heading: Some(heading.trim().to_owned()),
                text: rest.trim_start().to_owned(),
            },
            None => Self { heading: None, text: text.to_owned() },
        }
    }
}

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
    subtitle: Option<String>,
    logo: Option<Picture>,
    front_matter: String,
    front_pages: Vec<OwnPage>,
    back_pages: Vec<OwnPage>,
    lessons: Vec<Lesson>,
    has_combinations: bool,
    printer: Option<Printer>,
    paper: Paper,
    first_number: u32,
    bookmarks: bool,
    /// Each has at least one puzzle.
    sections: Vec<Section>,
    /// The error of the first section that the symbols do not suit, which `typeset` returns.
    fault: Option<Error>,
}

impl Book {
    /// A book without puzzles yet.
    pub fn new(layout: Layout) -> Self {
        Self {
            layout,
            title: None,
            author: None,
            subtitle: None,
            logo: None,
            front_matter: String::new(),
            front_pages: Vec::new(),
            back_pages: Vec::new(),
            lessons: Vec::new(),
            has_combinations: false,
            printer: None,
            paper: Paper::default(),
            fault: None,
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

    /// Sets a line under the title.
    #[must_use]
    pub fn subtitle(self, subtitle: &str) -> Self {
        Self { subtitle: Some(subtitle.to_owned()), ..self }
    }

    /// Puts a logo on the title page, and on the back of the cover.
    #[must_use]
    pub fn logo(self, logo: Picture) -> Self {
        Self { logo: Some(logo), ..self }
    }

    /// Adds plain text on pages of its own, before the rules. A first line that starts with `# ` is its
    /// heading, which the contents list. Without one it stands before the contents, as a dedication does.
    #[must_use]
    pub fn front_page(mut self, text: &str) -> Self {
        self.front_pages.push(OwnPage::new(text));
        self
    }

    /// Like [`Book::front_page`], but after the solutions.
    #[must_use]
    pub fn back_page(mut self, text: &str) -> Self {
        self.back_pages.push(OwnPage::new(text));
        self
    }

    /// Adds pages that teach these techniques, each with a picture.
    #[must_use]
    pub fn lessons(self, lessons: &[Lesson]) -> Self {
        Self { lessons: lessons.to_vec(), ..self }
    }

    /// Whether to add the table of the digits that make each sum, for Kakuro and killers.
    #[must_use]
    pub fn combinations(self, has_combinations: bool) -> Self {
        Self { has_combinations, ..self }
    }

    /// Keeps to this service's margins and page counts. Without one, the margins and the cover follow
    /// [`Printer::Kdp`], and any count will do.
    #[must_use]
    pub fn printer(self, printer: Printer) -> Self {
        Self { printer: Some(printer), ..self }
    }

    /// Sets the paper, which decides the width of the spine and the highest page count.
    #[must_use]
    pub fn paper(self, paper: Paper) -> Self {
        Self { paper, ..self }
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
        if section.entries.is_empty() {
            return;
        }
        let heading = section.heading(&self.layout.strings);
        match section.styled(&self.layout) {
            Ok(section) => self.sections.push(section),
            Err(fault) => _ = self.fault.get_or_insert_with(|| fault.about(&heading)),
        }
    }

    /// Whether the chapter of rules that `section` would share has an example already.
    // Not public API: it spares the commands generating examples that are never shown.
    #[doc(hidden)]
    pub fn has_example_for(&self, section: &Section) -> bool {
        let mut with_examples = self.sections.iter().filter(|own| own.example.is_some());
        with_examples.any(|own| own.has_rules_of(section, &self.layout))
    }

    /// Sets the book on an even number of pages.
    ///
    /// # Errors
    /// The book has no puzzle, a grid or the title is too large for the page, the front matter
    /// is longer than 64 KiB or the further pages than 1 MiB, the font lacks a character, the symbols do
    /// not suit a puzzle, or the [printer](Book::printer) does not take the book.
    pub fn typeset(&self) -> Result<Document, Error> {
        if let Some(fault) = &self.fault {
            return Err(fault.clone());
        }
        if self.sections.is_empty() {
            return Err(Error::new("the book has no puzzles"));
        }
        if self.front_matter.len() > LONGEST_FRONT_MATTER {
            return Err(Error::new("the limit for the front matter is 64 KiB"));
        }
        let own = self.front_pages.iter().chain(&self.back_pages);
        if own
            .map(|own| own.text.len() + own.heading.as_ref().map_or(0, String::len))
            .sum::<usize>()
            > LONGEST_PAGES
        {
            return Err(Error::new("the limit for the text of all further pages is 1 MiB"));
        }
        typeset::typeset(self)
    }

    /// The sections, grouped by the chapter of rules that they share.
    fn rule_groups(&self) -> Vec<Vec<&Section>> {
        let mut groups: Vec<Vec<&Section>> = Vec::new();
        for section in &self.sections {
            match groups.iter_mut().find(|group| group[0].has_rules_of(section, &self.layout)) {
                Some(group) => group.push(section),
                None => groups.push(vec![section]),
            }
        }
        groups
    }

    /// How many puzzles it has, unless that is one.
    fn count_line(&self) -> Option<String> {
        let count = self.entries().count();
        (count > 1).then(|| self.layout.strings.fill("subtitle", &[("count", &count)]))
    }

    /// The default text for the back cover, with a line for each set of rules.
    fn summary(&self) -> String {
        let strings = &self.layout.strings;
        let line = |group: Vec<&Section>| {
            let entries = group.iter().flat_map(|section| &section.entries);
            let (kind, levels) =
                (group[0].rules_name(strings), section::level_range(entries, strings));
            strings.fill("section", &[("kind", &kind), ("level", &levels)])
        };
        let lines: Vec<String> = self.rule_groups().into_iter().take(12).map(line).collect();
        format!("{}\n\n{}", strings.say("cover-promise", &[]), lines.join("\n"))
    }

    fn entries(&self) -> impl Iterator<Item = &section::SectionEntry> {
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
