//! The symbols that stand for digits and for empty cells.

use crate::format::text::unexpected;
use crate::support::names::named_enum;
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

/// Whether `symbol` is a usual sign for an empty cell.
pub fn is_blank(symbol: char) -> bool {
    matches!(symbol, '.' | '0' | '*' | '_' | 'x' | 'X' | '-' | '?')
}

/// Whether `symbol` can be a cell of a Sudoku up to 9×9.
pub fn is_small_symbol(symbol: char) -> bool {
    symbol.is_ascii_digit() || is_blank(symbol)
}

/// Whether `symbol` can be a cell in some alphabet.
pub fn is_symbol(symbol: char) -> bool {
    is_small_symbol(symbol) || matches!(symbol, 'A'..='P' | 'a'..='p')
}

/// Whether `cell` is no digit in any alphabet, and so may be the sign for an empty one.
pub fn is_sign(cell: &str) -> bool {
    let mut symbols = cell.chars();
    match (symbols.next(), symbols.next()) {
        (Some(only), None) => !only.is_alphanumeric() || matches!(only, 'x' | 'X'),
        _ => matches!(cell, "" | "-1" | "null" | "None" | "NaN" | "nan" | ".." | "--" | "__"),
    }
}

/// Whether `cell` is a digit or a group of candidates at `size`, perhaps annotated with signs such
/// as `*` or `-`.
pub fn is_digits(cell: &str, size: usize) -> bool {
    if size > 9 {
        let symbols = cell.trim_matches(|c: char| c.is_ascii_punctuation());
        let is_digit = |c: char| c.is_ascii_digit() || matches!(c, 'A'..='P' | 'a'..='p');
        return (1..=size).contains(&symbols.len())
            && symbols.chars().all(is_digit)
            && !is_sign(cell);
    }
    let digits = || cell.chars().filter_map(|symbol| symbol.to_digit(10));
    let (count, set) = (digits().count(), digits().fold(0_u32, |set, digit| set | 1 << digit));
    count > 0
        && set.count_ones() as usize == count
        && set & 1 == 0
        && set >> size < 2
        && cell.chars().count() <= count + if size == 9 { 4 } else { 1 }
        && !cell.contains(['.', '_', ' '])
        && !is_sign(cell)
}

impl Alphabet {
    /// How this alphabet writes `digit`.
    pub(in crate::format) fn symbol(self, digit: Digit) -> &'static str {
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
    pub(in crate::format) fn at_size(self, size: usize) -> Self {
        if size > 9 { self } else { Self::OneToG }
    }
}

/// How one Sudoku writes its cells.
#[derive(Clone, Copy)]
pub struct CellSymbols<'a> {
    pub alphabet: Alphabet,
    /// The cells fit `0-f` as well as `1-g`.
    pub is_guess: bool,
    size: usize,
    /// Only the commonest sign counts as empty, so that a stray `x` among dots is a mistake.
    blank: &'a str,
}

impl<'a> CellSymbols<'a> {
    pub fn detect(cells: &[&'a str], size: usize, named: Option<Alphabet>) -> Self {
        let filled = || cells.iter().filter(|cell| !is_sign(cell));
        let mut counts = [0_usize; 128];
        for byte in filled().flat_map(|cell| cell.bytes()).filter(u8::is_ascii) {
            counts[usize::from(byte.to_ascii_lowercase())] += 1;
        }
        let count = |symbol: char| counts[symbol as usize];
        let total = |first: char, last: char| (first..=last).map(count).sum::<usize>();
        // The last letter of `1-g` at this size, which `0-f` does not reach.
        let top = Digit::from_index(size - 1).symbol().to_ascii_lowercase();
        let has_letters = total('a', 'p') > 0;
        let detected = if !has_letters && filled().any(|cell| cell.len() > 1) {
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
        let may_be_blank = |cell: &&str| match cell.chars().count() {
            _ if *cell == "0" => alphabet != Alphabet::ZeroToF,
            1 if !cell.starts_with(char::is_numeric) => size <= 9 || !is_digits(cell, size),
            _ => is_sign(cell),
        };
        let signs = cells.iter().map(|&cell| if cell.is_empty() { "." } else { cell });
        let mut signs: Vec<&str> = signs.filter(may_be_blank).collect();
        signs.sort_unstable();
        let weight = |same: &&[&str]| (same.len(), matches!(same[0], "." | "0"));
        let blank = signs.chunk_by(PartialEq::eq).max_by_key(weight).map_or(".", |same| same[0]);
        Self { alphabet, is_guess: is_guess && alphabet == Alphabet::OneToG, size, blank }
    }

    /// The alphabet to answer in. Numbers with `-1` for empty are a program's array, whose user
    /// expects the line form.
    pub fn for_output(&self) -> Alphabet {
        if self.blank == "-1" { Alphabet::OneToG } else { self.alphabet }
    }

    /// The digit of a cell, or `None` if it is empty.
    pub fn digit(&self, cell: &str) -> Result<Option<Digit>, Error> {
        match self.find(cell) {
            None if !self.is_empty(cell) => Err(self.unexpected(cell)),
            digit => Ok(digit),
        }
    }

    /// The candidates that a cell lists, without any annotations such as `*`.
    pub fn candidates(&self, cell: &str) -> Result<DigitSet, Error> {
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

    /// Whether `cells` list candidates. A few groups of digits among many empty cells are more
    /// likely typing errors.
    pub fn are_marks(&self, cells: &[&str]) -> bool {
        let empty = cells.iter().filter(|cell| self.is_empty(cell)).count();
        let longest = if self.alphabet == Alphabet::Numbers { 2 } else { 1 };
        cells.iter().filter(|cell| cell.len() > longest && !self.is_empty(cell)).count() > empty
    }

    fn is_empty(&self, cell: &str) -> bool {
        let is_usual = matches!(self.blank, "." | "0" | "null");
        match cell {
            "" | "null" => true,
            "." => is_usual,
            "0" => is_usual && self.alphabet != Alphabet::ZeroToF,
            "00" | ".." | "--" | "__" if self.alphabet == Alphabet::Numbers => true,
            _ => cell.eq_ignore_ascii_case(self.blank),
        }
    }

    fn find(&self, cell: &str) -> Option<Digit> {
        let number = match (self.alphabet, cell.as_bytes()) {
            (Alphabet::Numbers, [b'0'..=b'9', ..]) => cell.parse().ok()?,
            (Alphabet::OneToG, &[symbol]) => char::from(symbol).to_digit(17)?,
            (Alphabet::ZeroToF, &[symbol]) => char::from(symbol).to_digit(16)? + 1,
            (Alphabet::AToP, &[symbol]) => char::from(symbol).to_digit(26)?.checked_sub(9)?,
            _ => return None,
        };
        (1..=self.size as u32).contains(&number).then(|| Digit::from_index(number as usize - 1))
    }

    fn unexpected(&self, cell: &str) -> Error {
        let [lowest, highest] =
            [0, self.size - 1].map(|index| self.alphabet.symbol(Digit::from_index(index)));
        let expected = format!("{:?} or a digit from {lowest} to {highest}", self.blank);
        let error = unexpected(cell, &expected);
        if self.size > 9 { error.settled_by("alphabet") } else { error }
    }
}

/// Whether `0` is a digit and no empty cell. A digit stands at most once in each row, so more zeros
/// than rows are empty cells. Pencil marks repeat digits, but there a `0` within a group must be a
/// digit.
fn has_zero_as_digit(cells: &[&str], size: usize, zeros: usize) -> bool {
    zeros <= size || cells.iter().any(|cell| cell.len() > 1 && cell.contains('0'))
}
