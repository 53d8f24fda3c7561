//! One row of a drawn grid: its cell signs, whatever stands around them.

use super::alphabet::{is_blank, is_digits, is_sign, is_symbol};
use super::spreadsheet::{has_decimal_comma, whole_number};
use crate::format::text::{characters, is_bar, is_punctuation};
use crate::grid::layout::box_size;

/// No row has as many bytes, even with every candidate of a 16×16.
const LONGEST: usize = 1000;

/// `text` without a comment behind `#`, and without the code before a list, such as `grid = f(`.
pub fn bare(text: &str) -> &str {
    if memchr::memchr3(b'#', b'=', b'(', text.as_bytes()).is_none() {
        return text;
    }
    let text = text.split_once(" # ").filter(|_| !text.contains('\\')).map_or(text, |cut| cut.0);
    let mut rests = text.match_indices(['=', '(']).map(|(at, _)| text[at + 1..].trim_start());
    rests.find(|rest| rest.starts_with(['[', '{']) && 3 * rest.len() > text.len()).unwrap_or(text)
}

/// Whether `text` is nothing but nine digits and dots, as most rows are.
pub fn is_plain(text: &str) -> bool {
    text.len() == 9 && text.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit())
}

/// The words of a row, remarks included.
fn all_words(text: &str) -> impl Iterator<Item = &str> {
    let words = bare(text).split(|c: char| c.is_whitespace() || is_bar(c) || ":,;\"".contains(c));
    let words = words.map(|word| word.trim_matches(is_punctuation));
    words.filter(|word| !matches!(*word, "" | "+") && !word.eq_ignore_ascii_case("row"))
}

/// The words of a row, up to any remark behind them.
pub fn words(text: &str) -> Vec<&str> {
    match &all_words(text).take_while(|word| !is_remark(word)).collect::<Vec<_>>()[..] {
        ["*", inner @ .., "*"] if matches!(inner.len(), 9 | 12 | 16) => inner.to_vec(),
        words => words.to_vec(),
    }
}

/// Whether `word` is prose: it has two different letters, and is capitalised or fits no alphabet.
fn is_remark(word: &str) -> bool {
    let mut letters = word.chars().filter(|symbol| symbol.is_alphabetic());
    let has_two = letters.next().is_some_and(|first| letters.any(|other| other != first));
    let is_foreign = |symbol: char| symbol == '=' || symbol.is_alphabetic() && !is_symbol(symbol);
    let is_name = matches!(word.as_bytes(), [b'A'..=b'Z', b'a'..=b'w', ..] if !word.contains(char::is_numeric));
    word.starts_with("//") || (has_two && (is_name || word.contains(is_foreign)) && !is_sign(word))
}

/// The cells of a row that has a place for each, so that an empty one needs no sign: a field of
/// a spreadsheet or a Markdown table, or an equal share of the space between two bars.
pub fn fields(text: &str) -> Vec<&str> {
    // In code, the comma behind a row's bracket starts no field.
    let is_code = bare(text).trim_start().starts_with(['[', '{', '(']);
    let text = if is_code { bare(text).trim_end_matches([',', ';', ' ']) } else { text };
    let inside = text.trim_matches([' ', '>']).strip_prefix(is_bar);
    let boxes = inside.and_then(|text| text.strip_suffix(is_bar)).map(|text| text.split(is_bar));
    let mut fields: Vec<&str> = match [',', ';', '\t'].into_iter().find(|&c| text.contains(c)) {
        Some(delimiter) => text.split(delimiter).collect(),
        None => boxes.into_iter().flatten().collect(),
    };
    // The four boxes of a 16×16 row look like the cells of a 4×4 one.
    let is_box = |part: &&str| !is_sign(part.trim()) && !is_digits(part.trim(), 4);
    if fields.iter().map(|part| part.trim().len()).eq([4; 4]) && fields.iter().any(is_box) {
        return Vec::new();
    }
    let is_digit = |word: &str| word.len() < 2 && word.chars().all(char::is_alphanumeric);
    let has_no_sign = text.split([' ', '|', '!']).all(is_digit);
    let are_boxes = fields.len() > 1 && fields.iter().all(|part| matches!(part.len(), 5..=9));
    if has_no_sign && fields.len() <= 4 && are_boxes {
        // Cells stand two columns apart, with one more before the bar, or else three apart.
        let is_nine = fields.len() == 3 && !text.contains(char::is_alphabetic);
        let share = if is_nine && fields[0].len() == 9 { 3 } else { 2 };
        let shares = |part| (0..str::len(part) / share).map(move |at| &part[at * share..][..share]);
        if fields.iter().all(|part| part[part.len() / share * share..].trim().is_empty()) {
            fields = fields.into_iter().flat_map(shares).collect();
        }
    }
    fields.iter().map(|field| whole_number(field.trim_matches(is_punctuation))).collect()
}

