//! The questions that the techniques answer.

use std::ops::ControlFlow;

use super::{Grader, Mistake, Solver, Verdict, mistake};
use crate::puzzle::engine::{Aim, Start};
use crate::support::words;
use crate::{Effort, Error, ErrorKind, Grade, Position, Puzzle, Step, Technique};

/// What to tell a player who asks for help.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Hint {
    /// These must be mended first.
    Mistakes(Vec<Mistake>),
    /// The steps that the easiest digit rests on, and last the one that places it. A player with
    /// pencil marks can note a removal, and gets only the first of them.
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
        Grader::new(self, puzzle, &self.solve(puzzle)?).grade()
    }

    /// Its [grade](Solver::rate), and the minutes that a typical player takes.
    ///
    /// ```
    /// # use ninefold::{Solver, Sudoku};
    /// let puzzle: Sudoku = ".1.....23.....3.".parse()?;
    /// let (grade, effort) = Solver::default().rate_with_effort(&puzzle)?;
    /// assert_eq!(format!("{}, {effort} minutes", grade.level()), "easy, 0.7 minutes");
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Solver::rate`].
    pub fn rate_with_effort<P: Puzzle>(&self, puzzle: &P) -> Result<(Grade, Effort), Error> {
        let solution = self.solve(puzzle)?;
        let grader = Grader::new(self, puzzle, &solution);
        grader.grade().map(|grade| (grade, grader.effort(grade)))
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
        Grader::new(self, puzzle, &self.solve(puzzle)?).hardest_technique()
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
        let earlier = steps.len();
        self.add_steps(from, true, |_| false, steps)?;
        if self.is_short {
            let short = self.shorten(from, steps[earlier..].to_vec(), Aim::SameDigits)?;
            steps.splice(earlier.., short);
        }
        Ok(())
    }

    /// The player's mistakes if there are any, or else the way to the easiest digit. If the chosen
    /// [rules](Solver::rules) lead to none, it is the first step that they can take.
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
        self.advise(from, || {
            let (mut steps, places) = (Vec::new(), |step: &Step| !step.placements().is_empty());
            let walked = self.add_steps(from, true, places, &mut steps);
            let has_digit = steps.last().is_some_and(places);
            let shortened = match walked {
                Ok(()) if has_digit && steps.len() > 1 => {
                    self.shorten(from, steps.clone(), Aim::EasiestDigit).map(|short| steps = short)
                }
                walked => walked,
            };
            // One step helps a player who can note it, however far off the digit is.
            let will_do = from.has_marks() && !steps.is_empty();
            shortened.or_else(|error| match error.kind() {
                ErrorKind::OutOfBudget if will_do => Ok(()),
                _ => Err(error),
            })?;
            steps.truncate(if has_digit && !from.has_marks() { usize::MAX } else { 1 });
            Ok(steps)
        })
    }

    /// Like [`hint`](Solver::hint), but the steps are alternatives: up to `limit` of those that can
    /// be taken now, the easiest first, and no two with the same effects.
    ///
    /// ```
    /// # use ninefold::{Hint, Position, Solver, Sudoku};
    /// let position = Position::new(".1.....23.....3.".parse::<Sudoku>()?);
    /// let Hint::Steps(steps) = Solver::default().every_step(&position, 3)? else { panic!() };
    /// assert_eq!(steps.len(), 3);
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Solver::hint`].
    pub fn every_step<P: Puzzle>(&self, from: &Position<P>, limit: usize) -> Result<Hint, Error> {
        self.advise(from, || {
            let list =
                |start: &Start<'_>| from.puzzle().every_step(start, limit.max(1), &self.budget);
            let mut steps = self.at(from, true, list)?;
            // A Kakuro's list has no steps across runs, since those are found one at a time.
            if steps.is_empty() {
                self.add_steps(from, true, |_| true, &mut steps)?;
            }
            Ok(steps)
        })
    }

    /// The mistakes, or else the steps that `find` gives, unless the grid is full.
    fn advise<P: Puzzle>(
        &self,
        from: &Position<P>,
        find: impl FnOnce() -> Result<Vec<Step>, Error>,
    ) -> Result<Hint, Error> {
        let mistakes = self.mistakes(from)?;
        if !mistakes.is_empty() {
            return Ok(Hint::Mistakes(mistakes));
        }
        if from.empty_count() == 0 {
            return Ok(Hint::Solved);
        }
        let stuck = || Error::new(ErrorKind::Stuck, "the techniques find no way forward from here");
        Some(find()?).filter(|steps| !steps.is_empty()).map(Hint::Steps).ok_or_else(stuck)
    }

    fn shorten<P: Puzzle>(
        &self,
        from: &Position<P>,
        steps: Vec<Step>,
        aim: Aim,
    ) -> Result<Vec<Step>, Error> {
        self.at(from, true, |start| from.puzzle().shorten(start, steps, aim, &self.budget))
    }

    fn add_steps<P: Puzzle>(
        &self,
        from: &Position<P>,
        unique: bool,
        is_last: impl Fn(&Step) -> bool,
        steps: &mut Vec<Step>,
    ) -> Result<(), Error> {
        let mut add = |step| {
            let done = is_last(&step);
            steps.push(step);
            if done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        self.at(from, unique, |start| from.puzzle().walk(start, &self.budget, &mut add))
    }

    /// Does `work` from the position.
    fn at<P: Puzzle, T>(
        &self,
        from: &Position<P>,
        unique: bool,
        work: impl FnOnce(&Start<'_>) -> T,
    ) -> T {
        let current = from.current();
        let (digits, marks) = (current.grid(), from.all_marks());
        let (repertoire, rules) = (self.repertoire, self.rules.as_deref());
        work(&Start { digits, marks, unique, repertoire, rules })
    }
}
