//! Sudoku Exchange's links, whose `s` has 81 digits or packs runs of empty cells.

use crate::format::Record;
use crate::format::codec::contents::{self, stray_in_link, with_zeros};
use crate::{AnyPuzzle, Error, Position};

pub fn read(link: &str) -> Result<Record, Error> {
    let mut numbers = Vec::new();
    for symbol in super::parameter(link, "s")?.replace('.', "0").chars() {
        // The symbols 0-9, A-Z and a-x count from 0 to 59: a digit, plus ten for each empty cell
        // behind it.
        let value = symbol.to_digit(36).filter(|_| symbol <= 'x');
        let value = value.ok_or_else(|| stray_in_link(symbol))?;
        let value = if symbol.is_lowercase() { value + 26 } else { value };
        numbers.push(value % 10);
        numbers.extend((0..value / 10).map(|_| 0));
    }
    contents::of_numbers(9, &numbers)
}

pub fn write(position: &Position<AnyPuzzle>) -> String {
    format!("https://sudokuexchange.com/play/?s={}", with_zeros(position))
}
