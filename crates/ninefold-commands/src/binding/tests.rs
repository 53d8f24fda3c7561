use ninefold::format::Format;

use super::*;
use crate::{Context, Input};

const KAKURO: &str = r"# 3\ 4\ / \3 . . / \4 . .";

fn call(command: &str, options: &str, input: &str) -> Result<String, String> {
    Call::new(command, options, Context::new(Format::Line))
        .and_then(|call| call.run(Some(Input::text("input", input))))
        .map(|output| output.text)
        .map_err(|failure| Fault::from(failure).message)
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
fn an_excluded_puzzle_is_drawn_again() {
    let first = generated(r#""seed": 7, "size": 4"#);
    assert_ne!(generated(&format!(r#""seed": 7, "size": 4, "exclude": {first:?}"#)), first);
}

#[test]
fn a_refusal_names_the_option_as_the_caller_spelt_it() {
    let refusal = |command, options| call(command, options, KAKURO).unwrap_err();
    assert!(refusal("count", r#"{"limt": 2}"#).starts_with(r#"count has no option "limt""#));
    assert!(refusal("count", r#"{"limit": -2}"#).starts_with("limit: "));
    assert_eq!(refusal("sums", r#"{"with": [12]}"#), "with: 12 is no digit");
    assert_eq!(refusal("count", r#"{"limit": 0}"#), "limit must be at least 1");
    assert_eq!(refusal("count", r#"{"threads": 0}"#), "threads must be at least 1");
    assert_eq!(refusal("generate", r#"{"seed": 1, "clues": [30, 25]}"#), "clues: 30 is above 25");
}

#[test]
fn only_check_and_count_answer_for_an_improper_puzzle() {
    let status = |command, status| Fault::in_record(command, status, "").map(|fault| fault.status);
    assert_eq!([status("check", "none"), status("count", "multiple")], [None, None]);
    assert_eq!([status("solve", "unique"), status("verify", "unchecked")], [None, None]);
    assert_eq!(status("rate", "multiple"), Some("multiple"));
    assert_eq!(status("count", "unknown"), Some("unknown"));
}

#[test]
fn flags_are_respelt_but_not_in_the_users_text() {
    let fault = Fault::in_record("solve", "invalid", r#"found "a --b-c"; try --extra-clues 2"#);
    assert_eq!(fault.unwrap().message, r#"found "a --b-c"; try extra_clues 2"#);
}
