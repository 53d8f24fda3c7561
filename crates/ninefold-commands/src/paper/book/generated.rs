//! Generating the sections, without repeats.
//!
//! A section takes the puzzles of its series in order and passes over those that repeat, so the
//! outcome does not depend on how many are made ahead, or on which thread.

use std::collections::HashSet;
use std::ops::Range;

use ninefold::{AnyPuzzle, Effort, Error, Kind, Puzzle, Solver};

use super::entry::{BookEntry, Provenance};
use super::{Book, PuzzleSet, SectionRequest, ramp};
use crate::commands::series::GeneratedPuzzle;
use crate::distinct::{self, CanonicalForm};
use crate::paper::with_budget_advice;
use crate::{Context, Failure, Generate, Series, Sink, driver};

/// What must be new about a section's next puzzle. It is relaxed when a small size runs out of
/// solutions, and again when it runs out of puzzles.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Novelty {
    NewSolution,
    NewPuzzle,
    Nothing,
}

/// After this many repeats in a row, a size counts as used up. The last of the 288 solutions of
/// size 4 is then missed less than once in a million books. A Kakuro takes longer to generate.
fn most_repeats(kind: Kind) -> u64 {
    if kind == Kind::Sudoku { 5000 } else { 500 }
}

/// The puzzles and solutions that the book has so far.
#[derive(Default)]
struct Seen {
    puzzles: HashSet<AnyPuzzle>,
    solutions: HashSet<AnyPuzzle>,
    /// With `--distinct`, the forms of those puzzles and of the excluded ones.
    forms: Option<HashSet<CanonicalForm>>,
}

impl Seen {
    fn add(&mut self, entry: &BookEntry) {
        self.puzzles.insert(entry.puzzle.clone());
        self.solutions.insert(entry.solution.clone());
        self.forms.iter_mut().for_each(|forms| forms.extend(CanonicalForm::of(&entry.puzzle)));
    }

    fn remove(&mut self, entry: &BookEntry) {
        self.puzzles.remove(&entry.puzzle);
        self.solutions.remove(&entry.solution);
        if let Some((forms, form)) = self.forms.as_mut().zip(CanonicalForm::of(&entry.puzzle).ok())
        {
            forms.remove(&form);
        }
    }

    fn allows(&self, entry: &BookEntry, novelty: Novelty) -> bool {
        let is_morph = |forms: &HashSet<_>| {
            CanonicalForm::of(&entry.puzzle).is_ok_and(|it| forms.contains(&it))
        };
        match novelty {
            _ if self.forms.as_ref().is_some_and(is_morph) => false,
            Novelty::NewSolution => !self.solutions.contains(&entry.solution),
            Novelty::NewPuzzle => !self.puzzles.contains(&entry.puzzle),
            Novelty::Nothing => true,
        }
    }
}

/// How far a series has been read.
#[derive(Clone, Copy)]
struct Cursor {
    next: u64,
    novelty: Novelty,
    /// How many puzzles in a row were passed over.
    misses: u64,
}

impl Cursor {
    const START: Self = Self { next: 0, novelty: Novelty::NewSolution, misses: 0 };

    /// Whether one more miss would relax `novelty`.
    fn is_about_to_relax(&self, kind: Kind) -> bool {
        self.misses + 1 == most_repeats(kind)
    }

    fn miss(&mut self, kind: Kind) {
        self.misses += 1;
        if self.misses == most_repeats(kind) {
            let is_strict = self.novelty == Novelty::NewSolution;
            self.novelty = if is_strict { Novelty::NewPuzzle } else { Novelty::Nothing };
            self.misses = 0;
        }
    }
}

/// The source of a book's generated puzzles.
pub(super) struct Supply<'a> {
    sections: Vec<(&'a SectionRequest, Series)>,
    context: &'a Context,
    pub(super) grader: Solver,
    seen: Seen,
}

impl<'a> Supply<'a> {
    /// Checks every request before any work is done.
    pub(super) fn new(
        book: &Book,
        requests: &'a [SectionRequest],
        seed: &str,
        context: &'a Context,
    ) -> Result<Self, Failure> {
        let mut sections = Vec::new();
        for request in requests {
            let exclude = book.exclude.clone();
            let options = Generate { exclude, distinct: book.distinct, ..request.options.clone() };
            let series = Series::new(&options, seed, context.work_budget()?);
            sections.push((request, series.map_err(|failure| request.section.blame(failure))?));
        }
        // A small budget is meant to limit generation, and should not make grading fail.
        let grader = Context { budget: context.budget.max(1.0), ..context.clone() }.solver()?;
        let forms = book.distinct.then(|| distinct::forms(&book.exclude));
        Ok(Self { sections, context, grader, seen: Seen { forms, ..Seen::default() } })
    }

