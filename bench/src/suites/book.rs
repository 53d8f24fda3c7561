//! A whole book, generation included.

use anyhow::Result;

use super::{has_solo, solo};
use crate::Bench;
use crate::race::race;
use crate::table::{self, Target};

pub fn run(bench: &Bench) -> Result<()> {
    if !has_solo() {
        return Ok(());
    }
    let book = |times: usize| {
        let sections = [("easy", 170), ("medium", 170), ("hard", 160)]
            .map(|(level, count)| format!("--section sudoku:{level}:{}", count * times));
        let file = bench.scratch.path().join(format!("book-{times}.pdf"));
        (
            bench
                .ninefold(&format!("book {} --seed bench", sections.join(" ")))
                .arg("-o")
                .arg(&file),
            file,
        )
    };
    let ((small, file), (large, _)) = (book(1), book(10));
    let runs = race(&[small, large, solo("3x3adb", 2000)], bench.arguments.rounds.min(3))?;
    let (small, large, solo) = (runs[0].seconds, runs[1].seconds, runs[2].seconds);
    table::comparison("Books, seconds");
    table::compare("500 puzzles", small, "sgt-solo, 2,000 basic", solo, Target::AtMost(1.0));
    table::compare("5,000 puzzles", large, "500 puzzles", small, Target::None);
    let megabytes = std::fs::metadata(file)?.len() as f64 / 1e6;
    println!("\nThe book of 500 has {} MB.", table::figure(megabytes));
    Ok(())
}
