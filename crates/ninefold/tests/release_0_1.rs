//! A program written against release 0.1. **This file is never edited.**
//!
//! If it stops compiling or passing, so does someone's program: mend the library. The types are
//! spelt out because `cargo-semver-checks` does not compare them.

// Later warnings are no reason to edit it either.
#![allow(deprecated, clippy::all)]

use std::collections::HashSet;

use ninefold::format::{
    Alphabet, BadRecord, Field, Format, Loss, ReadOptions, Reader, Record, Writer,
};
use ninefold::{
    AnyPuzzle, Budget, Candidate, Cell, Conflict, Digit, DigitSet, Error, ErrorKind, Fill,
    Generated, Generator, Grade, Grid, Hint, Kakuro, Kind, Lesson, Level, Link, Location, Marking,
    Mistake, MistakeKind, Options, Outcome, Position, Puzzle, Rating, Region, RegionId, Solutions,
    Solver, Square, Step, Sudoku, Symmetry, Technique, Verdict,
};

const SMALL: &str = ".1.....23.....3.";
const SMALL_SOLVED: &str = "2143431234211234";
const HARD: &str =
    "...8..6.7..5.6..4...4..7.1..8......21..6.2..87......6..6.3..2...5..7.3..3.7..8...";
const KAKURO: &str = r"# 3\ 4\ / \3 . . / \4 . .";
const KAKURO_SOLVED: &str = r"# 3\ 4\ / \3 2 1 / \4 1 3";

type Checked = Result<(), Error>;

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

fn read(text: &str, options: ReadOptions) -> Vec<Result<Record, BadRecord>> {
    Reader::new(text.as_bytes(), options).collect()
}

#[test]
fn values_can_be_shared_between_threads() {
    fn shared<T: Clone + std::fmt::Debug + Send + Sync + 'static>() {}
    fn error<T: std::error::Error + Send + Sync + 'static>() {}
    shared::<(Sudoku, Kakuro, AnyPuzzle, Position<AnyPuzzle>, Step, Grade, Budget, Record)>();
    error::<Error>();
    error::<BadRecord>();
    let (solver, generator) = (Solver::default(), Options::<Sudoku>::default().build("7").unwrap());
    std::thread::scope(|scope| {
        let solved = scope.spawn(|| solver.solve(generator.get(0)?.puzzle()));
        assert_eq!(solved.join().unwrap().as_ref(), Ok(generator.get(0).unwrap().solution()));
    });
}

#[test]
fn digits_and_cells() {
    const CORNER: Cell = Cell::new(0, 3);
    assert_eq!((CORNER.row(), CORNER.col(), CORNER.to_string()), (0usize, 3usize, "r1c4".into()));
    let candidate = Candidate::new(CORNER, digit(2));
    assert_eq!((candidate.cell(), candidate.digit().get()), (CORNER, 2u8));
    assert_eq!(Digit::new(0), None);

    let mut set = DigitSet::EMPTY;
    assert!(set.is_empty());
    set.insert(digit(1));
    set.insert(digit(4));
    set.remove(digit(1));
    assert_eq!((set, set.len(), set.contains(digit(4))), (digit(4).into(), 1usize, true));
    assert_eq!((DigitSet::up_to(4) - set).iter().map(Digit::get).collect::<Vec<_>>(), [1, 2, 3]);
    assert_eq!(DigitSet::up_to(4) & set, set);
    assert_eq!(set | DigitSet::up_to(3), (1..=4).map(digit).collect());
}

#[test]
fn names() -> Checked {
    assert_eq!("x-wing".parse(), Ok(Technique::XWing));
    assert_eq!("rotate180".parse(), Ok(Symmetry::Rotate180));
    assert_eq!("shuffle".parse(), Ok(Fill::Shuffle));
    assert_eq!("puzz-link".parse(), Ok(Format::PuzzLink));
    assert_eq!("0-f".parse(), Ok(Alphabet::ZeroToF));
    assert_eq!((Kind::Kakuro.name(), Level::Expert.to_string()), ("kakuro", "expert".into()));
    assert!(Level::Easy < Level::Hard && Level::ALL.contains(&Level::Extreme));
    assert_eq!(Format::from_extension("sdk"), Some(Format::Sdk));
    assert!(Format::Ipuz.is_writable());
    let rating: Rating = "4.2".parse()?;
    assert_eq!((rating.tenths(), rating.to_string()), (42u16, "4.2".into()));

    let lessons: Vec<Lesson> = Kind::Sudoku.lessons();
    let x_wing = lessons.iter().find(|lesson| lesson.technique() == Technique::XWing).unwrap();
    let (summary, levels): (&'static str, &'static [Level]) = (x_wing.summary(), x_wing.levels());
    assert!(!summary.is_empty() && levels.contains(&Level::Hard));
    Ok(())
}

