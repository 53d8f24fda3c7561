//! From the bytes of a file to UTF-8 with `\n` at each line's end.

use std::borrow::Cow;

use crate::Error;

/// How many bytes tell the encoding.
const HEAD: usize = 4;

/// Files that people mistake for text, by their first bytes.
const NOT_TEXT: [(&[u8], &str); 6] = [
    (b"PK\x03\x04", "a ZIP archive or a workbook; unpack it, or save it as CSV"),
    (b"\xD0\xCF\x11\xE0", "an Office document; save it as CSV or text"),
    (b"\x1F\x8B", "compressed with gzip; pipe it through `gzip -dc`"),
    (b"%PDF", "a PDF"),
    (b"\x89PNG", "a PNG picture"),
    (b"\xFF\xD8\xFF", "a JPEG picture"),
];

#[derive(Clone, Copy)]
enum Encoding {
    /// UTF-8, or else a one-byte encoding, which [`to_text`] sorts out record by record.
    Bytes,
    /// UTF-16 or UTF-32.
    Wide { unit: usize, big_endian: bool },
}

/// Decodes a stream that arrives in portions of any size.
#[derive(Default)]
pub(super) struct Decoder {
    encoding: Option<Encoding>,
    /// The start of the stream, or of a character, that cannot be decoded yet.
    held: Vec<u8>,
    after_return: bool,
}

impl Decoder {
    /// Appends the text of `bytes` to `out`.
    pub(super) fn push(&mut self, bytes: &[u8], out: &mut Vec<u8>) -> Result<(), Error> {
        match self.encoding {
            Some(Encoding::Bytes) => self.push_lines(bytes, out),
            Some(Encoding::Wide { unit, big_endian }) => {
                self.held.extend_from_slice(bytes);
                let text = self.take_wide(unit, big_endian);
                self.push_lines(text.as_bytes(), out);
            }
            None => {
                self.held.extend_from_slice(bytes);
                if self.held.len() >= HEAD {
                    let head = std::mem::take(&mut self.held);
                    let (encoding, mark) = detect(&head)?;
                    self.encoding = Some(encoding);
                    self.push(&head[mark..], out)?;
                }
            }
        }
        Ok(())
    }

    /// Appends what was held back.
    pub(super) fn finish(&mut self, out: &mut Vec<u8>) {
        let held = std::mem::take(&mut self.held);
        if self.encoding.is_none() && !matches!(held[..], [0xFF, 0xFE] | [0xFE, 0xFF]) {
            self.push_lines(&held, out);
        }
    }

    fn take_wide(&mut self, unit: usize, big_endian: bool) -> String {
        let value = |bytes: &[u8]| {
            let shift_in = |value: u32, &byte: &u8| value << 8 | u32::from(byte);
            if big_endian {
                bytes.iter().fold(0, shift_in)
            } else {
                bytes.iter().rfold(0, shift_in)
            }
        };
        let mut units: Vec<u32> = self.held.chunks_exact(unit).map(value).collect();
        // The second half of a surrogate pair may be in the next portion.
        units.pop_if(|last| (0xD800..0xDC00).contains(last));
        self.held.drain(..units.len() * unit);
        let known = |symbol: Option<char>| symbol.unwrap_or(char::REPLACEMENT_CHARACTER);
        if unit == 4 {
            return units.into_iter().map(char::from_u32).map(known).collect();
        }
        char::decode_utf16(units.into_iter().map(|unit| unit as u16))
            .map(Result::ok)
            .map(known)
            .collect()
    }

    fn push_lines(&mut self, mut bytes: &[u8], out: &mut Vec<u8>) {
        while !bytes.is_empty() {
            if std::mem::take(&mut self.after_return) {
                bytes = bytes.strip_prefix(b"\n").unwrap_or(bytes);
            }
            let Some(end) = memchr::memchr(b'\r', bytes) else {
                return out.extend_from_slice(bytes);
            };
            out.extend_from_slice(&bytes[..end]);
            out.push(b'\n');
            self.after_return = true;
            bytes = &bytes[end + 1..];
        }
    }
}

/// The encoding, and the length of its byte order mark.
fn detect(head: &[u8]) -> Result<(Encoding, usize), Error> {
    if let Some((_, what)) = NOT_TEXT.iter().find(|(start, _)| head.starts_with(start)) {
        return Err(Error::invalid(format!("the input is not text: it is {what}")));
    }
    let wide = |unit, big_endian| Encoding::Wide { unit, big_endian };
    Ok(match head {
        [0xEF, 0xBB, 0xBF, ..] => (Encoding::Bytes, 3),
        [0xFF, 0xFE, 0, 0, ..] => (wide(4, false), 4),
        [0, 0, 0xFE, 0xFF, ..] => (wide(4, true), 4),
        [0xFF, 0xFE, ..] => (wide(2, false), 2),
        [0xFE, 0xFF, ..] => (wide(2, true), 2),
        [1..=255, 0, 1..=255, 0, ..] => (wide(2, false), 0),
        [0, 1..=255, 0, 1..=255, ..] => (wide(2, true), 0),
        _ => (Encoding::Bytes, 0),
    })
}

/// Reads UTF-8, or else Windows-1252, in which Excel saves CSV in the West.
pub(super) fn to_text(bytes: &[u8]) -> Cow<'_, str> {
    const FROM_0X80: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ";
    let symbol = |&byte: &u8| {
        let special = byte.checked_sub(0x80).and_then(|index| FROM_0X80.chars().nth(index.into()));
        special.unwrap_or(char::from(byte))
    };
    str::from_utf8(bytes).map_or_else(|_| bytes.iter().map(symbol).collect(), Cow::Borrowed)
}

/// Whether `byte` is a control code that no text file holds.
pub(super) fn is_binary(byte: u8) -> bool {
    matches!(byte, 0..=8 | 0x0E..=0x19 | 0x1C..=0x1F)
}
