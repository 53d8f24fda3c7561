//! Whatever is written reads back the same, less what the writer said it lost.

use super::*;
use crate::format::{Alphabet, Format, Loss, Writer};
use crate::support::random::{Key, Stream};
use crate::{
    AnyPuzzle, Digit, DigitSet, ErrorKind, Grid, Kakuro, Position, Puzzle, Square, Sudoku,
};

/// Part of a solved grid, from nearly empty to full.
fn sudoku(random: &mut Stream, size: usize) -> (AnyPuzzle, Grid) {
    let (rows, cols) = Sudoku::new(Grid::new(size, size)).unwrap().box_size().unwrap();
    let mut digits: Vec<Digit> = DigitSet::up_to(size).iter().collect();
    random.shuffle(&mut digits);
    let (mut clues, mut solution) = (Grid::new(size, size), Grid::new(size, size));
    let density = random.below(11);
    for cell in clues.cells() {
        let shift = cell.row() % rows * cols + cell.row() / rows;
        solution[cell] = Some(digits[(cell.col() + shift) % size]);
        clues[cell] = solution[cell].filter(|_| random.below(10) < density);
    }
    (Sudoku::new(clues).unwrap().into(), solution)
}

/// Blocks at random, some with sums, and now and then a given.
fn kakuro(random: &mut Stream) -> (AnyPuzzle, Grid) {
    let (rows, cols) = (2 + random.below(9), 2 + random.below(9));
    let mut solution = Grid::new(rows, cols);
    for cell in solution.cells().filter(|cell| cell.row() > 0 && cell.col() > 0) {
        let is_white = random.below(4) > 0 || (cell.row(), cell.col()) == (1, 1);
        solution[cell] = is_white.then(|| Digit::from_index((cell.row() + cell.col()) % 9));
    }
    let has_sums = random.below(5) > 0;
    let sum = |run: &mut dyn Iterator<Item = Option<Digit>>| {
        let sum: u32 = run.map_while(|digit| Some(u32::from(digit?.get()))).sum();
        (sum > 0 && has_sums).then_some(sum)
    };
    let square = |row, col| match solution[(row, col)] {
        Some(_) => Square::White,
        None => Square::Block {
            down: sum(&mut (row + 1..rows).map(|row| solution[(row, col)])),
            across: sum(&mut (col + 1..cols).map(|col| solution[(row, col)])),
        },
    };
    let squares: Vec<Vec<Square>> =
        (0..rows).map(|row| (0..cols).map(|col| square(row, col)).collect()).collect();
    let mut givens = solution.blank();
    givens[(1, 1)] = solution[(1, 1)].filter(|_| random.below(4) == 0);
    (Kakuro::new(&squares).unwrap().with_grid(givens).unwrap().into(), solution)
}

/// Positions of every kind and size, half of them with entries or marks.
fn positions(seed: &str) -> Vec<Position<AnyPuzzle>> {
    let mut random = Key::new(seed).stream("positions");
    let position = |round: usize| {
        let (puzzle, solution) = match [4, 6, 9, 9, 12, 16].get(round % 8) {
            Some(&size) => sudoku(&mut random, size),
            None => kakuro(&mut random),
        };
        let mut position = Position::new(puzzle);
        let progress = random.below(6);
        for cell in solution.cells().filter(|&cell| solution[cell].is_some()) {
            let marks = position
                .candidates(cell)
                .iter()
                .take(1 + random.below(4))
                .chain(solution[cell])
                .collect();
            match random.below(4) {
                0 if progress & 1 != 0 && progress < 4 => {
                    position.enter(cell, solution[cell]).unwrap()
                }
                1 if progress & 2 != 0 && position.is_open(cell) => {
                    position.mark(cell, marks).unwrap()
                }
                _ => {}
            }
        }
        position
    };
    (0..240).map(position).collect()
}

#[test]
fn every_format_reads_back_as_one_file() {
    for &format in Format::ALL.iter().filter(|format| format.is_writable()) {
        let is_for_variants = matches!(format, Format::Keen | Format::Unequal);
        let writer = Writer::new(format);
        let mut written = Vec::new();
        for position in positions(format.name()) {
            match writer.write_all([&position], std::io::sink()) {
                Ok(losses) => written.push((position, losses)),
                Err(error) => assert_eq!(error.kind(), ErrorKind::Impossible),
            }
        }
        let mut out = Vec::new();
        writer.write_all(written.iter().map(|(position, _)| position), &mut out).unwrap();
        let records: Vec<_> = Reader::new(&out[..], ReadOptions::default()).collect();
        for (record, (position, losses)) in records.iter().zip(&written) {
            let record = record
                .as_ref()
                .unwrap_or_else(|bad| panic!("{format}: {bad}: {}", position.puzzle()));
            let text: Vec<_> = str::from_utf8(&out)
                .unwrap()
                .lines()
                .skip(record.line() as usize - 1)
                .take(40)
                .collect();
            assert_same(record.position(), position, losses, &text.join("\n"));
        }
        assert!(
            records.len() == written.len() && (is_for_variants || written.len() >= 60),
            "{format}"
        );
    }
}