#[test]
fn a_sudoku_from_a_grid() -> Checked {
    let mut grid = Grid::new(4, 4);
    grid[(0, 1)] = Digit::new(1);
    grid[Cell::new(1, 3)] = Digit::new(2);
    grid.as_mut_slice()[8] = Digit::new(3);
    grid[(3, 2)] = Digit::new(3);
    assert_eq!((grid.rows(), grid.cols(), grid.cells().count()), (4, 4, 16));
    assert_eq!(grid.filled().next(), Some(Candidate::new(Cell::new(0, 1), digit(1))));
    assert!(grid.as_slice()[0].is_none() && !grid.contains(Cell::new(4, 0)));

    let puzzle = Sudoku::new(grid.clone())?;
    assert_eq!((puzzle.size(), puzzle.box_size(), puzzle.clue_count()), (4, Some((2, 2)), 4));
    assert_eq!((puzzle.kind(), puzzle.grid()), (Kind::Sudoku, &grid));
    assert_eq!((puzzle.digits(), puzzle.regions().count()), (DigitSet::up_to(4), 12));
    let houses: HashSet<RegionId> = puzzle.regions_of(Cell::new(0, 3)).map(|it| it.id()).collect();
    assert_eq!(houses, [RegionId::Row(0), RegionId::Column(3), RegionId::Box(1)].into());
    assert_eq!(puzzle.with_grid(Grid::new(4, 4))?.clue_count(), 0);
    assert_eq!(puzzle.with_grid(Grid::new(9, 9)).unwrap_err().kind(), ErrorKind::Invalid);

    let any: AnyPuzzle = SMALL.parse()?;
    assert_eq!((any.as_sudoku(), any.as_kakuro()), (Some(&puzzle), None));
    assert!(matches!(&any, AnyPuzzle::Sudoku(inner) if inner.to_string() == SMALL));
    assert_eq!(any, AnyPuzzle::from(puzzle));
    Ok(())
}

#[test]
fn a_kakuro_from_squares() -> Checked {
    let block = |down, across| Square::Block { down, across };
    let puzzle = Kakuro::new(&[
        [block(None, None), block(Some(3), None), block(Some(4), None)],
        [block(None, Some(3)), Square::White, Square::White],
        [block(None, Some(4)), Square::White, Square::White],
    ])?;
    assert_eq!(puzzle.to_string(), KAKURO);
    assert_eq!(puzzle.square(Cell::new(0, 2)), block(Some(4), None));
    assert!(puzzle.takes_digit(Cell::new(1, 1)) && !puzzle.takes_digit(Cell::new(0, 0)));
    let first = Cell::new(1, 2);
    let run: Region<'_> = puzzle.regions().find(|run| run.id() == RegionId::Down(first)).unwrap();
    assert_eq!((run.cells(), run.sum()), (&[first, Cell::new(2, 2)][..], Some(4u32)));
    let sets: Vec<DigitSet> = Kakuro::combinations(4, 2).collect();
    assert_eq!(sets, [DigitSet::from_iter([digit(1), digit(3)])]);
    Ok(())
}

