//! `.xlsx` and `.ods` files as input.

mod build;
mod limits;

use std::io::Write;

use tempfile::TempDir;

use self::build::*;
use crate::support::*;

const SAVED: &[u8] = include_bytes!("../../../../ninefold/tests/faults/sheet.xlsx");
const SAVED_PUZZLE: &str =
    "..1.......4..5.69...98.7......3.......4.....9.8...451..2..91..6..3....4.9.6.4..7.";
const NOTES: &str = "Puzzles for the club\n\nAuthor|Jane, 2024\nCount|=30";

/// A 9×9 puzzle with a cell for each digit.
fn grid(puzzle: &str) -> String {
    let cell = |&sign: &u8| if sign == b'.' { String::new() } else { format!("={}", sign as char) };
    let row = |row: &[u8]| row.iter().map(cell).collect::<Vec<_>>().join("|") + "\n";
    puzzle.as_bytes().chunks(9).map(row).collect()
}

#[test]
fn a_workbook_is_known_by_its_content() {
    let folder = TempDir::new().unwrap();
    let [xlsx, ods] = both(&[("Grid", &grid(SAVED_PUZZLE))]);
    for bytes in [SAVED, &xlsx, &ods] {
        std::fs::write(folder.path().join("download"), bytes).unwrap();
        assert_eq!(ninefold("convert download").inside(&folder).out(), lines(&[SAVED_PUZZLE]));
        assert_eq!(ninefold("convert").input(bytes).out(), lines(&[SAVED_PUZZLE]));
    }
}

#[test]
fn a_workbook_may_come_a_byte_at_a_time() {
    let mut child = ninefold("convert").command.spawn().unwrap();
    SAVED.chunks(1).for_each(|byte| child.stdin.as_mut().unwrap().write_all(byte).unwrap());
    assert_eq!(child.wait_with_output().unwrap().stdout, lines(&[SAVED_PUZZLE]).as_bytes());
}

#[test]
fn the_files_of_options_may_be_workbooks() {
    let first = ninefold("generate --seed 1").out();
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("used"), &both(&[("Used", &first)])[0]).unwrap();
    assert_ne!(ninefold("generate --seed 1 --exclude used").inside(&folder).out(), first);
}

#[test]
fn sheets_are_read_in_order_and_their_columns_pass_through() {
    let table = format!("id|puzzle|note\n=7|{PUZZLE}|a, \"b\" é");
    for bytes in both(&[("Z", &table), ("Empty", ""), ("A", KAKURO), ("M", &grid(SAVED_PUZZLE))]) {
        let records = ninefold("convert").input(bytes).records(0);
        let puzzles: Vec<_> = records.iter().map(|record| &record["puzzle"]).collect();
        assert_eq!(puzzles, [PUZZLE, KAKURO, SAVED_PUZZLE]);
        assert!(records[0]["id"] == "7" && records[0]["note"] == "a, \"b\" é", "{}", records[0]);
    }
}

#[test]
fn a_sheet_with_empty_rows_and_columns_is_read_as_its_csv() {
    let empty = ".".repeat(9);
    let at_b2: String = grid(PUZZLE).lines().map(|row| format!("|{row}\n")).collect();
    let sheets = [
        (grid(&format!("{empty}{}{empty}{}", &SOLUTION[9..36], &SOLUTION[45..])), 2),
        (format!("|||||||||\n{at_b2}"), 2),
        // Only .xlsx tells of an empty last row.
        (grid(&format!("{}{empty}", &SOLUTION[..72])), 1),
    ];
    for (sheet, kinds) in sheets {
        let csv = ninefold("convert").input(sheet.replace('|', ",").replace('=', "")).run();
        for bytes in both(&[("S", &sheet)]).into_iter().take(kinds) {
            let done = ninefold("convert").input(bytes).run();
            assert_eq!((done.status, &done.out), (csv.status, &csv.out));
            assert_eq!(done.err.replace(r#", sheet "S""#, ""), csv.err);
        }
    }
}

#[test]
fn an_empty_row_within_a_sheets_grid_is_a_row_without_clues() {
    let puzzle = format!("{}{}{}", &PUZZLE[..36], ".".repeat(9), &PUZZLE[45..]);
    for bytes in both(&[("S", &grid(&puzzle))]) {
        assert_eq!(ninefold("convert").input(bytes).out(), lines(&[&puzzle]));
    }
}

#[test]
fn a_message_names_the_sheet_and_the_row() {
    for bytes in both(&[("List", &format!("\n\n{PUZZLE}\n\n{}", &PUZZLE[1..]))]) {
        let done = ninefold("convert").input(bytes).run();
        assert_eq!((done.status, done.out), (2, lines(&[PUZZLE, "invalid"])), "{}", done.err);
        assert!(done.err.contains(r#"standard input, sheet "List", line 5"#), "{}", done.err);
    }
}

#[test]
fn notes_beside_puzzles_are_left_out_with_a_word() {
    for bytes in both(&[("Notes", NOTES), ("Puzzles", PUZZLE)]) {
        let done = ninefold("solve").input(bytes).run();
        assert_eq!((done.status, done.out), (0, lines(&[SOLUTION])));
        assert!(done.err.contains(r#"sheet "Notes": left out"#), "{}", done.err);
    }
}

#[test]
fn a_faulty_puzzle_is_not_taken_for_notes() {
    let short = format!("name|puzzle\nfirst|{}", &PUZZLE[1..]);
    for faulty in [&short, "name|puzzle\nfirst|=6.0012e80", &grid(&PUZZLE[..63])] {
        for bytes in both(&[("Good", PUZZLE), ("Faulty", faulty)]) {
            let done = ninefold("solve").input(bytes).run();
            assert_eq!(done.status, 2, "{faulty}");
            assert!(done.err.contains(r#"sheet "Faulty", line"#), "{}", done.err);
        }
    }
}

#[test]
fn a_workbook_without_puzzles_is_refused() {
    for (text, cause) in [("", "every sheet is empty"), (NOTES, r#"sheet "Only""#)] {
        for bytes in both(&[("Only", text)]) {
            let done = ninefold("solve").input(bytes).run();
            assert!(done.status == 2 && done.err.contains(cause), "{}", done.err);
        }
    }
}

#[test]
fn another_archive_is_refused() {
    let archive = zip(&[("puzzles.txt".into(), PUZZLE.into())]);
    ninefold("solve").input(archive).refused("no .xlsx or .ods workbook; unpack it");
}

#[test]
fn a_damaged_workbook_is_refused() {
    for length in [4, 100, SAVED.len() / 2] {
        ninefold("solve").input(&SAVED[..length]).refused("damaged workbook");
    }
    let mut flipped = SAVED.to_vec();
    flipped[100] ^= 0xff;
    let broken = [
        flipped,
        xlsx(&[("S", r#"<row><c t="s"><v>9</v></c></row>"#.into())]),
        xlsx(&[("S", r#"<row r="0"><c r="A0"/></row>"#.into())]),
        xlsx(&[("S", r#"<row r="99999999999999"><c r="ZZZZZZZZZZZZ1"/></row>"#.into())]),
        ods(&[("S", "<table:table-row>".into())]),
        ods(&[("S", ods_rows(1, &ods_rows(1, "")))]),
        ods(&[("S", ods_rows(0, &ods_text(1, "1")))]),
    ];
    for bytes in broken {
        ninefold("solve").input(bytes).refused("standard input: is a damaged or locked workbook");
    }
}
