//! The last whole grid in prose, such as a language model's answer.
//!
//! Words cut the text into *passages* of nothing but cells, punctuation and markup. A grid lies within
//! one passage. It is all of it, or so many of its lines in a row, each with a row's cells and perhaps
//! its number before them.

use super::alphabet::CellSymbols;
use crate::format::{Alphabet, text};
use crate::{AnyPuzzle, Digit, Grid, Kind, Puzzle};

/// Lines of cells with no word between them.
type Passage = Vec<Vec<Digit>>;

/// The digits of the last grid in `answer` that fills all of `puzzle`.
pub fn last_grid(answer: &str, puzzle: &AnyPuzzle, alphabet: Alphabet) -> Option<Grid> {
    let mut answer = text::normalised(answer).into_owned();
    if puzzle.kind() == Kind::Kakuro {
        answer = without_sums(&answer);
    }
    let cells: Vec<_> = puzzle.grid().cells().filter(|&cell| puzzle.takes_digit(cell)).collect();
    let is_square = cells.len() == puzzle.digits().len().pow(2) && puzzle.kind() == Kind::Sudoku;
    let width = if is_square { puzzle.digits().len() } else { cells.len() };
    let passages = Scanner::new(puzzle.digits().len(), alphabet).passages(&answer);
    let digits = passages.iter().rev().find_map(|passage| grid_in(passage, width, cells.len()))?;
    let mut grid = puzzle.grid().blank();
    cells.into_iter().zip(digits).for_each(|(cell, digit)| grid[cell] = Some(digit));
    Some(grid)
}

/// The text without the numbers on either side of a backslash.
fn without_sums(text: &str) -> String {
    let is_digit = |sign: char| sign.is_ascii_digit();
    let parts = text.split_inclusive('\\').enumerate().map(|(index, part)| {
        let part = if index > 0 { part.trim_start_matches(is_digit) } else { part };
        match part.strip_suffix('\\') {
            Some(before) => format!("{}\\", before.trim_end_matches(is_digit)),
            None => part.to_owned(),
        }
    });
    parts.collect()
}

/// The last `count` cells of `passage` that form rows of `width`.
fn grid_in(passage: &Passage, width: usize, count: usize) -> Option<Vec<Digit>> {
    if passage.iter().map(Vec::len).sum::<usize>() == count {
        return Some(passage.concat());
    }
    let rows = passage.iter().filter(|line| !line.is_empty()).flat_map(|line| {
        let fitting = [width, width + 1].into_iter().find(|&it| line.len().is_multiple_of(it));
        line.chunks(fitting.unwrap_or(line.len()))
    });
    rows.collect::<Vec<_>>().windows(count / width).rev().find_map(|rows| {
        let is_numbered =
            |(at, row): (usize, &&[Digit])| row.len() == width + 1 && row[0].index() == at;
        let is_grid = rows.iter().all(|row| row.len() == width)
            || rows.len() > 1 && rows.iter().enumerate().all(is_numbered);
        is_grid.then(|| rows.iter().flat_map(|row| &row[row.len() - width..]).copied().collect())
    })
}

struct Scanner {
    size: usize,
    /// For cells that are written as one sign, and for those written as a number.
    signs: CellSymbols<'static>,
    numbers: CellSymbols<'static>,
    passages: Vec<Passage>,
    passage: Passage,
    line: Vec<Digit>,
}

impl Scanner {
    fn new(size: usize, alphabet: Alphabet) -> Self {
        let symbols = |alphabet| CellSymbols::detect(&[], size, Some(alphabet));
        let signs =
            symbols(if alphabet == Alphabet::Numbers { Alphabet::OneToG } else { alphabet });
        let (passages, passage, line) = Default::default();
        Self { size, signs, numbers: symbols(Alphabet::Numbers), passages, passage, line }
    }

