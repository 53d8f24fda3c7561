//! A puzzle as a player has it.

use crate::grid::combinations;
use crate::puzzle::{check_digits, check_fit};
use crate::{Cell, Digit, DigitSet, Error, Grid, Puzzle, Region, Step};

/// A puzzle with the player's entries and pencil marks, which may be wrong.
///
/// ```
/// use ninefold::{Cell, Digit, Position, Sudoku};
///
/// let mut position = Position::new(".1.....23.....3.".parse::<Sudoku>()?);
/// position.enter(Cell::new(0, 0), Digit::new(2))?;
/// assert_eq!(position.current().to_string(), "21.....23.....3.");
/// assert_eq!(position.candidates(Cell::new(0, 2)).to_string(), "4");
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Position<P> {
    puzzle: P,
    /// Allocated on first use, since most positions in a batch are bare puzzles.
    progress: Option<Box<Progress>>,
}

#[derive(Clone, Debug)]
struct Progress {
    entries: Grid,
    /// In reading order.
    marks: Vec<DigitSet>,
}

impl<P: Puzzle> Position<P> {
    /// The puzzle before the first move.
    #[inline]
    pub fn new(puzzle: P) -> Self {
        Self { puzzle, progress: None }
    }

    /// The puzzle, without anything that the player added.
    #[inline]
    pub fn puzzle(&self) -> &P {
        &self.puzzle
    }

    /// The player's digit in `cell`.
    pub fn entry(&self, cell: Cell) -> Option<Digit> {
        self.progress_at(cell)?.entries[cell]
    }

    /// The player's pencil marks in `cell`. None at all stand for every candidate.
    pub fn marks(&self, cell: Cell) -> DigitSet {
        let progress = self.progress_at(cell);
        progress.map_or(DigitSet::EMPTY, |progress| progress.marks[progress.entries.offset(cell)])
    }

    /// Whether the player has entered a digit.
    #[inline]
    pub fn has_entries(&self) -> bool {
        let progress = self.progress.as_ref();
        progress.is_some_and(|progress| progress.entries.as_slice().iter().any(Option::is_some))
    }

    /// Whether any cell has pencil marks.
    #[inline]
    pub fn has_marks(&self) -> bool {
        self.all_marks().is_some_and(|marks| marks.iter().any(|cell| !cell.is_empty()))
    }

    /// Writes `digit` into `cell`, or erases the entry with `None`.
    ///
    /// Repeating a clue is no entry. Writing another digit over a clue is kept, as a mistake.
    ///
    /// # Errors
    /// The cell takes no digit, or the digit is too high for the puzzle.
    pub fn enter(&mut self, cell: Cell, digit: Option<Digit>) -> Result<(), Error> {
        check_digits(&self.puzzle, cell, digit.into_iter().collect())?;
        let entry = digit.filter(|&digit| self.puzzle.grid()[cell] != Some(digit));
        self.progress_mut().entries[cell] = entry;
        Ok(())
    }

    /// [Enters](Position::enter) every digit of `entries`, with or without the clues.
    ///
    /// # Errors
    /// The grid does not fit the puzzle.
    pub fn enter_all(&mut self, entries: &Grid) -> Result<(), Error> {
        check_fit(&self.puzzle, entries)?;
        entries.filled().try_for_each(|entry| self.enter(entry.cell(), Some(entry.digit())))
    }

    /// Replaces the pencil marks of `cell`.
    ///
    /// # Errors
    /// The cell takes no digit, or a mark is too high for the puzzle.
    pub fn mark(&mut self, cell: Cell, marks: DigitSet) -> Result<(), Error> {
        check_digits(&self.puzzle, cell, marks)?;
        let progress = self.progress_mut();
        progress.marks[progress.entries.offset(cell)] = marks;
        Ok(())
    }

    /// Erases all pencil marks.
    pub fn clear_marks(&mut self) {
        if let Some(progress) = &mut self.progress {
            progress.marks.fill(DigitSet::EMPTY);
        }
    }

