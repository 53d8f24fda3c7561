//! The line form. When reading, a line break ends a row as `/` does.

use std::fmt;
use std::str::FromStr;

use super::validate::SquareFault;
use super::{Kakuro, Square};
use crate::{Digit, Error};

impl FromStr for Kakuro {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut squares = Vec::with_capacity(text.len() / 2);
        let mut givens = Vec::new();
        let mut lengths = Vec::new();
        for Token { row, start, text: token } in tokens(text) {
            let (square, given) =
                square(token).ok_or_else(|| located(unreadable(token), text, start))?;
            givens.extend(given.map(|digit| (squares.len(), digit)));
            squares.push(square);
            if lengths.len() <= row {
                lengths.resize(row + 1, 0);
            }
            lengths[row] += 1;
        }
        let mut puzzle = Self::from_rows(squares, &lengths).map_err(|fault| blame(fault, text))?;
        for (offset, digit) in givens {
            puzzle.grid.as_mut_slice()[offset] = Some(digit);
        }
        Ok(puzzle)
    }
}

/// The text of one square.
struct Token<'a> {
    row: usize,
    /// In bytes.
    start: usize,
    text: &'a str,
}

fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let bytes = text.as_bytes();
    let is_gap = |byte: &u8| byte.is_ascii_whitespace() || *byte == b'/';
    let (mut at, mut row) = (0, 0);
    std::iter::from_fn(move || {
        let follows_token = at > 0;
        let (mut slashes, mut line_break) = (0, false);
        while let Some(&byte) = bytes.get(at).filter(|byte| is_gap(byte)) {
            slashes += usize::from(byte == b'/');
            line_break |= byte == b'\n';
            at += 1;
        }
        row += slashes.max(usize::from(line_break && follows_token));
        let start = at;
        while bytes.get(at).is_some_and(|byte| !is_gap(byte)) {
            at += 1;
        }
        (at > start).then(|| Token { row, start, text: &text[start..at] })
    })
}

#[inline]
fn square(token: &str) -> Option<(Square, Option<Digit>)> {
    match token.as_bytes() {
        b"." => Some((Square::White, None)),
        b"#" => Some((Square::BLANK, None)),
        [digit @ b'1'..=b'9'] => Some((Square::White, Digit::new(digit - b'0'))),
        clue => {
            let bar = clue.iter().position(|&byte| byte == b'\\')?;
            let (down, across) = (sum(&clue[..bar])?, sum(&clue[bar + 1..])?);
            Some((Square::Block { down, across }, None))
        }
    }
}

/// One side of a clue, which may be empty; `None` if it is not a number.
#[inline]
fn sum(digits: &[u8]) -> Option<Option<u32>> {
    let number = digits.iter().try_fold(0_u32, |number, &digit| {
        number.checked_mul(10)?.checked_add(char::from(digit).to_digit(10)?)
    })?;
    Some((!digits.is_empty()).then_some(number))
}

fn unreadable(token: &str) -> Error {
    const SHOWN: usize = 20;
    let mut shown = String::new();
    for symbol in token.chars().take(SHOWN) {
        match symbol {
            '\\' => shown.push(symbol),
            _ => shown.extend(symbol.escape_debug()),
        }
    }
    let more = if token.chars().nth(SHOWN).is_some() { "…" } else { "" };
    Error::invalid(format!(
        r#"found "{shown}{more}", expected #, ., a digit from 1 to 9 or DOWN\ACROSS"#
    ))
}

/// Points the error at the fault's square or, if that is missing, at the one before it.
fn blame(SquareFault { cell, error }: SquareFault, text: &str) -> Error {
    let before = tokens(text).take_while(|token| token.row < cell.row()).last();
    let own = tokens(text).filter(|token| token.row == cell.row()).take(cell.col() + 1).last();
    located(error, text, own.or(before).map_or(0, |token| token.start))
}

fn located(error: Error, text: &str, offset: usize) -> Error {
    let before = &text[..offset];
    let line = before.matches('\n').count() + 1;
    let column = before.chars().rev().take_while(|&symbol| symbol != '\n').count() + 1;
    error.at(line as u64, Some(column as u64))
}

impl fmt::Display for Kakuro {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cols = self.grid.cols();
        let mut line = String::with_capacity(4 * self.squares().len());
        for (squares, digits) in self.squares().chunks(cols).zip(self.grid.as_slice().chunks(cols))
        {
            if !line.is_empty() {
                line.push_str("/ ");
            }
            for (&square, digit) in squares.iter().zip(digits) {
                match square {
                    Square::White => line.push(digit.map_or('.', Digit::symbol)),
                    Square::BLANK => line.push('#'),
                    Square::Block { down, across } => {
                        push_sum(&mut line, down);
                        line.push('\\');
                        push_sum(&mut line, across);
                    }
                }
                line.push(' ');
            }
        }
        f.write_str(line.trim_ascii_end())
    }
}

/// Appends a valid sum, which has at most two digits.
#[inline]
fn push_sum(line: &mut String, sum: Option<u32>) {
    let Some(sum) = sum else { return };
    if sum >= 10 {
        line.push(char::from(b'0' + (sum / 10 % 10) as u8));
    }
    line.push(char::from(b'0' + (sum % 10) as u8));
}
