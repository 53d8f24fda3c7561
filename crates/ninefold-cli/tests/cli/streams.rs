use std::io::{BufRead, BufReader, Read, Write};

use crate::support::*;

#[test]
fn a_puzzle_on_an_open_pipe_is_answered_before_the_next_comes() {
    for words in ["solve --threads 1", "solve --threads 2", "check --format csv", "rate"] {
        let mut child = ninefold(words).command.spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        for _ in 0..3 {
            writeln!(stdin, "{PUZZLE}").unwrap();
            let answer = answers.find(|line| !line.starts_with("kind")).unwrap();
            assert!(answer.contains(SOLUTION) || answer.ends_with("hard"), "{words}: {answer}");
        }
        drop(stdin);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut child = ninefold("generate --level any --seed 1 -n 100000000").command.spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 82]).unwrap();
    let ending = child.wait_with_output().unwrap();
    assert_eq!((ending.status.code(), ending.stderr), (Some(0), Vec::new()));
}

#[test]
fn many_batches_come_out_in_order_on_any_thread_count() {
    let puzzles = ninefold("generate --level any --seed order -n 50").out().repeat(100);
    let one = ninefold("solve --format csv --threads 1").input(puzzles.as_str()).out();
    let echoed = one.lines().skip(1).map(|row| row.split(',').nth(2).unwrap());
    assert!(echoed.eq(puzzles.lines()));
    assert_eq!(ninefold("solve --format csv --threads 5").input(puzzles).out(), one);
}

#[cfg(unix)]
#[test]
fn an_interrupted_run_keeps_whole_records_and_says_how_to_go_on() {
    stop_ignoring_signals();
    let call = ninefold("generate --level hard --seed stop -n 100000000 --format json");
    let mut child = { call }.command.spawn().unwrap();
    let mut stdout = child.stdout.take().unwrap();
    let mut text = vec![0; 1000];
    stdout.read_exact(&mut text).unwrap();
    let signal = format!("kill -INT {}", child.id());
    assert!(std::process::Command::new("sh").args(["-c", &signal]).status().unwrap().success());
    stdout.read_to_end(&mut text).unwrap();
    let ending = child.wait_with_output().unwrap();
    let records: Vec<serde_json::Value> = serde_json::from_slice(&text).unwrap();
    assert_eq!(ending.status.code(), Some(130));
    let advice = String::from_utf8(ending.stderr).unwrap();
    assert!(advice.contains(&format!("--seed stop --skip {} ", records.len())), "{advice}");
}