#[test]
fn solving() -> Checked {
    let solver = Solver::default();
    let [unique, solved, open, clash]: [Sudoku; 4] =
        [SMALL, SMALL_SOLVED, "................", "11.............."].map(|it| it.parse().unwrap());
    assert_eq!(solver.solve(&unique)?, solved);
    assert_eq!(solver.check(&unique)?.into_unique()?, solved);
    assert!(matches!(solver.check(&unique)?, Verdict::Unique(found) if found == solved));
    assert!(matches!(solver.check(&open)?, Verdict::Multiple(one, other) if one != other));
    let Verdict::NoSolution(conflict) = solver.check(&clash)? else { panic!("a solution") };
    assert_eq!(Conflict::cells(&conflict), [Cell::new(0, 0), Cell::new(0, 1)]);
    assert_eq!(Error::from(conflict).kind(), ErrorKind::NoSolution);
    assert_eq!((solver.count(&open, 1000)?, solver.count(&open, 5)?), (288u64, 5));

    let all: Vec<Result<Sudoku, Error>> = solver.solve_all([&unique, &open, &clash]);
    let kinds: Vec<_> = all.iter().map(|each| each.as_ref().err().map(Error::kind)).collect();
    assert_eq!(kinds, [None, Some(ErrorKind::MultipleSolutions), Some(ErrorKind::NoSolution)]);
    let found: Solutions<Sudoku> = solver.search_all([&unique], 2).remove(0)?;
    assert_eq!((found.count(), found.into_first()), (1, Some(solved.clone())));

    let spare: Vec<Candidate> = solver.spare_clues(&solved)?;
    assert_eq!(spare.len(), 16);
    let suspects: Vec<Candidate> = solver.suspect_clues(&"1143431234211234".parse::<Sudoku>()?)?;
    assert_eq!(suspects, [Candidate::new(Cell::new(0, 0), digit(1))]);
    Ok(())
}

#[test]
fn rating_and_rules() -> Checked {
    let (solver, puzzle) = (Solver::default(), HARD.parse::<Sudoku>()?);
    let grade: Grade = solver.rate(&puzzle)?;
    assert_eq!(grade.level(), Level::Hard);
    assert_eq!(
        [grade.er(), grade.ep(), grade.ed()],
        [26, 12, 12].map(Rating::from_tenths).map(Some)
    );
    assert_eq!(solver.hardest_technique(&puzzle)?, Some(Technique::Pointing));
    let grade = solver.rate(&KAKURO.parse::<Kakuro>()?)?;
    assert_eq!((grade.level(), grade.er()), (Level::Easy, None));

    let singles = Solver::default().rules(&[Technique::HiddenSingle, Technique::NakedSingle]);
    let reached: Position<Sudoku> = singles.deduce(&puzzle)?;
    assert!(reached.has_entries() && reached.empty_count() > 0);
    assert_eq!(singles.hint(&reached).unwrap_err().kind(), ErrorKind::Stuck);
    Ok(())
}

#[test]
fn budgets() -> Checked {
    let empty: Sudoku = ".".repeat(81).parse()?;
    let ends = |budget| Solver::default().budget(budget).count(&empty, u64::MAX).unwrap_err();
    assert_eq!(ends(Budget::default().times(0.0001)).kind(), ErrorKind::OutOfBudget);
    assert_eq!(ends(Budget::default().times(2).stop_when(|| true)).kind(), ErrorKind::Stopped);
    Ok(())
}

fn follow_hints<P: Puzzle>(puzzle: &str) -> Result<String, Error> {
    let (solver, mut position) = (Solver::default(), Position::new(puzzle.parse::<P>()?));
    while let Hint::Steps(steps) = solver.hint(&position)? {
        steps.iter().try_for_each(|step| position.apply(step))?;
    }
    assert!(matches!(solver.hint(&position)?, Hint::Solved));
    assert_eq!(solver.verify(&position)?.outcome(), Outcome::Correct);
    Ok(position.current().to_string())
}

#[test]
fn hints_lead_to_the_solution_of_every_kind() -> Checked {
    assert_eq!(follow_hints::<Sudoku>(SMALL)?, SMALL_SOLVED);
    assert_eq!(follow_hints::<Kakuro>(KAKURO)?, KAKURO_SOLVED);
    assert_eq!(follow_hints::<AnyPuzzle>(KAKURO)?, KAKURO_SOLVED);
    Ok(())
}

