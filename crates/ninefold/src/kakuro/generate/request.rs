//! The options of Kakuro, and the refusal of those that no puzzle can meet.

use std::sync::Arc;

use super::layout::{MAX_SIDE, MIN_SIDE, PatternSpec};
use super::{KakuroPlan, LEVELS, PatternSource};
use crate::generator::{Generate, LevelChoice, Recipe, Request};
use crate::grid::combinations::MAX_LEN;
use crate::support::names::named_enum;
use crate::{Error, Kakuro, Level, Options, Puzzle, Symmetry, Technique};

const DEFAULT_SIZE: (usize, usize) = (10, 10);
const DEFAULT_LEVEL: Level = Level::Medium;
const DEFAULT_SYMMETRY: Symmetry = Symmetry::Rotate180;

named_enum! {
    /// How a Kakuro's blocks are laid out.
    #[derive(Default)]
    pub enum Design as "design" {
        /// Singly and in small clumps, as in most Western puzzles.
        #[default]
        Scattered = "scattered",
        /// Singly, in diagonal steps, as in hand-made Japanese puzzles. At the level easy, three in
        /// four clues have one combination, and no run is longer than seven.
        Staircase = "staircase",
    }
}

/// The options that only Kakuro has.
#[derive(Clone, Debug, Default)]
pub(crate) struct KakuroOptions {
    size: Option<(usize, usize)>,
    layout: Option<Kakuro>,
    design: Design,
    rules: Option<Vec<Technique>>,
}

impl Options<Kakuro> {
    /// Sets the size, clue row and clue column included: from 5 to 50. The default is 10 by 10.
    ///
    /// ```
    /// use ninefold::{Kakuro, Level, Options, Solver};
    ///
    /// let made = Options::<Kakuro>::default().size(8, 12).level(Level::Easy).build("7")?.get(0)?;
    /// assert_eq!(&Solver::default().solve(made.puzzle())?, made.solution());
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    #[must_use]
    pub fn size(mut self, rows: usize, cols: usize) -> Self {
        self.own.size = Some((rows, cols));
        self
    }

    /// Sets how the blocks are laid out.
    #[must_use]
    pub fn design(mut self, design: Design) -> Self {
        self.own.design = design;
        self
    }

    /// Asks that these techniques alone solve the puzzle.
    #[must_use]
    pub fn solved_by(mut self, rules: &[Technique]) -> Self {
        let mut rules = rules.to_vec();
        rules.sort_by_key(|rule| rule.name());
        rules.dedup();
        self.own.rules = Some(rules);
        self
    }

    /// Fills the white cells of `pattern`, whose sums and digits are ignored. Its first row and
    /// column must be blocks. A pattern that does not allow the level runs out of budget.
    ///
    /// ```
    /// use ninefold::{Kakuro, Level, Options, Puzzle};
    ///
    /// let pattern: Kakuro = "# # # # / # . . # / # . . . / # # . .".parse()?;
    /// let made = Options::default().layout(pattern).level(Level::Easy).build("7")?.get(0)?;
    /// assert_eq!(made.solution().grid().filled().count(), 7);
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    #[must_use]
    pub fn layout(mut self, pattern: Kakuro) -> Self {
        self.own.layout = Some(pattern);
        self
    }
}

impl Generate for Kakuro {
    type Own = KakuroOptions;

