//! From the arguments to inputs: files, standard input, or puzzles typed in place.

mod counted;
mod position;
mod stream;
mod typed;
mod whole;

use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufReader, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicU64;
use std::sync::{Arc, Mutex, PoisonError};

use clap::Args;
use ninefold_commands::{Failure, Input, Inputs, Player, Reading};

use self::counted::CountingReader;
pub use self::position::PositionArguments;
use self::stream::inputs_in;
use self::typed::{is_puzzle, is_typed, is_unquoted_grid};
pub use self::whole::{read, read_text};
use crate::message;
use crate::platform::Platform;
use crate::progress::Workload;

/// A batch is at most what this holds: 600 plain lines. That keeps the vector lanes busy, and
/// more would cost a short run more in fresh memory than it gains.
const BUFFER_BYTES: usize = 48 << 10;

static FILES_READ: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

#[derive(Args)]
pub struct Sources {
    /// Files, puzzles or links; - or nothing reads standard input
    #[arg(value_name = "INPUT")]
    pub inputs: Vec<OsString>,
    #[command(flatten)]
    pub reading: Reading,
}

impl Sources {
    /// The inputs, and what reading them is measured against.
    pub fn open(&self, player: Player) -> Result<(Inputs, Workload), Failure> {
        let arguments = match self.inputs.as_slice() {
            [] => vec!["-".into()],
            rows if is_unquoted_grid(rows) => vec![rows.join(OsStr::new("\n"))],
            inputs => expanded(inputs),
        };
        let read = Arc::new(AtomicU64::new(0));
        let workload = workload(&arguments, &read);
        if matches!(workload, Workload::Typing) {
            let keys = Platform::CURRENT.end_of_input();
            message::show(&format!("type or paste puzzles, and end with {keys}"));
        }
        let numbered = (1..).zip(arguments);
        let column = self.reading.column.clone();
        let sources = numbered
            .flat_map(move |(number, argument)| open(&argument, number, column.as_deref(), &read));
        Ok((Inputs::new(sources, &self.reading, player)?, workload))
    }
}

/// The files that an option such as `--exclude` names, with every format detected.
pub fn files(paths: &[PathBuf]) -> Result<Inputs, Failure> {
    let sources =
        expanded(paths).into_iter().flat_map(|path| open(&path, 1, None, &Arc::default()));
    Inputs::new(sources, &Reading::default(), Player::default())
}

/// The arguments, with each pattern of names replaced by its files. A typed puzzle is no pattern.
pub fn expanded(arguments: &[impl AsRef<OsStr>]) -> Vec<OsString> {
    let expand = |argument: &OsStr| match argument.to_str() {
        Some(text) if is_typed(text) => vec![argument.to_owned()],
        _ => Platform::CURRENT.expand(argument),
    };
    arguments.iter().flat_map(|argument| expand(argument.as_ref())).collect()
}

/// Whether `path`, a canonical one, has been opened as an input.
pub fn was_read(path: &Path) -> bool {
    let files = FILES_READ.lock().unwrap_or_else(PoisonError::into_inner);
    files.iter().any(|file| fs::canonicalize(file).is_ok_and(|file| file == path))
}

fn workload(arguments: &[OsString], read: &Arc<AtomicU64>) -> Workload {
    if arguments.iter().any(|argument| argument == "-") && io::stdin().is_terminal() {
        return Workload::Typing;
    }
    let length =
        |path| fs::metadata(path).ok().filter(fs::Metadata::is_file).map(|file| file.len());
    let total: Option<u64> = arguments.iter().map(length).sum();
    total.map_or(Workload::Unknown, |total| Workload::Bytes { total, read: Arc::clone(read) })
}

/// One input, or one for each sheet of a workbook.
fn open(
    argument: &OsStr,
    number: usize,
    column: Option<&str>,
    read: &Arc<AtomicU64>,
) -> Vec<Result<Input, Failure>> {
    let is_stdin = argument == "-";
    let path = Path::new(if is_stdin { OsStr::new("/dev/stdin") } else { argument });
    FILES_READ.lock().unwrap_or_else(PoisonError::into_inner).push(path.to_owned());
    if is_stdin {
        let bytes = BufReader::with_capacity(BUFFER_BYTES, io::stdin());
        return match io::stdin().is_terminal() {
            true => vec![Ok(Input::terminal("standard input", bytes))],
            false => inputs_in("standard input", bytes, column),
        };
    }
    match (File::open(path), argument.to_str()) {
        (Ok(file), _) => {
            let bytes = BufReader::with_capacity(BUFFER_BYTES, file);
            inputs_in(
                &path.to_string_lossy(),
                CountingReader { bytes, read: Arc::clone(read) },
                column,
            )
        }
        (Err(_), Some(text)) if is_puzzle(text) => {
            // The byte order mark keeps `--encoding` from applying to an argument.
            vec![Ok(Input::text(&format!("argument {number}"), format!("\u{FEFF}{text}")))]
        }
        (Err(error), _) => vec![Err(cannot_read(path, error))],
    }
}

fn cannot_read(path: &Path, cause: impl Display) -> Failure {
    Failure::refused(format!("cannot read {}: {cause}", path.display()))
}
