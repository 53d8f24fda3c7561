//! The format that the extension of an output's name promises.

use std::path::Path;

use ninefold::format::Format;
use ninefold_commands::Failure;

/// Extensions of formats that are not written, each group with what to do instead. A file with an
/// unknown extension gets text.
const NOT_WRITTEN: [(&str, &str); 8] = [
    (
        "pdf svg svgz png jpg jpeg gif bmp tif tiff webp avif heic ico eps ps",
        "pictures are made by `ninefold print` and `ninefold book`, as .pdf, .svg or .png",
    ),
    ("html htm xhtml", "only `ninefold explain` writes a page, as .html"),
    ("xlsx xlsm xlsb xls ods fods numbers", "write a .csv file, which every spreadsheet opens"),
    (
        "docx doc odt rtf pages pptx ppt odp epub mobi tex",
        "`ninefold print` makes pictures to put into a document",
    ),
    (
        "parquet pq arrow feather orc avro npy npz pkl pickle joblib pt pth safetensors tfrecord \
         h5 hdf hdf5 mat rds rda rdata dta sav db sqlite sqlite3 duckdb sql dbf msgpack cbor bson \
         yaml yml toml",
        "write a .csv or .jsonl file, which data tools load and convert",
    ),
    ("xml", "the only XML that it writes is the format opensudoku"),
    (
        "gz bz2 xz zst zstd lz lz4 lzma br",
        "write to standard output and pipe that through a compressor such as `gzip`",
    ),
    ("zip 7z rar tar tgz tbz2 txz", "write a plain file, and pack that"),
];

/// A file name's extension, in lower case.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The format for `-o`, where `--format` names none.
pub fn output_format(path: &Path) -> Result<Format, Failure> {
    let ending = extension(path);
    match advice(&ending) {
        None => Ok(Format::from_extension(&ending).unwrap_or(Format::Line)),
        Some(advice) => Err(Failure::refused(format!(
            "this command writes no .{ending} files; {advice}. With --format, any name is taken"
        ))
        .about(path.display())),
    }
}

/// The format for a book's `--list`, which holds records.
pub fn list_format(path: &Path) -> Result<Format, Failure> {
    let ending = extension(path);
    match Format::from_extension(&ending) {
        Some(format @ (Format::Csv | Format::Json | Format::Jsonl)) => Ok(format),
        // These names are plain words, and no program's ending.
        Some(Format::Line | Format::Grid | Format::Kakuro) => Ok(Format::Jsonl),
        None if advice(&ending).is_none() => Ok(Format::Jsonl),
        _ => Err(Failure::refused(format!(
            "--list writes no .{ending} files; end the name in .csv, .json or .jsonl"
        ))
        .about(path.display())),
    }
}

fn advice(ending: &str) -> Option<&'static str> {
    let group = NOT_WRITTEN.iter().find(|(all, _)| all.split(' ').any(|one| one == ending));
    group.map(|&(_, advice)| advice)
}
