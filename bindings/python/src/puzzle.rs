//! The class `ninefold.Puzzle`. It is compiled because batches make millions of them.

use std::borrow::Cow;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::OnceLock;

use ninefold::format::{Format, Writer};
use ninefold::{AnyPuzzle, Cell, Digit, Error, Grade, Position, Puzzle as _, Solver, Technique};
use ninefold_commands::Input;
use ninefold_print::Board;
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use crate::errors::Raised;
use crate::interrupt::Interruptible;
use crate::packed::PackedSolution;
use crate::reading::{self, quoted};

/// A Sudoku or a Kakuro. A solution is one too, with every cell given.
///
/// `Puzzle(source)` reads text in any format, a path, an open file, rows of numbers, a NumPy array
/// or a dict with a `puzzle` field or with a variant's fields. `entries` and `marks` add a player's
/// work, and the other options are those of `read`. `str()` gives the line form.
///
/// Puzzles are immutable, and equal if their clues are.
///
/// >>> Puzzle(".1.....23.....3.").solution.tolist()[0]
/// [2, 1, 4, 3]
#[pyclass(frozen, skip_from_py_object, module = "ninefold")]
#[derive(Clone)]
pub struct Puzzle(Storage);

#[derive(Clone)]
enum Storage {
    Solution(PackedSolution),
    Unpacked(Box<Unpacked>),
}

#[derive(Clone)]
struct Unpacked {
    clues: AnyPuzzle,
    /// The fields of its JSON record other than `puzzle`: the object's text without its braces.
    fields: Box<str>,
    grade: OnceLock<Grade>,
}

impl From<PackedSolution> for Puzzle {
    fn from(solution: PackedSolution) -> Self {
        Self(Storage::Solution(solution))
    }
}

impl Puzzle {
    pub fn bare(clues: AnyPuzzle) -> Self {
        Self::with_fields(clues, "")
    }

    pub fn with_fields(clues: AnyPuzzle, fields: &str) -> Self {
        let unpacked = Unpacked { clues, fields: fields.into(), grade: OnceLock::new() };
        Self(Storage::Unpacked(Box::new(unpacked)))
    }

    /// `solution` must have no empty cell.
    pub fn solved(solution: AnyPuzzle) -> Self {
        PackedSolution::new(&solution).map_or_else(|| Self::bare(solution), Self::from)
    }

    pub fn inner(&self) -> Cow<'_, AnyPuzzle> {
        match &self.0 {
            Storage::Solution(packed) => Cow::Owned(packed.unpack()),
            Storage::Unpacked(unpacked) => Cow::Borrowed(&unpacked.clues),
        }
    }

    fn members(&self) -> &str {
        match &self.0 {
            Storage::Solution(_) => "",
            Storage::Unpacked(unpacked) => &unpacked.fields,
        }
    }

    fn position(&self) -> Result<Position<AnyPuzzle>, Raised> {
        let input = Input::text("puzzle", self._record());
        Ok(reading::call("{}")?.read_one(input)?.into_position())
    }

    fn ask<T: Send>(
        &self,
        py: Python<'_>,
        question: impl FnOnce(&Solver, &AnyPuzzle) -> Result<T, Error> + Send,
    ) -> Result<T, Raised> {
        let work = Interruptible::new();
        let solver = Solver::default().budget(work.context(1).work_budget()?);
        Ok(work.run(py, 1, || question(&solver, &self.inner()))??)
    }

    fn grade(&self, py: Python<'_>) -> Result<Grade, Raised> {
        let Storage::Unpacked(unpacked) = &self.0 else { return self.ask(py, Solver::rate) };
        if let Some(grade) = unpacked.grade.get() {
            return Ok(*grade);
        }
        let grade = self.ask(py, Solver::rate)?;
        Ok(*unpacked.grade.get_or_init(|| grade))
    }
}

/// 0 for an empty cell, and `None` for a block.
fn number(puzzle: &AnyPuzzle, cell: Cell) -> Option<u8> {
    puzzle.takes_digit(cell).then(|| puzzle.grid()[cell].map_or(0, Digit::get))
}

#[pymethods]
impl Puzzle {
    #[new]
    #[pyo3(signature = (source, /, **options))]
    fn new(source: &Bound<'_, PyAny>, options: Option<&Bound<'_, PyDict>>) -> Result<Self, Raised> {
        reading::one(source, options)
    }

