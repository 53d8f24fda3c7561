//! What a book teaches: an example for each set of rules, and the techniques that its puzzles need.

use std::collections::HashSet;

use ninefold::{Budget, Kind, Lesson, Position, Puzzle, Repertoire, Solver, Step, Technique};

use super::entry::BookEntry;
use crate::commands::series::GeneratedPuzzle;
use crate::paper::with_budget_advice;
use crate::{Context, Failure, Generate, Series, driver};

/// An easy puzzle with the rules and the size of `like`, whose solution none of the `entries` has.
/// `None` if there is none, as for a size that can be read but not generated.
pub(super) fn example<'a>(
    like: &Generate,
    entries: impl Iterator<Item = &'a BookEntry> + Clone,
) -> Option<GeneratedPuzzle> {
    const TRIES: u64 = 20;
    let easy = Generate { level: Some("easy".to_owned()), rating: None, ..like.clone() };
    [&easy, like].into_iter().find_map(|options| {
        let series = Series::new(options, "example", Budget::default()).ok()?;
        let made = (0..TRIES).flat_map(|index| series.range(index..index + 1));
        let is_new =
            |made: &GeneratedPuzzle| entries.clone().all(|entry| entry.solution != made.solution);
        made.map_while(Result::ok).find(is_new)
    })
}

/// The lessons for all that the explanations of `entries` use, in the teaching order.
pub(super) fn lessons<'a>(
    entries: impl Iterator<Item = &'a BookEntry> + Send,
    solver: &Solver,
    context: &Context,
) -> Result<Vec<Lesson>, Failure> {
    let explain = |entry: &BookEntry| {
        let steps = solver.explain(&Position::new(entry.puzzle.clone()));
        (entry.puzzle.kind(), steps.map(|steps| steps.iter().map(Step::technique).collect()))
    };
    let mut needed = HashSet::new();
    let gather = |(kind, used): (Kind, Result<Vec<Technique>, _>)| {
        let used = used.map_err(|error| with_budget_advice(error, context).about("--teach"))?;
        needed.extend(used.into_iter().map(|technique| (kind, technique)));
        context.check_stop()
    };
    driver::in_order(context.threads, entries, explain, gather)?;
    let of_kind = |&kind: &Kind| {
        let mut lessons = Repertoire::Full.lessons(kind);
        lessons.retain(|lesson| needed.contains(&(kind, lesson.technique())));
        lessons
    };
    Ok(Kind::ALL.iter().flat_map(of_kind).collect())
}