#[test]
fn steps_are_data() -> Checked {
    let made = Options::<Sudoku>::default().technique(Technique::XyChain).build("7")?.get(0)?;
    let steps: Vec<Step> = Solver::default().explain(&Position::new(made.puzzle().clone()))?;
    let is_true = |it: &Candidate| made.solution().grid()[it.cell()] == Some(it.digit());
    for step in &steps {
        assert!(step.placements().iter().all(is_true) && !step.eliminations().iter().any(is_true));
        assert!(!step.to_string().is_empty());
    }
    let placed = steps.iter().flat_map(Step::placements).count();
    assert_eq!(placed, 81 - made.puzzle().clue_count());
    assert!(steps.iter().map(Step::regions).any(|regions: &[RegionId]| !regions.is_empty()));

    let chain = steps.iter().find(|step| step.technique() == Technique::XyChain).unwrap();
    let (cells, digits, links): (&[Cell], DigitSet, &[Link]) =
        (chain.cells(), chain.digits(), chain.links());
    let strong = links.iter().find(|link| link.is_strong()).unwrap();
    let (from, to): (&[Candidate], &[Candidate]) = (strong.from(), strong.to());
    assert!(cells.contains(&from[0].cell()) && from != to && !digits.is_empty());
    assert!(chain.notation().is_some_and(|notation: String| !notation.is_empty()));
    Ok(())
}

#[test]
fn a_players_work() -> Checked {
    let (solver, corner) = (Solver::default(), Cell::new(0, 0));
    let mut position = Position::new(SMALL.parse::<AnyPuzzle>()?);
    assert_eq!(position.candidates(corner), [digit(2), digit(4)].into_iter().collect());
    position.enter(corner, Digit::new(4))?;
    assert_eq!((position.entry(corner), position.empty_count()), (Digit::new(4), 11));
    let Hint::Mistakes(mistakes) = solver.hint(&position)? else { panic!("no mistake") };
    let facts = |it: &Mistake| (it.kind(), it.cell(), it.digit());
    assert_eq!(facts(&mistakes[0]), (MistakeKind::WrongEntry, corner, digit(4)));
    let marking: Marking = solver.verify(&position)?;
    assert_eq!(marking.outcome(), Outcome::Wrong);
    assert!(!marking.reason().is_empty() && marking.mistakes()[0].cell() == corner);

    position.enter(corner, None)?;
    position.mark(corner, digit(4).into())?;
    assert_eq!(
        facts(&solver.mistakes(&position)?[0]),
        (MistakeKind::RemovedMark, corner, digit(2))
    );
    let saved: String = position.marks_line();
    position.clear_marks();
    assert!(!position.has_marks());
    position.read_marks(&saved)?;
    assert_eq!(position.marks(corner), digit(4).into());

    position.clear_marks();
    position.read_entries("2143............")?;
    assert_eq!(solver.verify(&position)?.outcome(), Outcome::Incomplete);
    position.enter_all(SMALL_SOLVED.parse::<Sudoku>()?.grid())?;
    assert_eq!((position.empty_count(), position.puzzle().grid().filled().count()), (0, 4));
    Ok(())
}

#[test]
fn generating_sudoku() -> Checked {
    let options = Options::<Sudoku>::default;
    let generator: Generator<Sudoku> =
        options().level(Level::Hard).symmetry(Symmetry::Rotate180).build("1")?;
    let first: Generated<Sudoku> = generator.get(0)?;
    assert_eq!(
        first.puzzle().to_string(),
        ".......8...9.6..42...392.1.5.4....9.....7.....9....3.5.1.937...97..2.4...2......."
    );
    let later: Vec<Generated<Sudoku>> = generator.range(2..4).collect::<Result<_, _>>()?;
    assert_eq!((later[1].index(), later[1].puzzle()), (3u64, generator.get(3)?.puzzle()));
    assert!(generator.batch_size() >= 1usize);
    assert_eq!(Generator::<Sudoku>::VERSION, 1u32);

    let make = |options: Options<Sudoku>| Ok::<_, Error>(options.build("1")?.get(0)?);
    let plain = make(options().size(6).any_level())?.puzzle().clone();
    let eased = make(options().size(6).any_level().extra_clues(2))?;
    assert_eq!((plain.size(), eased.puzzle().clue_count()), (6, plain.clue_count() + 2));
    assert_ne!(make(options().size(6).any_level().exclude([plain.clone()]))?.puzzle(), &plain);
    assert_eq!(make(options().clues(30..=30).budget(Budget::default()))?.puzzle().clue_count(), 30);
    let wanted = Rating::from_tenths(42);
    let rated = make(options().rating(wanted..=wanted))?;
    assert_eq!(Solver::default().rate(rated.puzzle())?.er(), Some(wanted));
    let rules = [Technique::LastCell, Technique::NakedSingle];
    let simple = make(options().fill(Fill::Shuffle).rules(&rules))?;
    assert_eq!(
        &Solver::default().rules(&rules).deduce(simple.puzzle())?.current(),
        simple.solution()
    );

    let refused = options().level(Level::Easy).technique(Technique::Swordfish).build("1");
    assert_eq!(refused.unwrap_err().kind(), ErrorKind::Impossible);
    Ok(())
}

