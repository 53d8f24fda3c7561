//! The line form, validation and the table of combinations.

use super::kakuro;
use crate::{Cell, ErrorKind, Kakuro, Puzzle};

#[test]
fn the_line_form_is_written_as_it_is_read() {
    for line in [r"# 3\ 4\ / \3 . . / \4 . .", r"# 17\ # / \16 9 . / # . .", r"\5 .", ". . 3"] {
        assert_eq!(kakuro(line).to_string(), line);
    }
}

#[test]
fn rows_may_stand_on_lines_of_their_own() {
    let lines = "\n #  3\\ 4\\\r\n\\3\t. . /\n\n\\4 . .\n";
    assert_eq!(kakuro(lines), kakuro(r"# 3\ 4\ / \3 . . / \4 . ."));
}

#[test]
fn each_fault_names_its_cell_and_column() {
    let faults = [
        (r"# 3\ 4\ / \3 . x / \4 . .", 16, r#"found "x", expected"#),
        (r"# 3\ 4\ / \3 . 0 / \4 . .", 16, r#"found "0", expected"#),
        (r"# +3\ 4\ / \3 . . / \4 . .", 3, r#"found "+3\", expected"#),
        (r"\99999999999 .", 1, r#"found "\99999999999", expected"#),
        (r"# 3\ 4\ / \2 . . / \5 . .", 11, "the clue 2 in r2c1 is impossible"),
        (r"# 3\ 18\ / \3 . . / \4 . .", 6, "from r2c3 has 2 cells and makes 3 to 17"),
        (r"\259 . .", 1, "the clue 259 in r1c1 is impossible"),
        (r"\0 .", 1, "has 1 cell and makes 1 to 9"),
        (r"# . . . . . . . . . .", 3, "the across run from r1c2 has more than nine cells"),
        (r"5\ 3\ 4\ / \3 . . / \4 . .", 1, "the down clue 5 in r1c1 has no run"),
        (r"# 3\ 4\7 / . . . / \4 . .", 6, "the across clue 7 in r1c3 has no run"),
        (r"# 3\ 4\ / \3 . / \4 . .", 14, "row 2 has 2 cells where row 1 has 3, so r2c3 is missing"),
        (r"# 3\ 4\ / \3 . . . / \4 . .", 18, "r2c4 is one too many"),
        (r"# 3\ 4\ / / \3 . .", 6, "row 2 has 0 cells"),
        (r"# 3\ 4\ / \3 . . / \5 . .", 14, "from r2c2: its across clues add up to 8 and its down"),
        (r"# 1\ # 2\ / \2 . \1 .", 16, "the totals differ in the white area from r2c2"),
        (r"# # / # #", 1, "no white cell"),
        ("", 1, "no white cell"),
    ];
    for (line, column, message) in faults {
        let error = line.parse::<Kakuro>().unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Invalid, "{line}");
        assert!(error.message().contains(message), "{line}: {error}");
        assert_eq!(error.location().and_then(|at| at.column()), Some(column), "{line}: {error}");
    }
}

#[test]
fn a_fault_in_a_later_line_names_that_line() {
    let error = "# 3\\ 4\\\n\\3 . .\n\\4 . é".parse::<Kakuro>().unwrap_err();
    assert!(error.to_string().starts_with("line 3, column 6: found \"é\""), "{error}");
}

#[test]
fn a_side_may_have_200_cells_and_no_more() {
    assert_eq!(kakuro(&vec!["# ."; 100].join(" ")).grid().cols(), 200);
    for line in [vec!["# ."; 101].join(" "), vec!["# / ."; 101].join(" / ")] {
        assert_eq!(line.parse::<Kakuro>().unwrap_err().kind(), ErrorKind::Limit);
    }
}

#[test]
fn a_cell_has_its_two_runs_with_the_sums_that_are_written() {
    let puzzle = kakuro(r"# 4\ # # # # # # # # / # . . . . . . . . .");
    let runs = |cell| -> Vec<_> {
        puzzle.regions_of(cell).map(|run| (run.cells().len(), run.sum())).collect()
    };
    assert_eq!(runs(Cell::new(1, 1)), [(9, None), (1, Some(4))]);
    assert_eq!(runs(Cell::new(0, 1)), []);
    assert_eq!(runs(Cell::new(7, 1)), []);
}

#[test]
fn every_set_of_digits_is_the_combination_of_one_clue() {
    let mut count = 0;
    for (sum, length) in (0..300).flat_map(|sum| (0..12).map(move |length| (sum, length))) {
        let sets: Vec<_> = Kakuro::combinations(sum, length).collect();
        assert!(sets.is_sorted_by(|first, second| first.to_string() < second.to_string()));
        for set in &sets {
            assert_eq!(set.len(), length);
            assert_eq!(set.iter().map(|digit| u32::from(digit.get())).sum::<u32>(), sum);
        }
        count += sets.len();
    }
    assert_eq!(count, 511);
}
