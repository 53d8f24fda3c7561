//! One sheet, and the CSV that a spreadsheet would save for it.

use std::collections::BTreeMap;

use calamine::Data;

use super::limits::Extent;

/// Up to here a spreadsheet keeps every digit of a number.
const MOST_EXACT: f64 = 1e15;

pub struct Worksheet {
    pub name: String,
    pub extent: Extent,
    /// The cells that hold something, by row and column from 0.
    pub cells: BTreeMap<(u32, u32), String>,
}

impl Worksheet {
    pub fn new(name: String) -> Self {
        Self { name, extent: Extent::default(), cells: BTreeMap::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    pub fn insert(&mut self, place: (u32, u32), text: String) {
        if !text.is_empty() {
            self.extent = self.extent.max(reach(place));
            self.cells.insert(place, text);
        }
    }

    /// Starts at A1, so that empty first rows and columns stay, and a line is the row of its number.
    pub fn to_csv(&self) -> Vec<u8> {
        // With a byte order mark it is UTF-8, whatever encoding other inputs are said to have.
        let mut csv = Vec::from("\u{feff}");
        let text = |place| self.cells.get(&place).map_or("", String::as_str);
        let mut writer = csv::Writer::from_writer(&mut csv);
        for row in 0..self.extent.rows as u32 {
            let cells = (0..self.extent.cols as u32).map(|col| text((row, col)));
            writer.write_record(cells).expect("the rows are of one length, and memory takes them");
        }
        drop(writer);
        csv
    }
}

/// The extent that ends at this row and column, from 0.
pub fn reach((row, col): (u32, u32)) -> Extent {
    Extent { rows: u64::from(row) + 1, cols: u64::from(col) + 1 }
}

pub fn text_of(value: &Data) -> String {
    match value {
        // A spreadsheet may have rounded a puzzle as a number. Written in full, it would look valid.
        Data::Float(number) if number.abs() >= MOST_EXACT => {
            format!("{number:E}").replace('E', "E+")
        }
        Data::Bool(truth) => truth.to_string().to_uppercase(),
        Data::DateTime(date) if date.is_datetime() && (1.0..3e6).contains(&date.as_f64()) => {
            let (year, month, day, hour, minute, second, _) = date.to_ymd_hms_milli();
            match (hour, minute, second) {
                (0, 0, 0) => format!("{year}-{month:02}-{day:02}"),
                _ => format!("{year}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}"),
            }
        }
        other => other.to_string(),
    }
}
