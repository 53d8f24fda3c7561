//! `print`: puzzles as they are given, in one file or a file each.

use std::io::Write;

use clap::Args;
use ninefold::format::Alphabet;
use ninefold::{AnyPuzzle, Puzzle, Solver};
use ninefold_print::{Board, Document, Layout, Newspaper, Sheet};
use serde::Deserialize;

use super::setting::MOST_PUZZLES;
use super::{Setting, report, stream, with_budget_advice};
use crate::input::{Located, alphabet_note};
use crate::parse::optional;
use crate::{Context, Exit, Failure, Inputs, Sink, driver};

/// The most cells in one file, solutions included. Its grids, and a PDF, are held in memory.
const MOST_CELLS: usize = 6_000_000;

#[derive(Args, Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Print {
    /// Add each puzzle's solution
    #[arg(long)]
    pub solutions: bool,
    /// Pages for a class: lines for a name and a date, the rule, and the answers on their own sheet
    #[arg(long)]
    pub worksheet: bool,
    /// Each puzzle with its level, a caption, and the solution of the one before it
    #[arg(long, conflicts_with_all = ["worksheet", "solutions", "page", "per_page", "solutions_per_page"])]
    pub newspaper: bool,
    /// The width of a newspaper's grid, such as 55mm or 3in [default: 70mm]
    #[arg(long, value_name = "LENGTH", requires = "newspaper")]
    pub width: Option<String>,
    /// A newspaper's caption; a name in curly braces stands for that field of the record, or the number
    #[arg(long, value_name = "TEXT", requires = "newspaper", allow_hyphen_values = true)]
    pub caption: Option<String>,
    /// white, dark, transparent, or transparent-dark for light lines on nothing [default: white]
    #[arg(long, value_name = "NAME")]
    pub background: Option<String>,
    /// How the pages look.
    #[command(flatten)]
    #[serde(skip)]
    pub setting: Setting,
}

/// The format of a file that `print` makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// Vector pages.
    Pdf,
    /// A vector picture.
    Svg,
    /// A picture of pixels.
    Png,
}

/// What a file of [`Print::run_each`] shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The puzzle with this number.
    Puzzle(u64),
    /// Its solution.
    Solution(u64),
}

/// What one record gives: its puzzle and its solution, as far as they were made before any failure.
struct RecordOutput<Item> {
    items: Vec<(Subject, Item)>,
    failure: Option<Failure>,
}

impl Print {
    /// Writes all puzzles, and then their solutions, as one file. A record that cannot be read is
    /// reported and keeps its number free. If none can be read, nothing is written.
    ///
    /// # Errors
    /// The options are wrong, the puzzles do not fit, or the output cannot be written.
    pub fn run(
        &self,
        medium: Medium,
        inputs: Inputs,
        context: &Context,
        sink: &mut dyn Sink,
    ) -> Result<Exit, Failure> {
        let (mut count, mut all_cells) = (0, 0);
        let mut take_room = |subject, cells| {
            count += usize::from(matches!(subject, Subject::Puzzle(_)));
            all_cells += cells;
            if count > MOST_PUZZLES || all_cells > MOST_CELLS {
                return Err(Failure::refused(format!(
                    "the limit for one file is {MOST_PUZZLES} puzzles, and {MOST_CELLS} cells with \
                     the solutions; {{n}} in the name gives each puzzle its own"
                )));
            }
            Ok(())
        };
        let (document, exit) = if self.newspaper {
            let added = |number, _: &mut _| take_room(Subject::Puzzle(number), 0);
            let (document, exit) = self.set_newspaper(inputs, context, sink, added)?;
            ((count > 0).then_some(document), exit)
        } else {
            let mut sheet = self.sheet(self.layout(context)?);
            let keep = |_, board, puzzle: &AnyPuzzle| Ok((board, puzzle.clone()));
            let mut take = |subject, (board, puzzle): (_, AnyPuzzle), _: &mut dyn Sink| {
                self.add(&mut sheet, subject, board, &puzzle);
                take_room(subject, puzzle.grid().as_slice().len())
            };
            let exit = self.for_each(inputs, context, sink, &keep, &mut take)?;
            let on_pages = medium == Medium::Pdf || self.wants_pages();
            ((count > 0).then(|| typeset(sheet, on_pages)).transpose()?, exit)
        };
        if let Some(document) = document {
            stream::write_to(sink, context, |out| render(&document, medium, out))?;
            document.notes().iter().for_each(|note| sink.note(note));
        }
        Ok(exit)
    }