/// The best guess at a row's cells, without looking at the other rows.
pub fn cells(text: &str) -> Vec<&str> {
    if is_plain(text) {
        return characters(text).collect();
    }
    let (fields, words) = (fields(text), words(text));
    let symbols: Vec<&str> = words.iter().flat_map(|word| characters(word)).collect();
    let is_size = |cells: &[&str]| box_size(cells.len()).is_some();
    match &fields[..] {
        [cells @ .., ""] if is_size(cells) => cells.to_vec(),
        _ if fields.len() > 3 && fields.len() >= words.len() => fields,
        _ if words.len() > 5 && (is_size(&words) || !is_size(&symbols)) => words,
        _ => symbols,
    }
}

/// Whether `text` is at least an attempt at a row, and no title or date.
pub fn is_row(text: &str) -> bool {
    let cells = if text.len() < LONGEST { cells(text) } else { return false };
    let is_letters = |cell: &&str| cell.contains(char::is_alphabetic) && !is_sign(cell);
    let letters: Vec<&str> = cells.iter().skip(1).copied().filter(is_letters).collect();
    let has = |case: fn(char) -> bool| letters.iter().any(|cell| cell.contains(case));
    // Letters may be digits of a large grid, the sign for empty, or a few typing errors.
    let are_words = 2 * letters.iter().filter(|cell| !is_digits(cell, 16)).count() > letters.len();
    let are_digits =
        cells.len() > 10 && !are_words && !(has(char::is_lowercase) && has(char::is_uppercase));
    let are_signs =
        letters.len() + 1 < cells.len() && letters.windows(2).all(|two| two[0] == two[1]);
    let fewest = if all_words(text).any(is_remark) { 9 } else { 4 };
    (are_digits || are_signs || 2 * letters.len() <= cells.len())
        && cells.len() >= fewest
        && !words(text).is_empty()
        && !is_date(text)
}

fn is_date(text: &str) -> bool {
    let parts: Vec<usize> = text.trim().split(['-', '/', '.', ' ']).map(str::len).collect();
    matches!(parts[..], [4, 2, 2, ..] | [2, 2, 4, ..]) && text.contains("20")
}

/// Whether `text` has no more than a row's cells or groups of candidates, and a label.
pub fn has_few_cells(text: &str) -> bool {
    let words = words(text);
    let is_group = |word: &&str| {
        word.len() < 4 || is_sign(word) || is_digits(word, 16) && word.matches('0').count() < 2
    };
    let symbols: usize = words.iter().map(|word| word.len()).sum();
    let are_few = match words.len() {
        0..4 => symbols < 20 && words.iter().any(|word| word.len() == 16),
        4..=18 => symbols <= 18 || words.iter().all(is_group),
        _ => false,
    };
    let is_spaced_line = text.len() == 81 && !text.contains(is_bar) && words.len() != 9;
    let has_long_word = all_words(text).any(|word| word.len() >= 36);
    let is_other = is_spaced_line || has_long_word || is_nested(text) || has_decimal_comma(text);
    are_few && fields(text).len() < 30 && !is_other
}

