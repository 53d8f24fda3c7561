//! From the options of `generate` to a generator of either kind.

use std::ops::Range;

use ninefold::{
    AnyPuzzle, Budget, Error, Generated, Generator, Kakuro, Kind, Options, Puzzle, Sudoku,
};

use super::clue_pattern;
use crate::{Failure, Generate, distinct, parse};

/// The numbered puzzles for one seed and one set of options.
#[derive(Debug)]
pub struct Series(Generators);

#[derive(Debug)]
enum Generators {
    Sudoku(Generator<Sudoku>),
    Kakuro(Generator<Kakuro>),
}

/// A generated puzzle of any kind.
pub(crate) struct GeneratedPuzzle {
    pub(crate) puzzle: AnyPuzzle,
    pub(crate) solution: AnyPuzzle,
    pub(crate) index: u64,
}

/// Applies the options that all kinds have. A macro, because the bound that a generic function
/// would need is private to the library.
macro_rules! build {
    ($options:expr, $request:expr, $seed:expr, $budget:expr, $of_kind:expr) => {{
        let (mut options, request) = ($options, $request);
        options = match request.level.as_deref() {
            None => options,
            Some(level) if level.eq_ignore_ascii_case("any") => options.any_level(),
            Some(level) => options.level(parse::value("--level", level).map_err(or_any)?),
        };
        if let Some(technique) = parse::optional("--technique", request.technique.as_deref())? {
            options = options.technique(technique);
        }
        options = options.repertoire(request.chosen_repertoire()?.unwrap_or_default());
        if let Some(symmetry) = parse::optional("--symmetry", request.symmetry.as_deref())? {
            options = options.symmetry(symmetry);
        }
        if let Some(minutes) = &request.effort {
            options = options.effort(parse::efforts("--effort", minutes)?);
        }
        let excluded = request.exclude.iter().filter_map($of_kind).cloned();
        let extra_clues = request.extra_clues.unwrap_or(0);
        options.extra_clues(extra_clues).exclude(excluded).budget($budget).build($seed)?
    }};
}

impl Series {
    /// Checks the request, of which the seed, the count and `skip` are not looked at.
    ///
    /// # Errors
    /// An option is wrong, or no puzzle can meet them all.
    pub fn new(request: &Generate, seed: &str, budget: Budget) -> Result<Self, Failure> {
        let kind = parse::optional("kind", request.kind.as_deref())?;
        let default = request.layout.as_ref().map_or(Kind::Sudoku, Puzzle::kind);
        Ok(Self(if kind.unwrap_or(default) == Kind::Kakuro {
            Generators::Kakuro(build!(
                kakuro(request)?,
                request,
                seed,
                budget,
                AnyPuzzle::as_kakuro
            ))
        } else {
            Generators::Sudoku(build!(
                sudoku(request)?,
                request,
                seed,
                budget,
                AnyPuzzle::as_sudoku
            ))
        }))
    }

    /// The shortest range that is made at full speed.
    pub(crate) fn batch_size(&self) -> usize {
        match &self.0 {
            Generators::Sudoku(generator) => generator.batch_size(),
            Generators::Kakuro(generator) => generator.batch_size(),
        }
    }

    pub(crate) fn range(
        &self,
        numbers: Range<u64>,
    ) -> Box<dyn Iterator<Item = Result<GeneratedPuzzle, Error>> + '_> {
        match &self.0 {
            Generators::Sudoku(generator) => Box::new(generator.range(numbers).map(erase)),
            Generators::Kakuro(generator) => Box::new(generator.range(numbers).map(erase)),
        }
    }

    /// Another puzzle with the number `index`: the first that `is_wanted` takes.
    pub(crate) fn redraw(
        &self,
        index: u64,
        is_wanted: &mut dyn FnMut(&AnyPuzzle) -> bool,
    ) -> Result<GeneratedPuzzle, Error> {
        match &self.0 {
            Generators::Sudoku(all) => erase(all.redraw(index, |it| is_wanted(&it.clone().into()))),
            Generators::Kakuro(all) => erase(all.redraw(index, |it| is_wanted(&it.clone().into()))),
        }
    }
}

fn erase<P: Clone + Into<AnyPuzzle>>(
    made: Result<Generated<P>, Error>,
) -> Result<GeneratedPuzzle, Error> {
    let made = made?;
    let (puzzle, solution) = (made.puzzle().clone().into(), made.solution().clone().into());
    Ok(GeneratedPuzzle { puzzle, solution, index: made.index() })
}

fn or_any(mut failure: Failure) -> Failure {
    failure.message.push_str(", any");
    failure
}

fn sudoku(request: &Generate) -> Result<Options<Sudoku>, Failure> {
    if request.design.is_some() {
        return Err(Failure::refused("--design is for `generate kakuro`"));
    }
    let mut options = request.families()?.into_iter().fold(Options::default(), Options::variant);
    if let Some(layout) = &request.layout {
        let refusal = Failure::refused("--layout holds a Kakuro's pattern, for `generate kakuro`");
        options = options.template(layout.as_sudoku().ok_or(refusal)?.clone());
    }
    match request.size.as_deref().map(parse::size).transpose()? {
        Some((rows, cols)) if rows != cols => {
            return Err(Failure::refused(format!("--size: a Sudoku is square, not {rows}x{cols}")));
        }
        Some((size, _)) => options = options.size(size),
        None => {}
    }
    if let Some(rating) = &request.rating {
        options = options.rating(parse::ratings("--rating", rating)?);
    }
    if let Some(clues) = &request.clues {
        options = options.clues(parse::counts("--clues", clues)?);
    }
    if !request.rules.is_empty() {
        options = options.rules(&parse::rules(&request.rules)?);
    }
    if let Some(fill) = parse::optional("--fill", request.fill.as_deref())? {
        options = options.fill(fill);
    }
    if let Some(pattern) = &request.pattern {
        options = options.pattern(clue_pattern::read(pattern)?);
    }
    if request.distinct {
        distinct::check_sudoku(request)?;
    }
    Ok(options.minimal(request.minimal).deep(request.deep))
}

fn kakuro(request: &Generate) -> Result<Options<Kakuro>, Failure> {
    let sudoku_only = [
        ("--rating", request.rating.is_some()),
        ("--clues", request.clues.is_some()),
        ("--variant", !request.variant.is_empty()),
        ("--fill", request.fill.is_some()),
        ("--pattern", request.pattern.is_some()),
        ("--minimal", request.minimal),
        ("--deep", request.deep),
    ];
    if let Some((flag, _)) = sudoku_only.into_iter().find(|&(_, given)| given) {
        return Err(Failure::refused(format!(
            "{flag} is for Sudoku; a Kakuro has --level, --technique, --rules, --design and --layout"
        )));
    }
    let mut options = Options::<Kakuro>::default();
    if let Some((rows, cols)) = request.size.as_deref().map(parse::size).transpose()? {
        options = options.size(rows, cols);
    }
    if let Some(design) = parse::optional("--design", request.design.as_deref())? {
        options = options.design(design);
    }
    if !request.rules.is_empty() {
        options = options.solved_by(&parse::rules(&request.rules)?);
    }
    if let Some(layout) = &request.layout {
        let pattern = layout.as_kakuro().ok_or(Failure::refused("--layout holds no Kakuro"))?;
        options = options.layout(pattern.clone());
    }
    Ok(options)
}
