//! The encodings that release 0.1 reads without being told: Windows-1252, UTF-32, and UTF-16
//! without a byte order mark. Nothing is ever added here; any other has to be named.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::io::{self, BufRead, Read};

/// Reads UTF-8, or else Windows-1252.
pub fn to_text(bytes: &[u8]) -> Cow<'_, str> {
    let western = |_| encoding_rs::WINDOWS_1252.decode_without_bom_handling(bytes).0;
    str::from_utf8(bytes).map_or_else(western, Cow::Borrowed)
}

/// The input with a byte order mark before UTF-16 that lacks one, and with UTF-8 in place of
/// UTF-32.
pub struct WithBom<R> {
    input: R,
    /// `None` until the first bytes are read.
    ready: Option<VecDeque<u8>>,
    utf32: Option<fn([u8; 4]) -> u32>,
}

impl<R> WithBom<R> {
    pub fn new(input: R) -> Self {
        Self { input, ready: None, utf32: None }
    }
}

impl<R: BufRead> Read for WithBom<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let mut bytes = Vec::new();
        if self.ready.is_none() {
            self.input.by_ref().take(4).read_to_end(&mut bytes)?;
            match bytes[..] {
                [0xFF, 0xFE, 0, 0] => self.utf32 = Some(u32::from_le_bytes),
                [0, 0, 0xFE, 0xFF] => self.utf32 = Some(u32::from_be_bytes),
                [1..=255, 0, 1..=255, 0] => bytes = [&[0xFF, 0xFE], &bytes[..]].concat(),
                [0, 1..=255, 0, 1..=255] => bytes = [&[0xFE, 0xFF], &bytes[..]].concat(),
                _ => {}
            }
        }
        let ready = self.ready.get_or_insert_default();
        if let Some(value) = self.utf32.filter(|_| ready.is_empty()) {
            let units = (self.input.fill_buf()?.len() / 4).clamp(1, 1 << 16);
            self.input.by_ref().take(4 * units as u64).read_to_end(&mut bytes)?;
            let symbol = |&unit| char::from_u32(value(unit)).unwrap_or(char::REPLACEMENT_CHARACTER);
            bytes = bytes.as_chunks().0.iter().map(symbol).collect::<String>().into();
        }
        ready.extend(bytes);
        if ready.is_empty() { self.input.read(out) } else { ready.read(out) }
    }
}
