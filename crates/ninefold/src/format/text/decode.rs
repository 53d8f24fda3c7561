//! From the bytes of a file to UTF-8.

#[cfg(feature = "encodings")]
pub use super::legacy::to_text;
use crate::Error;

/// Without the feature, input is UTF-8.
#[cfg(not(feature = "encodings"))]
pub fn to_text(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    String::from_utf8_lossy(bytes)
}

#[cfg(not(feature = "encodings"))]
pub type Decoded<R> = R;
#[cfg(feature = "encodings")]
pub type Decoded<R> = encoding_rs_io::DecodeReaderBytes<super::legacy::WithBom<R>, Vec<u8>>;

/// Decodes by the byte order mark, or else by `encoding`. Other bytes pass as they are.
#[cfg(feature = "encodings")]
pub fn decoded<R: std::io::BufRead>(
    input: R,
    encoding: Option<&'static encoding_rs::Encoding>,
) -> Decoded<R> {
    encoding_rs_io::DecodeReaderBytesBuilder::new()
        .encoding(encoding)
        .bom_override(true)
        .utf8_passthru(encoding.is_none())
        .strip_bom(true)
        .build(super::legacy::WithBom::new(input))
}

/// Refuses, by their first bytes, the files that people mistake for text.
pub fn check_start(bytes: &[u8]) -> Result<(), Error> {
    let what = match bytes {
        [b'P', b'K', 3, 4, ..] => "a ZIP archive or a workbook; unpack it, or save it as CSV",
        [0xD0, 0xCF, 0x11, 0xE0, ..] => "an Office document; save it as CSV or text",
        [0x1F, 0x8B, ..] => "compressed with gzip; pipe it through `gzip -dc`",
        [b'%', b'P', b'D', b'F', ..] => "a PDF",
        [0x89, b'P', b'N', b'G', ..] | [0xFF, 0xD8, 0xFF, ..] => "a picture",
        _ => return Ok(()),
    };
    Err(Error::invalid(format!("the input is not text: it is {what}")))
}

/// Whether `line` is no text. A field of a table may hold a few control codes.
pub fn is_binary(line: &[u8]) -> bool {
    let is_control = |&byte: &u8| matches!(byte, 0..=8 | 0x0E..=0x19 | 0x1C..=0x1F);
    // Without a branch, the compiler tests many bytes at once.
    let is_suspect = |&byte: &u8| (byte < b' ') & (byte != b'\t');
    let controls = match line.iter().fold(false, |any, byte| any | is_suspect(byte)) {
        true => line.iter().filter(|byte| is_control(byte)).count(),
        false => 0,
    };
    let is_odd = controls > 0 && (4 * controls > line.len() || str::from_utf8(line).is_err());
    is_odd || check_start(line).is_err()
}
