//! The names of the formats, and what a caller can tell the reader.

use super::Alphabet;
use crate::names::named_enum;

named_enum! {
    /// A way to write puzzles down.
    pub enum Format as "format" {
        /// A puzzle a line.
        Line = "line",
        /// A drawn grid.
        Grid = "grid",
        /// One array of JSON records.
        Json = "json",
        /// A JSON record a line.
        Jsonl = "jsonl",
        /// A table with a header.
        Csv = "csv",
        /// A 9×9 Sudoku a line, with `0` for an empty cell.
        Sdm = "sdm",
        /// Nine lines of nine cells, as in SadMan Sudoku and SudoCue.
        Sdk = "sdk",
        /// A SudoCue game in progress.
        Sdx = "sdx",
        /// A Simple Sudoku grid.
        Ss = "ss",
        /// An OpenSudoku collection or export, in XML.
        OpenSudoku = "opensudoku",
        /// An ipuz document.
        Ipuz = "ipuz",
        /// A grid that lists each cell's candidates.
        PencilMarks = "pencil-marks",
        /// The candidates of a 9×9 Sudoku as 729 characters.
        Sukaku = "sukaku",
        /// A line of a HoDoKu library.
        Hodoku = "hodoku",
        /// A game id of Simon Tatham's Solo.
        Solo = "solo",
        /// A Kakuro grid with `\` for a block and `_` for a white cell.
        Kakuro = "kakuro",
        /// A file of the puzz.link editor.
        Pzprv3 = "pzprv3",
        /// A link to puzz.link.
        PuzzLink = "puzz-link",
        /// A link to SudokuWiki's solver.
        SudokuWiki = "sudokuwiki",
        /// A link to sudoku.coach, or one of its state strings.
        SudokuCoach = "sudoku-coach",
        /// A link to Sudoku Exchange.
        SudokuExchange = "sudoku-exchange",
    }
}

impl Format {
    /// The format that a file name's extension, without its dot, stands for.
    pub fn from_extension(extension: &str) -> Option<Self> {
        match extension.to_ascii_lowercase().as_str() {
            "ndjson" => Some(Self::Jsonl),
            other => other.parse().ok(),
        }
    }

    /// Whether a [`Writer`](super::Writer) can write it. Records in JSON and CSV hold a
    /// command's results, so the commands write those.
    pub fn is_writable(self) -> bool {
        use Format::{Csv, Hodoku, Json, Jsonl, Kakuro, Sdx, Sukaku};
        !matches!(self, Json | Jsonl | Csv | Sdx | Sukaku | Hodoku | Kakuro)
    }

    /// Whether other programs expect only one puzzle in a file of this format.
    #[doc(hidden)]
    pub fn holds_one_puzzle(self) -> bool {
        matches!(self, Self::Sdk | Self::Sdx | Self::Ss | Self::Ipuz | Self::Kakuro | Self::Pzprv3)
    }

    pub(super) fn family(self) -> Family {
        match self {
            Self::Json | Self::Jsonl | Self::Ipuz => Family::Json,
            Self::Csv => Family::Table,
            Self::OpenSudoku => Family::Xml,
            Self::Grid | Self::Sdk | Self::Sdx | Self::Ss | Self::PencilMarks => Family::Grids,
            Self::Kakuro | Self::Pzprv3 => Family::Grids,
            Self::Line | Self::Sdm | Self::Sukaku | Self::Hodoku | Self::Solo => Family::Lines,
            Self::PuzzLink | Self::SudokuWiki | Self::SudokuCoach => Family::Lines,
            Self::SudokuExchange => Family::Lines,
        }
    }
}

/// Formats whose records are cut from a stream in the same way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Family {
    Lines,
    Grids,
    Table,
    Json,
    Xml,
}

/// What the reader would otherwise have to detect.
///
/// ```
/// use ninefold::format::{ReadOptions, Reader};
///
/// let table = "monday,tuesday\n.1.....23.....3.,.2.....13.....3.\n";
/// let mut reader = Reader::new(table.as_bytes(), ReadOptions::default().column("tuesday"));
/// assert_eq!(reader.next().unwrap()?.position().puzzle().to_string(), ".2.....13.....3.");
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    pub(super) format: Option<Format>,
    pub(super) column: Option<String>,
    pub(super) entries_column: Option<String>,
    pub(super) alphabet: Option<Alphabet>,
}

impl ReadOptions {
    /// Names the format, where detection could be wrong. Formats that are laid out alike, such
    /// as all those with a puzzle on each line, are still told apart by their content.
    #[must_use]
    pub fn format(mut self, format: Format) -> Self {
        self.format = Some(format);
        self
    }

    /// Names the field of a CSV or JSON record that holds the puzzle, or gives its number,
    /// counted from 1.
    #[must_use]
    pub fn column(mut self, name: &str) -> Self {
        self.column = Some(name.to_owned());
        self
    }

    /// Names the field that holds the player's entries, in place of `entries`.
    #[must_use]
    pub fn entries_column(mut self, name: &str) -> Self {
        self.entries_column = Some(name.to_owned());
        self
    }

    /// Names the alphabet of a Sudoku larger than 9×9.
    #[must_use]
    pub fn alphabet(mut self, alphabet: Alphabet) -> Self {
        self.alphabet = Some(alphabet);
        self
    }

    /// Whether the input may be of `family`.
    pub(super) fn allows(&self, family: Family) -> bool {
        self.format.is_none() || self.names(family)
    }

    /// Whether the caller said that the input is of `family`.
    pub(super) fn names(&self, family: Family) -> bool {
        self.format.is_some_and(|format| format.family() == family)
    }
}
