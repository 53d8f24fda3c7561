//! The ZIP archive around a workbook, measured before calamine trusts it.

use std::io::{Cursor, Read};

use ninefold_commands::Failure;
use zip::ZipArchive;

use super::{damaged, limits};

const ODS_TYPE: &[u8] = b"application/vnd.oasis.opendocument.spreadsheet";

/// About what calamine keeps for one style, besides its text.
const STYLE_BYTES: usize = 512;

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

pub enum WorkbookFormat {
    Xlsx,
    Ods,
}

/// The whole file, since an archive is read from its end.
pub fn read(input: impl Read) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    input.take(limits::FILE.most + 1).read_to_end(&mut bytes)?;
    limits::FILE.check(bytes.len() as u64).map_err(|failure| {
        Failure::refused(format!("is a workbook or another ZIP archive, and {failure}"))
    })?;
    Ok(bytes)
}

pub fn open(bytes: &[u8]) -> Result<Archive<'_>, Failure> {
    ZipArchive::new(Cursor::new(bytes))
        .map_err(|error| Failure::refused(format!("is a damaged workbook or ZIP archive: {error}")))
}

/// The kind of workbook, if it is one and within the limits.
pub fn check(bytes: &[u8]) -> Result<WorkbookFormat, Failure> {
    let mut archive = open(bytes)?;
    let kind = kind(&mut archive).ok_or_else(|| {
        Failure::refused(
            "is a ZIP archive, but no .xlsx or .ods workbook; unpack it, or save it as CSV",
        )
    })?;
    limits::PARTS.check(archive.len() as u64)?;
    // The sizes that an archive states may be false, so each part is unpacked.
    let (mut unpacked, mut all_tags, mut content) = (0, 0, Vec::new());
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let is_styles =
            is_named(part.name_raw(), "styles.xml") && matches!(kind, WorkbookFormat::Xlsx);
        limits::UNPACKED.check(part.size().saturating_add(unpacked))?;
        content.clear();
        part.take(limits::UNPACKED.most + 1 - unpacked)
            .read_to_end(&mut content)
            .map_err(damaged)?;
        unpacked += content.len() as u64;
        limits::UNPACKED.check(unpacked)?;

        let tags = content.split(|&byte| byte == b'<');
        let (count, longest) =
            tags.fold((0, 0), |(count, most), tag| (count + 1, tag.len().max(most)));
        all_tags += count;
        limits::TAGS.check(all_tags)?;
        if is_styles {
            // Each style gets its own copy of a font's name and a number format.
            limits::STYLES.check(count * (STYLE_BYTES + longest) as u64)?;
        }
    }
    Ok(kind)
}

fn kind(archive: &mut Archive<'_>) -> Option<WorkbookFormat> {
    if archive.file_names_raw().any(|name| is_named(name, "workbook.xml")) {
        return Some(WorkbookFormat::Xlsx);
    }
    let mut media_type = [0; ODS_TYPE.len()];
    archive.by_name("mimetype").ok()?.read_exact(&mut media_type).ok()?;
    (media_type == ODS_TYPE).then_some(WorkbookFormat::Ods)
}

fn is_named(path: &[u8], name: &str) -> bool {
    path.to_ascii_lowercase().ends_with(name.as_bytes())
}
