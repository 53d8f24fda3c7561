use super::*;
use crate::Collected;

const KAKURO: &str = r"# 3\ 4\ / \3 . . / \4 . .";

fn call(command: &str, options: &str, input: &str) -> Result<String, String> {
    let mut output = Collected::default();
    Call::new(command, options, Context::new(Format::Line))
        .and_then(|call| call.run(vec![Input::text("input", input)], &mut output))
        .map_err(|failure| failure.message)?
        .map_err(|interruption| interruption.cause.message)?;
    Ok(String::from_utf8(output.bytes).unwrap())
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
    assert_eq!(refusal("count", r#"{"limit": 0}"#), "limit must be at least 1");
    assert_eq!(refusal("count", r#"{"threads": 0}"#), "threads must be at least 1");
    assert_eq!(refusal("generate", r#"{"seed": 1, "clues": [30, 25]}"#), "clues: 30 is above 25");
}
