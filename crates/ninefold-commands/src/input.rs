//! Where puzzles come from.

use std::fmt;
use std::io::{BufRead, Cursor};
use std::sync::Arc;

use clap::Args;
use ninefold::format::{Alphabet, BadRecord, Batch, ReadOptions, Reader, Record};
use ninefold::{AnyPuzzle, Error, Puzzle};
use serde::Deserialize;

use crate::output::STEP_COLUMNS;
use crate::status::Status;
use crate::{Failure, parse};

/// One file, stream or typed argument.
pub struct Input {
    name: Arc<str>,
    bytes: Box<dyn BufRead + Send>,
    is_typed: bool,
}

impl Input {
    /// A stream, with the name that messages give it.
    pub fn new(name: &str, bytes: impl BufRead + Send + 'static) -> Self {
        Self { name: name.into(), bytes: Box::new(bytes), is_typed: false }
    }

    /// Text that is already in memory.
    pub fn text(name: &str, text: impl Into<Vec<u8>>) -> Self {
        Self::new(name, Cursor::new(text.into()))
    }

    /// What a person types, who wants each grid answered as soon as it is whole.
    pub fn terminal(name: &str, bytes: impl BufRead + Send + 'static) -> Self {
        Self { is_typed: true, ..Self::new(name, bytes) }
    }
}

// How to read the inputs, where detection is not enough.
#[derive(Args, Clone, Debug, Default, Deserialize)]
#[serde(default)]
#[command(next_help_heading = "Input")]
pub struct Reading {
    /// The input's format [default: detected]
    #[arg(long, value_name = "FORMAT")]
    pub from: Option<String>,
    /// The CSV or JSON field that holds the puzzle
    #[arg(long, value_name = "NAME")]
    pub column: Option<String>,
    /// The symbols of a 12x12 or 16x16 Sudoku: 1-g, 0-f, a-p or numbers
    #[arg(long, value_name = "NAME")]
    pub alphabet: Option<String>,
    /// The encoding of input without a byte order mark, such as windows-1251 or shift_jis
    #[cfg(feature = "encodings")]
    #[arg(long, value_name = "LABEL")]
    pub encoding: Option<String>,
    /// The input's pencil marks are part of the puzzle (Sukaku), and no player's notes
    #[arg(long)]
    pub marks_are_clues: bool,
}

impl Reading {
    fn with_encoding(&self, options: ReadOptions) -> Result<ReadOptions, Failure> {
        #[cfg(feature = "encodings")]
        if let Some(label) = &self.encoding {
            return options
                .encoding(label)
                .map_err(|error| Failure::from(error).about("--encoding"));
        }
        Ok(options)
    }
}

// The player's position, where the input itself does not hold it.
#[derive(Args, Clone, Debug, Default, Deserialize)]
#[serde(default)]
#[command(next_help_heading = "The player's position")]
pub struct Player {
    /// The player's digits in line form, with or without the clues; or a file that holds them
    #[arg(long, value_name = "LINE", allow_hyphen_values = true)]
    pub entries: Option<String>,
    /// The CSV or JSON field that holds the player's digits [default: entries]
    #[arg(long, value_name = "NAME")]
    pub entries_column: Option<String>,
    /// The player's digits are the last whole grid in prose, such as a language model's answer
    #[arg(long)]
    pub free_text: bool,
    /// The text of a pencil-mark grid.
    #[arg(skip)]
    pub marks: Option<String>,
    /// Disregard pencil marks, for players who note only some candidates
    #[arg(long)]
    pub ignore_marks: bool,
    /// Copied from [`Reading`], since it also concerns the marks that are given here.
    #[arg(skip)]
    #[serde(skip)]
    pub marks_are_clues: bool,
}

impl Player {
    pub(crate) fn adds_nothing(&self) -> bool {
        self.entries.is_none() && self.marks.is_none()
    }

    #[inline]
    pub(crate) fn apply(&self, record: &mut Record) -> Result<(), Failure> {
        let blame = |flag| move |error: Error| Failure::because_of(&error).about(flag);
        if let Some(entries) = &self.entries {
            let grid = record.position().puzzle().grid();
            let (rows, cols) = (grid.rows(), grid.cols());
            let read = if self.free_text { Record::read_answer } else { Record::read_entries };
            read(record, entries).map_err(|error| {
                blame("--entries")(error).about(format_args!("for this {rows}x{cols} puzzle"))
            })?;
        }
        if let Some(marks) = &self.marks {
            let before = record.position().clone();
            record.read_marks(marks).map_err(blame("--marks"))?;
            // A lone digit in a pencil-mark grid is taken for an entry.
            let position = record.position_mut();
            for cell in before.puzzle().grid().cells().filter(|_| self.marks_are_clues) {
                if let (None, Some(digit)) = (before.entry(cell), position.entry(cell)) {
                    position.enter(cell, None).map_err(blame("--marks"))?;
                    position.mark(cell, digit.into()).map_err(blame("--marks"))?;
                }
            }
        }
        if self.marks_are_clues {
            record.position_mut().make_marks_clues().map_err(blame("--marks-are-clues"))?;
        }
        if self.ignore_marks {
            record.position_mut().clear_marks();
        }
        Ok(())
    }

