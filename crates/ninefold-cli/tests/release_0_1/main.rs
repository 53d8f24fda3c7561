//! What scripts written against release 0.1 rely on. **The files in this folder are never edited.**
//!
//! If a test here fails, so does someone's script: mend the command.

// Later warnings are no reason to edit them either.
#![allow(deprecated, clippy::all)]

mod commands;
mod seeds;

use std::process::{Command, Stdio};

/// The standard output and exit status of a call with each of `words`, and then each of `more`.
fn ninefold(words: &str, more: &[&str]) -> (String, i32) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
    let done = command.args(words.split(' ')).args(more).stdin(Stdio::null()).output().unwrap();
    (String::from_utf8(done.stdout).unwrap(), done.status.code().unwrap())
}
