use std::collections::{HashMap, HashSet};

use ninefold::{AnyPuzzle, Kind, Puzzle, Solver};
use serde_json::Value;

use crate::Workspace;
use crate::reader::{self, RenderedPage};

const SMALL: &str = "ninefold book --seed 7 --section sudoku:easy:3 -o book.pdf";

fn distinct(records: &[Value], field: &str) -> usize {
    records.iter().map(|record| record[field].as_str().unwrap()).collect::<HashSet<_>>().len()
}

fn line_form(kind: Kind, cells: &[String], cols: usize) -> String {
    if kind == Kind::Sudoku {
        return cells.concat();
    }
    cells.chunks(cols).map(|row| row.join(" ")).collect::<Vec<_>>().join(" / ")
}

/// Reads every puzzle off its page, follows its pointer, and reads the answer there.
fn assert_reads_back(options: &str, count: usize) {
    let workspace = Workspace::new();
    workspace.run(&format!("ninefold book --seed 7 -o book.pdf --list list.jsonl {options}"));
    let records = workspace.records("list.jsonl");
    assert_eq!(records.len(), count);
    let mut pages = HashMap::new();
    for record in records {
        let listed: AnyPuzzle = record["puzzle"].as_str().unwrap().parse().unwrap();
        let (kind, rows, cols) = (listed.kind(), listed.grid().rows(), listed.grid().cols());
        let [number, at] = ["number", "page"].map(|field| record[field].as_u64().unwrap());

        let page =
            pages.entry(at).or_insert_with(|| RenderedPage::read(&workspace, "book.pdf", at));
        assert_eq!(page.folio(), at.to_string());
        let frame = page.grid_under("Puzzle", number);
        let puzzle = page.cells(&frame, rows, cols);
        assert_eq!(line_form(kind, &puzzle, cols), listed.to_string(), "puzzle {number}");

        let at = page.pointer_under(&frame);
        let page =
            pages.entry(at).or_insert_with(|| RenderedPage::read(&workspace, "book.pdf", at));
        let mut answer = page.cells(&page.grid_under("Solution", number), rows, cols);
        // The key leaves the sums out.
        for (cell, given) in answer.iter_mut().zip(puzzle).filter(|(cell, _)| *cell == "#") {
            *cell = given;
        }
        let solution = Solver::default().solve(&listed).unwrap().to_string();
        assert_eq!(line_form(kind, &answer, cols), solution, "answer {number}");
    }
}

#[test]
fn the_pages_hold_the_listed_puzzles_and_point_to_their_solutions() {
    if reader::is_installed() {
        let sudokus =
            "--section sudoku:medium:14 --section sudoku:easy:2:6 --section sudoku:easy:1:16";
        let kakuros = "--section kakuro:medium:3 --section kakuro:easy:1:14x9";
        assert_reads_back(&format!("{sudokus} {kakuros} --page 6x9in --first-number 95"), 21);
        assert_reads_back("--section sudoku:hard:5 --section kakuro:easy:1 --large-print", 6);
        assert_reads_back(
            "--section sudoku:easy:13 --theme modern --per-page 12 --solutions-per-page 9",
            13,
        );
        assert_reads_back(
            "--section sudoku:easy:2 --section kakuro:easy:1 --theme classic --teach",
            3,
        );
    }
}

#[test]
fn the_file_is_sound_with_exact_pages_and_all_fonts_embedded() {
    if !reader::is_installed() {
        return;
    }
    let workspace = Workspace::new();
    workspace.run(&format!("{SMALL} --page 6x9in --bookmarks"));
    workspace.run("qpdf --check book.pdf");
    let fonts = workspace.run("pdffonts book.pdf").stdout;
    assert_eq!(fonts.lines().count(), 4, "{fonts}");
    assert!(fonts.lines().skip(2).all(|font| font.contains("yes yes yes")), "{fonts}");
    assert!(workspace.run("pdfinfo book.pdf").stdout.contains("432 x 648 pts"));

    let outline =
        |workspace: &Workspace| workspace.run("qpdf --json --json-key=outlines book.pdf").stdout;
    assert!(outline(&workspace).contains("Sudoku · Easy"));
    workspace.run(SMALL);
    assert!(!outline(&workspace).contains("title"));
}

