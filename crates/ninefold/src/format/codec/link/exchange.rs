//! Sudoku Exchange's links, whose `s` has 81 digits or packs runs of empty cells.

use crate::format::Record;
use crate::format::codec::contents::{stray_in_link, with_zeros};
use crate::{AnyPuzzle, Error, Position};

pub fn read(query: &str) -> Result<Record, Error> {
    let mut digits = String::new();
    for symbol in super::parameter(query, "s")?.chars() {
        // A symbol's value is a digit, plus ten for each empty cell behind it.
        let value = match symbol {
            '.' => 0,
            '0'..='9' => symbol as u8 - b'0',
            'A'..='Z' => symbol as u8 - b'A' + 10,
            'a'..='x' => symbol as u8 - b'a' + 36,
            _ => return Err(stray_in_link(symbol)),
        };
        digits.push(char::from(b'0' + value % 10));
        digits.extend(std::iter::repeat_n('0', usize::from(value / 10)));
    }
    super::read_digits(&digits)
}

pub fn write(position: &Position<AnyPuzzle>) -> String {
    format!("https://sudokuexchange.com/play/?s={}", with_zeros(position))
}
