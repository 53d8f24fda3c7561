//! What the Python and JavaScript packages share.
//!
//! There is one way in. [`Call::new`] takes a command's name and its [`JsonOptions`], and a method
//! of the [`Call`] then takes the input and gives the result in one form:
//!
//! | Form | Methods | File |
//! |---|---|---|
//! | What the command line would print | `run`, `run_into` | `text.rs` |
//! | The puzzles as they were read | `read`, `read_one` | `call.rs` |
//! | Solutions, without records | `solve_all`, `solve_lines` | `solutions.rs` |
//! | Bytes for NumPy | `answer_grids` | `arrays.rs` |
//! | Steps to draw | `steps` | `steps.rs` |
//! | PDF files | `book` | `book.rs` |

mod arrays;
#[cfg(feature = "book")]
mod book;
mod call;
mod exception;
mod options;
mod solutions;
mod spelling;
mod steps;
#[cfg(test)]
mod tests;
mod text;
mod value;

pub use arrays::{GridAnswers, code_names};
#[cfg(feature = "book")]
pub use book::{BookFiles, Pdfs};
pub use call::{Call, ReadBatch};
pub use exception::Exception;
pub use options::JsonOptions;
pub use solutions::JOB_SIZE;
pub use spelling::Spelling;
pub use steps::SolvePath;
pub use text::TextOutput;
