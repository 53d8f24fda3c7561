//! The sheets of an `.ods` file. calamine writes out every repeated row and cell as it opens one,
//! so the repeats are added up first.

use std::io::{BufRead, BufReader, Cursor};

use calamine::{Ods, Reader};
use ninefold_commands::Failure;
use quick_xml::events::{BytesStart, Event};

use super::limits::{self, Extent, Usage};
use super::sheet::{Worksheet, reach, text_of};
use super::{archive, damaged};

pub fn sheets(bytes: &[u8]) -> Result<Vec<Worksheet>, Failure> {
    check_size(BufReader::new(archive::open(bytes)?.by_name("content.xml").map_err(damaged)?))?;
    let mut workbook = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut sheets: Vec<Worksheet> =
        workbook.sheet_names().into_iter().map(Worksheet::new).collect();
    let mut usage = Usage::default();
    for sheet in &mut sheets {
        usage.next_sheet();
        let range = workbook.worksheet_range(&sheet.name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, col, value) in range.used_cells() {
            let (place, text) = ((top + row as u32, left + col as u32), text_of(value));
            // Many sheets may have the same name, and so the same cells.
            usage.add(&sheet.name, reach(place), text.len() as u64)?;
            sheet.insert(place, text);
        }
    }
    Ok(sheets)
}

fn check_size(content: impl BufRead) -> Result<(), Failure> {
    let mut xml = quick_xml::Reader::from_reader(content);
    xml.config_mut().expand_empty_elements = true;
    let (mut counter, mut buffer) = (SizeCounter::default(), Vec::new());
    loop {
        buffer.clear();
        match xml.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) => counter.start(&tag)?,
            Event::End(tag) if depth_of(tag.name().0).is_some() => counter.end()?,
            Event::Text(text) => counter.add_text(text.len() as u64),
            Event::GeneralRef(name) => counter.add_text(name.len() as u64),
            Event::Eof if counter.depth > 0 => return Err(damaged("it ends within a sheet")),
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

const SHEET: u8 = 1;
const ROW: u8 = 2;
const CELL: u8 = 3;

fn depth_of(tag: &str) -> Option<u8> {
    match tag {
        "table:table" => Some(SHEET),
        "table:table-row" => Some(ROW),
        "table:table-cell" | "table:covered-table-cell" => Some(CELL),
        _ => None,
    }
}

#[derive(Default)]
struct SizeCounter {
    usage: Usage,
    depth: u8,
    sheets: u64,
    name: String,
    /// Where the current cell ends, with its repeats.
    reach: Extent,
    repeats: Extent,
    is_filled: bool,
    text: u64,
}

impl SizeCounter {
    fn start(&mut self, tag: &BytesStart<'_>) -> Result<(), Failure> {
        let Some(depth) = depth_of(tag.name().0) else {
            if tag.name().0 == "text:s" {
                self.add_text(count(tag, "text:c")?);
            }
            return Ok(());
        };
        if depth != self.depth + 1 {
            return Err(damaged(format_args!("<{}> is out of place", tag.name().0)));
        }
        self.depth = depth;
        match depth {
            SHEET => {
                self.sheets += 1;
                limits::SHEETS.check(self.sheets)?;
                self.usage.next_sheet();
                self.name = attribute(tag, "table:name")?.unwrap_or_default();
                self.reach.rows = 0;
            }
            ROW => {
                self.repeats.rows = count(tag, "table:number-rows-repeated")?;
                self.reach =
                    Extent { rows: self.reach.rows.saturating_add(self.repeats.rows), cols: 0 };
            }
            _ => {
                self.repeats.cols = count(tag, "table:number-columns-repeated")?;
                self.reach.cols = self.reach.cols.saturating_add(self.repeats.cols);
                (self.is_filled, self.text) = (false, 0);
                for attribute in tag.attributes() {
                    let attribute = attribute.map_err(damaged)?;
                    let key = attribute.key.0;
                    if key.ends_with("value") || key == "table:formula" {
                        self.is_filled = true;
                        self.add_text(attribute.value.len() as u64);
                    }
                    self.is_filled |= key.ends_with(":value-type");
                }
            }
        }
        Ok(())
    }

    fn add_text(&mut self, bytes: u64) {
        self.text = self.text.saturating_add(bytes);
    }

    /// Empty cells cost nothing: LibreOffice repeats them to the very end of a sheet.
    fn end(&mut self) -> Result<(), Failure> {
        if self.depth == CELL && self.is_filled {
            let text =
                self.text.saturating_mul(self.repeats.rows).saturating_mul(self.repeats.cols);
            self.usage.add(&self.name, self.reach, text)?;
        }
        self.depth -= 1;
        Ok(())
    }
}

fn attribute(tag: &BytesStart<'_>, name: &str) -> Result<Option<String>, Failure> {
    Ok(tag.try_get_attribute(name).map_err(damaged)?.map(|found| found.value.into_owned()))
}

fn count(tag: &BytesStart<'_>, name: &str) -> Result<u64, Failure> {
    let Some(text) = attribute(tag, name)? else { return Ok(1) };
    let count = text.parse().ok().filter(|&count| count > 0);
    count.ok_or_else(|| damaged(format_args!("{name} is {text:?}")))
}
