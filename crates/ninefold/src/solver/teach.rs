//! The questions that the techniques answer.

use std::ops::ControlFlow;

use super::{Mistake, Solver, Verdict, mistake};
use crate::engine::Start;
use crate::{Error, ErrorKind, Grade, Position, Puzzle, Step, Technique, words};

/// What to tell a player who asks for help.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Hint {
    /// These must be mended first.
    Mistakes(Vec<Mistake>),
    /// The easiest next step. For a player without pencil marks, who has no way to note an
    /// elimination, the steps up to the first digit that can be placed.
    Steps(Vec<Step>),
    /// The grid is full and right.
    Solved,
}

impl Solver {
    /// The puzzle's level and ratings.
    ///
    /// ```
    /// # use ninefold::{Level, Options, Rating, Solver, Sudoku};
    /// let generator = Options::<Sudoku>::default().level(Level::Hard).build("example")?;
    /// let grade = Solver::default().rate(generator.get(0)?.puzzle())?;
    /// assert_eq!(grade.level(), Level::Hard);
    /// assert!(grade.er() >= Some(Rating::from_tenths(26)));
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Solver::solve`]. Past the budget, [`Error::rating_at_least`] says how far
    /// the rating got.
    pub fn rate<P: Puzzle>(&self, puzzle: &P) -> Result<Grade, Error> {
        self.solve(puzzle)?;
        puzzle.grade(&self.budget)
    }

    /// Of the techniques that the puzzle's full explanation uses, the latest in the teaching
    /// order; `None` if no cell is empty.
    ///
    /// ```
    /// # use ninefold::{Options, Solver, Sudoku, Technique};
    /// let generator = Options::<Sudoku>::default().technique(Technique::Pointing).build("example")?;
    /// let hardest = Solver::default().hardest_technique(generator.get(0)?.puzzle())?;
    /// assert_eq!(hardest, Some(Technique::Pointing));
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Solver::solve`].
    pub fn hardest_technique<P: Puzzle>(&self, puzzle: &P) -> Result<Option<Technique>, Error> {
        self.solve(puzzle)?;
        puzzle.hardest(&self.budget)
    }

    /// The player's wrong entries and wrongly removed pencil marks.
    ///
    /// ```
    /// # use ninefold::{Cell, Digit, Position, Solver, Sudoku};
    /// let mut position = Position::new(".1.....23.....3.".parse::<Sudoku>()?);
    /// position.enter(Cell::new(0, 0), Digit::new(4))?;
    /// assert_eq!(Solver::default().mistakes(&position)?[0].to_string(), "the 4 in r1c1 is wrong");
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Solver::solve`].
    pub fn mistakes<P: Puzzle>(&self, position: &Position<P>) -> Result<Vec<Mistake>, Error> {
        Ok(mistake::against(position, self.solve(position.puzzle())?.grid()))
    }

    /// Applies the [techniques](Solver::rules) until the grid is full or none applies, and
    /// returns the position reached. It never guesses. A puzzle with several solutions gets
    /// as far as they all agree, at most.
    ///
    /// ```
    /// # use ninefold::{Solver, Sudoku, Technique};
    /// let puzzle: Sudoku = ".1.....23.....3.".parse()?;
    /// let reached = Solver::default().rules(&[Technique::HiddenSingle]).deduce(&puzzle)?;
    /// assert_eq!(reached.current().to_string(), "2143431234211234");
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`ErrorKind::NoSolution`].
    pub fn deduce<P: Puzzle>(&self, puzzle: &P) -> Result<Position<P>, Error> {
        let unique = match self.check(puzzle)? {
            Verdict::Unique(_) => true,
            Verdict::Multiple(..) => false,
            Verdict::NoSolution(conflict) => return Err(conflict.into()),
        };
        let mut position = Position::new(puzzle.clone());
        let mut steps = Vec::new();
        self.add_steps(&position, unique, |_| false, &mut steps)?;
        for step in steps {
            position.apply(&step)?;
        }
        Ok(position)
    }

    /// Every step from the position to the solution, each the easiest one at its turn. With
    /// chosen [rules](Solver::rules), the steps end where those get stuck.
    ///
    /// ```
    /// # use ninefold::{Position, Solver, Sudoku};
    /// let mut position = Position::new(".1.....23.....3.".parse::<Sudoku>()?);
    /// for step in Solver::default().explain(&position)? {
    ///     println!("{}: {step}", step.technique());
    ///     position.apply(&step)?;
    /// }
    /// assert_eq!(position.current().to_string(), "2143431234211234");
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Solver::solve`], and [`ErrorKind::Invalid`] if the position has
    /// [mistakes](Solver::mistakes).
    pub fn explain<P: Puzzle>(&self, from: &Position<P>) -> Result<Vec<Step>, Error> {
        let mut steps = Vec::new();
        self.explain_into(from, &mut steps)?;
        Ok(steps)
    }

    /// Like [`explain`](Solver::explain), but appends to `steps`, which keep what was found if the
    /// budget runs out. A larger budget finds the same steps first.
    ///
    /// ```
    /// # use ninefold::{Budget, ErrorKind, Position, Solver, Sudoku};
    /// let position = Position::new(".1.....23.....3.".parse::<Sudoku>()?);
    /// let (solver, mut steps) = (Solver::default().budget(Budget::default().times(2e-7)), Vec::new());
    /// let error = solver.explain_into(&position, &mut steps).unwrap_err();
    /// assert_eq!(error.kind(), ErrorKind::OutOfBudget);
    /// assert!(!steps.is_empty());
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Solver::explain`].
    pub fn explain_into<P: Puzzle>(
        &self,
        from: &Position<P>,
        steps: &mut Vec<Step>,
    ) -> Result<(), Error> {
        let mistakes = self.mistakes(from)?;
        if !mistakes.is_empty() {
            return Err(Error::invalid(words::and(mistakes).to_string()));
        }
        self.add_steps(from, true, |_| false, steps)
    }

    /// The player's mistakes if there are any, or else the easiest next step.
    ///
    /// ```
    /// # use ninefold::{Hint, Position, Solver, Sudoku};
    /// let position = Position::new(".1.....23.....3.".parse::<Sudoku>()?);
    /// let Hint::Steps(steps) = Solver::default().hint(&position)? else { panic!() };
    /// assert_eq!(steps[0].placements().len(), 1);
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Solver::solve`], and [`ErrorKind::Stuck`] if the chosen
    /// [rules](Solver::rules) do not help.
    pub fn hint<P: Puzzle>(&self, from: &Position<P>) -> Result<Hint, Error> {
        let mistakes = self.mistakes(from)?;
        if !mistakes.is_empty() {
            return Ok(Hint::Mistakes(mistakes));
        }
        if from.empty_count() == 0 {
            return Ok(Hint::Solved);
        }
        let has_marks = from.has_marks();
        let helps = |step: &Step| has_marks || !step.placements().is_empty();
        let mut steps = Vec::new();
        self.add_steps(from, true, helps, &mut steps)?;
        if steps.last().is_some_and(helps) {
            Ok(Hint::Steps(steps))
        } else {
            Err(Error::new(ErrorKind::Stuck, "the techniques find no way forward from here"))
        }
    }

    fn add_steps<P: Puzzle>(
        &self,
        from: &Position<P>,
        unique: bool,
        is_last: impl Fn(&Step) -> bool,
        steps: &mut Vec<Step>,
    ) -> Result<(), Error> {
        let current = from.current();
        let (digits, marks) = (current.grid(), from.all_marks());
        let start = Start { digits, marks, unique, rules: self.rules.as_deref() };
        from.puzzle().walk(&start, &self.budget, &mut |step| {
            let done = is_last(&step);
            steps.push(step);
            if done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })
    }
}
