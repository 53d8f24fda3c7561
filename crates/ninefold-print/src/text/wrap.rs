//! Breaking text into lines: greedily, at the places that the Unicode line breaking algorithm
//! allows.

use unicode_linebreak::{BreakOpportunity, linebreaks};

use super::Shaper;
use crate::Error;
use crate::drawing::TextStyle;

/// In bytes. A line is shaped again for each word, so a long one of zero-width characters would
/// take quadratic time.
const LONGEST_LINE: usize = 1000;

impl Shaper<'_> {
    /// The lines of `text` within `width`. The text's own line breaks are kept.
    pub(crate) fn wrap(
        &self,
        text: &str,
        style: TextStyle,
        width: f32,
    ) -> Result<Vec<String>, Error> {
        let text = text.replace('\t', " ");
        let fits = |line: &str| -> Result<bool, Error> {
            Ok(line.len() <= LONGEST_LINE && self.trial_width(line.trim_end(), style)? <= width)
        };
        let mut lines = Vec::new();
        let mut take = |line: &str| lines.push(line.trim_end().to_owned());
        let (mut start, mut end) = (0, 0);
        for (word_end, opportunity) in linebreaks(&text) {
            if !fits(&text[start..word_end])? {
                if end > start {
                    take(&text[start..end]);
                    start = end;
                }
                // A word wider than the line is cut wherever the line is full.
                let word_start = start;
                for (offset, letter) in text[word_start..word_end].char_indices() {
                    let cut = word_start + offset;
                    if cut > start && !fits(&text[start..cut + letter.len_utf8()])? {
                        take(&text[start..cut]);
                        start = cut;
                    }
                }
            }
            end = word_end;
            if opportunity == BreakOpportunity::Mandatory {
                take(&text[start..end]);
                start = end;
            }
        }
        Ok(lines)
    }

    /// As many lines as [`Shaper::wrap`] gives, but of about equal length, so that a title does not end in
    /// a lone word.
    pub(crate) fn wrap_evenly(
        &mut self,
        text: &str,
        style: TextStyle,
        mut width: f32,
    ) -> Result<Vec<String>, Error> {
        let (mut lines, least) = (self.wrap(text, style, width)?, self.widest_word(text, style)?);
        while (2..=3).contains(&lines.len()) && width * 0.95 > least.max(style.size) {
            width *= 0.95;
            match self.wrap(text, style, width)? {
                narrower if narrower.len() == lines.len() => lines = narrower,
                _ => break,
            }
        }
        Ok(lines)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// At size 10, a digit is 5.56 wide and a space 2.78.
    fn wrap(text: &str, width: f32) -> Vec<String> {
        crate::page::inspect::shaper().wrap(text, TextStyle::new(10.0), width).unwrap()
    }

    #[test]
    fn lines_break_between_words_and_where_the_text_does() {
        assert_eq!(wrap("00 22 33\r\n\n44\t5", 26.0), ["00 22", "33", "", "44 5"]);
    }

    #[test]
    fn even_lines_leave_no_word_alone() {
        assert_eq!(wrap("00 22 33 44", 45.0), ["00 22 33", "44"]);
        let even =
            crate::page::inspect::shaper().wrap_evenly("00 22 33 44", TextStyle::new(10.0), 45.0);
        assert_eq!(even.unwrap(), ["00 22", "33 44"]);
    }

    #[test]
    fn a_word_wider_than_the_line_is_cut() {
        assert_eq!(wrap("0 2345678902 3", 26.0), ["0", "2345", "6789", "02 3"]);
    }
}
