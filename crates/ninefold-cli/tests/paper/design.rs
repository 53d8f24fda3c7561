//! Variants, lessons, ramps and symbols in books; worksheets and newspapers.

use std::collections::HashSet;

use crate::Workspace;
use crate::reader::{self, RenderedPage};

const BOOK: &str = "ninefold book --seed 7 -o book.pdf --list list.jsonl";

fn text_of(workspace: &Workspace, options: &str) -> String {
    workspace
        .run(&format!("pdftotext {options} -"))
        .stdout
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

/// The digits and the sums in a killer's line form, each with its cell and whether it is a sum.
fn numbers_of(line: &str) -> Vec<(usize, &str, bool)> {
    let givens =
        line[..81].match_indices(char::is_numeric).map(|(cell, digit)| (cell, digit, false));
    let sums = line.split("+cage~").skip(1).map(|cage| {
        let (sum, cells) = cage.split_once('~').unwrap();
        let [row, col] = [1, 3].map(|at| usize::from(cells.as_bytes()[at] - b'1'));
        (row * 9 + col, sum, true)
    });
    let mut numbers: Vec<_> = givens.chain(sums).collect();
    numbers.sort_unstable();
    numbers
}

#[test]
fn each_cage_has_its_sum_in_its_first_cell() {
    if !reader::is_installed() {
        return;
    }
    for theme in ["plain", "classic", "modern", "children --large-print"] {
        let workspace = Workspace::new();
        workspace.run(&format!(
            "{BOOK} --section killer:beginner:1 --section killer:hard:1 --theme {theme}"
        ));
        for record in workspace.records("list.jsonl") {
            let expected = numbers_of(record["puzzle"].as_str().unwrap());
            let page = RenderedPage::read(&workspace, "book.pdf", record["page"].as_u64().unwrap());
            let frame = page.grid_under("Puzzle", record["number"].as_u64().unwrap());
            assert_eq!(page.words_by_cell(&frame, 9), expected, "{theme}");
        }
    }
}

#[test]
fn a_book_teaches_the_rules_and_the_techniques_that_it_needs() {
    if !reader::is_installed() {
        return;
    }
    let workspace = Workspace::new();
    let sections =
        "--section killer:easy:2:6 --section kakuro:easy:1:7x7 --section kakuro:easy:1:8x8";
    workspace.run(&format!("{BOOK} {sections} --teach --combinations"));
    let text = text_of(&workspace, "book.pdf");
    for part in [
        "How to play Killer Sudoku 6×6",
        "dashed cage",
        "A first step",
        "Clue digits",
        "Unique combination",
        "123456789",
    ] {
        assert!(text.contains(part), "{part}");
    }
    // Once in the contents.
    assert_eq!(text.matches("How to play Kakuro").count(), 2);
    assert!(!text.contains("X-wing"));

    workspace.run(&format!(
        "{BOOK} {sections} --teach --combinations --lang ru --theme children --cover cover.pdf"
    ));
    let text = text_of(&workspace, "book.pdf") + &text_of(&workspace, "cover.pdf");
    let is_english = |word: &&str| word.chars().filter(char::is_ascii_alphabetic).count() > 2;
    assert_eq!(text.split(' ').find(is_english), None);
}

#[test]
fn a_ramp_rises_evenly() {
    let workspace = Workspace::new();
    workspace.run(&format!("{BOOK} --section sudoku:hard:60 --ramp"));
    let efforts: Vec<f64> =
        workspace.records("list.jsonl").iter().map(|it| it["effort"].as_f64().unwrap()).collect();
    assert!(efforts.len() == 60 && efforts.is_sorted());
    let rise = efforts[59] - efforts[0];
    for (step, effort) in efforts.iter().enumerate() {
        let even = efforts[0] + rise * step as f64 / 59.0;
        assert!((effort - even).abs() < rise * 0.15, "{efforts:?}");
    }
}

#[test]
fn a_ramp_repeats_no_solution_while_the_size_has_enough() {
    let workspace = Workspace::new();
    let notes = workspace
        .run(&format!("{BOOK} --section sudoku:easy:120:4 --section sudoku:easy:120:4 --ramp"))
        .stderr;
    let solutions: HashSet<String> =
        workspace.records("list.jsonl").iter().map(|it| it["solution"].to_string()).collect();
    assert_eq!((solutions.len(), notes.as_str()), (240, ""));
}

#[test]
fn symbols_stand_for_the_digits_where_their_values_do_not_matter() {
    let workspace = Workspace::new();
    for (symbols, shown) in [("letters", "ABCC"), ("мыло", "мылл"), ("shapes", "")] {
        workspace.run(&format!("ninefold print .1.....23.....3. --symbols {symbols} -o grid.svg"));
        let svg = workspace.text("grid.svg");
        let texts = svg
            .split("</text>")
            .filter_map(|part| part.rsplit_once('>'))
            .map(|(_, text)| text.trim());
        assert!(texts.collect::<String>().starts_with(shown) && !svg.contains(">3<"), "{svg}");
    }
    workspace.assert_refused(
        &format!("{BOOK} --section killer:easy:1 --symbols shapes"),
        2,
        "need the values",
    );
    workspace.assert_refused(&format!("{BOOK} --symbols STAR"), 2, "has 4 letters");
    let note = workspace.run("ninefold print .1.....23.....3. --alphabet a-p -o grid.svg").stderr;
    assert!(note.contains("only the input"), "{note}");
}

#[test]
fn a_worksheet_states_the_rule_and_has_its_answers_apart() {
    if !reader::is_installed() {
        return;
    }
    let workspace = Workspace::new();
    workspace.run("ninefold generate -n 2 --size 6 --seed 7 -o class.txt");
    workspace.run("ninefold print class.txt --worksheet -o class.pdf");
    let [front, back] =
        ["-l 1", "-f 2"].map(|pages| text_of(&workspace, &format!("{pages} class.pdf")));
    assert!(
        ["Name", "Date", "each row", "Puzzle 2"].iter().all(|it| front.contains(it))
            && !front.contains("Solution"),
        "{front}"
    );
    assert!(back.contains("Solution 2") && !back.contains("Name"), "{back}");
}

#[test]
fn a_newspaper_has_the_given_width_a_caption_and_the_previous_solution() {
    if !reader::is_installed() {
        return;
    }
    let workspace = Workspace::new();
    workspace
        .write("week.csv", "day,puzzle\n<b>{day},.1.....23.....3.\nTuesday,.2.....13.....3.\n");
    let call = "ninefold print week.csv --newspaper --width 2in";
    workspace.run(&format!("{call} --caption 'Puzzle {{number}} {{day}}' -o 'day-{{n}}.pdf'"));
    assert!(text_of(&workspace, "day-1.pdf").contains("Puzzle 1 <b>{day}"));
    let page = RenderedPage::read(&workspace, "day-2.pdf", 1);
    let frame = page.grid_under("Puzzle", 2);
    assert_eq!(page.cells(&frame, 4, 4).concat(), ".2.....13.....3.");
    // Half of the border's line lies outside.
    assert!((144.0..146.5).contains(&frame.width()), "{}", frame.width());
    let is_beside =
        |(text, edges): &(&str, [f32; 4])| edges[0] > 150.0 && text.parse::<u32>().is_ok();
    let mut small: Vec<_> = page.words().filter(is_beside).collect();
    small.sort_by_key(|(_, edges)| (((edges[1] + edges[3]) / 2.0).round() as u32, edges[0] as u32));
    let solution = workspace.run("ninefold solve .1.....23.....3.").stdout;
    assert_eq!(small.into_iter().map(|(text, _)| text).collect::<String>(), solution.trim());
    workspace.assert_refused(
        &format!("{call} --caption {{date}} -o week.pdf"),
        2,
        "no field \"date\"",
    );
    workspace.assert_refused(
        "ninefold print week.csv --newspaper --width 5mm -o week.pdf",
        2,
        "needs a width",
    );
}

#[test]
fn a_picture_can_have_a_dark_ground_or_none() {
    let workspace = Workspace::new();
    let svg = |background: &str| {
        workspace
            .run(&format!("ninefold print .1.....23.....3. --background {background} -o grid.svg"));
        workspace.text("grid.svg")
    };
    let [white, dark, transparent] = ["white", "dark", "transparent"].map(svg);
    let grounds = [&white, &dark, &transparent].map(|svg| svg.to_lowercase().contains("#fff"));
    assert_eq!(grounds, [true, false, false]);
    assert!(transparent.len() < white.len() && dark != transparent);
}
