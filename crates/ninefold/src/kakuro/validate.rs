//! Turns squares into a [`RunGraph`], or names the first fault among them.

use super::Square;
use super::graph::{Direction, RunGraph, RunIndex, White};
use crate::grid::combinations::{MAX_LEN, MAX_SUM};
use crate::{Cell, Error, ErrorKind, RegionId};

/// The most rows or columns that a Kakuro may have.
const MAX_SIDE: usize = 200;

/// Why squares are no Kakuro, and the cell that the message names.
pub(super) struct SquareFault {
    pub(super) cell: Cell,
    pub(super) error: Error,
}

impl SquareFault {
    fn new(cell: Cell, message: impl Into<String>) -> Self {
        Self { cell, error: Error::invalid(message) }
    }
}

/// Refuses a size past the limit, which a reader can do before it allocates the grid.
pub(crate) fn check_size(rows: usize, cols: usize) -> Result<(), Error> {
    if rows > MAX_SIDE || cols > MAX_SIDE {
        let message = format!("the Kakuro is {rows}x{cols}; the limit is {MAX_SIDE}x{MAX_SIDE}");
        return Err(Error::new(ErrorKind::Limit, message));
    }
    Ok(())
}

/// The number of columns of a grid whose rows have these lengths.
pub(super) fn width(lengths: &[usize]) -> Result<usize, SquareFault> {
    let (rows, cols) = (lengths.len(), lengths.first().copied().unwrap_or(0));
    check_size(rows, cols).map_err(|error| SquareFault { cell: Cell::new(0, 0), error })?;
    let Some(row) = lengths.iter().position(|&len| len != cols) else { return Ok(cols) };
    let len = lengths[row];
    let (cell, fault) = if len < cols {
        (Cell::new(row, len), "missing")
    } else {
        (Cell::new(row, cols), "one too many")
    };
    let message =
        format!("row {} has {} where row 1 has {cols}, so {cell} is {fault}", row + 1, cells(len));
    Err(SquareFault::new(cell, message))
}

/// The graph of `squares`, which are in reading order and `cols` to a row.
pub(super) fn graph(squares: &[Square], cols: usize) -> Result<RunGraph, SquareFault> {
    let whites = white_cells(squares, cols)?;
    let mut graph = RunGraph::new(whites, cols).map_err(overlong)?;
    for run in graph.run_indices() {
        let clue = graph.clue_cell(run).and_then(|cell| {
            let sum = squares[cell.row() * cols + cell.col()].sum(graph.run(run).direction)?;
            Some((cell, sum))
        });
        match clue {
            Some((cell, sum)) => graph.set_sum(run, checked_sum(&graph, run, cell, sum)?),
            // Nine different digits need no clue to add up to 45.
            None if graph.run(run).len() == MAX_LEN => graph.set_sum(run, MAX_SUM),
            None => {}
        }
    }
    graph.areas(graph.whites(), |_| true).iter().try_for_each(|area| check_totals(&graph, area))?;
    Ok(graph)
}

/// The white cells in reading order, once every clue is known to have one beside it.
fn white_cells(squares: &[Square], cols: usize) -> Result<Vec<Cell>, SquareFault> {
    let mut whites = Vec::with_capacity(squares.len());
    for (row, line) in squares.chunks(cols.max(1)).enumerate() {
        for (col, &square) in line.iter().enumerate() {
            let cell = Cell::new(row, col);
            let Square::Block { down, across } = square else {
                whites.push(cell);
                continue;
            };
            let below = squares.get((row + 1) * cols + col);
            for (sum, next, direction, side) in
                [(down, below, "down", "below"), (across, line.get(col + 1), "across", "right of")]
            {
                if let Some(sum) = sum
                    && next != Some(&Square::White)
                {
                    let message = format!(
                        "the {direction} clue {sum} in {cell} has no run: there is no white cell {side} it"
                    );
                    return Err(SquareFault::new(cell, message));
                }
            }
        }
    }
    if whites.is_empty() {
        return Err(SquareFault::new(Cell::new(0, 0), "the grid has no white cell"));
    }
    Ok(whites)
}

fn overlong((first, run): (Cell, RegionId)) -> SquareFault {
    SquareFault::new(first, format!("{run} has more than nine cells, so a digit would repeat"))
}

fn checked_sum(graph: &RunGraph, run: RunIndex, clue: Cell, sum: u32) -> Result<u8, SquareFault> {
    let len = graph.run(run).len();
    let lowest = (len * (len + 1) / 2) as u32;
    let highest = 10 * len as u32 - lowest;
    if (lowest..=highest).contains(&sum) {
        return Ok(sum as u8);
    }
    let range = if len == MAX_LEN { highest.to_string() } else { format!("{lowest} to {highest}") };
    let (name, cells) = (graph.name(run), cells(len));
    let message =
        format!("the clue {sum} in {clue} is impossible: {name} has {cells} and makes {range}");
    Err(SquareFault::new(clue, message))
}

/// Every digit of an area counts once across and once down, so the two totals must agree.
fn check_totals(graph: &RunGraph, area: &[White]) -> Result<(), SquareFault> {
    let total = |direction: Direction| -> Option<u32> {
        let runs =
            area.iter().map(|&white| (white, graph.run(graph.runs_of(white)[direction as usize])));
        let each_once = runs.filter(|(white, run)| run.cells()[0] == *white);
        each_once.map(|(_, run)| run.sum.map(u32::from)).sum()
    };
    match (total(Direction::Across), total(Direction::Down)) {
        (Some(across), Some(down)) if across != down => {
            let first = graph.cell(area[0]);
            let message = format!(
                "the totals differ in the white area from {first}: \
                 its across clues add up to {across} and its down clues to {down}"
            );
            Err(SquareFault::new(first, message))
        }
        _ => Ok(()),
    }
}

fn cells(count: usize) -> String {
    if count == 1 { "1 cell".to_owned() } else { format!("{count} cells") }
}
