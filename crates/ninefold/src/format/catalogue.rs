//! The formats: their names, and what each can hold.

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

/// Formats whose records are cut from a stream in the same way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Family {
    Lines,
    Grids,
    Table,
    Json,
    Xml,
}

/// How much of a position a [`Writer`](super::Writer) writes. Each includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Written {
    Nothing,
    Clues,
    Entries,
    Marks,
}

/// How many puzzles other programs expect in a file.
#[derive(PartialEq, Eq)]
enum PerFile {
    One,
    Many,
}

impl Format {
    fn facts(self) -> (Family, Written, PerFile) {
        use Family::{Grids, Json, Lines, Table, Xml};
        use PerFile::{Many, One};
        use Written::{Clues, Entries, Marks, Nothing};
        match self {
            Self::Line | Self::Sdm | Self::Solo => (Lines, Clues, Many),
            Self::PuzzLink | Self::SudokuCoach | Self::SudokuExchange => (Lines, Clues, Many),
            Self::SudokuWiki => (Lines, Marks, Many),
            Self::Sukaku | Self::Hodoku => (Lines, Nothing, Many),
            Self::Grid => (Grids, Clues, Many),
            Self::PencilMarks => (Grids, Marks, Many),
            Self::Sdk | Self::Ss => (Grids, Clues, One),
            Self::Pzprv3 => (Grids, Marks, One),
            Self::Sdx | Self::Kakuro => (Grids, Nothing, One),
            Self::Csv => (Table, Nothing, Many),
            Self::Json | Self::Jsonl => (Json, Nothing, Many),
            Self::Ipuz => (Json, Entries, One),
            Self::OpenSudoku => (Xml, Clues, Many),
        }
    }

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
        self.written() > Written::Nothing
    }

    /// Whether other programs expect only one puzzle in a file of this format.
    #[doc(hidden)]
    pub fn holds_one_puzzle(self) -> bool {
        self.facts().2 == PerFile::One
    }

    pub(super) fn family(self) -> Family {
        self.facts().0
    }

    pub(super) fn written(self) -> Written {
        self.facts().1
    }
}