#[test]
fn generating_kakuro() -> Checked {
    let easy = || Options::<Kakuro>::default().level(Level::Easy);
    let made = easy().size(6, 8).build("1")?.get(0)?;
    let puzzle: &Kakuro = made.puzzle();
    assert_eq!((puzzle.grid().rows(), puzzle.grid().cols()), (6, 8));
    assert_eq!(&Solver::default().solve(puzzle)?, made.solution());
    let refilled = easy().layout(puzzle.clone()).build("2")?.get(0)?;
    let is_alike = |cell| refilled.puzzle().takes_digit(cell) == puzzle.takes_digit(cell);
    assert!(puzzle.grid().cells().all(is_alike) && refilled.puzzle() != puzzle);
    Ok(())
}

#[test]
fn reading() -> Checked {
    let table = format!("id,quiz,answer\na,{SMALL},2143............\nb,.1.,\n");
    let options = ReadOptions::default().format(Format::Csv).column("quiz");
    let mut records = read(&table, options.entries_column("answer"));
    let bad: BadRecord = records.remove(1).unwrap_err();
    let location: Location = bad.error().location().unwrap();
    assert_eq!((bad.error().kind(), location.line()), (ErrorKind::Invalid, 3u64));
    assert!(location.column().is_none_or(|column: u64| column > 0));
    assert_eq!(bad.fields()[0].text(), "b");
    assert!(!Error::from(bad).message().is_empty());

    let record: Record = records.remove(0)?;
    let id: &Field = &record.fields()[0];
    assert_eq!((id.name(), id.text(), id.is_json(), record.line()), ("id", "a", false, 2u64));
    assert_eq!(record.position().entry(Cell::new(0, 0)), Digit::new(2));
    let position: Position<AnyPuzzle> = record.into_position();
    assert_eq!(position.puzzle().to_string(), SMALL);

    let json =
        read(&format!(r#"{{"puzzle":"{SMALL}","n":[1]}}"#), ReadOptions::default()).remove(0)?;
    assert_eq!((json.fields()[0].text(), json.fields()[0].is_json()), ("[1]", true));
    let large = format!("P{}", ".".repeat(255));
    let large = read(&large, ReadOptions::default().alphabet(Alphabet::AToP)).remove(0)?;
    assert_eq!(large.alphabet(), Alphabet::AToP);
    assert_eq!(large.position().puzzle().grid()[(0, 0)], Digit::new(16));
    let mut out = Vec::new();
    Writer::new(Format::Line)
        .alphabet(Alphabet::ZeroToF)
        .write(large.position().puzzle(), &mut out)?;
    assert_eq!(out[0], b'F');
    Ok(())
}

#[test]
fn writing() -> Checked {
    let sudoku = [Format::Line, Format::Grid, Format::Ipuz, Format::OpenSudoku];
    let kakuro = [Format::Line, Format::Grid, Format::Pzprv3, Format::PuzzLink];
    for (line, formats) in [(HARD, sudoku), (KAKURO, kakuro)] {
        let position = Position::new(line.parse::<AnyPuzzle>()?);
        for format in formats {
            let mut out = Vec::new();
            let losses: Vec<Loss> = Writer::new(format).write_all([&position], &mut out)?;
            let back = read(&String::from_utf8(out).unwrap(), ReadOptions::default()).remove(0)?;
            assert_eq!((back.position(), losses), (&position, vec![]), "{format}");
        }
    }
    let mut position = Position::new(HARD.parse::<AnyPuzzle>()?);
    position.mark(Cell::new(0, 0), digit(9).into())?;
    assert_eq!(Writer::new(Format::Sdm).write_all([position], std::io::sink())?, [Loss::Marks]);
    Ok(())
}
