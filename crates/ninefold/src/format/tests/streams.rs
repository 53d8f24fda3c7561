//! When the reader waits, and how it makes batches.

use std::io::{self, BufReader, Read};

use super::*;
use crate::ErrorKind;
use crate::format::Batch;

/// A pipe that stays open: a read behind its text would wait for ever.
struct OpenPipe;

impl Read for OpenPipe {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("the reader waited"))
    }
}

#[test]
fn a_whole_record_is_given_without_waiting() {
    let inputs = [
        format!("{PUZZLE}\n"),
        format!("{PUZZLE}\r"),
        format!("{SMALL}\n"),
        format!("{KAKURO}\n"),
        format!("{}\n\n", KAKURO.replace(" / ", "\n")),
        format!(r#"{{"puzzle": "{PUZZLE}"}}"#),
        format!(r#"[{{"puzzle": "{PUZZLE}"}}"#),
        format!(r#"["{PUZZLE}""#),
        format!("<opensudoku><game data=\"{PUZZLE}\"/>"),
        sample("kaggle-1m.csv"),
    ];
    let grids = ["plain.sdk", "forum-grid.txt", "simple-sudoku-framed.ss"].map(sample);
    let typed = grids.map(|grid| (grid, ReadOptions::default().typed()));
    for (input, options) in
        inputs.map(|input| (input, ReadOptions::default())).into_iter().chain(typed)
    {
        let pipe = BufReader::new(input.as_bytes().chain(OpenPipe));
        let records = Reader::new(pipe, options).next_batch(100).unwrap().parse();
        assert!(matches!(records[..], [Ok(_)]), "{records:?} for {input}");
    }
}

#[test]
fn a_failed_read_is_the_last_record() {
    let line = format!("{PUZZLE}\n");
    let reader =
        Reader::new(BufReader::new(line.as_bytes().chain(OpenPipe)), ReadOptions::default());
    let kinds: Vec<_> = reader.map(|item| item.err().map(|bad| bad.error().kind())).collect();
    assert_eq!(kinds, [None, Some(ErrorKind::Io)]);
}

#[test]
fn batches_keep_their_size_and_the_line_numbers() {
    let text = format!("{}# Comment\n{SMALL}\n", format!("{PUZZLE}\n").repeat(1000)).repeat(2);
    for most in [1, 7, 1024] {
        let mut reader = Reader::new(text.as_bytes(), ReadOptions::default());
        let mut lines = vec![reader.next().unwrap().unwrap().line()];
        for records in std::iter::from_fn(|| reader.next_batch(most)).map(Batch::parse) {
            assert!((1..=most).contains(&records.len()));
            lines.extend(records.into_iter().map(|record| record.unwrap().line()));
        }
        assert!(lines.into_iter().eq((1..=2004).filter(|line| line % 1002 != 1001)));
    }
}

#[test]
fn a_record_is_offered_as_a_plain_line_only_if_its_fields_have_no_bearing() {
    let is_offered = |text: String| {
        let mut batch = Reader::new(text.as_bytes(), ReadOptions::default()).next_batch(9).unwrap();
        let is_puzzle = |line: &&crate::PlainLine| line.starts_with(PUZZLE.as_bytes());
        let taken = batch.take_plain_lines(|lines| lines.iter().filter(is_puzzle).count());
        assert_eq!(taken + batch.parse().len(), 1);
        taken == 1
    };
    let offered = |name: &str, value: &str| {
        let as_json = is_offered(format!(r#"{{"{name}": "{value}", "puzzle": "{PUZZLE}"}}"#));
        assert_eq!(as_json, is_offered(format!("{name},puzzle\n{value},{PUZZLE}\n")), "{name}");
        as_json
    };
    assert!(offered("id", "7") && offered("solution", SOLUTION) && offered("variant", "classic"));
    for (name, value) in [("variant", "killer"), ("Diagonal", "true"), ("entries", "garbage")] {
        assert!(!offered(name, value), "{name}");
    }
}

#[test]
fn the_size_of_a_files_buffer_changes_nothing() {
    let game =
        format!("{}\n{}\n", sample("simple-sudoku-framed.ss"), sample("pencilmarks-hodoku.txt"));
    let text = game.repeat(300);
    let file = BufReader::with_capacity(4096, text.as_bytes());
    assert_eq!(read_with(file, ReadOptions::default()), [PUZZLE; 300]);
}

/// A pipe that gives so many bytes at a time.
struct SlowPipe<'a>(&'a [u8], usize);

impl Read for SlowPipe<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let most = out.len().min(self.1);
        self.0.read(&mut out[..most])
    }
}

#[test]
fn a_slow_pipe_gives_the_records_of_a_file() {
    let folders = [SAMPLES, &SAMPLES.replace("samples", "faults")].map(std::fs::read_dir);
    let mut paths: Vec<_> =
        folders.into_iter().flat_map(Result::unwrap).map(|file| file.unwrap().path()).collect();
    paths.sort();
    let files: Vec<Vec<u8>> = paths.iter().map(|path| std::fs::read(path).unwrap()).collect();
    let joined = files.windows(2).map(<[_]>::concat);
    let records = |input: &[u8], portion| {
        let pipe = BufReader::with_capacity(portion, SlowPipe(input, portion));
        format!("{:?}", Reader::new(pipe, ReadOptions::default()).collect::<Vec<_>>())
    };
    for input in files.iter().cloned().chain(joined) {
        let whole = records(&input, input.len());
        for portion in [1, 83] {
            assert!(records(&input, portion) == whole, "{}", String::from_utf8_lossy(&input));
        }
    }
}

#[test]
fn input_without_records_gives_none() {
    for input in ["", "\n\n", "# Nothing yet\n", "[]", "id,puzzle\n", "<opensudoku/>"] {
        assert_reads(input, &[]);
    }
}
