//! A Kakuro as a graph, numbered for the solvers: the runs are its nodes and the white cells its
//! edges.

use crate::grid::CellIndex;
use crate::grid::combinations::{self, ALL, MAX_LEN};
use crate::sum::Rest;
use crate::{Cell, DigitSet, RegionId};

/// A white cell's number in reading order. A 200×200 grid has fewer than 2¹⁶ cells and runs.
pub(super) type White = CellIndex;
/// A run's number, in the reading order of the runs' first cells.
pub(super) type RunIndex = u16;

/// Which way a run goes. As a number it indexes [`RunGraph::runs_of`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Direction {
    Across,
    Down,
}

/// White cells in a line, in which no digit repeats.
#[derive(Clone, Copy, Debug)]
pub(super) struct Run {
    cells: [White; MAX_LEN],
    len: u8,
    pub(super) direction: Direction,
    pub(super) sum: Option<u8>,
}

impl Run {
    #[inline]
    pub(super) fn cells(&self) -> &[White] {
        &self.cells[..self.len()]
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.len.into()
    }

    /// See [`Rest::of`].
    #[inline]
    pub(super) fn rest(&self, state: impl Fn(White) -> (DigitSet, bool)) -> Option<Rest> {
        Rest::of(self.cells(), self.sum, state)
    }

    /// The digits that its clue allows.
    #[inline]
    pub(super) fn digits(&self) -> DigitSet {
        self.sum.map_or(ALL, |sum| combinations::digits_making(sum, self.len()))
    }
}

/// Every white cell lies in exactly one across run and one down run, which may be one cell long.
#[derive(Clone, Debug)]
pub(super) struct RunGraph {
    cells: Vec<Cell>,
    runs: Vec<Run>,
    runs_of: Vec<[RunIndex; 2]>,
}

impl RunGraph {
    /// The runs, without sums, of the white `cells` in reading order of a grid `cols` wide.
    ///
    /// # Errors
    /// The first cell and the name of a run that has more than nine cells.
    pub(super) fn new(cells: Vec<Cell>, cols: usize) -> Result<Self, (Cell, RegionId)> {
        let count = cells.len();
        let mut graph =
            Self { cells, runs: Vec::with_capacity(count), runs_of: Vec::with_capacity(count) };
        // For each column, the row in which its latest down run would go on, and that run.
        let mut above = vec![(usize::MAX, 0); cols];
        let mut left = None;
        for white in graph.whites() {
            let cell = graph.cell(white);
            let across = left.filter(|&(next, _)| next == cell).map(|(_, run)| run);
            let down = Some(above[cell.col()]).filter(|&(row, _)| row == cell.row());
            let across = graph.extend(across, Direction::Across, white)?;
            let down = graph.extend(down.map(|(_, run)| run), Direction::Down, white)?;
            left = Some((Cell::new(cell.row(), cell.col() + 1), across));
            above[cell.col()] = (cell.row() + 1, down);
            graph.runs_of.push([across, down]);
        }
        Ok(graph)
    }

    /// Adds `white` to `run`, or to a new run.
    #[inline]
    fn extend(
        &mut self,
        run: Option<RunIndex>,
        direction: Direction,
        white: White,
    ) -> Result<RunIndex, (Cell, RegionId)> {
        let Some(index) = run else {
            self.runs.push(Run { cells: [white; MAX_LEN], len: 1, direction, sum: None });
            return Ok(self.runs.len() as RunIndex - 1);
        };
        let run = &mut self.runs[usize::from(index)];
        if run.len() == MAX_LEN {
            return Err((self.cells[usize::from(run.cells[0])], self.name(index)));
        }
        run.cells[run.len()] = white;
        run.len += 1;
        Ok(index)
    }

    #[inline]
    pub(super) fn whites(&self) -> std::ops::Range<White> {
        0..self.cells.len() as White
    }

    #[inline]
    pub(super) fn run_indices(&self) -> std::ops::Range<RunIndex> {
        0..self.runs.len() as RunIndex
    }

    #[inline]
    pub(super) fn cell(&self, white: White) -> Cell {
        self.cells[usize::from(white)]
    }

    /// The number of `cell`, which is white.
    pub(super) fn white_at(&self, cell: Cell) -> White {
        self.cells.partition_point(|&earlier| earlier < cell) as White
    }

    #[inline]
    pub(super) fn run(&self, index: RunIndex) -> &Run {
        &self.runs[usize::from(index)]
    }

    #[inline]
    pub(super) fn set_sum(&mut self, index: RunIndex, sum: u8) {
        self.runs[usize::from(index)].sum = Some(sum);
    }

    /// The across run and the down run of `white`.
    #[inline]
    pub(super) fn runs_of(&self, white: White) -> [RunIndex; 2] {
        self.runs_of[usize::from(white)]
    }

    /// The run that crosses `run` in `white`.
    #[inline]
    pub(super) fn crossing(&self, run: RunIndex, white: White) -> RunIndex {
        let [across, down] = self.runs_of(white);
        across ^ down ^ run
    }

    /// The cells of both runs of `white`, which is among them twice.
    #[inline]
    pub(super) fn neighbours(&self, white: White) -> impl Iterator<Item = White> {
        let [across, down] = self.runs_of(white).map(|run| self.run(run).cells());
        across.iter().chain(down).copied()
    }

    /// The digits that both clues of `white` allow.
    #[inline]
    pub(super) fn digits(&self, white: White) -> DigitSet {
        let [across, down] = self.runs_of(white);
        self.run(across).digits() & self.run(down).digits()
    }

    pub(super) fn name(&self, index: RunIndex) -> RegionId {
        let run = self.run(index);
        let first = self.cell(run.cells[0]);
        match run.direction {
            Direction::Across => RegionId::Across(first),
            Direction::Down => RegionId::Down(first),
        }
    }

    /// The block that holds the clue of a run, unless the run starts at the edge.
    pub(super) fn clue_cell(&self, index: RunIndex) -> Option<Cell> {
        let run = self.run(index);
        let first = self.cell(run.cells[0]);
        Some(match run.direction {
            Direction::Across => Cell::new(first.row(), first.col().checked_sub(1)?),
            Direction::Down => Cell::new(first.row().checked_sub(1)?, first.col()),
        })
    }

    /// Splits the cells that are `included` into areas that share no run, and returns those
    /// that hold one of `seeds`. An area starts with its seed and is in no further order.
    pub(super) fn areas(
        &self,
        seeds: impl IntoIterator<Item = White>,
        included: impl Fn(White) -> bool,
    ) -> Vec<Vec<White>> {
        let mut seen = vec![false; self.cells.len()];
        let mut is_new = |white: White| {
            included(white) && !std::mem::replace(&mut seen[usize::from(white)], true)
        };
        let mut visited = vec![false; self.runs.len()];
        let mut areas = Vec::new();
        for seed in seeds {
            if !is_new(seed) {
                continue;
            }
            let mut area = vec![seed];
            let mut done = 0;
            while let Some(&white) = area.get(done) {
                done += 1;
                for run in self.runs_of(white) {
                    if !std::mem::replace(&mut visited[usize::from(run)], true) {
                        area.extend(self.run(run).cells().iter().filter(|&&peer| is_new(peer)));
                    }
                }
            }
            areas.push(area);
        }
        areas
    }
}
