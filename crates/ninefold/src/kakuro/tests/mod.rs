//! Tests of Kakuro through the public API, and what they share.

mod checker;
mod explaining;
mod reading;
mod solving;

use crate::support::random::Stream;
use crate::{Cell, Digit, Grid, Kakuro, Puzzle, Square};

/// A proper puzzle that is too hard for plain chains, and has many dead ends.
const VERY_HARD: &str = r"
    # 34\ 33\ 28\ 34\ 34\ 37\ 31\
    \41 7 . . . . . .
    \31 . . . . 2 . .
    \32 8 . . . . . 3
    \34 . . . . . . .
    \30 . 2 . . 4 5 8
    \30 . 4 . . 6 . .
    \33 4 . 6 . . . 1
";

/// A published puzzle with what the corpus's index says about it.
struct Published {
    name: String,
    puzzle: Kakuro,
    solution: Kakuro,
    is_proper: bool,
    needs_several_runs: bool,
}

fn corpus() -> Option<Vec<Published>> {
    let read = |file: &str| ninefold_test_support::shared_text(&format!("corpus/kakuro/{file}"));
    let index = read("INDEX.tsv")?;
    let published = |line: &str| {
        let fields: Vec<&str> = line.split('\t').collect();
        let grid = |ending| Some(kakuro(&read(&format!("{}.{ending}", fields[0]))?));
        Some(Published {
            name: fields[0].to_owned(),
            puzzle: grid("txt")?,
            solution: grid("sol")?,
            is_proper: fields[4] == "1",
            needs_several_runs: fields[8] == "yes",
        })
    };
    index.lines().skip(1).map(published).collect()
}

fn kakuro(line: &str) -> Kakuro {
    line.parse().unwrap_or_else(|error| panic!("{error} in {line}"))
}

/// A grid without clues whose cells are white where `is_white` says so.
fn pattern(rows: usize, cols: usize, mut is_white: impl FnMut(usize, usize) -> bool) -> Kakuro {
    let mut square = |row, col| if is_white(row, col) { Square::White } else { Square::BLANK };
    let squares: Vec<Vec<Square>> =
        (0..rows).map(|row| (0..cols).map(|col| square(row, col)).collect()).collect();
    Kakuro::new(&squares).unwrap()
}

/// The solution that a random fill of `pattern` makes, with one clue in `drop_one_in` left out.
fn random_fill(pattern: &Kakuro, drop_one_in: usize, stream: &mut Stream) -> Kakuro {
    let mut grid = pattern.grid().blank();
    let whites: Vec<Cell> = grid.cells().filter(|&cell| pattern.takes_digit(cell)).collect();
    for &cell in &whites {
        grid[cell] = Some(Digit::from_index((cell.row() + cell.col()) % 9));
    }
    for &cell in whites.iter().cycle().take(20 * whites.len()) {
        let digit = Some(Digit::from_index(stream.below(9)));
        if pattern.regions_of(cell).flat_map(|run| run.cells()).all(|&peer| grid[peer] != digit) {
            grid[cell] = digit;
        }
    }
    let mut square = |cell: Cell| {
        let mut sum = |down, right| {
            let sum = sum_from(&grid, cell, down, right);
            (sum > 0 && stream.below(drop_one_in) > 0).then_some(sum)
        };
        match grid[cell] {
            Some(_) => Square::White,
            None => Square::Block { down: sum(1, 0), across: sum(0, 1) },
        }
    };
    let squares: Vec<Square> = grid.cells().map(&mut square).collect();
    let rows: Vec<&[Square]> = squares.chunks(grid.cols()).collect();
    Kakuro::new(&rows).unwrap().with_grid(grid).unwrap()
}

fn sum_from(grid: &Grid, clue: Cell, down: usize, right: usize) -> u32 {
    let cells = (1..).map(|step| Cell::new(clue.row() + step * down, clue.col() + step * right));
    let digits = cells.map_while(|cell| grid.contains(cell).then(|| grid[cell]).flatten());
    digits.map(|digit| u32::from(digit.get())).sum()
}

fn without_digits(solution: &Kakuro) -> Kakuro {
    solution.with_grid(solution.grid().blank()).unwrap()
}
