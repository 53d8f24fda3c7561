//! Runs the commands in the `console` blocks of the README and the manual, and follows their links.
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
    pages.chain(["README.md", "CONTRIBUTING.md"].map(|name| root.join(name))).collect()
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

/// The anchor that GitHub gives each heading of the page.
fn anchors(page: &str) -> Vec<String> {
    let headings = page.lines().filter_map(|line| line.strip_prefix('#')?.split_once(' '));
    let is_kept = |symbol: &char| symbol.is_alphanumeric() || "-_".contains(*symbol);
    let anchor =
        |title: &str| title.to_lowercase().replace(' ', "-").chars().filter(is_kept).collect();
    headings.map(|(_, title)| anchor(title)).collect()
}

#[test]
fn the_links_in_the_docs_lead_to_a_file_and_a_heading() {
    let (mut followed, mut faults) = (0, Vec::new());
    for page in pages() {
        let text = std::fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).chain(text.split("src=\"").skip(1));
        let links = links.filter_map(|rest| rest.split([')', '"']).next());
        for link in links.filter(|link| !link.contains("://")) {
            let (name, anchor) = link.split_once('#').unwrap_or((link, ""));
            let file = if name.is_empty() { page.clone() } else { page.with_file_name(name) };
            let has_anchor = |text: String| anchors(&text).iter().any(|it| it == anchor);
            if !(anchor.is_empty() && file.exists()
                || std::fs::read_to_string(&file).is_ok_and(has_anchor))
            {
                faults.push(format!("{}: {link}", page.display()));
            }
            followed += 1;
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(followed >= 10);
}
