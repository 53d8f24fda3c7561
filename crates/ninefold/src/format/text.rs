//! Lines, places, and the characters that stand in for plain ones.

use std::borrow::Cow;
use std::ops::Range;

use crate::Error;

/// A line of the input, without its line break.
#[derive(Clone, Debug)]
pub(super) struct Line {
    pub(super) text: String,
    /// Counted from 1.
    pub(super) number: u64,
}

impl Line {
    /// Blames the character at the byte `offset` for `error`.
    pub(super) fn blame(&self, offset: usize, error: Error) -> Error {
        Place::line_start(self.number).after(&self.text[..offset]).blame(error)
    }
}

/// Where some text starts, counted from 1.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    pub(super) line: u64,
    pub(super) column: u64,
}

impl Place {
    pub(super) fn line_start(line: u64) -> Self {
        Self { line, column: 1 }
    }

    /// Moves past one byte of UTF-8.
    pub(super) fn advance(&mut self, byte: u8) {
        match byte {
            b'\n' => *self = Self::line_start(self.line + 1),
            0x80..=0xBF => {}
            _ => self.column += 1,
        }
    }

    /// The place behind `text`, if that starts here.
    pub(super) fn after(mut self, text: impl AsRef<[u8]>) -> Self {
        text.as_ref().iter().for_each(|&byte| self.advance(byte));
        self
    }

    pub(super) fn blame(self, error: Error) -> Error {
        error.at(self.line, Some(self.column))
    }

    /// Moves an error in text that starts here to its place in the whole input.
    pub(super) fn locate(self, error: Error) -> Error {
        match error.location().map(|inner| (inner.line(), inner.column())) {
            None => error.at(self.line, None),
            Some((1, column)) => error.at(self.line, column.map(|column| self.column + column - 1)),
            Some((line, column)) => error.at(self.line + line - 1, column),
        }
    }
}

/// Drops a place within decoded text, which means nothing in the input.
pub(super) fn without_place(error: Error) -> Error {
    Error::new(error.kind(), error.message())
}

/// The text with plain characters for those that editors, web pages and input methods put in
/// their place, and with spaces for a forum's code tags.
pub(super) fn plain(text: &str) -> Cow<'_, str> {
    let mut text = if text.bytes().all(|byte| matches!(byte, b'\t' | b'\n' | b' '..=b'~')) {
        Cow::Borrowed(text)
    } else {
        Cow::Owned(text.replace('…', "...").chars().filter_map(plain_symbol).collect())
    };
    if text.contains(['[', '<']) {
        for tag in ["[code]", "[/code]", "[CODE]", "[/CODE]", "<pre>", "</pre>"] {
            text = Cow::Owned(text.replace(tag, &" ".repeat(tag.len())));
        }
    }
    text
}

pub(super) fn plain_symbol(symbol: char) -> Option<char> {
    Some(match symbol {
        '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{AD}' | '\u{1A}' => return None,
        '\t' | '\n' | OWN_BAR => symbol,
        '！'..='～' => char::from_u32(u32::from(symbol) - u32::from('！') + u32::from('!'))?,
        '·' | '•' | '∙' | '⋅' | '・' | '。' | '□' => '.',
        '‐'..='―' | '−' | '─' | '━' | '═' | '┄' | '┅' | '┈' | '┉' | '╌' | '╍' => {
            '-'
        }
        '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => '|',
        '╲' | '¥' => '\\',
        '─'..='╿' => '+',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        _ if symbol.is_whitespace() => ' ',
        _ => symbol,
    })
}

/// The bar of the grids that ninefold draws.
pub(super) const OWN_BAR: char = '│';

/// Whether `symbol` is a vertical line of a frame.
pub(super) fn is_bar(symbol: char) -> bool {
    matches!(symbol, '|' | '!' | OWN_BAR)
}

/// The stretches of `text` between separators, as byte ranges.
pub(super) fn words(text: &str, is_separator: fn(char) -> bool) -> Vec<Range<usize>> {
    let words = text.split(is_separator).filter(|word| !word.is_empty());
    words.map(|word| range_in(text, word)).collect()
}

/// Each character within `range`, as a byte range.
pub(super) fn symbols(text: &str, range: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let start = range.start;
    let symbols = text[range].char_indices();
    symbols.map(move |(offset, symbol)| start + offset..start + offset + symbol.len_utf8())
}

/// Where `part`, which is a slice of `whole`, lies in it.
pub(super) fn range_in(whole: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - whole.as_ptr().addr();
    start..start + part.len()
}

/// The start of `text` in quotes, fit to be shown in a message.
pub(super) fn quoted(text: &str) -> String {
    const SHOWN: usize = 30;
    let printable = |symbol: char| if symbol.is_control() { ' ' } else { symbol };
    let start: String = text.chars().take(SHOWN).map(printable).collect();
    format!("\"{start}{}\"", if text.chars().nth(SHOWN).is_some() { "..." } else { "" })
}

/// `1 cell`, `2 cells`.
pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