    fn passages(mut self, mut text: &str) -> Vec<Passage> {
        while let Some(sign) = text.chars().next() {
            let rest = &text[sign.len_utf8()..];
            text = match sign {
                // A command of LaTeX, or an escaped line break.
                '\\' => rest.trim_start_matches(|sign: char| sign.is_ascii_alphabetic()),
                '<' if let Some(rest) = after_tag(rest) => {
                    self.end_line();
                    rest
                }
                '\n' | '\r' | ']' | '(' => {
                    self.end_line();
                    rest
                }
                _ if sign.is_alphanumeric() => self.take_word(text),
                _ => rest,
            };
        }
        self.end_passage();
        self.passages
    }

    /// Takes the word at the start of `text`, and returns the rest.
    fn take_word<'a>(&mut self, text: &'a str) -> &'a str {
        let is_number = text.starts_with(|sign: char| sign.is_ascii_digit());
        let goes_on = |sign: char| {
            sign.is_alphanumeric() && (self.size > 9 || sign.is_ascii_digit() == is_number)
        };
        let (word, rest) = text.split_at(text.find(|sign| !goes_on(sign)).unwrap_or(text.len()));
        let name = word.trim_end_matches(|sign: char| sign.is_ascii_digit());
        if name.eq_ignore_ascii_case("row") || name.eq_ignore_ascii_case("r") {
            self.end_line();
            let number = if name == word { rest.trim_start_matches(' ') } else { rest };
            return number.trim_start_matches(|sign: char| sign.is_ascii_digit());
        }
        let Some(cells) = self.cells(word) else {
            // A lone letter at the start of a line names a row.
            if word.len() > 1 || is_number || !self.line.is_empty() {
                self.drop_count();
                self.end_passage();
            }
            return rest;
        };
        // A whole grid in one word does not go on from the digits before it.
        if cells.len() >= self.size * self.size {
            self.end_line();
        }
        self.line.extend(cells);
        if rest.starts_with([':', ')']) || rest.starts_with(". ") {
            self.drop_count();
            self.end_line();
        }
        rest
    }

    /// The digits of `word`, unless it has an empty cell or anything else.
    fn cells(&self, word: &str) -> Option<Vec<Digit>> {
        let has_numbers = self.size > 9 && self.signs.alphabet == Alphabet::OneToG;
        if has_numbers && let Ok(Some(digit)) = self.numbers.digit(word) {
            return Some(vec![digit]);
        }
        text::characters(word).map(|sign| self.signs.digit(sign).ok()?).collect()
    }

    /// A short number before a word or a colon counts something, and is no row.
    fn drop_count(&mut self) {
        if self.line.len() <= 2 {
            self.line.clear();
        }
    }

    fn end_line(&mut self) {
        if !self.line.is_empty() {
            self.passage.push(std::mem::take(&mut self.line));
        }
    }

    fn end_passage(&mut self) {
        self.end_line();
        if !self.passage.is_empty() {
            self.passages.push(std::mem::take(&mut self.passage));
        }
    }
}

/// What follows a tag such as `<answer>` or `</td>`, given the text behind its `<`.
fn after_tag(text: &str) -> Option<&str> {
    let name = text.strip_prefix('/').unwrap_or(text);
    name.trim_start_matches(|sign: char| sign.is_ascii_alphabetic() || sign == '_')
        .strip_prefix('>')
}

#[cfg(test)]
mod tests {
    use super::*;

    const PUZZLE: &str =
        "...8..6.7..5.6..4...4..7.1..8......21..6.2..87......6..6.3..2...5..7.3..3.7..8...";
    const RIGHT: &str =
        "931854627875261943624937815586719432193642758742583169468395271259176384317428596";

    fn found(answer: &str, puzzle: &str) -> Option<String> {
        let puzzle: AnyPuzzle = puzzle.parse().unwrap();
        let grid = last_grid(answer, &puzzle, Alphabet::OneToG)?;
        Some(grid.as_slice().iter().flatten().map(Digit::to_string).collect())
    }

    /// Each row as `row` writes it from its number and its cells, which are joined by `gap`.
    fn rows(line: &str, gap: &str, row: impl Fn(usize, String) -> String) -> String {
        let cells =
            |at: usize| text::characters(&line[9 * at..][..9]).collect::<Vec<_>>().join(gap);
        (0..9).map(|at| row(at + 1, cells(at))).collect()
    }

