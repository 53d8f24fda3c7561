//! Drawn Sudoku grids, and above all what a faulty one does to its neighbours.

use super::*;
use crate::format::Format;
use crate::{Cell, Digit};

const STYLES: [&str; 6] = [
    "plain.sdk",
    "forum-grid.txt",
    "qqwing-readable.txt",
    "simple-sudoku.ss",
    "project-euler.txt",
    "pencilmarks-hodoku.txt",
];

/// The grid with each of its rows in turn replaced by what `change` makes of it.
fn with_each_row(grid: &str, change: impl Fn(&str) -> String) -> Vec<String> {
    let lines: Vec<&str> = grid.split_inclusive('\n').collect();
    let is_row = |&index: &usize| {
        lines[index].contains(|c: char| c.is_ascii_digit()) && !lines[index].contains("Grid")
    };
    let changed =
        |index| lines[..index].concat() + &change(lines[index]) + &lines[index + 1..].concat();
    (0..lines.len()).filter(is_row).map(changed).collect()
}

#[test]
fn a_faulty_grid_is_one_bad_record() {
    let is_clue = |symbol: char| ('1'..='9').contains(&symbol);
    let faults: [&dyn Fn(&str) -> String; 5] = [
        &|_| String::new(),
        &|row| row.repeat(2),
        &|row| row.replacen(is_clue, "0 0", 1),
        &|row| row.replacen(is_clue, "0?", 1),
        &|_| "not a row\n".to_owned(),
    ];
    for good in STYLES.map(sample) {
        for bad in faults.iter().flat_map(|fault| with_each_row(&good, fault)) {
            assert_reads(
                [&*good, &bad, &good, &good].join("\n"),
                &[PUZZLE, "line", PUZZLE, PUZZLE],
            );
            assert_reads(bad, &["line"]);
        }
    }
}

#[test]
fn frames_and_titles_divide_grids_without_an_empty_line() {
    for good in ["forum-grid.txt", "project-euler.txt"].map(sample) {
        for bad in with_each_row(&good, |_| String::new()) {
            assert_reads([&*good, &bad, &good].concat(), &[PUZZLE, "8 rows, expected 9", PUZZLE]);
        }
    }
}

#[test]
fn grids_may_follow_each_other_directly() {
    for grid in STYLES.map(sample) {
        assert_reads(grid.repeat(3), &[PUZZLE; 3]);
    }
    let grid = sample("plain.sdk");
    assert_reads(grid[10..].to_owned() + &grid, &["17 rows without a gap"; 2]);
}

#[test]
fn a_fault_in_a_grid_has_its_line_and_column() {
    let grid = sample("forum-grid.txt");
    assert_reads(grid.replacen('5', "q", 1), &["line 3, column 7: found \"q\""]);
    assert_reads(grid.replacen('5', "x", 1), &["line 3, column 7: found \"x\""]);
    assert_reads(grid.replacen('5', "56", 1), &["line 3, column 7: found \"56\""]);
    assert_reads(
        sample("spreadsheet.csv").replacen('8', "NaN", 1),
        &["line 1, column 4: found \"NaN\""],
    );
    assert_reads(grid.replacen("5 ", "", 1), &["line 3: 8 cells, expected 9"]);
    assert_reads(
        sample("spreadsheet.csv").replacen(",5", ",,5", 1),
        &["line 2: 10 cells, expected 9"],
    );
}

#[test]
fn empty_rows_are_told_from_borders_and_padding() {
    for empty in 0..9 {
        let mut puzzle = PUZZLE.to_owned();
        puzzle.replace_range(9 * empty..9 * empty + 9, ".........");
        let rows = || (0..9).map(|row| &puzzle[9 * row..][..9]);
        let dashes: String = rows().map(|row| row.replace('.', "-") + "\n").collect();
        let cells = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(",");
        let table: String = rows().map(|row| cells(row).replace('.', "") + "\n").collect();
        assert_reads(&dashes, &[&puzzle]);
        assert_reads(&table, &[&puzzle]);
        assert_reads(table.replace(',', "\t"), &[&puzzle]);
        assert_reads(format!("{table}\n{table}"), &[&puzzle, &puzzle]);
    }
    let table = sample("spreadsheet.csv");
    assert_reads(format!("{table},,,,,,,,\n{table}"), &[PUZZLE, PUZZLE]);
    assert_reads(table.replacen('\n', "\n,,,,,,,,\n", 1), &[PUZZLE]);
}