    fn recipe(request: &Request, own: &KakuroOptions) -> Result<Arc<dyn Recipe<Self>>, Error> {
        let asked = match request.level {
            LevelChoice::Exactly(level) => Some(checked_level(level)?),
            LevelChoice::Unset if request.technique.is_none() && own.rules.is_none() => {
                Some(DEFAULT_LEVEL)
            }
            _ => None,
        };
        let implied = request.technique.map(|technique| level_of(technique, asked)).transpose()?;
        let source = match &own.layout {
            Some(pattern) => {
                PatternSource::Given(checked_pattern(pattern, own.size, request.symmetry)?)
            }
            None => PatternSource::Drawn(checked_spec(own.size, request)?),
        };
        if own.layout.is_some() && own.design != Design::default() {
            return Err(Error::impossible("a layout leaves nothing to design"));
        }
        let mut fingerprint = fingerprint(&source, asked, request.technique);
        if own.design != Design::default() {
            fingerprint += &format!(" design={}", own.design);
        }
        if let Some(rules) = &own.rules {
            check_rules(rules, asked.or(implied), request.technique)?;
            fingerprint += &format!(
                " rules={}",
                rules.iter().map(|it| it.name()).collect::<Vec<_>>().join(",")
            );
        }
        Ok(Arc::new(KakuroPlan {
            fingerprint,
            design: own.design,
            rules: own.rules.clone(),
            source,
            level: asked.or(implied),
            technique: request.technique,
            extra_clues: request.extra_clues,
        }))
    }
}

fn fingerprint(
    source: &PatternSource,
    level: Option<Level>,
    technique: Option<Technique>,
) -> String {
    let mut parts = vec!["kakuro".to_owned()];
    match source {
        &PatternSource::Drawn(PatternSpec { rows, cols, symmetry }) => {
            parts.extend(((rows, cols) != DEFAULT_SIZE).then(|| format!("size={rows}x{cols}")));
            parts.extend((symmetry != DEFAULT_SYMMETRY).then(|| format!("symmetry={symmetry}")));
        }
        PatternSource::Given(pattern) => {
            let grid = pattern.grid();
            let cells = grid.cells().map(|cell| if pattern.takes_digit(cell) { '.' } else { '#' });
            parts.push(format!("layout={}:{}", grid.cols(), cells.collect::<String>()));
        }
    }
    match level {
        Some(DEFAULT_LEVEL) => {}
        Some(level) => parts.push(format!("level={level}")),
        None => parts.push("level=any".to_owned()),
    }
    parts.extend(technique.map(|technique| format!("technique={technique}")));
    parts.join(" ")
}

fn checked_level(level: Level) -> Result<Level, Error> {
    if LEVELS.contains(&level) {
        return Ok(level);
    }
    let levels = crate::support::words::and(LEVELS);
    Err(Error::impossible(format!("Kakuro has no level {level}; its levels are {levels}")))
}

/// The level of the puzzles whose hardest technique is `technique`.
fn level_of(technique: Technique, asked: Option<Level>) -> Result<Level, Error> {
    let lesson = Kakuro::lessons().find(|lesson| lesson.technique == technique);
    let reason = match (lesson.map(|lesson| lesson.levels()[0]), asked) {
        (None, _) => format!("{technique} is not a Kakuro technique"),
        _ if matches!(technique, Technique::LastCell | Technique::NakedSingle) => format!(
            "{technique} cannot start a Kakuro that has no digits given; \
             the easiest technique that can is {}",
            Technique::UniqueCombination
        ),
        (Some(own), Some(asked)) if own != asked => {
            format!("a Kakuro whose hardest technique is {technique} is {own}, not {asked}")
        }
        (Some(own), _) => return Ok(own),
    };
    Err(Error::impossible(reason))
}

fn check_rules(
    rules: &[Technique],
    level: Option<Level>,
    technique: Option<Technique>,
) -> Result<(), Error> {
    use Technique::*;
    let level_of =
        |&rule| Kakuro::lessons().find(|it| it.technique == rule).map(|it| it.levels()[0]);
    let starters = [
        UniqueCombination,
        RemainingSum,
        CrossingRuns,
        MinMax,
        CombinationFit,
        RunLogic,
        ForcingChain,
    ];
    let reason = if let Some(rule) = rules.iter().find(|rule| level_of(rule).is_none()) {
        format!("{rule} is not a Kakuro technique")
    } else if !rules.iter().any(|rule| starters.contains(rule)) {
        format!(
            "these rules cannot start a Kakuro; add one that reads a clue, such as {UniqueCombination}"
        )
    } else if let Some(technique) = technique.filter(|technique| !rules.contains(technique)) {
        format!("{technique} is not among the rules")
    } else if let Some(level) = level.filter(|_| rules.iter().all(|rule| level_of(rule) < level)) {
        format!("these rules finish no Kakuro of the level {level}")
    } else {
        return Ok(());
    };
    Err(Error::impossible(reason))
}