#[test]
fn the_users_words_come_out_as_they_went_in() {
    if !reader::is_installed() {
        return;
    }
    let workspace = Workspace::new();
    workspace.write("front.txt", "© 2026 (all) \\rights\\ reserved\n");
    workspace.write("de.txt", "puzzle = Rätsel Nr. {number}\n");
    let words = r#"--title '<b>&" Ωж' --author 'Čí )Tj' --front-matter front.txt --strings de.txt"#;
    assert!(
        workspace.run(&format!("{SMALL} {words}")).stderr.contains("stay in English: sudoku, ")
    );
    let text = workspace.run("pdftotext book.pdf -").stdout;
    for line in [r#"<b>&" Ωж"#, "Čí )Tj", r"© 2026 (all) \rights\ reserved", "Rätsel Nr. 3"] {
        assert!(text.contains(line), "{line} is not in {text}");
    }
    assert!(workspace.run("pdfinfo book.pdf").stdout.contains(r#"<b>&" Ωж"#));
}

#[test]
fn a_book_is_set_in_its_language_but_for_the_users_strings() {
    if !reader::is_installed() {
        return;
    }
    let workspace = Workspace::new();
    workspace.write("own.txt", "puzzle = Задача {number}\n");
    assert!(
        !workspace.run(&format!("{SMALL} --lang ru --strings own.txt")).stderr.contains("English")
    );
    let text = workspace.run("pdftotext book.pdf -").stdout;
    assert!(["Задача 3", "Содержание", "с решениями"].iter().all(|words| text.contains(words)));
    assert!(!text.contains(|letter: char| letter.is_ascii_alphabetic()), "{text}");
}

#[test]
fn a_seed_gives_the_same_bytes_on_any_number_of_threads() {
    let workspace = Workspace::new();
    let sections = "--section sudoku:medium:70 --section sudoku:easy:150:4 --section kakuro:easy:3";
    let book = |options: &str| {
        workspace.run(&format!("ninefold book {sections} -o book.pdf {options}"));
        workspace.read("book.pdf")
    };
    let first = book("--seed 7 --threads 1");
    assert!(first == book("--seed 7 --threads 3"));
    assert!(first != book("--seed 8"));
}

#[test]
fn a_section_runs_from_easier_to_harder_and_a_second_one_repeats_nothing() {
    let workspace = Workspace::new();
    let sections = "--section sudoku:1.5..3.4:15 --section sudoku:1.5..3.4:15";
    workspace.run(&format!("ninefold book --seed 7 {sections} -o book.pdf --list list.jsonl"));
    let records = workspace.records("list.jsonl");
    assert_eq!(distinct(&records, "solution"), 30);
    for section in records.chunks(15) {
        let ratings: Vec<f64> = section.iter().map(|it| it["rating"].as_f64().unwrap()).collect();
        assert!(ratings.is_sorted() && ratings[0] < ratings[14], "{ratings:?}");
    }
}

#[test]
fn solutions_repeat_only_once_all_of_their_size_are_used() {
    let workspace = Workspace::new();
    for count in [288, 300] {
        let section = format!("--section sudoku:easy:{count}:4");
        let outcome =
            workspace.run(&format!("ninefold book --seed 7 {section} -o b.pdf --list l.jsonl"));
        let records = workspace.records("l.jsonl");
        assert_eq!((distinct(&records, "puzzle"), distinct(&records, "solution")), (count, 288));
        assert_eq!(outcome.stderr.contains("too few different solutions"), count > 288);
    }
}

#[test]
fn a_second_volume_shares_no_puzzle_and_goes_on_counting() {
    let workspace = Workspace::new();
    workspace.run(&format!("{SMALL} --list one.jsonl"));
    workspace.run(&format!("{SMALL} --list two.jsonl --exclude one.jsonl --first-number 4"));
    let both = [workspace.records("one.jsonl"), workspace.records("two.jsonl")].concat();
    assert_eq!(distinct(&both, "puzzle"), 6);
    assert!(both.iter().map(|record| record["number"].as_u64().unwrap()).eq(1..=6));
}

#[test]
fn own_puzzles_are_sorted_into_sections_and_keep_their_fields() {
    let workspace = Workspace::new();
    let [hard, easy] = ["hard", "easy"]
        .map(|level| workspace.run(&format!("ninefold generate --seed 7 --level {level}")).stdout);
    workspace.write("own.csv", &format!("id,puzzle\nh,{hard}e,{easy}again,{hard}"));
    let outcome = workspace.run("ninefold book --puzzles own.csv -o book.pdf --list list.jsonl");
    assert!(outcome.stderr.contains("line 4: left out, since it repeats own.csv, line 2"));
    let records = workspace.records("list.jsonl");
    assert!(records.iter().map(|record| record["id"].as_str().unwrap()).eq(["e", "h"]));
}

#[test]
fn own_puzzles_without_exactly_one_solution_are_refused_by_their_lines() {
    let workspace = Workspace::new();
    workspace.write("own.txt", ".1.....23.....3.\n1...............\n11..............\n");
    for line in ["own.txt, line 2: ", "own.txt, line 3: "] {
        workspace.assert_refused(
            "ninefold book --puzzles own.txt -o book.pdf --list list.csv",
            1,
            line,
        );
    }
}

#[test]
fn a_wrong_call_names_its_cause_and_leaves_the_old_book() {
    let workspace = Workspace::new();
    workspace.write("book.pdf", "old");
    workspace.write("text.txt", "puzle = x");
    for (options, cause) in [
        ("--section sudoku:easy", "expected KIND:LEVEL:COUNT"),
        ("--section sudoku:easy:0", "not a count"),
        ("--section sudoku:easy:9998", "limit for a book is 10000"),
        ("--section kakuro:easy:601:50x50", "limit for a book is 1500000 cells of Kakuro"),
        ("--section sudoku:tough:1", "unknown level"),
        ("--section kakuro:2.0..3.0:1", "is for Sudoku"),
        ("--section kakuro:easy:1:15x15 --page a5 --large-print", "would do"),
        ("--page 6x9", "not a page size"),
        ("--per-page 3", "1, 2, 4, 6, 9 or 12"),
        ("--title 数独", "'数' (U+6570)"),
        ("--font text.txt", "not a TrueType or OpenType font"),
        ("--strings text.txt", "line 1: unknown name"),
        ("--front-matter missing.txt", "cannot read missing.txt"),
        ("--list book.pdf", "would replace"),
    ] {
        workspace.assert_refused(&format!("{SMALL} {options}"), 2, cause);
    }
    assert_eq!(workspace.text("book.pdf"), "old");
}
