use serde_json::json;

use crate::support::*;

const SOLVED: &str = r"# 3\ 4\ / \3 2 1 / \4 1 3";

#[test]
fn every_command_takes_a_kakuro_among_sudoku() {
    let input = || lines(&[PUZZLE, KAKURO, PUZZLE]);
    let middle = |words| ninefold(words).input(input()).out().lines().nth(1).unwrap().to_owned();
    assert_eq!(ninefold("solve").input(input()).out(), lines(&[SOLUTION, SOLVED, SOLUTION]));
    assert_eq!(middle("count"), "1");
    assert_eq!(ninefold("count").arg("# # / # .").out(), "9\n");
    assert_eq!(middle("rate"), format!("{KAKURO}\t-\t-\t-\teasy"));
    assert!(middle("check").starts_with("unique\t"));
    assert!(middle("hint").contains("run"));
    assert!(ninefold("explain").arg(KAKURO).out().contains(SOLVED));
}

#[test]
fn a_kakuro_record_has_its_size_and_no_rating() {
    let record = &ninefold("generate kakuro --size 6x8 --level easy --seed 1").records(0)[0];
    assert!(record["kind"] == "kakuro" && record["size"] == "6x8" && record["level"] == "easy");
    assert!(record.get("rating").is_none() && record.get("clues").is_none());
}

#[test]
fn verify_checks_the_sums() {
    assert!(ninefold("verify --entries").arg(SOLVED).arg(KAKURO).out().starts_with("correct\t"));
    let wrong = ninefold("verify --entries").arg(SOLVED.replace("1 3", "1 4")).arg(KAKURO);
    assert_eq!(wrong.records(1)[0]["mistakes"][0]["kind"], "wrong-sum");
}

#[test]
fn a_layout_is_filled_as_it_is() {
    let pattern = |line: &str| line.split(' ').map(|cell| cell.trim() == ".").collect::<Vec<_>>();
    let model = ninefold("generate kakuro --size 8x8 --seed model").out();
    let filled = ninefold("generate kakuro --layout - --seed other").input(model.as_str()).out();
    assert_ne!(filled, model);
    assert_eq!(pattern(&filled), pattern(&model));
}

#[test]
fn sums_lists_the_combinations() {
    assert_eq!(ninefold("sums 23 3").out(), "6 8 9\n");
    assert_eq!(ninefold("sums 15 3 --with 1 --without 9").out(), "1 6 8\n");
    assert_eq!(ninefold("sums 4 2").records(0), [json!({"sum": 4, "length": 2, "digits": [1, 3]})]);
    ninefold("sums 25 3").refused("6 to 24");
}
