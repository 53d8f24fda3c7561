//! The changes that leave a puzzle the same puzzle.

use std::array;

use crate::grid::layout::box_size;
use crate::support::random::{Key, Stream};
use crate::{Cell, Digit, Error, Grid, Kind, Position, Puzzle};

/// The group of all the morphs that a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SymmetryGroup {
    /// A Kakuro's sums tell its digits apart, and fix the order of its lines.
    Transposition,
    /// With boxes of so many rows and columns.
    Sudoku((usize, usize)),
}

impl SymmetryGroup {
    fn of(puzzle: &impl Puzzle, wanted: &str) -> Result<Self, Error> {
        if puzzle.kind() == Kind::Kakuro {
            return Ok(Self::Transposition);
        }
        match (puzzle.ruleset(), box_size(puzzle.grid().rows())) {
            (None, Some(box_size)) => Ok(Self::Sudoku(box_size)),
            _ => Err(Error::impossible(format!(
                "{} has no {wanted}: only classic Sudoku and Kakuro have",
                name_of_variant(puzzle)
            ))),
        }
    }

    pub(super) fn with_canonical_form(puzzle: &impl Puzzle) -> Result<Self, Error> {
        match (Self::of(puzzle, "canonical form")?, puzzle.grid().rows()) {
            (Self::Sudoku(_), size @ 10..) => Err(Error::impossible(format!(
                "a {size}x{size} Sudoku has no canonical form: only the sizes 4, 6 and 9 have"
            ))),
            (group, _) => Ok(group),
        }
    }
}

fn name_of_variant(puzzle: &impl Puzzle) -> String {
    let rules = puzzle.ruleset().map(|rules| rules.words()).unwrap_or_default();
    match rules.first().and_then(|rule| rule.split('~').next()) {
        Some(rule) => format!("a variant with the rule {rule}"),
        None => format!("a variant of size {}", puzzle.grid().rows()),
    }
}

/// One way to make an equivalent puzzle, which takes the same steps to solve.
///
/// For a classic Sudoku it reorders the bands, the stacks and the lines within each, renames the
/// digits and, where the boxes are square, may transpose the grid. A Kakuro can only be transposed.
///
/// ```
/// use ninefold::{Morph, Solver, Sudoku};
///
/// let (puzzle, solver) = (".1.....23.....3.".parse::<Sudoku>()?, Solver::default());
/// let morph = Morph::random(&puzzle, "seed", 0)?;
/// assert_eq!(solver.solve(&morph.apply(&puzzle)?)?, morph.apply(&solver.solve(&puzzle)?)?);
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Morph {
    group: SymmetryGroup,
    /// The transposition is applied first.
    transposes: bool,
    /// Where each row and each column goes. A Kakuro's lines beyond these stay in place.
    rows: [usize; 16],
    cols: [usize; 16],
    names: [Digit; 16],
}

impl Morph {
    /// The morph with the number `index`, which depends on the puzzle, the seed and that number
    /// alone. All are equally likely.
    ///
    /// # Errors
    /// The puzzle is a variant.
    pub fn random(puzzle: &impl Puzzle, seed: &str, index: u64) -> Result<Self, Error> {
        let key = Key::new(seed).with_text(&puzzle.to_string()).with(index);
        Self::draw(puzzle, &mut key.stream("morph"))
    }

    pub(crate) fn draw(puzzle: &impl Puzzle, random: &mut Stream) -> Result<Self, Error> {
        let (group, lines) = (SymmetryGroup::of(puzzle, "morphs")?, array::from_fn(|line| line));
        let (transposes, names) = (random.below(2) == 1, array::from_fn(Digit::from_index));
        let mut morph = Self { group, transposes, rows: lines, cols: lines, names };
        if let SymmetryGroup::Sudoku((height, width)) = group {
            let size = height * width;
            morph.transposes &= height == width;
            shuffle_lines(&mut morph.rows[..size], height, random);
            shuffle_lines(&mut morph.cols[..size], width, random);
            random.shuffle(&mut morph.names[..size]);
        }
        Ok(morph)
    }

    /// Changes a puzzle or a solution.
    ///
    /// # Errors
    /// It is of another kind or size than the puzzle that the morph was drawn for.
    pub fn apply<P: Puzzle>(&self, puzzle: &P) -> Result<P, Error> {
        if SymmetryGroup::of(puzzle, "morphs")? != self.group {
            return Err(Error::invalid("the morph is for another kind or size of puzzle"));
        }
        let shape = if self.transposes { &puzzle.transposed() } else { puzzle };
        let mut grid: Grid = shape.grid().blank();
        for clue in puzzle.grid().filled() {
            grid[self.cell(clue.cell())] = Some(self.digit(clue.digit()));
        }
        Ok(shape.with_fitting_grid(grid))
    }

    /// Changes a puzzle together with the player's entries and marks.
    ///
    /// # Errors
    /// As for [`Morph::apply`].
    pub fn apply_to_position<P: Puzzle>(&self, from: &Position<P>) -> Result<Position<P>, Error> {
        let mut to = Position::new(self.apply(from.puzzle())?);
        if from.has_entries() || from.has_marks() {
            for cell in from.puzzle().grid().cells().filter(|&it| from.puzzle().takes_digit(it)) {
                let marks = from.marks(cell).iter().map(|digit| self.digit(digit));
                to.enter(self.cell(cell), from.entry(cell).map(|digit| self.digit(digit)))?;
                to.mark(self.cell(cell), marks.collect())?;
            }
        }
        Ok(to)
    }

    fn cell(&self, cell: Cell) -> Cell {
        let (row, col) =
            if self.transposes { (cell.col(), cell.row()) } else { (cell.row(), cell.col()) };
        Cell::new(*self.rows.get(row).unwrap_or(&row), *self.cols.get(col).unwrap_or(&col))
    }

    fn digit(&self, digit: Digit) -> Digit {
        self.names[digit.index()]
    }
}

/// Shuffles the bands or stacks of `span` lines each, and the lines within each.
fn shuffle_lines(lines: &mut [usize], span: usize, random: &mut Stream) {
    let mut order = [0, 1, 2, 3];
    random.shuffle(&mut order[..lines.len() / span]);
    for (group, place) in lines.chunks_mut(span).zip(order) {
        group.iter_mut().zip(place * span..).for_each(|(line, to)| *line = to);
        random.shuffle(group);
    }
}
