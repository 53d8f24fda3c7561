//! Making puzzles: a layout, then a fill with one solution.
//!
//! A random fill almost never has one solution, so the digits are annealed until it does.
//!
//! Seeded output is kept for ever, and any change in this folder alters it, except to what is
//! charged to the budget. The solvers may be tuned freely: no answer that is asked of them depends
//! on how they work.

mod anneal;
mod fill;
mod goal;
mod layout;
mod request;
mod staircase;
mod tuning;

use self::fill::FilledGraph;
use self::goal::FillGoal;
use self::layout::PatternSpec;
pub use self::request::Design;
use self::tuning::Tuning;
use super::graph::{Direction, RunGraph, White};
use super::{Kakuro, Square};
use crate::generator::{Made, Recipe};
use crate::support::budget::{Halt, Meter};
use crate::support::random::Key;
use crate::{Budget, Error, Grid, Level, Technique};

const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];

/// The default budget, in looks at a run: a base, and a share for each cell of the grid.
const STEPS: u64 = 80_000_000;
const STEPS_PER_CELL: u64 = 200_000;

/// Where the layout comes from.
enum PatternSource {
    Drawn(PatternSpec),
    Given(Kakuro),
}

/// A request with its defaults applied.
struct KakuroPlan {
    source: PatternSource,
    design: Design,
    /// `None` draws a level for each try, unless there are `rules`.
    level: Option<Level>,
    technique: Option<Technique>,
    rules: Option<Vec<Technique>>,
    extra_clues: usize,
    fingerprint: String,
}

impl Recipe<Kakuro> for KakuroPlan {
    fn fingerprint(&self) -> String {
        self.fingerprint.clone()
    }

    fn make(&self, keys: &[Key], budget: &Budget) -> Vec<Result<Made<Kakuro>, Error>> {
        keys.iter().map(|&key| self.make_one(key, budget)).collect()
    }
}

impl KakuroPlan {
    fn make_one(&self, key: Key, budget: &Budget) -> Result<Made<Kakuro>, Error> {
        let blank = match &self.source {
            PatternSource::Drawn(spec) => Grid::new(spec.rows, spec.cols),
            PatternSource::Given(pattern) => pattern.grid.blank(),
        };
        let mut meter = budget.meter(STEPS + STEPS_PER_CELL * blank.as_slice().len() as u64);
        let mut tries = 0;
        let fill = loop {
            match self.try_once(key.with(tries), &blank, &mut meter) {
                Ok(Some(fill)) => break fill,
                Ok(None) => tries += 1,
                Err(Halt::OutOfBudget) => return Err(self.out_of_budget(tries + 1)),
                Err(halt) => return Err(halt.into()),
            }
        };
        let mut shown: Vec<White> = fill.graph.whites().collect();
        let solution = with_clues(&fill.graph, &blank)?.holding(fill.digits_of(&shown, &blank));
        key.stream("extra clues").shuffle(&mut shown);
        shown.truncate(self.extra_clues);
        Ok(Made { puzzle: solution.holding(fill.digits_of(&shown, &blank)), solution })
    }

    fn try_once(
        &self,
        key: Key,
        blank: &Grid,
        meter: &mut Meter<'_>,
    ) -> Result<Option<FilledGraph>, Halt> {
        let drawn = || LEVELS[key.stream("level").below(LEVELS.len())];
        let level = self.level.or_else(|| self.rules.is_none().then(drawn));
        let has_plain_clues = self.design == Design::Staircase && level == Some(Level::Easy);
        let graph = match &self.source {
            PatternSource::Given(pattern) => Some(pattern.graph().clone()),
            PatternSource::Drawn(spec) => {
                let (stream, samples) =
                    (&mut key.stream("layout"), Tuning::of(level.unwrap_or(Level::Easy)).samples);
                let longest_run = if level <= Some(Level::Easy) { 7 } else { 8 };
                let cells = match self.design {
                    Design::Scattered => spec.draw(samples, stream, meter)?,
                    Design::Staircase => staircase::draw(*spec, longest_run, stream, meter)?,
                };
                cells.and_then(|cells| RunGraph::new(cells, spec.cols).ok())
            }
        };
        let goal = FillGoal {
            level,
            technique: self.technique,
            rules: self.rules.as_deref(),
            has_plain_clues,
        };
        graph.map_or(Ok(None), |graph| goal.fill(graph, blank, key.stream("fill"), meter))
    }

    fn out_of_budget(&self, tries: u64) -> Error {
        let wanted = match (self.technique, self.level) {
            (Some(technique), _) => format!("{technique} as the hardest technique"),
            (None, Some(level)) => format!("the level {level}"),
            (None, None) if self.rules.is_some() => "a puzzle that these rules finish".to_owned(),
            (None, None) => "a puzzle with one solution".to_owned(),
        };
        let cause = match self.source {
            PatternSource::Drawn(_) => "this size and symmetry",
            PatternSource::Given(_) => "this layout",
        };
        let tries = if tries == 1 { "1 try".to_owned() } else { format!("{tries} tries") };
        Error::from(Halt::OutOfBudget)
            .noting(format_args!("{tries} did not reach {wanted}, which {cause} may not allow"))
    }
}

/// The puzzle that `graph` is, the size of `blank`.
fn with_clues(graph: &RunGraph, blank: &Grid) -> Result<Kakuro, Error> {
    let mut squares = vec![Square::BLANK; blank.as_slice().len()];
    graph.whites().for_each(|white| squares[blank.offset(graph.cell(white))] = Square::White);
    for index in graph.run_indices() {
        let (run, clue) = (graph.run(index), graph.clue_cell(index));
        if let Some(Square::Block { down, across }) =
            clue.map(|clue| &mut squares[blank.offset(clue)])
        {
            *(if run.direction == Direction::Across { across } else { down }) =
                run.sum.map(u32::from);
        }
    }
    Kakuro::from_rows(squares, &vec![blank.cols(); blank.rows()]).map_err(|fault| fault.error)
}