    /// What `cell` can still take: its marks, or else every digit, less the digits that stand
    /// in its regions. A filled cell has no candidates.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        if !self.is_open(cell) {
            return DigitSet::EMPTY;
        }
        let peers = self.puzzle.regions_of(cell).flat_map(|region| region.cells());
        let taken: DigitSet = peers.filter_map(|&peer| self.digit(peer)).collect();
        let marks = self.marks(cell);
        (if marks.is_empty() { self.puzzle.digits() } else { marks }) - taken
    }

    /// Its [candidates](Position::candidates) that each of its sums and other clues also allows at a
    /// glance. These are what a player pencils in.
    ///
    /// ```
    /// use ninefold::{Cell, Kakuro, Position};
    ///
    /// let position = Position::new(r"# 3\ 4\ / \3 . . / \4 . .".parse::<Kakuro>()?);
    /// assert_eq!(position.possible_digits(Cell::new(1, 1)).to_string(), "12");
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    pub fn possible_digits(&self, cell: Cell) -> DigitSet {
        let allowed = |region: Region<'_>| {
            let placed: DigitSet = region.cells.iter().filter_map(|&own| self.digit(own)).collect();
            let sets = combinations::making(region.run_sum()?, region.cells.len()).iter();
            let open = sets.filter(|&&set| (placed - set).is_empty());
            Some(open.fold(DigitSet::EMPTY, |digits, &set| digits | set))
        };
        let sums = self.puzzle.regions_of(cell).filter_map(allowed);
        let clues = self.puzzle.ruleset().filter(|_| self.is_open(cell));
        let clues = clues.map(|rules| rules.allowed(cell, &|cell| self.digit(cell)));
        sums.chain(clues).fold(self.candidates(cell), |left, allowed| left & allowed)
    }

    /// Makes the step's placements and eliminations.
    ///
    /// # Errors
    /// The step belongs to a puzzle of another shape.
    pub fn apply(&mut self, step: &Step) -> Result<(), Error> {
        for removed in step.eliminations() {
            let cell = removed.cell();
            self.mark(cell, self.candidates(cell) - removed.digit().into())?;
        }
        for placed in step.placements() {
            self.enter(placed.cell(), Some(placed.digit()))?;
            self.mark(placed.cell(), DigitSet::EMPTY)?;
        }
        Ok(())
    }

    /// The clues and the entries together, as one puzzle.
    pub fn current(&self) -> P {
        let mut grid = self.puzzle.grid().clone();
        for entry in self.progress.iter().flat_map(|progress| progress.entries.filled()) {
            grid[entry.cell()] = Some(entry.digit());
        }
        self.puzzle.with_fitting_grid(grid)
    }

    /// How many cells have neither a clue nor an entry.
    pub fn empty_count(&self) -> usize {
        self.puzzle.grid().cells().filter(|&cell| self.is_open(cell)).count()
    }

    pub(crate) fn all_marks(&self) -> Option<&[DigitSet]> {
        self.progress.as_ref().map(|progress| progress.marks.as_slice())
    }

    pub(crate) fn is_open(&self, cell: Cell) -> bool {
        self.puzzle.takes_digit(cell) && self.digit(cell).is_none()
    }

    fn digit(&self, cell: Cell) -> Option<Digit> {
        self.entry(cell).or(self.puzzle.grid()[cell])
    }

    fn progress_at(&self, cell: Cell) -> Option<&Progress> {
        self.progress.as_deref().filter(|progress| progress.entries.contains(cell))
    }

    fn progress_mut(&mut self) -> &mut Progress {
        let clues = self.puzzle.grid();
        self.progress.get_or_insert_with(|| {
            let marks = vec![DigitSet::EMPTY; clues.as_slice().len()];
            Box::new(Progress { entries: clues.blank(), marks })
        })
    }
}

impl<P: Puzzle> PartialEq for Position<P> {
    fn eq(&self, other: &Self) -> bool {
        let agree =
            |cell| self.entry(cell) == other.entry(cell) && self.marks(cell) == other.marks(cell);
        self.puzzle == other.puzzle && self.puzzle.grid().cells().all(agree)
    }
}

impl<P: Puzzle> Eq for Position<P> {}
