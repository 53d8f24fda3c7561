//! What a caller can tell the reader.

use super::catalogue::Container;
use super::{Alphabet, Format};

/// What the reader would otherwise have to detect.
///
/// ```
/// use ninefold::format::{ReadOptions, Reader};
///
/// let table = "monday,tuesday\n.1.....23.....3.,.2.....13.....3.\n";
/// let mut reader = Reader::new(table.as_bytes(), ReadOptions::default().column("tuesday"));
/// assert_eq!(reader.next().unwrap()?.position().puzzle().to_string(), ".2.....13.....3.");
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    pub(super) format: Option<Format>,
    pub(super) column: Option<String>,
    pub(super) entries_column: Option<String>,
    pub(super) alphabet: Option<Alphabet>,
    #[cfg(feature = "encodings")]
    pub(super) encoding: Option<&'static encoding_rs::Encoding>,
    pub(super) has_free_text: bool,
    pub(super) is_typed: bool,
    pub(super) placeholders: &'static [&'static str],
    pub(super) step_columns: &'static [&'static str],
}

impl ReadOptions {
    /// Names the format, where detection could be wrong. Formats that are laid out alike, such
    /// as all those with a puzzle on each line, are still told apart by their content.
    #[must_use]
    pub fn format(mut self, format: Format) -> Self {
        self.format = Some(format);
        self
    }

    /// Names the field of a CSV or JSON record that holds the puzzle, or gives its number,
    /// counted from 1.
    #[must_use]
    pub fn column(mut self, name: &str) -> Self {
        self.column = Some(name.to_owned());
        self
    }

    /// Names the field that holds the player's entries, in place of `entries`.
    #[must_use]
    pub fn entries_column(mut self, name: &str) -> Self {
        self.entries_column = Some(name.to_owned());
        self
    }

    /// Whether the field with the entries is prose, such as a language model's answer. Its last
    /// whole grid is then read, as by [`Position::read_answer`](crate::Position::read_answer).
    #[must_use]
    pub fn free_text(self, has_free_text: bool) -> Self {
        Self { has_free_text, ..self }
    }

    /// Names the alphabet of a Sudoku larger than 9×9.
    #[must_use]
    pub fn alphabet(mut self, alphabet: Alphabet) -> Self {
        self.alphabet = Some(alphabet);
        self
    }

    /// Names the encoding of input without a byte order mark, by its WHATWG label.
    ///
    /// # Errors
    /// No encoding has that label.
    #[cfg(feature = "encodings")]
    pub fn encoding(mut self, label: &str) -> Result<Self, crate::Error> {
        let unknown = || super::text::unexpected(label, "an encoding such as windows-1251");
        let encoding = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        self.encoding = Some(encoding.ok_or_else(unknown)?);
        Ok(self)
    }

    /// Says that a person is typing, who wants each grid answered as soon as it is whole.
    // Not public API: only the commands know that their input is a terminal.
    #[doc(hidden)]
    #[must_use]
    pub fn typed(self) -> Self {
        Self { is_typed: true, ..self }
    }

    /// Describes the commands' own output, so that it can be read back. The `placeholders` stand
    /// where a puzzle is missing, and so are never a title. The `step_columns` describe one step of
    /// a record.
    // Not public API: it names words of the commands.
    #[doc(hidden)]
    #[must_use]
    pub fn own_output(
        self,
        placeholders: &'static [&'static str],
        step_columns: &'static [&'static str],
    ) -> Self {
        Self { placeholders, step_columns, ..self }
    }

    pub(super) fn names_column(&self) -> bool {
        self.column.is_some() || self.entries_column.is_some()
    }

    /// Whether the input may be of `container`.
    pub(super) fn allows(&self, container: Container) -> bool {
        self.format.is_none() || self.names(container)
    }

    /// Whether the caller said that the input is of `container`.
    pub(super) fn names(&self, container: Container) -> bool {
        self.format.is_some_and(|format| format.codec().container == container)
    }
}
