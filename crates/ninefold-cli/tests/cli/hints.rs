//! How much a hint tells, and the effort of a puzzle.

use crate::support::*;

/// An X-wing is on the board, and no digit follows from it alone.
const MIDWAY: &str =
    "7823.46.1..9.16.4.614..2...9.1.25.6...86.912.4261.8...1952.738.8.79.3.1.2.3.819..";

#[test]
fn chosen_rules_show_their_step_even_if_no_digit_follows() {
    let hint = ninefold("hint --rules x-wing").arg(MIDWAY).out();
    assert!(hint.starts_with("x-wing: ") && hint.matches("x-wing").count() == 1, "{hint}");
}

#[test]
fn where_to_look_is_one_house_and_no_cell() {
    let medium = ninefold("generate -n 30 --seed 1 --level medium").out() + MIDWAY;
    for record in ninefold("hint --reveal where").input(medium).records(0) {
        let [step] = &record["steps"].as_array().unwrap()[..] else { panic!("{record}") };
        assert_eq!(
            [&step["houses"], &step["cells"]].map(|list| list.as_array().unwrap().len()),
            [1, 0]
        );
    }
}

#[test]
fn all_steps_come_a_line_each_up_to_the_limit() {
    for puzzle in [PUZZLE, KAKURO] {
        let all = ninefold("hint --all").arg(puzzle).out();
        let two = ninefold("hint --all --limit 2").arg(puzzle).out();
        assert!(
            all.lines().count() > 2 && two.lines().count() == 2 && all.starts_with(&two),
            "{all}"
        );
    }
    ninefold("hint --limit 2").arg(PUZZLE).refused("--all");
    ninefold("hint --all --reveal where").arg(PUZZLE).refused("--reveal");
}

#[test]
fn a_short_explanation_keeps_the_solution_and_the_grade() {
    let [full, short] = ["explain", "explain --short"]
        .map(|words| ninefold(words).arg(MIDWAY).records(0).remove(0));
    assert!(short["steps"].as_array().unwrap().len() < full["steps"].as_array().unwrap().len());
    for field in ["solution", "technique", "level"] {
        assert_eq!(short[field], full[field]);
    }
}

#[test]
fn effort_is_a_sixth_column_that_a_later_command_reads_past() {
    let rated = ninefold("rate --effort").input(lines(&[PUZZLE, KAKURO, CLASH])).ending(1);
    let efforts: Vec<&str> = rated.lines().map(|line| line.split('\t').nth(5).unwrap()).collect();
    assert!(
        efforts[..2].iter().all(|effort| effort.parse::<f64>().unwrap() > 0.0) && efforts[2] == "-"
    );
    assert_eq!(ninefold("convert").input(rated).out(), lines(&[PUZZLE, KAKURO, CLASH]));
    assert!(!ninefold("rate --format csv").arg(PUZZLE).out().contains("effort"));
}

#[test]
fn generated_puzzles_have_the_effort_that_was_asked_for() {
    for words in ["--level hard --effort 8..9", "kakuro --size 8x8 --effort 8..9"] {
        for made in ninefold(&format!("generate {words} -n 3 --seed 1")).records(0) {
            let rated = ninefold("rate --effort").arg(made["puzzle"].as_str().unwrap()).records(0);
            assert!((8.0..=9.0).contains(&made["effort"].as_f64().unwrap()));
            assert_eq!(rated[0]["effort"], made["effort"]);
        }
    }
    ninefold("generate --effort soon").refused("--effort");
}

#[test]
fn the_hint_for_a_practice_position_starts_with_its_technique() {
    let sudoku = ["hidden-single", "naked-single", "claiming", "x-wing", "xy-wing", "aic"];
    let kakuro = ["required-digit", "partner", "min-max"];
    let requests =
        sudoku.map(|name| ("sudoku", name)).into_iter().chain(kakuro.map(|name| ("kakuro", name)));
    for (kind, technique) in requests {
        let made =
            ninefold(&format!("generate {kind} --technique {technique} --practice -n 3 --seed 1"));
        for hint in ninefold("hint").input(made.out()).records(0) {
            assert_eq!(hint["steps"][0]["technique"], technique);
        }
    }
    ninefold("generate --practice").refused("--technique");
}
