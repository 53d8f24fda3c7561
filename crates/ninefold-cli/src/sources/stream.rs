//! Telling a workbook from text, by the first bytes.

use std::io::{self, BufRead, Cursor, Read};

use ninefold_commands::{Failure, Input};

use crate::workbook;

/// How a ZIP archive starts.
const SIGNATURE: &[u8] = b"PK\x03\x04";

/// The stream as one input, or one for each sheet if it is a workbook.
pub fn inputs_in(
    name: &str,
    mut bytes: impl BufRead + Send + 'static,
    column: Option<&str>,
) -> Vec<Result<Input, Failure>> {
    let inputs = match bytes.fill_buf() {
        Ok(start) if start.iter().zip(SIGNATURE).all(|(found, sign)| found == sign) => {
            workbook_or_text(name, bytes, column)
        }
        // The reader meets an error again, and reports it.
        _ => Ok(vec![Input::new(name, bytes)]),
    };
    match inputs {
        Ok(inputs) => inputs.into_iter().map(Ok).collect(),
        Err(failure) => vec![Err(failure.about(name))],
    }
}

/// A pipe may bring the signature in pieces.
fn workbook_or_text(
    name: &str,
    mut bytes: impl BufRead + Send + 'static,
    column: Option<&str>,
) -> Result<Vec<Input>, Failure> {
    let mut start = Vec::new();
    io::copy(&mut bytes.by_ref().take(SIGNATURE.len() as u64), &mut start)?;
    let is_archive = start == SIGNATURE;
    let bytes = Cursor::new(start).chain(bytes);
    if is_archive {
        workbook::inputs(name, bytes, column)
    } else {
        Ok(vec![Input::new(name, bytes)])
    }
}
