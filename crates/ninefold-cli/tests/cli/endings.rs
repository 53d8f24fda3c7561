//! What the ending of an output's name promises.

use tempfile::TempDir;

use crate::support::*;

#[test]
fn an_ending_of_a_format_that_is_not_written_is_refused_with_advice() {
    let folder = TempDir::new().unwrap();
    let advice = [
        ("x.parquet", ".jsonl"),
        ("x.NPY", ".jsonl"),
        ("x.yaml", ".jsonl"),
        ("x.csv.gz", "gzip"),
        ("x.jsonl.zst", "compressor"),
        ("x.zip", "pack"),
        ("x.xlsx", ".csv"),
        ("x.xml", "opensudoku"),
        ("x.rtf", "ninefold print"),
        ("x.jpg", "ninefold print"),
    ];
    for (name, advice) in advice {
        ninefold("rate -o").arg(name).input(PUZZLE).inside(&folder).refused(advice);
    }
    assert_eq!(contents(&folder), []);
}

#[test]
fn every_command_refuses_it() {
    let folder = TempDir::new().unwrap();
    let commands =
        "solve,check,count,rate,explain,hint,verify,convert,generate,techniques,sums 3 2";
    for command in commands.split(',') {
        let call = ninefold(command).arg("-ox.parquet").input(PUZZLE);
        call.inside(&folder).refused("x.parquet: this command writes no .parquet files");
    }
    ninefold("print -o x.svg.gz").input(PUZZLE).inside(&folder).refused("must end in");
    for list in ["x.parquet", "x.csv.gz", "x.xlsx", "x.sdm"] {
        let call = ninefold("book --section sudoku:easy:1 -o b.pdf --list").arg(list);
        call.inside(&folder).refused("end the name in .csv, .json or .jsonl");
    }
    assert_eq!(contents(&folder), []);
}

#[test]
fn an_ending_that_promises_nothing_gets_lines() {
    for name in ["x", "x.txt", "x.out", "x.dat", "x.tsv", "x.1", "x.easy", "x.log", "x.gz.txt"] {
        let folder = TempDir::new().unwrap();
        ninefold("solve -o").arg(name).arg(PUZZLE).inside(&folder).out();
        assert_eq!(contents(&folder), [(name.into(), lines(&[SOLUTION]))]);
    }
}

#[test]
fn a_list_with_such_an_ending_gets_json_lines() {
    let folder = TempDir::new().unwrap();
    ninefold("book --section sudoku:easy:1 -o b.pdf --list x.txt").inside(&folder).out();
    assert!(std::fs::read(folder.path().join("x.txt")).unwrap().starts_with(b"{\"kind\""));
}

#[test]
fn with_a_format_any_name_is_taken() {
    let folder = TempDir::new().unwrap();
    ninefold("solve --format line -o x.npy").arg(PUZZLE).inside(&folder).out();
    assert_eq!(contents(&folder), [("x.npy".into(), lines(&[SOLUTION]))]);
}
