//! The characters that editors, web pages and input methods put in place of plain ones.

use std::borrow::Cow;

/// The bar of the grids that ninefold draws.
pub const OWN_BAR: char = '│';

/// Whether `symbol` is a vertical line of a frame.
pub fn is_bar(symbol: char) -> bool {
    matches!(symbol, '|' | '!' | OWN_BAR)
}

/// Whether `symbol` may stand around cells, and is never one.
pub fn is_punctuation(symbol: char) -> bool {
    symbol.is_whitespace() || is_bar(symbol) || ",;:\"'`=[](){}<>&".contains(symbol)
}

/// The text with ASCII in place of look-alike characters, and with spaces in place of a forum's
/// code tags.
pub fn normalised(text: &str) -> Cow<'_, str> {
    let mut text = if text.bytes().all(|byte| matches!(byte, b'\t' | b'\n' | b' '..=b'~')) {
        Cow::Borrowed(text)
    } else {
        Cow::Owned(text.replace('…', "...").chars().filter_map(normalised_symbol).collect())
    };
    if text.contains(['[', '<']) {
        for tag in ["[code]", "[/code]", "[CODE]", "[/CODE]", "<pre>", "</pre>"] {
            if text.contains(tag) {
                text = Cow::Owned(text.replace(tag, &" ".repeat(tag.len())));
            }
        }
    }
    text
}

fn normalised_symbol(symbol: char) -> Option<char> {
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