    /// Keeps these puzzles, and their solutions, out of the sections.
    pub(super) fn avoid<'e>(&mut self, entries: impl Iterator<Item = &'e BookEntry>) {
        entries.for_each(|entry| self.seen.add(entry));
    }

    /// The first puzzle of each section that is long enough for a dry run to be worth its time.
    pub(super) fn samples(&self) -> Result<Vec<PuzzleSet<'a>>, Failure> {
        let sample = |(request, series): &(&'a SectionRequest, Series)| {
            let entries: Result<_, Error> =
                self.generate(request, series, 0..1).into_iter().collect();
            puzzle_set(request, entries.map_err(|error| with_budget_advice(error, self.context)))
        };
        self.sections.iter().filter(|(request, _)| request.count >= 20).map(sample).collect()
    }

    pub(super) fn puzzle_sets(
        &mut self,
        sink: &mut dyn Sink,
    ) -> Result<Vec<PuzzleSet<'a>>, Failure> {
        let mut seen = std::mem::take(&mut self.seen);
        let mut cursors: Vec<(&SectionRequest, Cursor)> = Vec::new();
        let mut puzzle_sets = Vec::new();
        for (request, series) in &self.sections {
            // A second section from the same series goes on where the first one ended.
            let earlier = cursors.iter().rfind(|(earlier, _)| earlier.shares_series_with(request));
            let mut cursor = earlier.map_or(Cursor::START, |&(_, cursor)| cursor);
            let entries = self.take(request, series, &mut cursor, &mut seen, sink);
            let entries = entries.map(|pool| even_ramp(pool, request.count, &mut seen));
            puzzle_sets.push(puzzle_set(request, entries)?);
            if cursor.novelty != Novelty::NewSolution {
                let what = if cursor.novelty == Novelty::Nothing { "puzzles" } else { "solutions" };
                let note = format!("this size has too few different {what}, so some come twice");
                sink.note(&request.section.blame(Failure::refused(note)).message);
            }
            cursors.push((request, cursor));
        }
        Ok(puzzle_sets)
    }

    /// The next puzzles of `series` that are no repeats. That is the request's whole pool, or at
    /// least its count if the size runs out of new ones.
    fn take(
        &self,
        request: &SectionRequest,
        series: &Series,
        cursor: &mut Cursor,
        seen: &mut Seen,
        sink: &mut dyn Sink,
    ) -> Result<Vec<BookEntry>, Failure> {
        let (mut count, mut entries) = (request.pool(), Vec::with_capacity(request.count));
        while entries.len() < count {
            // The longer the run of repeats, the more are made ahead.
            let end = cursor.next + cursor.misses.max((count - entries.len()) as u64);
            let size = series.batch_size();
            let batches =
                (cursor.next..end).step_by(size).map(|first| first..end.min(first + size as u64));
            let keep_new = |batch: Vec<Result<BookEntry, Error>>| {
                self.context.check_stop()?;
                for entry in batch {
                    if entries.len() == count {
                        break;
                    }
                    let entry = entry.map_err(|error| with_budget_advice(error, self.context))?;
                    cursor.next += 1;
                    if seen.allows(&entry, cursor.novelty) {
                        cursor.misses = 0;
                        seen.add(&entry);
                        entries.push(entry);
                        sink.advance(1);
                    } else if entries.len() >= request.count
                        && cursor.is_about_to_relax(entry.puzzle.kind())
                    {
                        (count, cursor.misses) = (entries.len(), 0);
                    } else {
                        cursor.miss(entry.puzzle.kind());
                    }
                    if cursor.novelty == Novelty::Nothing {
                        count = request.count.max(entries.len());
                    }
                    if cursor.novelty == Novelty::Nothing && seen.forms.is_some() {
                        let found = entries.len();
                        let cause =
                            format!("this size and level gave only {found} different puzzles");
                        return Err(Failure::refused(cause).about("--distinct"));
                    }
                }
                Ok::<(), Failure>(())
            };
            driver::in_order(
                self.context.threads,
                batches,
                |batch| self.generate(request, series, batch),
                keep_new,
            )?;
        }
        Ok(entries)
    }

    fn generate(
        &self,
        request: &SectionRequest,
        series: &Series,
        numbers: Range<u64>,
    ) -> Vec<Result<BookEntry, Error>> {
        let grade = |made: Result<GeneratedPuzzle, Error>| {
            let GeneratedPuzzle { puzzle, solution, index } = made?;
            BookEntry::new(
                puzzle,
                solution,
                Provenance::Generated(index),
                &self.grader,
                request.has_ramp,
            )
        };
        series.range(numbers).map(grade).collect()
    }
}

/// The `count` puzzles of `pool` that make the most even ramp. The others are freed for later
/// sections.
fn even_ramp(mut pool: Vec<BookEntry>, count: usize, seen: &mut Seen) -> Vec<BookEntry> {
    if pool.len() == count {
        return pool;
    }
    pool.sort_by_key(|entry| entry.effort);
    let efforts: Vec<u32> =
        pool.iter().map(|entry| entry.effort.map_or(0, Effort::tenths)).collect();
    let places = ramp::places(&efforts, count);
    let mut kept = Vec::with_capacity(count);
    for (place, entry) in pool.into_iter().enumerate() {
        if places.binary_search(&place).is_ok() { kept.push(entry) } else { seen.remove(&entry) }
    }
    kept
}

fn puzzle_set(
    request: &SectionRequest,
    entries: Result<Vec<BookEntry>, Failure>,
) -> Result<PuzzleSet<'_>, Failure> {
    let entries = entries.map_err(|failure| request.section.blame(failure))?;
    Ok(PuzzleSet { entries, request: Some(request) })
}
