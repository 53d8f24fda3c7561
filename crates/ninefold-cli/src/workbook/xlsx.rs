//! The sheets of an `.xlsx` file, a cell at a time: a whole range could take any memory.

use std::io::Cursor;

use calamine::{Reader, SheetType, Xlsx};
use ninefold_commands::Failure;

use super::damaged;
use super::limits::{self, Extent, Usage};
use super::sheet::{Worksheet, reach, text_of};

/// How many empty last rows or columns a grid can have: with one more in a 16×16 Sudoku, a whole
/// band would be empty.
const MOST_EMPTY_LINES: u64 = 3;

pub fn sheets(bytes: &[u8]) -> Result<Vec<Worksheet>, Failure> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    limits::SHEETS.check(workbook.sheets_metadata().len() as u64)?;
    let listed =
        workbook.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    let mut sheets: Vec<Worksheet> =
        listed.map(|sheet| Worksheet::new(sheet.name.clone())).collect();
    let (mut usage, mut visited) = (Usage::default(), 0);
    for sheet in &mut sheets {
        usage.next_sheet();
        let mut cells = workbook.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        let mut formatted = Extent::default();
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            // Many sheets may name the same part.
            visited += 1;
            limits::TAGS.check(visited)?;
            let (place, text) = (cell.get_position(), text_of(&cell.get_value().clone().into()));
            formatted = formatted.max(reach(place));
            if !text.is_empty() {
                usage.add(&sheet.name, reach(place), text.len() as u64)?;
                sheet.insert(place, text);
            }
        }
        // Borders are all that shows an empty last row of a grid, and Excel saves them as cells.
        let near = |filled, formatted| {
            if formatted <= filled + MOST_EMPTY_LINES { formatted } else { filled }
        };
        let Extent { rows, cols } = sheet.extent;
        sheet.extent =
            Extent { rows: near(rows, formatted.rows), cols: near(cols, formatted.cols) };
    }
    Ok(sheets)
}
