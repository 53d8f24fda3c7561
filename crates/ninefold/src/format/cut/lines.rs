//! Grouping lines into records, and telling titles from faults.
//!
//! Words are a title at the start of the input and around grids. Once records come a line
//! each, every line that is not a comment gets an answer, so that line counts stay aligned.

use std::sync::Arc;

use super::classify::{Class, classify};
use super::gap::Gap;
use super::queue::Queue;
use super::table::Table;
use super::{kakuro, sudoku};
use crate::Error;
use crate::format::batch::Piece;
use crate::format::catalogue::Family;
use crate::format::csv::{self, Header};
use crate::format::text::{self, Line, quoted};
use crate::format::{Format, ReadOptions, fields, limits, line, pzpr};

pub(super) struct Lines {
    options: Arc<ReadOptions>,
    within: Within,
    sudoku: sudoku::Rows,
    kakuro: kakuro::Rows,
    /// The last line of words, if it could be a table's header.
    header: Option<(Header, u64)>,
    /// The last label, until it is known whether a grid follows.
    label: Option<Line>,
    /// The first title, to blame if no puzzle ever comes.
    title: Option<Line>,
    /// Whether the input is divided by lines such as `[Puzzle]`.
    has_sections: bool,
}

enum Within {
    Text,
    Table(Table),
    Pzprv3 {
        lines: Vec<Line>,
        bytes: usize,
    },
    /// What a pzprv3 file has behind its grids.
    Trailer,
    /// A section of a saved game that is neither the clues nor the state.
    OtherSection,
}

impl Lines {
    pub(super) fn new(options: Arc<ReadOptions>) -> Self {
        Self {
            sudoku: sudoku::Rows::new(options.names(Family::Grids)),
            kakuro: kakuro::Rows::new(options.format == Some(Format::Kakuro)),
            options,
            within: Within::Text,
            header: None,
            label: None,
            title: None,
            has_sections: false,
        }
    }

    /// Whether a plain line would be a record and change nothing else.
    pub(super) fn takes_plain_lines(&self) -> bool {
        matches!(self.within, Within::Text)
            && self.header.is_none()
            && self.label.is_none()
            && self.sudoku.is_empty()
            && self.kakuro.is_empty()
            && !self.expects_markup()
            && !self.options.names_column()
    }

    /// Whether JSON or XML may start on the next line.
    pub(super) fn allows_scanner(&self) -> bool {
        matches!(self.within, Within::Text)
    }

    fn is_in_list(&self, queue: &Queue) -> bool {
        queue.is_in_list && self.sudoku.is_empty() && self.kakuro.is_empty()
    }

    fn expects_markup(&self) -> bool {
        self.options.names(Family::Json) || self.options.names(Family::Xml)
    }

    pub(super) fn push(&mut self, line: Line, queue: &mut Queue) {
        if let Within::Table(table) = &mut self.within {
            return table.push(line, &self.options, queue);
        }
        let class = classify(&line, self.kakuro.width_above());
        match (&mut self.within, &class) {
            (Within::Pzprv3 { .. }, Class::Empty | Class::Comment) => return,
            (Within::Pzprv3 { .. } | Within::Trailer, Class::Pzprv3) => self.interrupt(queue),
            (Within::Pzprv3 { .. }, _) => return self.push_pzprv3(&line, queue),
            (Within::Trailer, Class::Puzzle | Class::Empty)
            | (Within::OtherSection, Class::Section(_)) => {
                self.within = Within::Text;
            }
            (Within::Trailer | Within::OtherSection, _) => return,
            _ => {}
        }
        let is_named_otherwise = self.options.names(Family::Lines) || self.expects_markup();
        match class {
            Class::Comment
                if self.is_first_row(&line) && self.start_table(&line, &Class::Puzzle, queue) =>
            {
                self.push(line, queue);
            }
            Class::Comment if line.text.starts_with("#,") => self.words(line, queue),
            Class::Empty | Class::Comment => self.gap(Gap::Empty, queue),
            _ if is_named_otherwise => self.named_line(line, queue),
            _ if self.start_table(&line, &class, queue) => self.push(line, queue),
            Class::Border => self.border(&line, queue),
            Class::Section(name) => self.section(&name, queue),
            Class::Pzprv3 => {
                self.interrupt(queue);
                self.within = Within::Pzprv3 { lines: vec![line], bytes: 0 };
            }
            Class::Puzzle => {
                self.blame_label(queue);
                self.interrupt(queue);
                queue.push(Piece::Line(line));
            }
            Class::SudokuRow(row) => {
                (self.header, self.label) = (None, None);
                self.kakuro.finish(queue);
                self.sudoku.push(row, queue);
            }
            Class::KakuroRow(row) => {
                (self.header, self.label) = (None, None);
                self.sudoku.finish(queue);
                self.kakuro.push(row, queue);
            }
            Class::Words => self.words(line, queue),
            Class::Label => self.label(line, queue),
        }
    }

