//! Files that an option names and that are read whole, such as a font.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use ninefold_commands::Failure;

use super::cannot_read;

/// A whole file of at most `most_mebibytes`.
pub fn read(path: &Path, most_mebibytes: u64) -> Result<Vec<u8>, Failure> {
    let (mut bytes, most) = (Vec::new(), most_mebibytes << 20);
    let length = File::open(path).and_then(|file| file.take(most + 1).read_to_end(&mut bytes));
    if length.map_err(|error| cannot_read(path, error))? as u64 > most {
        let cause = format!("it is larger than the limit of {most_mebibytes} MiB");
        return Err(cannot_read(path, cause));
    }
    Ok(bytes)
}

/// A file of text, in UTF-8 or what its byte order mark names. It has the limit of one record.
pub fn read_text(path: &Path) -> Result<String, Failure> {
    match encoding_rs::UTF_8.decode(&read(path, 1)?) {
        (text, _, false) => Ok(text.into_owned()),
        (_, encoding, true) => {
            Err(Failure::refused(format!("is not {} text", encoding.name())).about(path.display()))
        }
    }
}
