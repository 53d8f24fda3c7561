//! A file for each format, which recognises it, reads it and writes it, and what those share.

pub mod alphabet;
pub mod cells;
pub mod contents;
pub mod draw;
pub mod grid;
pub mod hodoku;
pub mod ipuz;
pub mod json;
pub mod kakuro;
pub mod link;
pub mod marks;
pub mod opensudoku;
pub mod plain;
pub mod pzpr;
pub mod row;
pub mod solo;
pub mod spreadsheet;
pub mod sukaku;
pub mod variant;