    /// A line of an input whose format was named, and has no titles or grids.
    fn named_line(&self, line: Line, queue: &mut Queue) {
        match self.options.format.filter(|_| self.expects_markup()) {
            Some(format) => {
                let found = quoted(line.text.trim());
                let message = format!("found {found}, expected {format}, as --from says");
                queue.fault(Error::invalid(message).at(line.number, None));
            }
            None => queue.push(Piece::Line(line)),
        }
    }

    fn gap(&mut self, gap: Gap, queue: &mut Queue) {
        self.sudoku.gap(gap, queue);
        if gap == Gap::Words { self.kakuro.finish(queue) } else { self.kakuro.gap() }
    }

    fn border(&mut self, line: &Line, queue: &mut Queue) {
        let is_drawn = line.text.contains(|symbol: char| !" \t,;\"".contains(symbol));
        self.sudoku.gap(if is_drawn { Gap::Border } else { Gap::Empty }, queue);
        self.sudoku.frame(&line.text);
        if line.text.contains(['┌', '└']) {
            self.kakuro.finish(queue);
        }
    }

    fn section(&mut self, name: &str, queue: &mut Queue) {
        self.gap(Gap::Words, queue);
        match name {
            "puzzle" => self.has_sections = true,
            "state" if self.has_sections => self.sudoku.expect_state(),
            _ if self.has_sections => self.within = Within::OtherSection,
            _ => {}
        }
    }

    fn words(&mut self, line: Line, queue: &mut Queue) {
        self.gap(Gap::Words, queue);
        let header = Header::new(&line.text).filter(|_| self.options.allows(Family::Table));
        if self.is_in_list(queue)
            && !header.as_ref().is_some_and(|header| header.names_puzzle(&self.options))
        {
            return queue.push(Piece::Line(line));
        }
        self.header = header.map(|header| (header, line.number));
        self.label = None;
        self.title.get_or_insert(line);
    }

    fn label(&mut self, line: Line, queue: &mut Queue) {
        self.gap(Gap::Words, queue);
        self.blame_label(queue);
        if self.is_in_list(queue) { queue.push(Piece::Line(line)) } else { self.label = Some(line) }
    }

    fn blame_label(&mut self, queue: &mut Queue) {
        if let Some(label) = self.label.take() {
            self.sudoku.finish(queue);
            queue.push(Piece::Line(label));
        }
    }

    /// Whether a line that looks like a comment is a row under the header, with an id such as `#1`.
    fn is_first_row(&self, line: &Line) -> bool {
        self.header.as_ref().is_some_and(|(header, _)| {
            let values = csv::split(&line.text, header.delimiter);
            values.len() == header.names.len()
                && header.fields(&values).iter().skip(1).any(fields::holds_puzzle)
        })
    }

    /// Starts a table if `line` is the first row under a header.
    fn start_table(&mut self, line: &Line, class: &Class, queue: &mut Queue) -> bool {
        let Some((header, number)) = &self.header else { return false };
        let Some(table) = Table::under(header, line, class, &self.options) else { return false };
        let number = *number;
        self.interrupt(queue);
        match table {
            Ok(table) => self.within = Within::Table(table),
            Err(error) => queue.fail(error.at(number, None)),
        }
        true
    }

    fn push_pzprv3(&mut self, line: &Line, queue: &mut Queue) {
        let Within::Pzprv3 { lines, bytes } = &mut self.within else { return };
        *bytes += line.text.len();
        let text = text::plain(&line.text).into_owned();
        lines.push(Line { text, number: line.number });
        if *bytes > limits::RECORD_BYTES {
            queue.fault(limits::record_too_long().at(lines[0].number, None));
        } else if pzpr::file::is_whole(lines) {
            queue.push(Piece::Pzprv3(std::mem::take(lines)));
        } else {
            return;
        }
        self.within = Within::Trailer;
    }

    /// Gives up the records that are whole.
    pub(super) fn pause(&mut self, queue: &mut Queue) {
        self.sudoku.pause(queue);
        self.kakuro.pause(queue);
    }

    /// Passes over a line that was refused, which may be the first row under a header.
    pub(super) fn skip_line(&mut self, queue: &mut Queue) {
        let header = self.header.take();
        self.interrupt(queue);
        self.header = header;
    }

    /// Ends the record in hand, whole or not, because something else follows.
    pub(super) fn interrupt(&mut self, queue: &mut Queue) {
        self.sudoku.finish(queue);
        self.kakuro.finish(queue);
        (self.header, self.label) = (None, None);
        match &mut self.within {
            Within::Table(table) => return table.finish(queue),
            Within::Pzprv3 { lines, .. } => queue.push(Piece::Pzprv3(std::mem::take(lines))),
            _ => {}
        }
        self.within = Within::Text;
    }

    pub(super) fn finish(&mut self, queue: &mut Queue) {
        let is_empty_table = matches!(self.within, Within::Table(_))
            || self.header.as_ref().is_some_and(|(header, _)| header.names_puzzle(&self.options));
        let label = self.label.take();
        self.interrupt(queue);
        match (label, self.title.take()) {
            _ if !queue.is_unused() || is_empty_table => {}
            (Some(label), None) => queue.push(Piece::Line(label)),
            (_, Some(title)) => queue.fault(line::not_a_puzzle(&title.text).at(title.number, None)),
            (None, None) => {}
        }
    }
}
