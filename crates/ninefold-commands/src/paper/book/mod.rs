//! `book`: choosing the puzzles and their order. `ninefold-print` sets them.

mod capacity;
mod cover;
mod entry;
mod generated;
mod own;
mod puzzle_set;
mod ramp;
mod request;
mod section;
mod teaching;
mod template;

use clap::Args;
use ninefold::{AnyPuzzle, Symmetry};
use serde::Deserialize;

use super::Setting;
use crate::output::{self, Chunk, DocumentWriter};
use crate::{Context, Failure, Inputs, Sink, parse};
use capacity::Capacity;
pub use cover::Cover;
use entry::BookEntry;
use generated::Supply;
use puzzle_set::PuzzleSet;
use request::SectionRequest;
pub use section::Section;
use template::BookTemplate;

/// The book that is made when nothing is asked for.
const DEFAULT_SECTIONS: [&str; 3] = ["sudoku:easy:40", "sudoku:medium:40", "sudoku:hard:40"];

#[derive(Args, Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Book {
    /// Puzzles to generate, such as sudoku:easy:40, sudoku:4.2..5.0:10, killer:hard:20 or kakuro:hard:20:15x15;
    /// may be repeated [default: 40 Sudoku each of easy, medium and hard]
    #[arg(long, value_name = "KIND:LEVEL:COUNT[:SIZE]")]
    #[serde(rename = "sections")]
    pub section: Vec<Section>,
    /// Any text; the same seed gives the same book [default: a fresh one]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub seed: Option<String>,
    /// none, rotate180, rotate90, mirror, flip, diagonal or full [default: rotate180]
    #[arg(long)]
    pub symmetry: Option<String>,
    /// No puzzle is a morph of another, or of one that is excluded
    #[arg(long)]
    pub distinct: bool,
    /// Choose and order the puzzles so that the effort rises evenly through each section
    #[arg(long)]
    pub ramp: bool,
    /// A line under the title
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub subtitle: Option<String>,
    /// The author, for the title page
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub author: Option<String>,
    /// Add pages that teach the techniques that the puzzles need
    #[arg(long)]
    pub teach: bool,
    /// Add the table of combinations, for Kakuro and killers
    #[arg(long)]
    pub combinations: bool,
    /// Keep to the margins and page counts of kdp, ingram or lulu [default: KDP's margins, any count]
    #[arg(long, value_name = "NAME")]
    pub printer: Option<String>,
    /// white or cream, for the spine and the most pages [default: white]
    #[arg(long, value_name = "NAME")]
    pub paper: Option<String>,
    /// Add bookmarks, which help on a screen but which some printers refuse
    #[arg(long)]
    pub bookmarks: bool,
    /// The text for the back of the title page.
    #[arg(skip)]
    pub front_matter: Option<String>,
    /// Texts for pages of their own, before the rules.
    #[arg(skip)]
    pub front_pages: Vec<String>,
    /// The same, after the solutions.
    #[arg(skip)]
    pub back_pages: Vec<String>,
    /// The bytes of a picture for the title page and the cover.
    #[arg(skip)]
    #[serde(skip)]
    pub logo: Option<Vec<u8>>,
    /// The puzzles that must not be in the book.
    #[arg(skip)]
    #[serde(skip)]
    pub exclude: Vec<AnyPuzzle>,
    /// How the pages look.
    #[command(flatten)]
    #[serde(skip)]
    pub setting: Setting,
    /// What goes on the cover.
    #[command(flatten)]
    #[serde(skip)]
    pub cover: Cover,
}

/// A book that is ready to be saved.
pub struct Finished {
    /// The PDF file.
    pub pdf: Vec<u8>,
    /// That of the cover, if one was wanted.
    pub cover: Option<Vec<u8>>,
    /// The puzzles in order, each with its page.
    entries: Vec<(BookEntry, usize)>,
    first_number: u64,
    seed: String,
}

