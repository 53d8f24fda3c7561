//! Output that never leaves a file half written.

mod link;
mod terminal;

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use ninefold_commands::{Exit, Failure};
use tempfile::NamedTempFile;

use self::link::resolve;
use crate::{interrupt, message, sources};

/// Standard output, or a file that takes its place only once it is whole.
pub struct Destination {
    name: String,
    handle: Handle,
    is_terminal: bool,
    is_empty: bool,
    is_given_up: bool,
}

enum Handle {
    Stdout,
    /// A device, a named pipe or a descriptor, which cannot be replaced.
    Stream(File),
    Draft {
        draft: NamedTempFile,
        path: PathBuf,
    },
}

impl Destination {
    pub fn open(file: Option<&Path>) -> Result<Self, Failure> {
        let name = file.map_or("standard output".to_owned(), |path| path.display().to_string());
        let handle = match file {
            Some(path) => Handle::file(path).map_err(|error| cannot_write(&name, &error))?,
            None => Handle::Stdout,
        };
        let is_terminal = match &handle {
            Handle::Stdout => io::stdout().is_terminal(),
            Handle::Stream(file) => file.is_terminal(),
            Handle::Draft { .. } => false,
        };
        Ok(Self { name, handle, is_terminal, is_empty: true, is_given_up: false })
    }

    pub fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    pub fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.is_empty &= bytes.is_empty();
        let shown = self.is_terminal.then(|| terminal::escape_controls(bytes));
        let bytes = shown.as_ref().map_or(bytes, String::as_bytes);
        match &mut self.handle {
            Handle::Stdout => {
                let mut stdout = io::stdout().lock();
                stdout.write_all(bytes).and_then(|()| stdout.flush())
            }
            Handle::Stream(file) => file.write_all(bytes),
            Handle::Draft { draft, .. } => draft.as_file_mut().write_all(bytes),
        }
        .map_err(|error| cannot_write(&self.name, &error))
    }

    /// Has a file stay as it was, since no record of the input could be read.
    pub fn give_up(&mut self) {
        self.is_given_up = true;
    }

    /// Replaces the file, unless a run that ended with `exit` would thereby destroy something.
    pub fn keep(self, exit: Exit) -> Result<(), Failure> {
        let Handle::Draft { draft, path } = self.handle else { return Ok(()) };
        if self.is_given_up || exit != Exit::Done && self.is_empty {
            let cause =
                if self.is_given_up { "no record could be read" } else { "there is no output" };
            let outcome = if path.exists() { "unchanged" } else { "not made" };
            message::show(&format!("{cause}, so {} is {outcome}", self.name));
            return Ok(());
        }
        if exit != Exit::Done && sources::was_read(&path) {
            let spare = unused_sibling(&path, "new");
            message::show(&format!(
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

impl Handle {
    fn file(path: &Path) -> io::Result<Self> {
        // Through a link, the file that it points to is replaced.
        let path = resolve(path)?;
        if is_stream(&path) {
            return link::open_stream(&path).map(Self::Stream);
        }
        let existing = fs::metadata(&path).ok();
        if existing.is_some() {
            // Renaming would get around a file's protection.
            File::options().write(true).open(&path)?;
        }
        let folder = path.parent().unwrap_or(&path);
        fs::metadata(folder)?;
        let create = |draft: &Path| File::options().write(true).create_new(true).open(draft);
        let draft = interrupt::removed_on_exit(|| {
            tempfile::Builder::new().prefix(".ninefold-").make_in(folder, create)
        })?;
        if let Some(metadata) = existing {
            draft.as_file().set_permissions(metadata.permissions())?;
        }
        Ok(Self::Draft { draft, path })
    }
}

/// Whether output to `path` is written in place, and replaces no file.
pub fn is_stream(path: &Path) -> bool {
    resolve(path).is_ok_and(|path| link::is_descriptor(&path))
        || fs::metadata(path).is_ok_and(|metadata| !metadata.is_file())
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
    let resolved = resolve(path).map_err(|error| cannot_write(&path.to_string_lossy(), &error))?;
    let is_same = |other: &&Path| resolve(other).is_ok_and(|other| other == resolved);
    if sources::was_read(&resolved) || others.iter().any(is_same) {
        return Err(Failure::refused(cause).about(path.display()));
    }
    Ok(())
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
