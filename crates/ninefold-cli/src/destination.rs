//! Output that never leaves a file half written.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use ninefold_commands::{Exit, Failure};
use tempfile::NamedTempFile;

use crate::{interrupt, message, sources};

/// Standard output, or a file that takes its place only once it is whole.
pub struct Destination {
    name: String,
    target: Target,
    is_empty: bool,
    is_given_up: bool,
}

enum Target {
    Stdout {
        is_terminal: bool,
    },
    /// A device or a named pipe, which cannot be replaced.
    Stream(File),
    Draft {
        draft: NamedTempFile,
        path: PathBuf,
    },
}

impl Destination {
    pub fn open(file: Option<&Path>) -> Result<Self, Failure> {
        let name = file.map_or("standard output".to_owned(), |path| path.display().to_string());
        let target = match file {
            Some(path) => Target::file(path).map_err(|error| cannot_write(&name, &error))?,
            None => Target::Stdout { is_terminal: io::stdout().is_terminal() },
        };
        Ok(Self { name, target, is_empty: true, is_given_up: false })
    }

    pub fn is_terminal(&self) -> bool {
        matches!(self.target, Target::Stdout { is_terminal: true })
    }

    pub fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.is_empty &= bytes.is_empty();
        match &mut self.target {
            Target::Stdout { .. } => {
                let mut stdout = io::stdout().lock();
                stdout.write_all(bytes).and_then(|()| stdout.flush())
            }
            Target::Stream(file) => file.write_all(bytes),
            Target::Draft { draft, .. } => draft.as_file_mut().write_all(bytes),
        }
        .map_err(|error| cannot_write(&self.name, &error))
    }

    /// Has a file stay as it was, since no record of the input could be read.
    pub fn give_up(&mut self) {
        self.is_given_up = true;
    }

    /// Replaces the file, unless a run that ended with `exit` would thereby destroy something.
    pub fn keep(self, exit: Exit) -> Result<(), Failure> {
        let Target::Draft { draft, path } = self.target else { return Ok(()) };
        if self.is_given_up || exit != Exit::Done && self.is_empty {
            let cause =
                if self.is_given_up { "no record could be read" } else { "there is no output" };
            let outcome = if path.exists() { "unchanged" } else { "not made" };
            message::tell(&format!("{cause}, so {} is {outcome}", self.name));
            return Ok(());
        }
        if exit != Exit::Done && sources::was_read(&path) {
            let spare = unused_sibling(&path, "new");
            message::tell(&format!(
                "{} is also the input and not every record went well, so it is unchanged; the \
                 output is in {}",
                self.name,
                spare.display()
            ));
            return Ok(persist(draft, &spare).map_err(|error| cannot_write(&self.name, &error))?);
        }
        Ok(persist(draft, &path).map_err(|error| cannot_write(&self.name, &error))?)
    }
}

impl Target {
    fn file(path: &Path) -> io::Result<Self> {
        let existing = fs::metadata(path).ok();
        if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
            return File::options().write(true).open(path).map(Self::Stream);
        }
        if existing.is_some() {
            // Renaming would get around a file's protection.
            File::options().write(true).open(path)?;
        }
        // Through a link, the file that it points to is replaced.
        let path = resolve(path)?;
        let folder = path.parent().unwrap_or(&path);
        fs::metadata(folder)?;
        let create = |draft: &Path| File::options().write(true).create_new(true).open(draft);
        let draft = tempfile::Builder::new().prefix(".ninefold-").make_in(folder, create)?;
        interrupt::remove_on_exit(draft.path());
        if let Some(metadata) = existing {
            draft.as_file().set_permissions(metadata.permissions())?;
        }
        Ok(Self::Draft { draft, path })
    }
}

fn persist(draft: NamedTempFile, path: &Path) -> io::Result<()> {
    if path.exists() {
        // The old file is about to go, so the new one must be on the disk.
        draft.as_file().sync_data()?;
    }
    draft.persist(path).map(drop).map_err(|failure| failure.error)
}

/// Refuses, with this `cause`, a `path` that has been read as an input or is among the `others`.
pub fn refuse_to_replace(path: &Path, others: &[&Path], cause: &str) -> Result<(), Failure> {
    let resolved = resolve(path)?;
    let is_same = |other: &&Path| resolve(other).is_ok_and(|other| other == resolved);
    if sources::was_read(&resolved) || others.iter().any(is_same) {
        return Err(Failure::refused(cause).about(path.display()));
    }
    Ok(())
}

/// The one name of a file that may not exist yet.
fn resolve(path: &Path) -> io::Result<PathBuf> {
    fs::canonicalize(path).or_else(|_| std::path::absolute(path))
}

/// `NAME-TAG.EXT` beside `path`, with a number added if that is taken.
pub fn unused_sibling(path: &Path, tag: &str) -> PathBuf {
    let sibling = |suffix: String| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{tag}{suffix}"));
        path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
    };
    let mut candidate = sibling(String::new());
    for number in 2.. {
        if !candidate.exists() {
            break;
        }
        candidate = sibling(format!("-{number}"));
    }
    candidate
}

fn cannot_write(name: &str, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write {name}: {error}"))
}
