//! JSON and CSV records, and lines with further columns.

use super::*;
use crate::format::Field;
use crate::{Cell, Digit};

fn shown(fields: &[Field]) -> Vec<String> {
    let sign = |field: &Field| if field.is_json() { ":" } else { "=" };
    fields.iter().map(|field| format!("{}{}{}", field.name(), sign(field), field.text())).collect()
}

#[test]
fn a_header_is_no_row_of_a_grid_however_many_names_it_has() {
    for count in 1..20 {
        let words: Vec<String> = (0..count).map(|index| format!("note_{index}")).collect();
        let numbers: Vec<String> = (1..=count).map(|number| number.to_string()).collect();
        for names in [words, numbers] {
            let table = format!("puzzle,{}\n{PUZZLE}{}\n", names.join(","), ",x".repeat(count));
            assert!(record(&table).fields().iter().map(|field| field.name()).eq(&names), "{table}");
        }
    }
}

#[test]
fn json_fields_pass_through_exactly() {
    let json = format!(
        "{{\"z\": 12345678901234567890123, \"Puzzle\": \"{PUZZLE}\",\n \"a\": {{\"b c\": [1.50, \"\\\" \"]}}, \"t\": \"\\u00e9\"}}"
    );
    assert_eq!(
        shown(record(&json).fields()),
        ["z:12345678901234567890123", r#"a:{"b c":[1.50,"\" "]}"#, "t=é"]
    );
}

#[test]
fn json_comes_in_many_shapes() {
    let object = format!(r#"{{"puzzle": "{PUZZLE}"}}"#);
    let ipuz = sample("sample.ipuz");
    let rows = &ipuz[ipuz.find("[\n").unwrap()..ipuz.find(",\n  \"solution").unwrap()];
    let flat = format!("[{}]", rows.replace(['[', ']'], ""));
    let strings = format!("{:?}", sample("plain.sdk").lines().collect::<Vec<_>>());
    for item in [&object, &format!("\"{PUZZLE}\""), rows, &flat, &strings, &ipuz] {
        assert_reads(format!("[{item},{item}]"), &[PUZZLE; 2]);
        assert_reads(format!("[\n {item},\n {item}\n]\n[]"), &[PUZZLE; 2]);
        assert_reads(format!("{item}\n{item}"), &[PUZZLE; 2]);
        assert_reads(format!(r#"{{"count": 2, "puzzles": [{item}, {item}]}}"#), &[PUZZLE; 2]);
    }
    assert_reads(format!(r#"{{"solution": "{SOLUTION}", "board": {rows}}}"#), &[PUZZLE]);
    assert_reads(format!(r#"{{"puzzle": {:?}}}"#, sample("plain.sdk")), &[PUZZLE]);
    assert_reads(rows.replace(',', ""), &[PUZZLE]);
}

#[test]
fn a_broken_json_record_costs_no_other() {
    let good = format!(r#"{{"id": [1], "puzzle": "{PUZZLE}"}}"#);
    for cut in 1..good.len() {
        assert_reads(format!("{good}\n{}\n{good}\n", &good[..cut]), &[PUZZLE, "line 2", PUZZLE]);
    }
    assert_reads(format!("{good}\noops\n{good}"), &[PUZZLE, "line 2", PUZZLE]);
    assert_reads(
        format!("[{good}, 7, null, {{\"puzzle\" 1}}, {good}]"),
        &[PUZZLE, "1 cell", "empty", "the rest is not read"],
    );
    assert_reads(format!("[{good},\n"), &[PUZZLE, "never closed"]);
    assert_reads(good.replacen('8', "?", 1), &["line 1, column 27: found \"?\""]);
}

#[test]
fn an_unreadable_record_keeps_its_fields() {
    let json = r#"{"id": 7, "puzzle": null, "status": "invalid"}"#;
    for (input, id) in [(json, "id:7"), ("id,puzzle,status\n7,,invalid\n", "id=7")] {
        let bad =
            Reader::new(input.as_bytes(), ReadOptions::default()).next().unwrap().unwrap_err();
        assert_eq!(shown(bad.fields()), [id, "status=invalid"]);
        assert_eq!(bad.error().message(), "the field \"puzzle\" is empty");
    }
}

#[test]
fn csv_fields_pass_through() {
    let table = format!("note,puzzle,sum,quote,\n\"a, \"\"b\"\"\n\nc\",{PUZZLE},'=1+1,'tis,\n");
    assert_eq!(shown(record(&table).fields()), ["note=a, \"b\"\n\nc", "sum==1+1", "quote='tis"]);
    assert_eq!(
        shown(record(&format!("7,{PUZZLE},hard")).fields()),
        ["column_1=7", "column_3=hard"]
    );
}

#[test]
fn the_column_is_found_or_named() {
    assert_reads(format!("Lösung;Rätsel\n{SOLUTION};{PUZZLE}\n"), &[PUZZLE]);
    assert_reads(format!("{SOLUTION},{PUZZLE}\n"), &[PUZZLE]);
    let table = format!("a,b\n{PUZZLE},{SMALL}\n");
    assert_reads(&table, &["see the option column"]);
    let named = |column| read_with(table.as_bytes(), ReadOptions::default().column(column));
    assert_eq!([named("B"), named("2"), named("a")], [[SMALL], [SMALL], [PUZZLE]]);
    assert_eq!(named("c"), ["line 1: no field is called \"c\"; found \"a\" and \"b\""]);
}

#[test]
fn a_damaged_puzzle_never_gives_way_to_its_solution() {
    let zeros = PUZZLE.replace('.', "0");
    let damaged = [
        ("8.00607E+77", "spreadsheet has turned"),
        ("8.00607E77", "spreadsheet has turned"),
        (&zeros[3..], "leading zeros"),
        (&PUZZLE[1..], "80 cells, expected 81"),
    ];
    for (puzzle, cause) in damaged {
        assert_reads(format!("quizzes,solutions\n{puzzle},{SOLUTION}\n"), &[cause]);
        assert_reads(format!("{puzzle},{SOLUTION}\n"), &[cause]);
        assert_reads(format!("{puzzle} {SOLUTION}\n"), &[cause]);
    }
    assert_reads(format!("id,puzzle,solution\n{PUZZLE},{SOLUTION}\n"), &["2 fields, expected 3"]);
}

#[test]
fn a_broken_row_costs_no_other() {
    assert_reads(format!("id,puzzle\njunk\n2,{PUZZLE}\n"), &["line 2", PUZZLE]);
    assert_reads(format!("a,b,puzzle\n\0\n{SMALL},1,{PUZZLE}\n"), &["binary", PUZZLE]);
    let table =
        format!("id,puzzle\n1,{PUZZLE}\n\"2,{PUZZLE}\n3,{PUZZLE}\njunk\nid,puzzle\n#4,{PUZZLE}\n");
    assert_reads(table, &[PUZZLE, "line 3: a quote", PUZZLE, "line 5", PUZZLE]);
}

#[test]
fn the_steps_of_an_explanation_are_one_record() {
    let row = |step| format!("{PUZZLE},unique,{step},last-cell,Text.,r1c1=9,\n");
    let header = "puzzle,status,step,step_technique,text,place,eliminate\n";
    assert_reads([header, &row(1), &row(2), &row(1), &row(2)].concat(), &[PUZZLE; 2]);
    let table = [header, &row(1), &row(2)].concat();
    let columns = &["step", "step_technique", "text", "place", "eliminate"];
    let mut reader = Reader::new(table.as_bytes(), ReadOptions::default().own_output(&[], columns));
    assert_eq!(shown(reader.next().unwrap().unwrap().fields()), ["status=unique"]);
}

#[test]
fn entries_and_marks_come_from_their_fields() {
    let marks = format!(". . 34{}", " .".repeat(13));
    let game = record(&format!("puzzle,entries,marks\n{SMALL},2...............,{marks}\n"));
    assert_eq!(game.position().entry(Cell::new(0, 0)), Digit::new(2));
    assert_eq!(game.position().marks_line(), marks);
    assert!(game.fields().is_empty());

    let table = format!("puzzle,answer\n{PUZZLE},{SOLUTION}\n");
    let mut reader = Reader::new(table.as_bytes(), ReadOptions::default().entries_column("answer"));
    assert_eq!(reader.next().unwrap().unwrap().position().current().to_string(), SOLUTION);
}

#[test]
fn a_line_may_have_notes_and_separators() {
    let each = |joint| PUZZLE.chars().map(String::from).collect::<Vec<_>>().join(joint);
    let rows: Vec<String> = sample("plain.sdk").lines().map(String::from).collect();
    let lines = [
        format!("{PUZZLE}\t2.6\t1.2\t1.2\thard"),
        format!("{PUZZLE}:1:{SOLUTION}"),
        format!("{PUZZLE}\nNumber of Givens: 26\nDifficulty: Easy\n"),
        format!("Puzzle 12: {PUZZLE} ED=9.8/2.9/2.9, see https://example.com/"),
        format!("1234567890123456 `{PUZZLE}`"),
        format!("https://example.com/play?grid={PUZZLE}&x=1"),
        PUZZLE.replace('.', " "),
        each(" "),
        each(",").replace('.', ""),
        rows.join(" "),
        rows.join("/"),
    ];
    for line in lines {
        assert_reads(line, &[PUZZLE]);
    }
    assert_reads(format!("{SMALL}\t1.0\t1.0\t1.0\teasy\n"), &[SMALL]);
}

#[test]
fn a_first_row_whose_id_starts_with_a_hash_is_no_comment() {
    let table = format!("id,puzzle\n# a comment, with a comma\n#1,{PUZZLE}\n#2,{SMALL}\n");
    assert_eq!(read(table), [PUZZLE, SMALL]);
}

#[test]
fn a_rounded_number_is_named_however_it_is_written() {
    for number in ["4,3E+80", "4,03E+80", "4,30000800E+080"] {
        let inputs = [
            number.to_owned(),
            format!("{number};{SOLUTION}"),
            format!("{number}\t{SOLUTION}"),
            format!("7;{number};9,3E+80"),
            format!("7,\"{number}\",{SOLUTION}"),
            format!("Rätsel;Lösung\n{number};9,3E+80"),
        ];
        for input in inputs {
            assert_reads(input, &[&format!("into the number \"{number}\",")]);
        }
    }
    let written_out = format!("{:0<81}", "430008007005061");
    assert_reads(format!("id,puzzle\n1,{written_out}"), &["into the number \"430008007005061000"]);
    let first_row = format!("{:0<81}", "123456789");
    assert_reads(format!("id,puzzle\n1,{first_row}"), &["123456789....."]);
    assert_reads(format!("{PUZZLE};9,3E+80"), &[PUZZLE]);
}

#[test]
fn a_second_puzzle_on_a_line_is_never_lost() {
    let other: String = PUZZLE.chars().rev().collect();
    let link = "https://puzz.link/p?sudoku/4/4/h1j23k3g";
    let puzzles = [PUZZLE, &other, SMALL, "2x2:1f2_3e3a", link];
    for (first, second) in puzzles.iter().flat_map(|first| puzzles.map(|second| (*first, second))) {
        for joint in [" ", "\t", ", ", ";", " easy "].iter().filter(|_| first != second) {
            assert_reads(format!("{first}{joint}{second}"), &["a second puzzle"]);
        }
    }
    assert_reads(format!("{PUZZLE} {SOLUTION} {other}"), &["line 1, column 165: found a second"]);
    assert_reads(format!("{PUZZLE} {}", &other[1..]), &["a second puzzle"]);
    assert_reads(format!("{KAKURO}\t{}", KAKURO.replace('4', "5")), &["a second puzzle"]);

    assert_reads(format!("{PUZZLE} ................ 12"), &[PUZZLE]);
    let later = PUZZLE.replacen('.', "9", 1);
    for joint in [" ", "\t", ","] {
        assert_reads([PUZZLE, &later, SOLUTION].join(joint), &[PUZZLE]);
        assert_reads([SOLUTION, PUZZLE].join(joint), &[PUZZLE]);
    }
}

#[test]
fn columns_without_a_header_go_by_number() {
    let named =
        |line: &str, column| read_with(line.as_bytes(), ReadOptions::default().column(column));
    for joint in [",", ";", "\t", "|", " ", "   "] {
        let line = ["7", PUZZLE, SMALL].join(joint);
        assert_eq!([named(&line, "2"), named(&line, "column_3")], [[PUZZLE], [SMALL]]);
        assert_eq!(
            named(&line, "1"),
            ["line 1: 1 cell, expected 81; that is in the field \"column_1\""]
        );
        for wrong in ["puzzle", "0", "4"] {
            let message = format!(
                "line 1: there is no column \"{wrong}\"; without a header, columns go by number, \
                 and this line has 3"
            );
            assert_eq!(named(&line, wrong), [message]);
        }
    }
    for line in [PUZZLE, KAKURO] {
        assert_eq!([named(line, "1"), named(&format!("mine\n{line}"), "mine")], [[line], [line]]);
        assert!(named(line, "2")[0].contains("this line has 1"));
    }
    let line = format!("{PUZZLE}\n{PUZZLE}\n");
    let found = named(&line, "2");
    assert!(found[1].contains("line 2: there is no column"), "{found:?}");

    let line = format!("2...............,{SMALL}");
    let mut reader = Reader::new(line.as_bytes(), ReadOptions::default().entries_column("1"));
    assert_eq!(
        reader.next().unwrap().unwrap().position().current().to_string(),
        "21.....23.....3."
    );
}

#[test]
fn a_row_with_short_fields_before_its_puzzle_is_no_header() {
    let row = format!("-3,7,x,7,x,0,1,2,3,true,{PUZZLE}\n");
    assert_reads(row.repeat(3), &[PUZZLE; 3]);
}

#[test]
fn json_stays_json_under_any_title() {
    let killer = sample("sample.ipuz").replacen('{', r#"{"cages": [1],"#, 1);
    for title in ["Week 12, day 3", "Puzzle, hard", "My puzzles\n==========", "-----\n"] {
        let line = format!(r#"{{"id": 1, "puzzle": "{KAKURO}"}}"#).replace('\\', r"\\");
        assert_reads(format!("{title}\n{line}\n"), &[KAKURO]);
        assert_reads(format!("{title}\n{killer}"), &["the cage"]);
    }
}
