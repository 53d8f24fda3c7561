//! The symbols that stand for digits and for empty cells.

use super::text::quoted;
use crate::names::named_enum;
use crate::{Digit, DigitSet, Error};

named_enum! {
    /// The symbols of a Sudoku larger than 9×9. Smaller ones always use `1` to `9`.
    pub enum Alphabet as "alphabet" {
        /// `1` to `9`, then `A` to `G`: the line form.
        OneToG = "1-g",
        /// `0` to `9`, then `A` to `F`.
        ZeroToF = "0-f",
        /// `A` to `P`.
        AToP = "a-p",
        /// `1` to `16`, with spaces between them.
        Numbers = "numbers",
    }
}

/// What people write for an empty cell.
const BLANKS: [char; 6] = ['.', '0', '*', '_', 'x', '-'];

pub(super) fn is_blank(symbol: char) -> bool {
    BLANKS.contains(&symbol.to_ascii_lowercase())
}

/// Whether `symbol` can be a cell of a Sudoku up to 9×9.
pub(super) fn is_small_symbol(symbol: char) -> bool {
    symbol.is_ascii_digit() || is_blank(symbol)
}

/// Whether `symbol` can be a cell in some alphabet.
pub(super) fn is_symbol(symbol: char) -> bool {
    is_small_symbol(symbol) || matches!(symbol, 'A'..='P' | 'a'..='p')
}

impl Alphabet {
    /// How this alphabet writes `digit`.
    pub(super) fn symbol(self, digit: Digit) -> &'static str {
        let index = digit.index();
        let symbols = match self {
            Self::Numbers if index >= 9 => return &"10111213141516"[2 * (index - 9)..][..2],
            Self::OneToG | Self::Numbers => "123456789ABCDEFG",
            Self::ZeroToF => "0123456789ABCDEF",
            Self::AToP => "ABCDEFGHIJKLMNOP",
        };
        &symbols[index..=index]
    }

    /// The alphabet that a puzzle of `size` is written in when this one is asked for.
    pub(super) fn at_size(self, size: usize) -> Self {
        if size > 9 { self } else { Self::OneToG }
    }
}

/// How one Sudoku writes its cells.
#[derive(Clone, Copy)]
pub(super) struct Symbols {
    pub(super) alphabet: Alphabet,
    /// The cells fit `0-f` as well as `1-g`.
    pub(super) is_guess: bool,
    size: usize,
    /// Only the commonest mark counts as empty, so that a stray `x` among dots is a mistake.
    blank: char,
}

impl Symbols {
    pub(super) fn detect(cells: &[&str], size: usize, named: Option<Alphabet>) -> Self {
        let mut counts = [0_usize; 128];
        for cell in cells.iter().map(|cell| if cell.is_empty() { "." } else { cell }) {
            for byte in cell.bytes().filter(u8::is_ascii) {
                counts[usize::from(byte.to_ascii_lowercase())] += 1;
            }
        }
        let count = |symbol: char| counts[symbol as usize];
        let total = |first: char, last: char| (first..=last).map(count).sum::<usize>();
        // The last letter of `1-g` at this size, which `0-f` does not reach.
        let top = Digit::from_index(size - 1).symbol().to_ascii_lowercase();
        let has_letters = total('a', 'p') > 0;
        let detected = if !has_letters && cells.iter().any(|cell| cell.len() > 1) {
            Alphabet::Numbers
        } else if total(top, 'p') > count(top) && total('1', '9') < total('a', 'p') / 4 + 1 {
            Alphabet::AToP
        } else if count(top) == 0 && count('0') > 0 && has_zero_as_digit(cells, size, count('0')) {
            Alphabet::ZeroToF
        } else {
            Alphabet::OneToG
        };
        let alphabet = named.unwrap_or(detected).at_size(size);
        let is_guess = named.is_none() && size > 9 && has_letters && count(top) + count('0') == 0;
        let blanks =
            BLANKS.into_iter().filter(|&blank| blank != '0' || alphabet != Alphabet::ZeroToF);
        let blank = blanks.rev().max_by_key(|&blank| count(blank)).unwrap_or('.');
        Self { alphabet, is_guess: is_guess && alphabet == Alphabet::OneToG, size, blank }
    }

    /// The digit of a cell, or `None` if it is empty.
    pub(super) fn digit(&self, cell: &str) -> Result<Option<Digit>, Error> {
        match self.find(cell) {
            None if !self.is_empty(cell) => Err(self.unexpected(cell)),
            digit => Ok(digit),
        }
    }

    /// The candidates that a cell lists, less any signs that an author has attached to them.
    pub(super) fn candidates(&self, cell: &str) -> Result<DigitSet, Error> {
        if self.is_empty(cell) {
            return Ok(DigitSet::EMPTY);
        }
        let is_digit = |c: &char| c.is_ascii_digit() || (self.size > 9 && c.is_ascii_alphabetic());
        let mut candidates = DigitSet::EMPTY;
        for symbol in cell.chars().filter(is_digit) {
            let digit = self.find(symbol.encode_utf8(&mut [0; 4]));
            let new = digit.filter(|&digit| !candidates.contains(digit));
            candidates.insert(new.ok_or_else(|| self.unexpected(cell))?);
        }
        if candidates.is_empty() { Err(self.unexpected(cell)) } else { Ok(candidates) }
    }

    pub(super) fn is_empty(&self, cell: &str) -> bool {
        let is_usual = matches!(self.blank, '.' | '0');
        match cell.as_bytes() {
            b"" => true,
            b"." => is_usual,
            b"0" => is_usual && self.alphabet != Alphabet::ZeroToF,
            b"00" | b".." | b"--" | b"__" => self.alphabet == Alphabet::Numbers,
            [symbol] => char::from(symbol.to_ascii_lowercase()) == self.blank,
            _ => false,
        }
    }

    fn find(&self, cell: &str) -> Option<Digit> {
        let cell =
            if self.alphabet == Alphabet::Numbers { cell.trim_start_matches('0') } else { cell };
        let mut digits = DigitSet::up_to(self.size).iter();
        digits.find(|&digit| self.alphabet.symbol(digit).eq_ignore_ascii_case(cell))
    }

    fn unexpected(&self, cell: &str) -> Error {
        let [lowest, highest] =
            [0, self.size - 1].map(|index| self.alphabet.symbol(Digit::from_index(index)));
        let advice = if self.size > 9 { "; --alphabet names other symbols" } else { "" };
        Error::invalid(format!(
            "found {}, expected \"{}\" or a digit from {lowest} to {highest}{advice}",
            quoted(cell),
            self.blank
        ))
    }
}

/// A digit stands at most once in each row, so more zeros than rows are empty cells. Pencil
/// marks repeat digits, but have no use for an empty mark inside a group.
fn has_zero_as_digit(cells: &[&str], size: usize, zeros: usize) -> bool {
    zeros <= size || cells.iter().any(|cell| cell.len() > 1 && cell.contains('0'))
}
