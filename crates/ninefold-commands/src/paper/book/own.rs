//! The user's own puzzles, checked and sorted into sections.

use std::collections::{BTreeMap, HashMap, HashSet};

use ninefold::{AnyPuzzle, Kind, Level, Message, Puzzle, Sudoku};

use super::capacity::Capacity;
use super::entry::{BookEntry, Provenance};
use super::{Book, PuzzleSet};
use crate::input::{InputLine, Located};
use crate::paper::{report, with_budget_advice};
use crate::{Context, Exit, Failure, Inputs, Sink, distinct, driver};

/// A section for each kind, set of rules, Sudoku size and level, within the `capacity` that is left.
///
/// Every faulty record is reported before the book is refused, so that one run finds them all.
pub(super) fn puzzle_sets(
    inputs: Inputs,
    book: &Book,
    capacity: Capacity,
    context: &Context,
    sink: &mut dyn Sink,
) -> Result<Vec<PuzzleSet<'static>>, Failure> {
    let records = without_repeats(inputs, book, capacity, sink)?;
    let solver = context.solver()?;
    let grade = |record: Result<Located, Failure>| {
        let Located { place, record } = record?;
        let (puzzle, provenance) =
            (record.position().puzzle(), Provenance::Read(record.fields().to_vec()));
        let solved = solver.solve(puzzle);
        match solved.and_then(|solution| {
            BookEntry::new(puzzle.clone(), solution, provenance, &solver, book.ramp)
        }) {
            Ok(entry) => Ok((place, entry)),
            Err(error) => Err(with_budget_advice(error, context).about(place)),
        }
    };
    let mut sections: BTreeMap<_, Vec<BookEntry>> = BTreeMap::new();
    let mut solutions = HashMap::new();
    let (mut exit, mut first_fault) = (Exit::Done, None);
    let file = |graded: Result<(InputLine, BookEntry), Failure>| {
        context.check_stop()?;
        match graded {
            Ok((place, entry)) => {
                if let Some(earlier) = solutions.insert(entry.solution.clone(), place.clone()) {
                    sink.note(&format!("{place}: has the same solution as {earlier}"));
                }
                sections.entry(section_of(&entry)).or_default().push(entry);
            }
            // The first fault is reported last, as the reason for the refusal.
            Err(failure) if first_fault.is_none() => first_fault = Some(failure),
            Err(failure) => report(&failure, &mut exit, sink),
        }
        Ok::<(), Failure>(())
    };
    driver::in_order(context.threads, records.into_iter(), grade, file)?;
    if let Some(fault) = first_fault {
        let message = format!("{fault}; no book is made");
        return Err(Failure { exit: exit.max(fault.exit), message });
    }
    Ok(sections.into_values().map(|entries| PuzzleSet { entries, request: None }).collect())
}

/// The records without the puzzles that are excluded or have come before.
fn without_repeats(
    inputs: Inputs,
    book: &Book,
    mut capacity: Capacity,
    sink: &mut dyn Sink,
) -> Result<Vec<Result<Located, Failure>>, Failure> {
    let identity = |puzzle: &AnyPuzzle| match book.distinct {
        true => distinct::form(puzzle).map(|form| form.puzzle().clone()),
        false => Ok(puzzle.clone()),
    };
    let excluded: HashSet<AnyPuzzle> = book.exclude.iter().flat_map(identity).collect();
    let mut places: HashMap<AnyPuzzle, InputLine> = HashMap::new();
    let mut kept = Vec::new();
    for record in inputs.records() {
        let mut kakuro_cells = 0;
        if let Ok(Located { place, record }) = &record {
            let puzzle = record.position().puzzle();
            let identity = identity(puzzle).map_err(|failure| failure.about(place))?;
            if excluded.contains(&identity) {
                sink.note(&format!("{place}: left out, since it is excluded"));
                continue;
            }
            if let Some(earlier) = places.get(&identity) {
                sink.note(&format!("{place}: left out, since it repeats {earlier}"));
                continue;
            }
            places.insert(identity, place.clone());
            kakuro_cells = puzzle.as_kakuro().map_or(0, |kakuro| kakuro.grid().as_slice().len());
        }
        capacity.take(1, kakuro_cells)?;
        kept.push(record);
    }
    Ok(kept)
}

/// The key that sorts a puzzle into its section. It has no size for a Kakuro, since those come in
/// too many.
fn section_of(entry: &BookEntry) -> (Option<usize>, Vec<&'static str>, Option<usize>, Level) {
    let kind = Kind::ALL.iter().position(|&kind| kind == entry.puzzle.kind());
    let rules = entry.puzzle.rules_in_words().iter().map(Message::id).collect();
    (kind, rules, entry.puzzle.as_sudoku().map(Sudoku::size), entry.grade.level())
}
