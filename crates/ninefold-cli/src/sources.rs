//! From the arguments to inputs: files, standard input, or puzzles typed in place.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use clap::Args;
use ninefold_commands::{Failure, Input, Inputs, Player, Reading};

use crate::console;
use crate::progress::Goal;

/// Holds a full batch of lines, and still fits the processor's cache.
const BUFFER_BYTES: usize = 96 << 10;
/// The limit for one record, which a pencil-mark grid is.
const MOST_MARK_BYTES: u64 = 1 << 20;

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
        let marks = self.marks.as_deref().map(read_marks).transpose()?;
        Ok(Player { marks, ..self.player })
    }
}

fn read_marks(path: &Path) -> Result<String, Failure> {
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(MOST_MARK_BYTES + 1).read_to_end(&mut bytes));
    if read.map_err(|error| cannot_read(path, &error))? as u64 > MOST_MARK_BYTES {
        return Err(
            Failure::refused("larger than the limit of 1 MiB a record").about(path.display())
        );
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

impl Sources {
    /// The inputs, and what reading them is measured against.
    pub fn open(&self, player: Player) -> Result<(Inputs, Goal), Failure> {
        let arguments = if self.inputs.is_empty() { vec!["-".into()] } else { self.inputs.clone() };
        let read = Arc::new(AtomicU64::new(0));
        let goal = goal(&arguments, &read);
        if matches!(goal, Goal::Typing) {
            console::tell("type or paste puzzles, and end with Ctrl-D");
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
        (Err(error), _) => Err(cannot_read(path, &error)),
    }
}

/// Whether an argument that names no file is meant as a puzzle, rather than a mistyped name.
fn is_typed(text: &str) -> bool {
    let is_cell = |symbol: &char| symbol.is_numeric() || ".*_-xX#".contains(*symbol);
    let cells = text.chars().filter(is_cell).count();
    let ending = text.rsplit_once('.').map_or("", |(_, ending)| ending);
    let is_word = |text: &str| text.bytes().all(|letter| letter.is_ascii_lowercase());
    let has_extension = ending.len() >= 2 && is_word(ending) && !ending.starts_with("xx");
    let has_grammar = text.contains(['\n', '?', '{', '<']) || text.contains("://");
    let is_plain = text.len() >= 64 || cells >= 8 && 2 * cells >= text.chars().count();
    has_grammar || !has_extension && (is_plain || text.contains([':', '\\']))
}

fn cannot_read(path: &Path, error: &io::Error) -> Failure {
    Failure::refused(format!("cannot read {}: {error}", path.display()))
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