/// Whether `text` has the brackets of a list of rows.
pub fn is_nested(text: &str) -> bool {
    text.matches([']', '}']).count() > 4
}

/// Whether `text` is only lines, corners and brackets, or the separators of a table's empty row.
pub fn is_filler(text: &str) -> bool {
    let has_line = ["--", "==", "- -", "~~"].iter().any(|line| text.contains(line));
    let is_drawing = text.chars().all(|c| is_punctuation(c) || "-_~+*.".contains(c));
    is_drawing && (has_line || !text.contains('.')) && text.len() < LONGEST
}

/// Whether `filler` could be an empty row of a grid that has the cells of one of `rows`.
pub fn is_filled_like(filler: &str, rows: &[Vec<&str>]) -> bool {
    let own = cells(filler);
    let is_like = |row: &Vec<&str>| own.iter().all(|cell| *cell == own[0] && row.contains(cell));
    rows.iter().any(|row| row.len() == own.len() && is_like(row))
}

/// Whether `text` has a word that is a whole 4×4 Sudoku.
pub fn is_small_puzzle(text: &str) -> bool {
    let fits = |symbol| is_blank(symbol) || matches!(symbol, '1'..='4');
    let is_puzzle = |word: &str| word.len() == 16 && word.chars().all(fits);
    !is_filler(text) && text.split(is_punctuation).any(is_puzzle)
}

/// Whether such a puzzle could be a sparse row of a 16×16 grid, which repeats no digit.
pub fn may_be_large(text: &str) -> bool {
    let is_alone = text.trim_matches(is_punctuation).len() == 16;
    is_alone && ('1'..='4').all(|digit| text.matches(digit).count() < 2)
}

/// Whether `cells` could be the labels of the columns, perhaps with a corner before them.
pub fn is_heading(cells: &[&str]) -> bool {
    count_up(cells) || (box_size(cells.len()).is_none() && cells.get(1..).is_some_and(count_up))
}

/// Whether `labels`, such as `1`, `A` or `r1`, count up from 0, 1 or `A`. They may leave out `I`,
/// or go on from `9` to `A`.
pub fn count_up(labels: &[&str]) -> bool {
    let number = |label: &str| match label.trim_matches(['.', '*']).to_ascii_lowercase() {
        label if let &[letter @ b'a'..=b'q'] = label.as_bytes() => Some(letter - b'a' + 1),
        label => label.trim_start_matches(|c| "rowcl ".contains(c)).parse::<u8>().ok(),
    };
    let follows = |pair: &[&str]| {
        matches!(pair, ["H", "J"] | ["h", "j"] | ["9", "A" | "a"])
            || number(pair[0]).is_some_and(|before| number(pair[1]) == before.checked_add(1))
    };
    let starts = labels.first().is_some_and(|first| matches!(number(first), Some(0 | 1)));
    starts && labels.windows(2).all(follows)
}

/// Takes a column of labels off either edge of `grid`, or else an empty column.
pub fn drop_margin(grid: &mut [Vec<&str>]) -> bool {
    let first: Vec<&str> = grid.iter().map(|row| *row.first().unwrap_or(&"?")).collect();
    let last: Vec<&str> = grid.iter().map(|row| *row.last().unwrap_or(&"?")).collect();
    let is_empty = |column: &[&str]| column.iter().all(|cell| cell.is_empty());
    let edges = [count_up(&first), count_up(&last), is_empty(&last), is_empty(&first)];
    match edges.iter().position(|&is_margin| is_margin) {
        Some(0 | 3) => grid.iter_mut().for_each(|row| _ = row.remove(0)),
        Some(_) => grid.iter_mut().for_each(|row| _ = row.pop()),
        None => return false,
    }
    true
}
