//! `print`: puzzles as they are given, in one file or a file each.

use clap::Args;
use ninefold::Solver;
use ninefold::format::Alphabet;
use ninefold_print::{Board, Layout, Sheet};
use serde::Deserialize;

use super::setting::MOST_PUZZLES;
use super::{Setting, advised, report};
use crate::input::{Located, alphabet_note};
use crate::{Context, Exit, Failure, Inputs, Sink, driver};

#[derive(Args, Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Print {
    /// Add each puzzle's solution
    #[arg(long)]
    pub solutions: bool,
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

/// What one record gives: up to two items, and perhaps a failure in place of the rest.
struct Yield<Item> {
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
        let mut sheet = self.sheet(self.setting.layout()?);
        let mut count = 0;
        let mut take = |subject, board, _: &mut dyn Sink| {
            count += usize::from(matches!(subject, Subject::Puzzle(_)));
            if count > MOST_PUZZLES {
                return Err(Failure::refused(format!(
                    "the limit for one file is {MOST_PUZZLES} puzzles; {{n}} in the name gives \
                     each its own"
                )));
            }
            add(&mut sheet, subject, board);
            Ok(())
        };
        let exit = self.for_each(inputs, context, sink, &|_, board| Ok(board), &mut take)?;
        if count > 0 {
            let (bytes, notes) =
                render(sheet, medium, medium == Medium::Pdf || self.wants_pages())?;
            notes.iter().for_each(|note| sink.note(note));
            sink.write(&bytes)?;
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
        let layout = self.setting.layout()?;
        let draw = |subject, board| {
            let mut sheet = self.sheet(layout.clone());
            add(&mut sheet, subject, board);
            render(sheet, medium, self.wants_pages())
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

    /// Runs `prepare` on each board in the worker threads, and `take` on the results in order.
    fn for_each<Item: Send>(
        &self,
        inputs: Inputs,
        context: &Context,
        sink: &mut dyn Sink,
        prepare: &(impl Fn(Subject, Board) -> Result<Item, Failure> + Sync),
        take: &mut (impl FnMut(Subject, Item, &mut dyn Sink) -> Result<(), Failure> + Send),
    ) -> Result<Exit, Failure> {
        let solver = context.solver(&[])?;
        let work = |(number, record)| {
            let Yield { items, failure } = self.boards(number, record, &solver, context);
            let prepared =
                items.into_iter().map(|(subject, board)| Ok((subject, prepare(subject, board)?)));
            Ok(Yield { items: prepared.collect::<Result<_, Failure>>()?, failure })
        };
        let mut exit = Exit::Done;
        let emit = |done: Result<Yield<Item>, Failure>| {
            context.check_stop()?;
            let Yield { items, failure } = done?;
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
        alphabet.into_iter().for_each(|alphabet| sink.note(&alphabet_note(alphabet)));
        Ok(exit)
    }

    fn boards(
        &self,
        number: u64,
        record: Result<Located, Failure>,
        solver: &Solver,
        context: &Context,
    ) -> Yield<Board> {
        let mut items = Vec::new();
        let drawn = record.and_then(|Located { place, record }| {
            items.push((Subject::Puzzle(number), Board::position(record.position())));
            if self.solutions {
                let puzzle = record.position().puzzle();
                let solved = solver.solve(puzzle);
                let solution = solved.map_err(|error| advised(error, context).about(place))?;
                items.push((Subject::Solution(number), Board::solved(puzzle, &solution)));
            }
            Ok(())
        });
        Yield { items, failure: drawn.err() }
    }

    fn wants_pages(&self) -> bool {
        self.setting.page.is_some() || self.setting.per_page.is_some()
    }

    fn sheet(&self, layout: Layout) -> Sheet {
        self.setting.title.iter().fold(Sheet::new(layout), |sheet, title| sheet.title(title))
    }
}

fn add(sheet: &mut Sheet, subject: Subject, board: Board) {
    match subject {
        Subject::Puzzle(number) => sheet.add_puzzle(number, board),
        Subject::Solution(number) => sheet.add_solution(number, board),
    }
}

/// The file, and the notes on it.
fn render(sheet: Sheet, medium: Medium, on_pages: bool) -> Result<(Vec<u8>, Vec<String>), Failure> {
    let document = if on_pages { sheet.typeset()? } else { sheet.typeset_as_picture()? };
    let bytes = match medium {
        Medium::Pdf => document.to_pdf()?,
        Medium::Svg => document.to_svg().into_bytes(),
        Medium::Png => document.to_png()?,
    };
    Ok((bytes, document.notes().to_vec()))
}
