//! What a user's shell does differently on Windows.

use std::ffi::{OsStr, OsString};

use glob::{MatchOptions, Pattern};

/// A value rather than a `cfg`, so that both sides are built and tested everywhere.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Platform {
    Posix,
    Windows,
}

impl Platform {
    pub const CURRENT: Self = if cfg!(windows) { Self::Windows } else { Self::Posix };

    /// The keys that end what is typed at a terminal.
    pub fn end_of_input(self) -> &'static str {
        match self {
            Self::Posix => "Ctrl-D",
            Self::Windows => "Ctrl-Z and Enter",
        }
    }

    /// `word` as one argument of a command to paste.
    pub fn quote(self, word: &str) -> String {
        let is_plain = |symbol: char| symbol.is_alphanumeric() || r"._-:/\".contains(symbol);
        match self {
            // Only a NUL byte cannot be quoted, and no argument holds one.
            Self::Posix => shlex::try_quote(word).unwrap_or_default().into_owned(),
            Self::Windows if !word.is_empty() && word.chars().all(is_plain) => word.to_owned(),
            // Both cmd and PowerShell take double quotes. Backslashes before one count in pairs.
            Self::Windows => {
                let backslashes = |part: &str| part.len() - part.trim_end_matches('\\').len();
                let quote = |part| format!("\"{part}{}\"", "\\".repeat(backslashes(part)));
                word.split('"').map(quote).collect()
            }
        }
    }

    /// The files that `*` and `?` in `name` match, where the shell leaves that to the program.
    /// Without a match the name stays as it is.
    pub fn expand(self, name: &OsStr) -> Vec<OsString> {
        let pattern =
            name.to_str().filter(|name| self == Self::Windows && name.contains(['*', '?']));
        let files = pattern.map(matching_files).filter(|files| !files.is_empty());
        files.unwrap_or_else(|| vec![name.to_owned()])
    }
}

fn matching_files(name: &str) -> Vec<OsString> {
    // On Windows, brackets are a part of a name like any other.
    let pattern = Pattern::escape(name).replace("[*]", "*").replace("[?]", "?");
    let options = MatchOptions { case_sensitive: false, ..MatchOptions::new() };
    let matches = glob::glob_with(&pattern, options).into_iter().flatten();
    // A folder that cannot be listed stays in, so that it is reported as an input.
    let paths = matches.map(|found| found.unwrap_or_else(|error| error.path().to_owned()));
    paths.map(Into::into).collect()
}
