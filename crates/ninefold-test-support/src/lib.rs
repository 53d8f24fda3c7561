//! Access to the corpora, which are other people's puzzles and so live outside the repository.

use std::io::Write;
use std::path::PathBuf;

/// Reports the running test as left out for want of `need`.
pub fn leave_out(need: &str) {
    let test = std::thread::current().name().unwrap_or("a test").to_owned();
    // The test harness swallows `eprintln!`, and this line is meant to be seen.
    let _ = std::io::stderr().write_all(format!("left out: {test} needs {need}\n").as_bytes());
}

/// The path of `relative` in the folder named by `NINEFOLD_SHARED`.
///
/// Without that variable it is `None`, and the running test is reported as left out.
pub fn shared_path(relative: &str) -> Option<PathBuf> {
    let Some(folder) = std::env::var_os("NINEFOLD_SHARED").filter(|folder| !folder.is_empty())
    else {
        leave_out(&format!("{relative} in NINEFOLD_SHARED"));
        return None;
    };
    // Cargo runs each crate's tests in that crate's folder; users think from the workspace's.
    Some(PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../..").join(folder).join(relative))
}

/// The text of the file at [`shared_path`].
///
/// # Panics
/// The variable is set but the file cannot be read.
pub fn shared_text(relative: &str) -> Option<String> {
    let path = shared_path(relative)?;
    let text = std::fs::read_to_string(&path);
    Some(text.unwrap_or_else(|error| panic!("cannot read {}: {error}", path.display())))
}

/// Runs the examples in the manual's page on the library as tests.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/library.md")]
pub struct LibraryPage;

/// Runs the README's program as a test.
#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
pub struct Readme;