fn checked_spec(size: Option<(usize, usize)>, request: &Request) -> Result<PatternSpec, Error> {
    let (rows, cols) = size.unwrap_or(DEFAULT_SIZE);
    let symmetry = request.symmetry.unwrap_or(DEFAULT_SYMMETRY);
    if rows.min(cols) < MIN_SIDE || rows.max(cols) > MAX_SIDE {
        return Err(Error::impossible(format!(
            "a Kakuro is generated from {MIN_SIDE}x{MIN_SIDE} to {MAX_SIDE}x{MAX_SIDE}, not {rows}x{cols}"
        )));
    }
    check_shape(rows, cols, symmetry)?;
    // In a line of four or five cells that reads the same both ways, a block in the second cell
    // leaves only runs of one. So the second cells form one run along the whole grid. In lines of
    // four, so do the third, and two runs of nine side by side could change places.
    let is_too_narrow = |width, length: usize| match width {
        5 => length > MAX_LEN,
        6 => length > MAX_LEN + 1,
        _ => false,
    };
    if symmetry == Symmetry::Flip && is_too_narrow(rows, cols)
        || symmetry == Symmetry::Mirror && is_too_narrow(cols, rows)
    {
        return Err(Error::impossible(format!(
            "a {rows}x{cols} Kakuro is too narrow for the symmetry {symmetry}: \
             runs would span it, and be too long for one solution"
        )));
    }
    // A subset removes nothing from a run that has no further cell.
    if let Some(quad @ (Technique::NakedQuad | Technique::HiddenQuad)) = request.technique
        && rows.max(cols) - 1 <= 4
    {
        return Err(Error::impossible(format!(
            "a {rows}x{cols} Kakuro has no room for {quad}, which needs a run of five cells"
        )));
    }
    Ok(PatternSpec { rows, cols, symmetry })
}

fn check_shape(rows: usize, cols: usize, symmetry: Symmetry) -> Result<(), Error> {
    if symmetry.needs_square() && rows != cols {
        return Err(Error::impossible(format!(
            "the symmetry {symmetry} needs a square, not {rows}x{cols}"
        )));
    }
    Ok(())
}

/// The user's pattern, if it can take clues and agrees with the size and symmetry asked for.
fn checked_pattern(
    pattern: &Kakuro,
    size: Option<(usize, usize)>,
    symmetry: Option<Symmetry>,
) -> Result<Kakuro, Error> {
    let (rows, cols) = (pattern.grid().rows(), pattern.grid().cols());
    let refuse = |reason: String| Err(Error::impossible(format!("the layout {reason}")));
    if rows.max(cols) > MAX_SIDE {
        return refuse(format!(
            "is {rows}x{cols}; a Kakuro is generated up to {MAX_SIDE}x{MAX_SIDE}"
        ));
    }
    if let Some((asked_rows, asked_cols)) = size.filter(|&size| size != (rows, cols)) {
        return refuse(format!("is {rows}x{cols}, not {asked_rows}x{asked_cols}"));
    }
    let symmetry = symmetry.unwrap_or(Symmetry::None);
    check_shape(rows, cols, symmetry)?;
    for cell in pattern.grid().cells().filter(|&cell| pattern.takes_digit(cell)) {
        if cell.row() == 0 || cell.col() == 0 {
            return refuse(format!(
                "has no room for a clue before {cell}: its first row and column must be blocks"
            ));
        }
        let mut images = PatternSpec { rows, cols, symmetry }.images(cell);
        if let Some(block) = images.find(|&image| !pattern.takes_digit(image)) {
            return refuse(format!(
                "lacks the symmetry {symmetry}: {cell} is white and {block} is not"
            ));
        }
    }
    Ok(pattern.clone())
}