    #[test]
    fn the_last_whole_grid_is_found_however_it_is_written() {
        let spaced = |line| rows(line, " ", |_, cells| cells + "\n");
        let draft = RIGHT.replace('1', "2");
        let layouts = [
            RIGHT.to_owned(),
            format!("{}\n{}", &RIGHT[..80], &RIGHT[80..]),
            spaced(RIGHT),
            rows(RIGHT, "", |_, cells| cells + "\\n"),
            format!("[{}]", rows(RIGHT, ", ", |_, cells| format!("[{cells}], "))),
            rows(RIGHT, ", ", |_, cells| format!("({cells}),")),
            rows(RIGHT, " ", |at, cells| format!("**Row {at}:** {cells}\n")),
            rows(RIGHT, "", |at, cells| format!("R{at} {cells}\n")),
            rows(RIGHT, "", |at, cells| format!("\n{at}. {cells}")),
            rows(RIGHT, " ", |at, cells| format!("\n{} {cells}", char::from(b'@' + at as u8))),
            "\n| | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n|---|---|\n".to_owned()
                + &rows(RIGHT, " | ", |at, cells| format!("| {at} | {cells} |\n")),
            format!(
                r"\begin{{array}}{{|ccc|ccc|ccc|}} \hline {}\end{{array}}",
                rows(RIGHT, r" & \mathbf ", |_, cells| cells + r" \\ \hline ")
            ),
            rows(RIGHT, "</td><td>", |_, cells| format!("<tr><td>{cells}</td></tr>")),
        ];
        for grid in layouts {
            for answer in [
                format!("The solution is {grid}."),
                format!("The 9x9 grid has 81 cells. Answer: {grid}\nAll 9 rows hold."),
                format!("<think>Is it {draft}? No.</think>\n<answer>{grid}</answer>"),
                format!("So $$\\boxed{{{grid}}}$$ (81 digits)"),
                format!(
                    "Given\n{}\na first try is\n{}\nFinal:\n```\n{grid}\n```",
                    spaced(PUZZLE),
                    spaced(&draft)
                ),
                format!("{grid}\nsolves {PUZZLE}, or {}", PUZZLE.replace('.', "0")),
                format!("{grid}\nColumn 1: 9 8 6 5 1 7 4 2 3 is right."),
            ] {
                assert_eq!(found(&answer, PUZZLE).as_deref(), Some(RIGHT), "{answer}");
            }
        }
        for answer in [format!("{PUZZLE} -> {RIGHT}"), spaced(&draft) + "\n" + &spaced(RIGHT)] {
            assert_eq!(found(&answer, PUZZLE).as_deref(), Some(RIGHT), "{answer}");
        }
    }

    #[test]
    fn a_part_of_a_grid_is_no_answer() {
        let longer = format!("{RIGHT}12");
        for answer in ["", "I give up.", PUZZLE, &RIGHT[1..], &longer, &RIGHT.replace('5', "0")] {
            assert_eq!(found(answer, PUZZLE), None, "{answer}");
        }
    }

    #[test]
    fn other_sizes_and_kinds_have_their_own_cells() {
        let small =
            found("It is\n21|43\n43|12\n--+--\n34|21\n12|34\n, as 2 + 2 = 4.", ".1.....23.....3.");
        assert_eq!(small.as_deref(), Some("2143431234211234"));
        let kakuro = r"# 3\ 4\ / \3 . . / \4 . .";
        assert_eq!(found(r"Answer: # 3\ 4\ / \3 2 1 / \4 1 3", kakuro).as_deref(), Some("2113"));
        let (numbers, signs) = ("1 2 3 4 5 6 7 8 9 10 11 12\n", "123456789ABC");
        for row in [numbers, signs] {
            let answer = format!("Here it is: {}", row.repeat(12));
            assert_eq!(found(&answer, &".".repeat(144)), Some(signs.repeat(12)));
        }
    }
}
