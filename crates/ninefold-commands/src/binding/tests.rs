use ninefold::format::Format;

use super::*;
use crate::{Context, Failure, Input};

const KAKURO: &str = r"# 3\ 4\ / \3 . . / \4 . .";

fn call(command: &str, options: &str, input: &str) -> Result<String, String> {
    prepare(command, options)
        .and_then(|call| call.run(Some(Input::text("input", input)), Spelling::SnakeCase))
        .map(|output| output.text)
        .map_err(|failure| Spelling::SnakeCase.message(&failure.message))
}

fn prepare(command: &str, options: &str) -> Result<Call, Failure> {
    Call::new(command, JsonOptions::parse(options)?, Context::new(Format::Line))
}

fn generated(options: &str) -> String {
    call("generate", &format!(r#"{{"level": "any", {options}}}"#), "").unwrap()
}

#[test]
fn options_reach_the_command_and_its_context() {
    assert_eq!(call("count", r#"{"limit": null}"#, KAKURO).unwrap(), "1\n");
    assert_eq!(call("count", r#"{"limit": 1}"#, KAKURO).unwrap(), "1+\n");
    assert!(call("count", r#"{"format": "jsonl"}"#, KAKURO).unwrap().contains(r#""count":1"#));
}

#[test]
fn numbers_and_pairs_stand_for_text() {
    let by_text = generated(r#""seed": "7", "size": "4""#);
    assert_eq!(generated(r#""seed": 7, "size": 4"#), by_text);
    assert_eq!(generated(r#""seed": 7, "size": [4, 4]"#), by_text);
    assert_ne!(generated(r#""seed": 8, "size": 4"#), by_text);
    let sums = call("sums", r#"{"sum": 10, "length": 2, "with": 9}"#, "");
    assert_eq!(sums.unwrap(), "1 9\n");
}

#[test]
fn an_option_may_have_either_spelling() {
    let eased = generated(r#""seed": 7, "size": 4, "extra_clues": 2"#);
    assert_eq!(generated(r#""seed": 7, "size": 4, "extraClues": 2"#), eased);
    assert_ne!(generated(r#""seed": 7, "size": 4"#), eased);
}

#[test]
fn a_form_of_result_that_would_ignore_an_option_is_refused() {
    let puzzles = [KAKURO.parse().unwrap()];
    let solves = |options| prepare("solve", options).unwrap().solve_all(&puzzles, drop).is_ok();
    assert_eq!([r#"{"budget": 2}"#, r#"{"first": true}"#].map(solves), [true, false]);
    let draws =
        |options| prepare("hint", options).unwrap().steps(Input::text("input", KAKURO)).is_ok();
    let options = [r#"{"reveal": "step"}"#, r#"{"reveal": "where"}"#, r#"{"all": true}"#];
    assert_eq!(options.map(draws), [true, false, false]);
}

#[test]
fn an_excluded_puzzle_is_drawn_again() {
    let first = generated(r#""seed": 7, "size": 4"#);
    assert_ne!(generated(&format!(r#""seed": 7, "size": 4, "exclude": {first:?}"#)), first);
}

#[test]
fn a_refusal_names_the_option_as_the_caller_spelt_it() {
    let refusal = |command, options| call(command, options, KAKURO).unwrap_err();
    assert!(refusal("count", r#"{"limt": 2}"#).starts_with(r#"there is no option "limt""#));
    assert!(refusal("count", r#"{"limit": -2}"#).starts_with("limit: "));
    assert_eq!(refusal("sums", r#"{"with": [12]}"#), "with: 12 is no digit");
    assert_eq!(refusal("count", r#"{"limit": 0}"#), "limit must be at least 1");
    assert_eq!(refusal("count", r#"{"threads": 0}"#), "threads must be at least 1");
    assert_eq!(refusal("generate", r#"{"seed": 1, "clues": [30, 25]}"#), "clues: 30 is above 25");
}

#[test]
fn a_value_of_the_wrong_type_or_range_is_refused_in_the_callers_words() {
    let pair = "expected a number, a pair of numbers or text";
    for (command, name, value, cause) in [
        ("count", "limit", r#""many""#, r#"expected an integer, found "many""#),
        ("count", "limit", "1.5", "expected an integer, found 1.5"),
        ("count", "limit", "-2", "-2 is negative"),
        ("count", "limit", "1e30", "is too large"),
        ("count", "limit", "1e999", "a number that is too large"),
        ("count", "threads", "[2]", "expected an integer, found [2]"),
        ("count", "budget", "true", "expected a number, found true"),
        ("count", "column", "3", "expected text, found 3"),
        ("count", "column", r#""\ud800""#, "not Unicode"),
        ("solve", "first", "1", "expected true or false, found 1"),
        ("solve", "rules", r#"[["x-wing"]]"#, r#"expected text, found ["x-wing"]"#),
        ("sums", "sum", "4294967296", "4294967296 is too large"),
        ("sums", "with", "[-1]", "expected a digit, found -1"),
        ("generate", "size", "[1, 2, 3]", pair),
        ("generate", "rating", r#"["a", 3]"#, pair),
        ("generate", "level", &format!("{:?}", [0; 100]), "0,0..."),
    ] {
        let message = call(command, &format!(r#"{{"{name}": {value}}}"#), KAKURO).unwrap_err();
        assert!(message.starts_with(&format!("{name}: ")) && message.contains(cause), "{message}");
    }
}

#[test]
fn a_wrong_item_of_a_players_list_is_blamed_on_its_option() {
    #[derive(Debug, serde::Deserialize)]
    struct Lists {
        marks: Vec<Vec<u8>>,
    }
    let take = |json| JsonOptions::parse(json).unwrap().take().map(|lists: Lists| lists.marks);
    assert_eq!(take(r#"{"marks": [[1], []]}"#), Ok(vec![vec![1], vec![]]));
    let refusal = |json| Spelling::SnakeCase.message(&take(json).unwrap_err().message);
    assert_eq!(refusal(r#"{"marks": [1]}"#), "marks: expected a list, found 1");
    assert_eq!(refusal(r#"{"marks": [[300]]}"#), "marks: 300 is too large");
}

#[test]
fn an_unknown_format_is_offered_only_those_that_can_be_written() {
    let message = call("convert", r#"{"format": "doc"}"#, KAKURO).unwrap_err();
    assert!(message.starts_with(r#"format: unknown format "doc""#), "{message}");
    let words: Vec<&str> = message.split([' ', ',', ';']).collect();
    for format in Format::ALL {
        let options = format!(r#"{{"format": "{format}"}}"#);
        let is_written = call("convert", &options, KAKURO).is_ok();
        assert_eq!(words.contains(&format.name()), is_written, "{format}");
    }
}

#[test]
fn only_check_and_count_answer_for_an_improper_puzzle() {
    let status = |command, status| Exception::in_record(command, status, "").map(|it| it.status);
    assert_eq!([status("check", "none"), status("count", "multiple")], [None, None]);
    assert_eq!([status("solve", "unique"), status("verify", "unchecked")], [None, None]);
    assert_eq!(status("rate", "multiple"), Some("multiple"));
    assert_eq!(status("count", "unknown"), Some("unknown"));
}

#[test]
fn flags_are_respelt_but_not_in_the_users_text() {
    let message = r#"found "a --b-c"; try --extra-clues 2"#;
    assert_eq!(Spelling::SnakeCase.message(message), r#"found "a --b-c"; try extra_clues 2"#);
    assert_eq!(Spelling::CamelCase.message(message), r#"found "a --b-c"; try extraClues 2"#);
}