    /// Hands each puzzle, and each solution, to `save` as a file of its own.
    ///
    /// # Errors
    /// The options are wrong, a puzzle does not fit, or `save` fails.
    pub fn run_each(
        &self,
        medium: Medium,
        inputs: Inputs,
        context: &Context,
        sink: &mut dyn Sink,
        mut save: impl FnMut(Subject, &[u8]) -> Result<(), Failure> + Send,
    ) -> Result<Exit, Failure> {
        if self.newspaper {
            let added = |number, newspaper: &mut Newspaper| {
                let mut bytes = Vec::new();
                render(&newspaper.take_pages(), medium, &mut bytes)?;
                save(Subject::Puzzle(number), &bytes)
            };
            return Ok(self.set_newspaper(inputs, context, sink, added)?.1);
        }
        let layout = self.layout(context)?;
        let draw = |subject, board, puzzle: &AnyPuzzle| {
            let mut sheet = self.sheet(layout.clone());
            self.add(&mut sheet, subject, board, puzzle);
            let (document, mut bytes) = (typeset(sheet, self.wants_pages())?, Vec::new());
            render(&document, medium, &mut bytes)?;
            Ok((bytes, document.notes().to_vec()))
        };
        let mut told = Vec::new();
        self.for_each(inputs, context, sink, &draw, &mut |subject, (bytes, notes), sink| {
            for note in notes {
                if !told.contains(&note) {
                    sink.note(&note);
                    told.push(note);
                }
            }
            save(subject, &bytes)
        })
    }

    /// Runs `prepare` on each board and its puzzle in the worker threads, and `take` on
    /// the results in order.
    fn for_each<Item: Send>(
        &self,
        inputs: Inputs,
        context: &Context,
        sink: &mut dyn Sink,
        prepare: &(impl Fn(Subject, Board, &AnyPuzzle) -> Result<Item, Failure> + Sync),
        take: &mut (impl FnMut(Subject, Item, &mut dyn Sink) -> Result<(), Failure> + Send),
    ) -> Result<Exit, Failure> {
        let solver = context.solver()?;
        let work = |(number, record): (u64, Result<Located, Failure>)| {
            let located = match record {
                Ok(located) => located,
                Err(failure) => {
                    return Ok(RecordOutput { items: Vec::new(), failure: Some(failure) });
                }
            };
            let RecordOutput { items, failure } = self.boards(number, &located, &solver, context);
            let puzzle = located.record.position().puzzle();
            let prepared = items
                .into_iter()
                .map(|(subject, board)| Ok((subject, prepare(subject, board, puzzle)?)));
            Ok(RecordOutput { items: prepared.collect::<Result<_, Failure>>()?, failure })
        };
        let mut exit = Exit::Done;
        let emit = |done: Result<RecordOutput<Item>, Failure>| {
            context.check_stop()?;
            let RecordOutput { items, failure } = done?;
            items.into_iter().try_for_each(|(subject, item)| take(subject, item, sink))?;
            failure.iter().for_each(|failure| report(failure, &mut exit, sink));
            sink.advance(1);
            Ok::<(), Failure>(())
        };
        let mut alphabet = None;
        let records = inputs.records().inspect(|located| {
            let own = located.as_ref().ok().map(|located| located.record.alphabet());
            alphabet = alphabet.or(own.filter(|&own| own != Alphabet::OneToG));
        });
        let numbered = (u64::from(self.setting.first_number())..).zip(records);
        driver::in_order(context.threads, numbered, work, emit)?;
        let alphabet = alphabet.filter(|_| self.setting.symbols.is_none());
        alphabet.into_iter().for_each(|alphabet| sink.note(&alphabet_note(alphabet)));
        Ok(exit)
    }

    fn boards(
        &self,
        number: u64,
        Located { place, record }: &Located,
        solver: &Solver,
        context: &Context,
    ) -> RecordOutput<Board> {
        let mut items = vec![(Subject::Puzzle(number), Board::position(record.position()))];
        let puzzle = record.position().puzzle();
        let solved = (self.solutions || self.worksheet).then(|| solver.solve(puzzle)).transpose();
        let boards = solved.iter().flatten().map(|solution| Board::solved(puzzle, solution));
        items.extend(boards.map(|board| (Subject::Solution(number), board)));
        RecordOutput {
            items,
            failure: solved.err().map(|error| with_budget_advice(error, context).about(place)),
        }
    }

    pub(super) fn layout(&self, context: &Context) -> Result<Layout, Failure> {
        let background = optional("--background", self.background.as_deref())?;
        Ok(self.setting.layout(context)?.background(background.unwrap_or_default()))
    }

    fn add(&self, sheet: &mut Sheet, subject: Subject, board: Board, puzzle: &AnyPuzzle) {
        match subject {
            Subject::Puzzle(number) => sheet.add_puzzle(number, board),
            Subject::Solution(number) => return sheet.add_solution(number, board),
        }
        if self.worksheet {
            sheet.add_worksheet_rules(puzzle);
        }
    }

    fn wants_pages(&self) -> bool {
        self.worksheet
            || self.setting.solutions_per_page.is_some()
            || self.setting.page.is_some()
            || self.setting.per_page.is_some()
    }

    fn sheet(&self, layout: Layout) -> Sheet {
        self.setting.title.iter().fold(Sheet::new(layout), |sheet, title| sheet.title(title))
    }
}

fn typeset(sheet: Sheet, on_pages: bool) -> Result<Document, Failure> {
    Ok(if on_pages { sheet.typeset()? } else { sheet.typeset_as_picture()? })
}

fn render(document: &Document, medium: Medium, out: &mut dyn Write) -> Result<(), Failure> {
    Ok(match medium {
        Medium::Pdf => out.write_all(&document.to_pdf()?),
        Medium::Svg => document.write_svg(out),
        Medium::Png => out.write_all(&document.to_png()?),
    }?)
}
