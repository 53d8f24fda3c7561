//! Workbooks that would take any memory, under a cap of 256 MiB.

#![cfg(target_os = "linux")]

use super::build::*;
use crate::support::*;

fn capped(bytes: Vec<u8>) -> Call {
    shell("ulimit -d 262144 && exec \"$0\" convert --threads 2").input(bytes)
}

fn xlsx_with(part: &str, content: String, rows: &str) -> Vec<u8> {
    let mut parts = xlsx_parts(&[("S", rows.to_owned())]);
    parts.push((part.to_owned(), content));
    zip(&parts)
}

#[test]
fn a_large_file_is_refused() {
    capped([&b"PK\x03\x04"[..], &vec![0; 16 << 20]].concat()).refused("16 MiB for the file");
}

#[test]
fn a_zip_bomb_is_refused_whatever_size_it_states() {
    let size: u32 = 40 << 20;
    let mut bomb = xlsx_with("xl/sharedStrings.xml", " ".repeat(size as usize), "");
    capped(bomb.clone()).refused("32 MiB unpacked");
    while let Some(at) = bomb.windows(4).position(|bytes| bytes == size.to_le_bytes()) {
        bomb[at..at + 4].copy_from_slice(&100u32.to_le_bytes());
    }
    capped(bomb).refused("workbook");
}

#[test]
fn a_far_cell_is_refused_by_its_sheet() {
    let cause = r#"sheet "Far", at 1048576 rows by 16384 columns, is past a workbook's limit of 500,000 cells"#;
    capped(xlsx(&[("Far", r#"<row><c r="XFD1048576"><v>1</v></c></row>"#.into())])).refused(cause);
    let last = ods_rows(1, &(ods_empty(16_383) + &ods_text(1, "1")));
    capped(ods(&[("Far", ods_rows(1_048_575, &ods_empty(1)) + &last)])).refused(cause);
}

#[test]
fn empty_cells_to_the_end_of_a_sheet_cost_nothing() {
    let row = ods_rows(1, &(ods_text(1, PUZZLE) + &ods_empty(16_383)));
    let padded = ods(&[("S", row + &ods_rows(1_048_575, &ods_empty(16_384)))]);
    assert_eq!(capped(padded).out(), lines(&[PUZZLE]));
    let cells = format!(r#"<c t="str"><v>{PUZZLE}</v></c><c r="XFD1048576" s="1"/>"#);
    assert_eq!(capped(xlsx(&[("S", format!("<row>{cells}</row>"))])).out(), lines(&[PUZZLE]));
}

#[test]
fn repeats_are_counted_before_they_are_written_out() {
    for (rows, cols) in [(1_000_000, 16_000), (u64::MAX, u64::MAX), (1, u64::MAX)] {
        capped(ods(&[("S", ods_rows(rows, &ods_text(cols, "1")))])).refused("500,000 cells");
    }
    let sheet = ("S", ods_rows(1000, &ods_text(400, "1")));
    capped(ods(&vec![sheet; 50])).refused("500,000 cells");
    for content in ["x".repeat(30_000), r#"<text:s text:c="30000"/>"#.to_owned()] {
        capped(ods(&[("S", ods_rows(1000, &ods_text(400, &content)))])).refused("16 MiB of text");
    }
}

#[test]
fn what_an_xlsx_file_shares_is_counted_for_each_use() {
    let strings = format!("<sst><si><t>{}</t></si></sst>", "x".repeat(1 << 20));
    let rows = r#"<row><c t="s"><v>0</v></c></row>"#.repeat(1000);
    capped(xlsx_with("xl/sharedStrings.xml", strings, &rows)).refused("16 MiB of text");
    let font = format!(r#"<fonts><font><name val="{}"/></font></fonts>"#, "x".repeat(1 << 20));
    let uses = r#"<xf fontId="0"/>"#.repeat(1000);
    let styles = format!("<styleSheet>{font}<cellXfs>{uses}</cellXfs></styleSheet>");
    capped(xlsx_with("xl/styles.xml", styles, "")).refused("styles");
}

#[test]
fn too_many_small_things_are_refused() {
    capped(ods(&vec![("S", String::new()); 1001])).refused("1,000 sheets");
    capped(xlsx(&vec![("S", String::new()); 1001])).refused("1,000 sheets");
    capped(xlsx(&vec![("S", String::new()); 10_000])).refused("10,000 parts");
    capped(xlsx(&[("S", "<c/>".repeat(4_000_000))])).refused("4,000,000 XML tags");
}

#[test]
fn a_workbook_at_the_limit_is_read() {
    let small = ".1.....23.....3.";
    let names = (0..99).map(|col| ods_text(1, &format!("field{col}"))).collect::<String>();
    let header = ods_rows(1, &(ods_text(1, "puzzle") + &names));
    let rows = ods_rows(4999, &(ods_text(1, small) + &ods_text(99, &"x".repeat(32))));
    assert_eq!(capped(ods(&[("S", header + &rows)])).out(), lines(&[small]).repeat(4999));
}
