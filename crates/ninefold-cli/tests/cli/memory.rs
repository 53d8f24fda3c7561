//! Runs under a limit on memory, with output that is larger than the limit.

use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::support::*;

/// A call that may take `mib` MiB of data, as `prlimit --data` counts them.
fn within(mib: usize, words: &str) -> Call {
    let mut call = ninefold("");
    let script = format!("ulimit -d {} && exec \"$0\" {words}", mib << 10);
    let program = call.command.get_program().to_owned();
    call.command = Command::new("sh");
    call.command.args(["-c", &script]).arg(program);
    call.command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    call
}

fn kakuro(size: &str) -> String {
    ninefold("generate kakuro --level any --seed 1 --size").arg(size).out()
}

#[test]
fn any_number_of_threads_fits() {
    let cores = std::thread::available_parallelism().unwrap().get();
    let puzzles = lines(&[PUZZLE; 600]);
    for words in ["rate", "solve --format csv", "explain", "generate -n 50 --seed 1"] {
        let many = within(16 + 8 * cores, words).arg("--threads=1000").input(puzzles.as_str());
        assert_eq!(many.out(), ninefold(words).arg("--threads=1").input(puzzles.as_str()).out());
    }
}

#[test]
fn a_long_explanation_is_streamed() {
    for (words, size, ending) in [
        ("explain --boards", "30x30", "Techniques used"),
        ("explain --format csv", "50x50", "kakuro,50x50,"),
        ("explain --format html", "50x50", "</html>"),
    ] {
        let out = within(12, words).arg("--threads=1").input(kakuro(size)).out();
        assert!(out.len() > 12 << 20, "{words}: {}", out.len());
        assert!(out.lines().last().unwrap().starts_with(ending), "{words}");
    }
}

#[test]
fn streamed_records_keep_their_order_and_their_step_numbers() {
    let input = format!("{}bad\n{PUZZLE}\n", kakuro("20x20")).repeat(3);
    let run = |words: &str| ninefold(words).input(input.as_str()).ending(2);
    for words in ["explain --boards", "explain --format csv", "explain --format json"] {
        assert!(run(&format!("{words} --threads 3")) == run(&format!("{words} --threads 1")));
    }
    let csv = ninefold("explain --format csv --compact").arg(PUZZLE).out();
    let at = csv.lines().next().unwrap().split(',').position(|name| name == "step").unwrap();
    let numbers = csv.lines().skip(1).map(|row| row.split(',').nth(at).unwrap().parse().unwrap());
    let steps = ninefold("explain").arg(PUZZLE).records(0)[0]["steps"].as_array().unwrap().len();
    assert_eq!(numbers.collect::<Vec<usize>>(), (1..=steps).collect::<Vec<_>>());
}

#[test]
fn a_large_picture_is_streamed() {
    let folder = TempDir::new().unwrap();
    let print = within(16, "print --solutions --threads 1 -o all.svg").inside(&folder);
    print.input(lines(&[PUZZLE; 2500])).out();
    let svg = std::fs::read_to_string(folder.path().join("all.svg")).unwrap();
    assert!(svg.len() > 16 << 20 && svg.contains("Solution 2500") && svg.ends_with("</svg>\n"));
}

#[test]
fn too_many_cells_for_one_file_are_refused_by_their_limit() {
    let folder = TempDir::new().unwrap();
    let print = within(128, "print --threads 1 -o all.pdf").inside(&folder);
    print.input(kakuro("50x50").repeat(2401)).refused("6000000 cells");
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 0);
}
