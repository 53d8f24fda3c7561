//! `print`, `book` and the page of `explain`, run as a user would and read back by other programs.

mod book;
mod cover;
mod design;
mod print;
mod project;
mod reader;

use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// An empty folder in which commands run.
struct Workspace(TempDir);

struct CommandOutput {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Workspace {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        std::fs::write(self.path(name), text).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    fn records(&self, name: &str) -> Vec<Value> {
        self.text(name).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn files(&self) -> Vec<String> {
        let entries = std::fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<String> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// Runs a command line, split as a shell would split it.
    fn attempt(&self, line: &str) -> CommandOutput {
        let words = shlex::split(line).unwrap();
        let program =
            if words[0] == "ninefold" { env!("CARGO_BIN_EXE_ninefold") } else { &words[0] };
        let output = Command::new(program).args(&words[1..]).current_dir(&self.0).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let status = output.status.code().unwrap();
        CommandOutput { status, stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    /// As [`Workspace::attempt`], for a command that must succeed.
    fn run(&self, line: &str) -> CommandOutput {
        let outcome = self.attempt(line);
        assert_eq!(outcome.status, 0, "{line}: {}", outcome.stderr);
        outcome
    }

    /// Asserts that a command ends with `status`, says `cause`, and leaves no file behind.
    fn assert_refused(&self, line: &str, status: i32, cause: &str) {
        let (before, outcome) = (self.files(), self.attempt(line));
        assert_eq!(outcome.status, status, "{line}: {}", outcome.stderr);
        assert!(outcome.stderr.contains(cause), "{line}: {}", outcome.stderr);
        assert_eq!(self.files(), before, "{line}");
    }
}