fn assert_same(
    read: &Position<AnyPuzzle>,
    written: &Position<AnyPuzzle>,
    losses: &[Loss],
    text: &str,
) {
    if losses.contains(&Loss::Givens) {
        let bare = written.puzzle().with_grid(written.puzzle().grid().blank()).unwrap();
        return assert_eq!(read.puzzle(), &bare, "{text}");
    }
    assert_eq!(read.puzzle(), written.puzzle(), "{text}");
    if losses.contains(&Loss::Entries) {
        return assert!(written.has_entries() && !read.has_entries(), "{text}");
    }
    assert_eq!(read.current(), written.current(), "{text}");
    let agree = |cell| read.candidates(cell) == written.candidates(cell);
    assert!(
        losses.contains(&Loss::Marks) || read.puzzle().grid().cells().all(agree),
        "{text}: {}",
        written.puzzle()
    );
}

#[test]
fn every_alphabet_reads_back_when_it_is_named() {
    for &alphabet in Alphabet::ALL {
        for (format, position) in [Format::Line, Format::Grid]
            .iter()
            .cycle()
            .zip(positions("alphabets").iter().step_by(3))
        {
            let mut out = Vec::new();
            Writer::new(*format).alphabet(alphabet).write(position.puzzle(), &mut out).unwrap();
            let read = read_with(&out[..], ReadOptions::default().alphabet(alphabet));
            assert_eq!(read, [position.puzzle().to_string()], "{}", String::from_utf8_lossy(&out));
        }
    }
}

#[test]
fn entries_and_marks_read_back_from_their_lines() {
    for position in positions("progress") {
        let mut read = Position::new(position.puzzle().clone());
        read.read_entries(&position.current().to_string()).unwrap();
        read.read_marks(&position.marks_line()).unwrap();
        assert_eq!(read, position);
    }
}

#[test]
fn drawn_candidates_read_back_as_marks() {
    for position in positions("candidates") {
        let sign = |cell| if cell == crate::Cell::new(1, 1) { "*" } else { "" };
        let drawn =
            position.draw_numbered(|cell| format!("{}{}", position.candidates(cell), sign(cell)));
        let mut read = Position::new(position.puzzle().clone());
        read.enter_all(position.current().grid()).unwrap();
        read.read_marks(&drawn).unwrap_or_else(|error| panic!("{error}\n{drawn}"));
        let agree =
            |cell| read.entry(cell).is_some() || read.candidates(cell) == position.candidates(cell);
        assert!(read.puzzle().grid().cells().all(agree), "{drawn}");
    }
}

#[test]
fn the_writers_match_the_samples() {
    let files = [
        (Format::Sdm, "collection.sdm"),
        (Format::Sdk, "plain.sdk"),
        (Format::Ss, "simple-sudoku.ss"),
        (Format::Solo, "solo-game-id.txt"),
        (Format::Solo, "6-solo-game-id.txt"),
        (Format::Solo, "16-solo-game-id.txt"),
        (Format::SudokuCoach, "url-sudoku-coach.txt"),
        (Format::SudokuWiki, "url-sudokuwiki.txt"),
        (Format::SudokuWiki, "url-sudokuwiki-s9b.txt"),
    ];
    for (format, name) in files {
        let mut out = Vec::new();
        let losses = Writer::new(format).write_position(record(&sample(name)).position(), &mut out);
        assert_eq!(
            (String::from_utf8(out).unwrap(), losses),
            (sample(name).replace('\r', ""), Ok(Vec::new()))
        );
    }
}

#[test]
fn a_kakuro_is_drawn_with_shaded_blocks() {
    let mut out = Vec::new();
    Writer::new(Format::Grid).write(&KAKURO.parse().unwrap(), &mut out).unwrap();
    let rows: Vec<&str> = str::from_utf8(&out).unwrap().lines().take(4).collect();
    assert_eq!(
        rows,
        [
            "┌─────┬─────┬─────┐",
            r"│░░░░░│░3\░░│░4\░░│",
            "├─────┼─────┼─────┤",
            r"│░░\3░│  .  │  .  │"
        ]
    );
}

#[test]
fn clues_are_never_dropped_in_silence() {
    let given = KAKURO.replacen('.', "2", 1).parse().unwrap();
    let mut out = Vec::new();
    assert!(Writer::new(Format::PuzzLink).write(&given, &mut out).is_err());
    assert!(Writer::new(Format::Sdm).write(&SMALL.parse().unwrap(), &mut out).is_err());
    assert!(out.is_empty());
}

#[test]
fn an_entry_over_a_clue_is_reported_as_lost_and_the_puzzle_stays() {
    let mut position = record(PUZZLE).into_position();
    position.read_entries(&PUZZLE.replacen('8', "9", 1)).unwrap();
    for format in [Format::PencilMarks, Format::SudokuWiki] {
        let mut out = Vec::new();
        assert_eq!(Writer::new(format).write_all([&position], &mut out).unwrap(), [Loss::Entries]);
        assert_reads(out, &[PUZZLE]);
    }
}
