//! What any part of the library may use, and what knows nothing of puzzles.

pub(crate) mod budget;
pub(crate) mod error;
pub(crate) mod names;
pub(crate) mod random;
pub(crate) mod words;