    /// `"sudoku"` or `"kakuro"`.
    #[getter]
    fn kind(&self) -> &'static str {
        self.inner().kind().name()
    }

    /// As `generate` takes it: 9 for a Sudoku, `"10x12"` for a Kakuro.
    #[getter]
    fn size<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let (rows, cols) = self.shape();
        match self.inner().as_sudoku() {
            Some(sudoku) => sudoku.size().into_bound_py_any(py),
            None => format!("{rows}x{cols}").into_bound_py_any(py),
        }
    }

    /// The number of rows and of columns.
    #[getter]
    fn shape(&self) -> (usize, usize) {
        let puzzle = self.inner();
        (puzzle.grid().rows(), puzzle.grid().cols())
    }

    /// The number of given digits.
    #[getter]
    fn clues(&self) -> usize {
        self.inner().grid().filled().count()
    }

    /// The only solution. Raises what `solve` raises.
    #[getter]
    fn solution(&self, py: Python<'_>) -> Result<Self, Raised> {
        self.ask(py, Solver::solve).map(Self::solved)
    }

    /// From `"beginner"` to `"extreme"`, worked out on first use. Raises what `rate` raises.
    #[getter]
    fn level(&self, py: Python<'_>) -> Result<&'static str, Raised> {
        Ok(self.grade(py)?.level().name())
    }

    /// The Sudoku Explainer rating, worked out on first use; `None` for a Kakuro and most variants.
    #[getter]
    fn rating(&self, py: Python<'_>) -> Result<Option<f64>, Raised> {
        Ok(self.grade(py)?.er().map(|rating| f64::from(rating.tenths()) / 10.0))
    }

    /// The hardest technique in its explanation; `None` if no cell is empty.
    #[getter]
    fn technique(&self, py: Python<'_>) -> Result<Option<&'static str>, Raised> {
        let named = self.fields(py)?.call_method1("get", ("repertoire",))?.to_string();
        let repertoire = named.parse().unwrap_or_default();
        let hardest = self.ask(py, |solver, puzzle| {
            solver.clone().repertoire(repertoire).hardest_technique(puzzle)
        });
        Ok(hardest?.map(Technique::name))
    }

    /// A copy of what came with it: the player's `entries` and `marks`, a record's other fields,
    /// or `seed`, `index` and `generator` from `generate`.
    #[getter]
    fn fields<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        py.import("json")?.call_method1("loads", (format!("{{{}}}", self.members()),))
    }

    /// The seed that it was generated from, or `None`.
    #[getter]
    fn seed<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.fields(py)?.call_method1("get", ("seed",))
    }

    /// Its number under that seed, counted from 0, or `None`.
    #[getter]
    fn index<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.fields(py)?.call_method1("get", ("index",))
    }

    /// A variant's further rules, as in its record.
    #[getter]
    fn constraints<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let puzzle = self.inner();
        let all: Vec<_> = puzzle.constraints().iter().map(|own| own.json().to_string()).collect();
        py.import("json")?.call_method1("loads", (format!("[{}]", all.join(",")),))
    }

    /// The rows, with 0 for an empty cell. A Kakuro's blocks are text, as in the line form, and the
    /// cells between overlapping grids are `None`.
    fn tolist<'py>(&self, py: Python<'py>) -> PyResult<Vec<Vec<Bound<'py, PyAny>>>> {
        let puzzle = self.inner();
        let line = puzzle.as_kakuro().map(ToString::to_string).unwrap_or_default();
        let mut words = line.split(' ').filter(|&word| word != "/");
        let mut value = |cell| match (words.next(), number(&puzzle, cell)) {
            (block, None) => block.into_bound_py_any(py),
            (_, Some(number)) => number.into_bound_py_any(py),
        };
        let (rows, cols) = self.shape();
        (0..rows).map(|row| (0..cols).map(|col| value(Cell::new(row, col))).collect()).collect()
    }

    /// For each row and cell, the digits that the player's entries, marks and any further clues still
    /// allow. A filled cell and a block have none.
    fn candidates(&self) -> Result<Vec<Vec<Vec<u32>>>, Raised> {
        let (position, (rows, cols)) = (self.position()?, self.shape());
        let digits = |row, col| {
            position.possible_digits(Cell::new(row, col)).iter().map(|it| it.get().into()).collect()
        };
        Ok((0..rows).map(|row| (0..cols).map(|col| digits(row, col)).collect()).collect())
    }

    /// A picture, with the player's entries and marks if it has any.
    fn to_svg(&self) -> Result<String, Raised> {
        Ok(Board::position(&self.position()?).to_svg())
    }

    fn _repr_svg_(&self) -> Result<String, Raised> {
        self.to_svg()
    }

    /// Its JSON record, as the commands read it.
    fn _record(&self) -> String {
        let comma = if self.members().is_empty() { "" } else { "," };
        format!(r#"{{"puzzle":{}{comma}{}}}"#, quoted(&self.inner().to_string()), self.members())
    }

    /// Reads a line form that ninefold wrote itself. Pickles name this method.
    #[staticmethod]
    #[pyo3(signature = (line, fields = ""))]
    fn _restore(line: &str, fields: &str) -> Result<Self, Raised> {
        Ok(Self::with_fields(line.parse()?, fields))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String, &str))> {
        Ok((py.get_type::<Self>().getattr("_restore")?, (self.inner().to_string(), self.members())))
    }

    /// The digits as `int8`, with 0 for an empty cell and -1 for a block.
    #[pyo3(signature = (dtype = None, copy = None))]
    fn __array__<'py>(
        &self,
        py: Python<'py>,
        dtype: Option<Bound<'py, PyAny>>,
        copy: Option<bool>,
    ) -> PyResult<Bound<'py, PyAny>> {
        if copy == Some(false) {
            return Err(PyValueError::new_err("an array of a Puzzle is always a copy"));
        }
        let puzzle = self.inner();
        let byte = |cell| number(&puzzle, cell).unwrap_or(u8::MAX);
        let bytes: Vec<u8> = puzzle.grid().cells().map(byte).collect();
        let dtype = dtype.unwrap_or_else(|| PyString::new(py, "int8").into_any());
        let flat = py.import("numpy")?.call_method1("frombuffer", (bytes, "int8"))?;
        flat.call_method1("reshape", self.shape())?.call_method1("astype", (dtype,))
    }

    fn __str__<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyString>, Raised> {
        if let Storage::Solution(packed) = &self.0 {
            return Ok(PyString::from_bytes(py, &packed.numbers().map(|digit| b'0' + digit))?);
        }
        // Going through `Display` would take as long as solving an easy puzzle.
        let mut line = Vec::with_capacity(128);
        Writer::new(Format::Line).write(&self.inner(), &mut line)?;
        Ok(PyString::from_bytes(py, line.trim_ascii_end())?)
    }

    fn __repr__(&self, py: Python<'_>) -> Result<String, Raised> {
        Ok(format!("Puzzle({})", self.__str__(py)?.repr()?))
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.inner() == other.inner()
    }

    fn __hash__(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.inner().hash(&mut hasher);
        hasher.finish()
    }
}
