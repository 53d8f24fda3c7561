//! Runs the commands that the README and the manual show in `console` blocks.
//!
//! What follows a `$` line is its output, in which a line `…` stands for any further lines.
//! A command without any output shown only has to succeed.

#![cfg(unix)]

use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let manual = std::fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = manual.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    pages.chain([root.join("README.md")]).collect()
}

/// Each command of the page, with the lines shown after it.
fn examples(page: &str) -> Vec<(String, Vec<&str>)> {
    let mut examples: Vec<(String, Vec<&str>)> = Vec::new();
    for block in page.split("```console\n").skip(1) {
        for line in block.lines().take_while(|&line| line != "```") {
            match (line.strip_prefix("$ "), examples.last_mut()) {
                (Some(command), _) => examples.push((command.to_owned(), Vec::new())),
                (None, Some((command, _))) if command.ends_with('\\') => {
                    *command += &format!("\n{line}")
                }
                (None, Some((_, shown))) => shown.push(line.trim_end()),
                (None, None) => panic!("a console block starts without a command: {line}"),
            }
        }
    }
    examples
}

fn matches(shown: &[&str], printed: &[&str]) -> bool {
    match shown.split_first() {
        None => printed.is_empty(),
        Some((&"…", rest)) => (0..=printed.len()).any(|skip| matches(rest, &printed[skip..])),
        Some((line, rest)) => printed.first() == Some(line) && matches(rest, &printed[1..]),
    }
}

#[test]
fn the_commands_in_the_docs_print_what_is_shown() {
    let binaries = Path::new(env!("CARGO_BIN_EXE_ninefold")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
    let (mut ran, mut faults) = (0, Vec::new());
    for page in pages() {
        let folder = TempDir::new().unwrap();
        for (command, shown) in examples(&std::fs::read_to_string(&page).unwrap()) {
            let mut shell = Command::new("sh");
            shell.arg("-c").arg(format!("exec 2>&1; {command}")).env("PATH", &path);
            let output = shell.current_dir(&folder).output().unwrap();
            let text = String::from_utf8(output.stdout).unwrap();
            let printed: Vec<&str> = text.lines().map(str::trim_end).collect();
            if !(if shown.is_empty() { output.status.success() } else { matches(&shown, &printed) })
            {
                faults.push(format!("{}\n$ {command}\n{text}", page.display()));
            }
            ran += 1;
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(ran >= 10);
}
