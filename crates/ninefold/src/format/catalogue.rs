//! The one table of formats: their names, how each is found and written, and what it holds.

use super::codec::contents::with_zeros;
use super::codec::link::{coach, exchange, wiki};
use super::codec::tatham::{keen, solo, unequal};
use super::codec::{
    cells, draw, forum, fpuzzles, hodoku, ipuz, iss, kakuro, marks, opensudoku, pzpr, variant_line,
};
use super::{Alphabet, Record};
use crate::support::names::named_enum;
use crate::{AnyPuzzle, Error, Position, Sudoku};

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
        /// A link to f-puzzles.
        FPuzzles = "f-puzzles",
        /// The JSON in such a link.
        FPuzzlesJson = "f-puzzles-json",
        /// A link to SudokuPad with that JSON.
        SudokuPad = "sudokupad",
        /// A game id of Simon Tatham's Keen, which is Calcudoku.
        Keen = "keen",
        /// A game id of Simon Tatham's Unequal, which is Futoshiki.
        Unequal = "unequal",
        /// A string of the Interactive Sudoku Solver.
        Iss = "iss",
    }
}

/// How a format's records are laid out in a stream, which decides how they are found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Container {
    Lines,
    Grids,
    Table,
    Json,
    Xml,
}

/// Finds a puzzle, or an attempt at one, within a line.
type FindText = fn(&str) -> Option<&str>;
pub(super) type ReadText = fn(&str, Option<Alphabet>) -> Result<Record, Error>;

/// The codecs of a variant on one line. They are asked before all others, which would find its
/// givens and miss its rules.
pub(super) const VARIANT_CODECS: [(FindText, ReadText); 10] = [
    (fpuzzles::find, fpuzzles::read),
    (iss::find, iss::read),
    (forum::sumocue::find, forum::sumocue::read),
    (forum::perfect::find, forum::perfect::read),
    (forum::pointers::find, forum::pointers::read),
    (forum::jigsaw::find, forum::jigsaw::read),
    (variant_line::find, variant_line::read),
    (keen::find, keen::read),
    (unequal::find, unequal::read),
    (|text| solo::find(text).filter(|id| id.contains(',')), solo::read),
];

/// The other codecs of a puzzle on one line, in the order in which they are asked. Links come last.
pub(super) const LINE_CODECS: [(FindText, ReadText); 7] = [
    (hodoku::find, hodoku::read),
    (cells::find_spaced, cells::read_word),
    (kakuro::find_line, kakuro::read_line),
    (solo::find, solo::read),
    (wiki::find_packed, wiki::read_packed),
    (cells::find_list, cells::read_list),
    (cells::find_word, cells::read_word),
];

/// Which puzzles a format can be written for, and how.
pub(super) enum WriteFn {
    Never,
    /// A classic 9×9 Sudoku.
    Nine(fn(&Position<AnyPuzzle>) -> String),
    /// A classic Sudoku of any size.
    Classic(fn(&Position<AnyPuzzle>) -> String),
    /// A Sudoku with one grid, classic or not. The text is read back, to find any rule that the
    /// format has lost.
    Variant(fn(&Sudoku, &Position<AnyPuzzle>) -> String, ReadText),
    /// A classic Sudoku or a Kakuro.
    Any(fn(&Position<AnyPuzzle>) -> Result<String, Error>),
    /// Any puzzle, in the alphabet that is asked for.
    Spelt(fn(&AnyPuzzle, Alphabet) -> String),
}

/// How much of a position is written. Each includes those before it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Holds {
    Clues,
    Entries,
    Marks,
}

/// A format's row in the table.
pub(super) struct Codec {
    pub(super) container: Container,
    pub(super) holds: Holds,
    pub(super) write: WriteFn,
}

impl Format {
    pub(super) fn codec(self) -> Codec {
        use Container::{Grids, Json, Lines, Table, Xml};
        use Holds::{Clues, Entries, Marks};
        use WriteFn::{Any, Classic, Never, Nine, Spelt, Variant};
        let (container, holds, write) = match self {
            Self::Line => (Lines, Clues, Spelt(draw::line)),
            Self::Grid => (Grids, Clues, Spelt(draw::grid)),
            Self::Json | Self::Jsonl => (Json, Marks, Never),
            Self::Csv => (Table, Marks, Never),
            Self::Sdm => (Lines, Clues, Nine(with_zeros)),
            Self::Sdk => (Grids, Clues, Nine(|game| draw::rows(game, "", ""))),
            Self::Ss => (Grids, Clues, Nine(|game| draw::rows(game, "|", "-----------\n"))),
            Self::Sdx | Self::Kakuro => (Grids, Marks, Never),
            Self::OpenSudoku => (Xml, Clues, Nine(opensudoku::write)),
            Self::Ipuz => (Json, Entries, Classic(ipuz::write)),
            Self::PencilMarks => (Grids, Marks, Classic(marks::write)),
            Self::Sukaku | Self::Hodoku => (Lines, Marks, Never),
            Self::Solo => (Lines, Clues, Variant(solo::write, solo::read)),
            Self::Keen => (Lines, Clues, Variant(keen::write, keen::read)),
            Self::Unequal => (Lines, Clues, Variant(unequal::write, unequal::read)),
            Self::FPuzzles => (Lines, Marks, Variant(fpuzzles::link, fpuzzles::read_link)),
            Self::SudokuPad => {
                (Lines, Marks, Variant(fpuzzles::sudokupad_link, fpuzzles::read_link))
            }
            Self::FPuzzlesJson => (Json, Marks, Variant(fpuzzles::document, fpuzzles::read_json)),
            Self::Iss => (Grids, Clues, Never),
            Self::Pzprv3 => (Grids, Marks, Any(pzpr::file::write)),
            Self::PuzzLink => (Lines, Clues, Any(|game| pzpr::link::write(game.puzzle()))),
            Self::SudokuWiki => (Lines, Marks, Nine(wiki::write)),
            Self::SudokuCoach => (Lines, Clues, Nine(coach::write)),
            Self::SudokuExchange => (Lines, Clues, Nine(exchange::write)),
        };
        Codec { container, holds, write }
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
        !matches!(self.codec().write, WriteFn::Never)
    }

    /// Whether other programs expect only one puzzle in a file of this format.
    #[doc(hidden)]
    pub fn holds_one_puzzle(self) -> bool {
        matches!(self, Self::Sdk | Self::Ss | Self::Sdx | Self::Kakuro | Self::Pzprv3 | Self::Ipuz)
    }
}
