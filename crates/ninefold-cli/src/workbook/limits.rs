//! How large a workbook may be. It is held whole, and all this fits in 256 MiB.

use std::fmt::Display;

use ninefold_commands::Failure;

pub const FILE: Limit = Limit { most: 16 << 20, wording: "16 MiB for the file" };
pub const UNPACKED: Limit = Limit { most: 32 << 20, wording: "32 MiB unpacked" };
pub const PARTS: Limit = Limit { most: 10_000, wording: "10,000 parts in the archive" };
pub const TAGS: Limit = Limit { most: 4_000_000, wording: "4,000,000 XML tags" };
pub const STYLES: Limit = Limit { most: 128 << 20, wording: "128 MiB for its styles in memory" };
pub const SHEETS: Limit = Limit { most: 1_000, wording: "1,000 sheets" };
const CELLS: Limit = Limit { most: 500_000, wording: "500,000 cells, counted from A1" };
const TEXT: Limit = Limit { most: 16 << 20, wording: "16 MiB of text in cells" };

pub struct Limit {
    pub most: u64,
    wording: &'static str,
}

impl Limit {
    pub fn check(&self, amount: u64) -> Result<(), Failure> {
        if amount <= self.most {
            return Ok(());
        }
        Err(Failure::refused(format!(
            "is past a workbook's limit of {}; CSV has no such limit",
            self.wording
        )))
    }
}

/// The rows and columns of a sheet, from A1.
#[derive(Clone, Copy, Default)]
pub struct Extent {
    pub rows: u64,
    pub cols: u64,
}

impl Extent {
    pub fn max(self, other: Self) -> Self {
        Self { rows: self.rows.max(other.rows), cols: self.cols.max(other.cols) }
    }

    fn cells(self) -> u64 {
        self.rows.saturating_mul(self.cols)
    }
}

/// What the sheets so far take up together.
#[derive(Default)]
pub struct Usage {
    earlier_cells: u64,
    extent: Extent,
    text: u64,
}

impl Usage {
    pub fn next_sheet(&mut self) {
        self.earlier_cells += std::mem::take(&mut self.extent).cells();
    }

    /// Counts `bytes` of text in cells of `sheet`, the last of which is the corner of `reach`.
    pub fn add(&mut self, sheet: impl Display, reach: Extent, bytes: u64) -> Result<(), Failure> {
        self.extent = self.extent.max(reach);
        self.text = self.text.saturating_add(bytes);
        CELLS.check(self.earlier_cells.saturating_add(self.extent.cells())).map_err(|failure| {
            let Extent { rows, cols } = self.extent;
            Failure::refused(format!(
                "sheet \"{sheet}\", at {rows} rows by {cols} columns, {failure}"
            ))
        })?;
        TEXT.check(self.text)
    }
}
