//! From the arguments to inputs: files, standard input, or puzzles typed in place.

use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use clap::Args;
use ninefold_commands::{Failure, Input, Inputs, Player, Reading};

use crate::message;
use crate::progress::Goal;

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

#[derive(Args)]
pub struct PositionArguments {
    #[command(flatten)]
    player: Player,
    /// A file with the player's pencil marks, as a pencil-mark grid
    #[arg(long, value_name = "FILE")]
    marks: Option<PathBuf>,
}

impl PositionArguments {
    pub fn load(self) -> Result<Player, Failure> {
        let marks = self.marks.as_deref().map(read_text).transpose()?;
        let entries = match self.player.entries {
            Some(name) if Path::new(&name).is_file() => Some(read_text(Path::new(&name))?),
            typed => typed,
        };
        Ok(Player { entries, marks, ..self.player })
    }
}

/// A whole file of at most `most_mebibytes`.
pub fn read(path: &Path, most_mebibytes: u64) -> Result<Vec<u8>, Failure> {
    let (mut bytes, most) = (Vec::new(), most_mebibytes << 20);
    let length = File::open(path).and_then(|file| file.take(most + 1).read_to_end(&mut bytes));
    if length.map_err(|error| cannot_read(path, error))? as u64 > most {
        let cause = format!("it is larger than the limit of {most_mebibytes} MiB");
        return Err(cannot_read(path, cause));
    }
    Ok(bytes)
}

/// A file of text, in UTF-8 or as Windows saves "Unicode". It has the limit of one record.
pub fn read_text(path: &Path) -> Result<String, Failure> {
    let bytes = read(path, 1)?;
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes[2..].as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16(&units).ok()
    };
    let text = match bytes.as_slice() {
        [0xFF, 0xFE, ..] => utf16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8(bytes).ok(),
    };
    text.ok_or_else(|| Failure::refused("is not UTF-8 text").about(path.display()))
}

impl Sources {
    /// The inputs, and what reading them is measured against.
    pub fn open(&self, player: Player) -> Result<(Inputs, Goal), Failure> {
        let arguments = match self.inputs.as_slice() {
            [] => vec!["-".into()],
            rows if is_unquoted_grid(rows) => vec![rows.join(OsStr::new("\n"))],
            inputs => inputs.to_vec(),
        };
        let read = Arc::new(AtomicU64::new(0));
        let goal = goal(&arguments, &read);
        if matches!(goal, Goal::Typing) {
            message::tell("type or paste puzzles, and end with Ctrl-D");
        }
        let numbered = (1..).zip(arguments);
        let sources = numbered.map(move |(number, argument)| open(&argument, number, &read));
        Ok((Inputs::new(sources, &self.reading, player)?, goal))
    }
}

/// The files that an option such as `--exclude` names, with every format detected.
pub fn files(paths: &[PathBuf]) -> Result<Inputs, Failure> {
    let inputs = paths.iter().map(|path| path.as_os_str().to_owned()).collect::<Vec<_>>();
    let sources = inputs.into_iter().map(|path| open(&path, 1, &Arc::default()));
    Inputs::new(sources, &Reading::default(), Player::default())
}

/// Whether `path`, a canonical one, has been opened as an input.
pub fn was_read(path: &Path) -> bool {
    let files = FILES_READ.lock().unwrap_or_else(PoisonError::into_inner);
    files.iter().any(|file| fs::canonicalize(file).is_ok_and(|file| file == path))
}

fn goal(arguments: &[OsString], read: &Arc<AtomicU64>) -> Goal {
    if arguments.iter().any(|argument| argument == "-") && io::stdin().is_terminal() {
        return Goal::Typing;
    }
    let length =
        |path| fs::metadata(path).ok().filter(fs::Metadata::is_file).map(|file| file.len());
    let total: Option<u64> = arguments.iter().map(length).sum();
    total.map_or(Goal::Unknown, |total| Goal::Bytes { total, read: Arc::clone(read) })
}

fn open(argument: &OsStr, number: usize, read: &Arc<AtomicU64>) -> Result<Input, Failure> {
    let is_stdin = argument == "-";
    let path = Path::new(if is_stdin { OsStr::new("/dev/stdin") } else { argument });
    FILES_READ.lock().unwrap_or_else(PoisonError::into_inner).push(path.to_owned());
    if is_stdin {
        return Ok(Input::new(
            "standard input",
            BufReader::with_capacity(BUFFER_BYTES, io::stdin()),
        ));
    }
    match (File::open(path), argument.to_str()) {
        (Ok(file), _) => {
            let bytes = BufReader::with_capacity(BUFFER_BYTES, file);
            Ok(Input::new(&path.to_string_lossy(), Counted { bytes, read: Arc::clone(read) }))
        }
        (Err(_), Some(text)) if !path.exists() && is_typed(text) => {
            Ok(Input::text(&format!("argument {number}"), text))
        }
        (Err(error), _) => Err(cannot_read(path, error)),
    }
}

/// Whether the shell has split a pasted 9×9 grid into its rows.
fn is_unquoted_grid(arguments: &[OsString]) -> bool {
    let is_row = |row: &OsString| {
        row.len() == 9 && row.to_str().is_some_and(is_typed) && !Path::new(row).exists()
    };
    arguments.len() == 9 && arguments.iter().all(is_row)
}

/// Whether an argument that names no file is meant as a puzzle, rather than a mistyped name.
fn is_typed(text: &str) -> bool {
    let is_cell = |symbol: &char| symbol.is_numeric() || ".*_-xX#".contains(*symbol);
    let cells = text.chars().filter(is_cell).count();
    let ending = text.rsplit_once('.').map_or("", |(_, ending)| ending);
    let is_word = |text: &str| text.bytes().all(|letter| letter.is_ascii_lowercase());
    let has_extension = ending.len() >= 2 && is_word(ending) && !ending.starts_with("xx");
    let has_grammar =
        text.contains(['\n', '?', '{', '<']) || text.contains("://") || text.contains(" / ");
    let is_plain = text.len() >= 64 || cells >= 8 && 2 * cells >= text.chars().count();
    has_grammar || !has_extension && (is_plain || text.contains([':', '\\']))
}

fn cannot_read(path: &Path, cause: impl Display) -> Failure {
    Failure::refused(format!("cannot read {}: {cause}", path.display()))
}

/// Counts the bytes that are taken, for the progress bar.
struct Counted {
    bytes: BufReader<File>,
    read: Arc<AtomicU64>,
}

impl Read for Counted {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.bytes.read(buffer)?;
        self.read.fetch_add(length as u64, Ordering::Relaxed);
        Ok(length)
    }
}

impl BufRead for Counted {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        self.bytes.fill_buf()
    }

    fn consume(&mut self, length: usize) {
        self.read.fetch_add(length as u64, Ordering::Relaxed);
        self.bytes.consume(length);
    }
}
