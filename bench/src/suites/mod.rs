//! A file for each kind of work, and the peers that several of them use.

pub mod bindings;
pub mod book;
pub mod first_release;
pub mod generate;
pub mod kakuro;
pub mod records;
pub mod scale;
pub mod setting;
pub mod solve;
pub mod teach;
pub mod variant_generation;
pub mod variants;

use std::path::Path;

use crate::race::Program;
use crate::{Bench, table};

/// The vector paths that this machine has, each with the figure that goes with it.
fn paths<T>(bench: &Bench, figures: [T; 3]) -> Vec<(&'static str, T)> {
    let exists = |(path, _): &(&'static str, T)| {
        let works = bench.ninefold("generate --level any").on_path(path).works();
        if !works {
            table::not_measured(path, "this processor lacks it");
        }
        works
    };
    ["avx512", "avx2", "portable"].into_iter().zip(figures).filter(exists).collect()
}

/// Simon Tatham's Solo, making `count` puzzles of a kind such as `3x3adb`.
fn solo(kind: &str, count: usize) -> Program {
    tatham("solo", kind, count)
}

/// The same for any of his games.
fn tatham(game: &str, kind: &str, count: usize) -> Program {
    // Debian keeps games off root's PATH.
    let (name, folder) = (format!("sgt-{game}"), Path::new("/usr/games"));
    let program = if folder.join(&name).exists() { folder.join(name) } else { name.into() };
    Program::new(program).words(&format!("--generate {count} {kind}"))
}

fn has_solo() -> bool {
    let works = solo("3x3adb", 1).works();
    if !works {
        table::not_measured("sgt-solo", "the package sgt-puzzles is not installed");
    }
    works
}

fn qqwing(words: &str) -> Option<Program> {
    Program::new("qqwing").words("--version").works().then(|| Program::new("qqwing").words(words))
}
