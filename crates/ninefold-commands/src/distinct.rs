//! `--distinct`: no two puzzles of a run or a book have the same canonical form.

use std::collections::HashSet;

use ninefold::{AnyPuzzle, Canonical, Grid, Sudoku};

use crate::{Failure, Generate, parse};

/// What equivalent puzzles have in common.
pub(crate) type CanonicalForm = Canonical<AnyPuzzle>;

pub(crate) fn form(puzzle: &AnyPuzzle) -> Result<CanonicalForm, Failure> {
    CanonicalForm::of(puzzle).map_err(|error| Failure::from(error).about("--distinct"))
}

/// The forms of `puzzles`. A variant has none and is skipped: no classic puzzle is a morph of it.
pub(crate) fn forms<'a>(
    puzzles: impl IntoIterator<Item = &'a AnyPuzzle>,
) -> HashSet<CanonicalForm> {
    puzzles.into_iter().filter_map(|puzzle| CanonicalForm::of(puzzle).ok()).collect()
}

/// Refuses a request for Sudoku that have no canonical form, before any is made.
pub(crate) fn check_sudoku(request: &Generate) -> Result<(), Failure> {
    if let Some(family) = request.families()?.first() {
        let cause = format!("{family} has no canonical form: only classic Sudoku and Kakuro have");
        return Err(Failure::refused(cause).about("--distinct"));
    }
    let size = request.size.as_deref().map(parse::size).transpose()?;
    let empty = size
        .filter(|&(rows, _)| rows <= 16)
        .and_then(|(rows, _)| Sudoku::new(Grid::new(rows, rows)).ok());
    let sample = request.layout.clone().or(empty.map(AnyPuzzle::from));
    sample.map_or(Ok(()), |sample| form(&sample).map(drop))
}