impl Book {
    /// Makes the book. `seed` is the one among the options, or else one that the caller drew.
    /// The user's `own` puzzles follow the generated ones. `sink` gets only notes and progress.
    ///
    /// # Errors
    /// The options are wrong, one of the own puzzles has not exactly one solution, the pages
    /// cannot be set, the budget ran out, or the run was interrupted.
    pub fn run(
        &self,
        seed: &str,
        own: Option<Inputs>,
        context: &Context,
        sink: &mut dyn Sink,
    ) -> Result<Finished, Failure> {
        parse::optional::<Symmetry>("--symmetry", self.symmetry.as_deref())?;
        let template = BookTemplate::new(self, context)?;
        let (requests, capacity) = self.requests(own.is_some())?;
        let mut supply = Supply::new(self, &requests, seed, context)?;
        self.setting.note_untranslated(context, sink);
        if self.cover.has_unused_options() {
            sink.note("no cover is made without --cover, so its options do nothing");
        }
        let own = own.map(|inputs| own::puzzle_sets(inputs, self, capacity, context, sink));
        let own = own.transpose()?.unwrap_or_default();
        supply.avoid(own.iter().flat_map(|set| &set.entries));

        template.dry_run(&supply.samples()?)?;
        let mut puzzle_sets = supply.puzzle_sets(sink)?;
        puzzle_sets.extend(own);
        for set in &mut puzzle_sets {
            set.entries.sort_by_cached_key(BookEntry::difficulty);
        }

        let taught = puzzle_sets.iter().flat_map(|set| &set.entries).filter(|_| self.teach);
        let lessons = teaching::lessons(taught, &supply.grader, context)?;

        let (document, cover) = template.typeset(&puzzle_sets, &lessons)?;
        cover.iter().chain([&document]).flat_map(|it| it.notes()).for_each(|note| sink.note(note));
        if let Some(refusal) = document.printer_refusal() {
            sink.note(&format!("no printing service would take this book as it is: {refusal}"));
        }
        let entries = puzzle_sets.into_iter().flat_map(|set| set.entries);
        Ok(Finished {
            pdf: document.to_pdf()?,
            cover: cover.map(|cover| cover.to_pdf()).transpose()?,
            entries: entries.zip(document.puzzle_pages().iter().copied()).collect(),
            first_number: self.setting.first_number().into(),
            seed: seed.to_owned(),
        })
    }

    /// How many puzzles are to be generated, with or without the user's own beside them.
    ///
    /// # Errors
    /// A section is wrong, or they hold too many puzzles.
    pub fn generated_count(&self, has_own: bool) -> Result<usize, Failure> {
        Ok(self.requests(has_own)?.0.iter().map(SectionRequest::pool).sum())
    }

    /// The sections, and the room that they leave.
    fn requests(&self, has_own: bool) -> Result<(Vec<SectionRequest>, Capacity), Failure> {
        let defaults = DEFAULT_SECTIONS.into_iter().filter(|_| self.section.is_empty() && !has_own);
        let sections = self.section.iter().cloned().chain(defaults.flat_map(str::parse));
        let requests = sections.map(|section| SectionRequest::new(&section, self));
        let requests: Vec<SectionRequest> = requests.collect::<Result<_, _>>()?;
        let mut capacity = Capacity::WHOLE;
        requests
            .iter()
            .try_for_each(|request| capacity.take(request.count, request.kakuro_cells()))?;
        Ok((requests, capacity))
    }
}

impl Finished {
    /// Writes the puzzles as records, in order, each with its number and page. The format is the
    /// context's if that is JSON or CSV, and otherwise JSON Lines.
    ///
    /// # Errors
    /// The output cannot be written.
    pub fn list(&self, context: &Context, sink: &mut dyn Sink) -> Result<(), Failure> {
        let fallback = Context::new(ninefold::format::Format::Jsonl);
        let context = if context.writes_records() { context } else { &fallback };
        let has_ramp = self.entries.iter().any(|(entry, _)| entry.effort.is_some());
        let fields = &entry::FIELDS[..entry::FIELDS.len() - usize::from(!has_ramp)];
        let mut layout = output::Schema::for_puzzles(context, fields, false);
        for (entry, _) in &self.entries {
            layout.make_room(Some(&ninefold::Position::new(entry.puzzle.clone())), entry.fields());
        }
        let mut chunk = Chunk::default();
        for (number, (entry, page)) in (self.first_number..).zip(&self.entries) {
            chunk.record(&layout, entry.record(number, *page, &self.seed));
        }
        DocumentWriter::whole(&layout, sink, chunk).map(drop)
    }
}