    /// Adds the position to a record of the input `name`. A failure names the input and the line.
    pub(crate) fn locate(
        &self,
        name: &Arc<str>,
        parsed: Result<Record, BadRecord>,
    ) -> Result<Located, Failure> {
        let mut record = parsed.map_err(|bad| in_input(name, bad.error()))?;
        let place = InputLine { name: Arc::clone(name), line: record.line() };
        self.apply(&mut record).map_err(|failure| failure.about(&place))?;
        Ok(Located { place, record })
    }
}

/// A record, and where it stands.
pub(crate) struct Located {
    pub(crate) place: InputLine,
    pub(crate) record: Record,
}

/// An input and a line, as messages name them.
#[derive(Clone, Debug)]
pub(crate) struct InputLine {
    pub(crate) name: Arc<str>,
    pub(crate) line: u64,
}

impl fmt::Display for InputLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, line {}", self.name, self.line)
    }
}

/// All the inputs of a command, read one after the other.
pub struct Inputs {
    /// Opened only when their turn comes, since there may be thousands of files.
    sources: Box<dyn Iterator<Item = Result<Input, Failure>> + Send>,
    options: ReadOptions,
    current: Option<OpenInput>,
    pub(crate) player: Player,
}

struct OpenInput {
    name: Arc<str>,
    reader: Reader<Box<dyn BufRead + Send>>,
    is_empty: bool,
}

/// Some records of one input, with its name.
pub(crate) type NamedPart<Records> = Result<(Arc<str>, Records), Failure>;

impl Inputs {
    /// Reads `sources` in order. One that failed to open is reported in its turn.
    ///
    /// # Errors
    /// An option names no format or alphabet.
    pub fn new(
        sources: impl IntoIterator<Item = Result<Input, Failure>, IntoIter: Send + 'static>,
        reading: &Reading,
        player: Player,
    ) -> Result<Self, Failure> {
        let mut options = ReadOptions::default().own_output(&Status::PLACEHOLDERS, &STEP_COLUMNS);
        if let Some(format) = parse::optional("--from", reading.from.as_deref())? {
            options = options.format(format);
        }
        if let Some(alphabet) = parse::optional("--alphabet", reading.alphabet.as_deref())? {
            options = options.alphabet(alphabet);
        }
        if let Some(name) = &reading.column {
            options = options.column(name);
        }
        if let Some(name) = &player.entries_column {
            options = options.entries_column(name);
        }
        let options = reading.with_encoding(options.free_text(player.free_text))?;
        let player = Player { marks_are_clues: reading.marks_are_clues, ..player };
        Ok(Self { sources: Box::new(sources.into_iter()), options, current: None, player })
    }

    /// Just the puzzles.
    ///
    /// # Errors
    /// The first input or record that cannot be read.
    pub fn puzzles(self) -> Result<Vec<AnyPuzzle>, Failure> {
        self.records().map(|each| Ok(each?.record.position().puzzle().clone())).collect()
    }

    /// Every record in turn. One that cannot be read does not end the rest.
    pub(crate) fn records(self) -> impl Iterator<Item = Result<Located, Failure>> + Send {
        self.batches().flat_map(|batch| batch.unwrap_or_else(|failure| vec![Err(failure)]))
    }

    /// The records some at a time, with the failures of whole inputs between them.
    pub(crate) fn batches(
        mut self,
    ) -> impl Iterator<Item = Result<Vec<Result<Located, Failure>>, Failure>> + Send {
        std::iter::from_fn(move || {
            Some(self.next_batch(1024)?.map(|(name, batch)| {
                let locate = |parsed| self.player.locate(&name, parsed);
                batch.parse().into_iter().map(locate).collect()
            }))
        })
    }

    pub(crate) fn next_batch(&mut self, most: usize) -> Option<NamedPart<Batch>> {
        loop {
            if let Some(open) = &mut self.current
                && let Some(batch) = open.reader.next_batch(most)
            {
                open.is_empty = false;
                return Some(Ok((Arc::clone(&open.name), batch)));
            }
            if let Some(empty) = self.current.take().filter(|open| open.is_empty) {
                return Some(Err(Failure::refused("holds no puzzle").about(empty.name)));
            }
            let Input { name, bytes, is_typed } = match self.sources.next()? {
                Ok(input) => input,
                Err(failure) => return Some(Err(failure)),
            };
            let options = self.options.clone();
            let reader = Reader::new(bytes, if is_typed { options.typed() } else { options });
            self.current = Some(OpenInput { name, reader, is_empty: true });
        }
    }
}

/// The cause, after the input's name and as much of line and column as is known.
pub(crate) fn in_input(name: &str, error: &Error) -> Failure {
    let failure = Failure::because_of(error);
    match error.location() {
        Some(location) => failure.about(format_args!("{name}, {location}")),
        None => failure.about(name),
    }
}

/// Warns that the output has other symbols than the input, which came in `alphabet`.
pub(crate) fn alphabet_note(alphabet: Alphabet) -> String {
    format!(
        "the input is in the alphabet {alphabet}, but this output writes the digits as 1 to 9 and \
         A to G; `ninefold convert --format csv` shows the puzzle that way"
    )
}
