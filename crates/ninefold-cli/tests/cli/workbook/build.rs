//! Workbooks, put together from their XML.

use std::io::{Cursor, Write};

use zip::write::{SimpleFileOptions, ZipWriter};

pub fn zip(parts: &[(String, String)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        archive.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// The parts of an `.xlsx` file whose sheets have these names and rows.
pub fn xlsx_parts(sheets: &[(&str, String)]) -> Vec<(String, String)> {
    const TYPES: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let (mut parts, mut list, mut links) = (Vec::new(), String::new(), String::new());
    for (id, (name, rows)) in (1..).zip(sheets) {
        let path = format!("worksheets/sheet{id}.xml");
        list += &format!(r#"<sheet name="{name}" sheetId="{id}" r:id="r{id}"/>"#);
        links += &format!(r#"<Relationship Id="r{id}" Type="{TYPES}/worksheet" Target="{path}"/>"#);
        parts.push((
            format!("xl/{path}"),
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ));
    }
    let root =
        format!(r#"<Relationship Id="r" Type="{TYPES}/officeDocument" Target="xl/workbook.xml"/>"#);
    parts.extend([
        (
            "xl/workbook.xml".into(),
            format!(r#"<workbook xmlns:r="{TYPES}"><sheets>{list}</sheets></workbook>"#),
        ),
        ("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{links}</Relationships>")),
        ("_rels/.rels".into(), format!("<Relationships>{root}</Relationships>")),
    ]);
    parts
}

pub fn xlsx(sheets: &[(&str, String)]) -> Vec<u8> {
    zip(&xlsx_parts(sheets))
}

pub fn ods(sheets: &[(&str, String)]) -> Vec<u8> {
    let table = |(name, rows): &(&str, String)| {
        format!(r#"<table:table table:name="{name}">{rows}</table:table>"#)
    };
    let tables: String = sheets.iter().map(table).collect();
    zip(&[
        ("mimetype".into(), "application/vnd.oasis.opendocument.spreadsheet".into()),
        ("META-INF/manifest.xml".into(), "<manifest:manifest/>".into()),
        ("content.xml".into(), format!("<office:spreadsheet>{tables}</office:spreadsheet>")),
    ])
}

/// Both kinds of workbook, from sheets with `|` between cells. `=` starts a number.
pub fn both(sheets: &[(&str, &str)]) -> [Vec<u8>; 2] {
    let each = |row: fn(&str) -> String| -> Vec<(&str, String)> {
        sheets.iter().map(|&(name, text)| (name, text.lines().map(row).collect())).collect()
    };
    [xlsx(&each(xlsx_row)), ods(&each(ods_row))]
}

fn xlsx_row(row: &str) -> String {
    let cell = |text: &str| match text.strip_prefix('=') {
        Some(number) => format!("<c><v>{number}</v></c>"),
        None if text.is_empty() => "<c/>".to_owned(),
        None => format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#),
    };
    format!("<row>{}</row>", row.split('|').map(cell).collect::<String>())
}

fn ods_row(row: &str) -> String {
    let cell = |text: &str| match text.strip_prefix('=') {
        Some(number) => {
            format!(r#"<table:table-cell office:value-type="float" office:value="{number}"/>"#)
        }
        None if text.is_empty() => "<table:table-cell/>".to_owned(),
        None => ods_text(1, &format!("<text:p>{text}</text:p>")),
    };
    ods_rows(1, &row.split('|').map(cell).collect::<String>())
}

pub fn ods_rows(count: u64, cells: &str) -> String {
    format!(r#"<table:table-row table:number-rows-repeated="{count}">{cells}</table:table-row>"#)
}

pub fn ods_text(count: u64, content: &str) -> String {
    let attributes =
        format!(r#"office:value-type="string" table:number-columns-repeated="{count}""#);
    format!("<table:table-cell {attributes}>{content}</table:table-cell>")
}

#[cfg(target_os = "linux")]
pub fn ods_empty(count: u64) -> String {
    format!(r#"<table:table-cell table:number-columns-repeated="{count}"/>"#)
}