#[test]
fn other_ways_to_draw_a_grid() {
    let table = sample("spreadsheet.csv");
    let markdown: String =
        table.lines().map(|row| format!("| {} |\n", row.replace(',', " | "))).collect();
    assert_reads(
        markdown.replacen('\n', "\n|---|---|---|---|---|---|---|---|---|\n", 1),
        &[PUZZLE],
    );
    assert_reads(table.replace('8', "8.0").replace('6', "6.00E+00"), &[PUZZLE]);
    assert_reads(
        sample("forum-grid.txt")
            .replace('|', "║")
            .replace('-', "═")
            .replace('+', "╬")
            .replace('.', "·"),
        &[PUZZLE],
    );
    for heading in ["12.", "2026", "2026\n", "[1] Easy", "1 2 3 4 5 6 7 8 9", "0,1,2,3,4,5,6,7,8"] {
        assert_reads(format!("{heading}\n{}", sample("plain.sdk")), &[PUZZLE]);
    }
    assert_reads(". 1 | . .\n. . | . 2\n----+----\n3 . | . .\n. . | 3 .\n", &[SMALL]);
}

#[test]
fn upright_boxes_are_refused() {
    assert_reads("1 . | . . | . .\n".repeat(6), &["boxes of 3 rows by 2 columns"]);
}

#[test]
fn sixteen_characters_are_a_small_puzzle_or_a_row() {
    assert_reads(format!("{SMALL}\n").repeat(40), &[SMALL; 40]);
    assert_reads(
        format!("{SMALL}\n.5.....23.....3.\n{SMALL}\n"),
        &[SMALL, "line 2, column 2", SMALL],
    );
    let large = format!("{SMALL}{}", &sample("16-line-1G.txt")[16..256]);
    let rows: String = (0..16).map(|row| format!("{}\n", &large[16 * row..][..16])).collect();
    assert_reads(rows, &[&large]);
    let sparse = format!("{SMALL}\n").repeat(16);
    assert_eq!(
        read_with(sparse.as_bytes(), ReadOptions::default().format(Format::Grid)),
        [SMALL.repeat(16)]
    );
}

#[test]
fn stacked_grids_are_one_game() {
    let clues = sample("simple-sudoku-framed.ss");
    let current = clues.replacen("|...|", "|9..|", 1);
    let marks = sample("pencilmarks-simple-sudoku.txt").replacen("29 ", "9  ", 1);
    let game = record(&format!("{clues}\n\n{current}\n\n{marks}\nSimple Sudoku 4.2n\n"));
    assert_eq!(game.position().puzzle().to_string(), PUZZLE);
    assert_eq!(game.position().entry(Cell::new(0, 0)), Digit::new(9));
    assert_eq!(game.position().marks(Cell::new(0, 1)).to_string(), "1239");
    assert_reads(format!("{clues}\n{marks}\n{clues}\n{clues}"), &[PUZZLE; 3]);
}

#[test]
fn a_saved_game_has_its_state_as_entries() {
    let grid = sample("plain.sdk");
    let game = record(&format!("[Puzzle]\n{grid}[State]\n9{}[Colours]\n{grid}", &grid[1..]));
    assert_eq!(game.position().puzzle().to_string(), PUZZLE);
    assert_eq!(game.position().entry(Cell::new(0, 0)), Digit::new(9));
}

#[test]
fn a_last_candidate_is_no_clue() {
    let game = record(&sample("pencilmarks-hodoku.txt").replacen("29 ", "9  ", 1));
    assert_eq!(game.position().puzzle().to_string(), PUZZLE);
    assert_eq!(game.position().marks(Cell::new(0, 0)).to_string(), "9");
}

#[test]
fn marks_and_entries_come_from_separate_text() {
    let mut game = record(PUZZLE);
    game.read_marks(&sample("pencilmarks-annotated.txt")).unwrap();
    assert_eq!(game.position(), record(&sample("pencilmarks-hodoku.txt")).position());
    game.read_entries(&sample("plain.sdk").replacen('.', "2", 1)).unwrap();
    assert_eq!(game.position().entry(Cell::new(0, 0)), Digit::new(2));

    let foreign = sample("pencilmarks-hodoku.txt").replacen("7     |", "1     |", 1).replacen(
        " 8      1",
        " 7      1",
        1,
    );
    assert!(game.read_marks(&foreign).unwrap_err().message().contains("another puzzle"));
    assert!(game.read_entries(SMALL).unwrap_err().message().contains("does not fit"));
}

#[test]
fn a_missing_row_among_grids_without_gaps_shifts_no_other() {
    let generator =
        crate::Options::<crate::Sudoku>::default().any_level().build("gapless").unwrap();
    let lines: Vec<String> =
        generator.range(0..5).map(|made| made.unwrap().puzzle().to_string()).collect();
    let mut rows: Vec<&str> =
        lines.iter().flat_map(|line| (0..9).map(|row| &line[9 * row..][..9])).collect();
    rows.remove(13);
    let bad = "line 10: 8 rows, expected 9";
    assert_reads(rows.join("\n"), &[&lines[0], bad, &lines[2], &lines[3], &lines[4]]);
}
