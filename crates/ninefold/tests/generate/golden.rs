//! Seeded puzzles as they were released, in `tests/golden`.
//!
//! Apps derive their daily puzzle from a seed, so a line there never changes. A test that makes
//! puzzles anyway also holds them against its file, which costs no time.

use std::fs;
use std::path::Path;

use ninefold::{Generator, Puzzle};

/// The lines of one golden file: the options as they enter the random streams, and a puzzle.
#[derive(Default)]
pub struct Golden(Vec<String>);

impl Golden {
    /// The first puzzle of a series, checked and noted.
    pub fn first<P: Puzzle>(&mut self, generator: &Generator<P>) -> P {
        let puzzle = crate::checked(generator, 1).remove(0);
        self.note(generator, &puzzle);
        puzzle
    }

    pub fn note<P: Puzzle>(&mut self, generator: &Generator<P>, puzzle: &P) {
        let described = format!("{generator:?}");
        self.0.push(format!("{}\t{puzzle}", described.split('"').nth(1).unwrap()));
    }

    pub fn assert_is(self, file: &str) {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden");
        let released = fs::read_to_string(folder.join(file)).unwrap_or_default();
        if !released.lines().eq(&self.0) {
            let now = Path::new(env!("CARGO_TARGET_TMPDIR")).join(file);
            fs::write(&now, self.0.join("\n") + "\n").unwrap();
            panic!("{} differs from the golden file, which may only gain lines", now.display());
        }
    }
}
