//! Morphing a whole record.

use super::container::field_as_puzzle;
use super::{Field, Record};
use crate::{Error, Morph, Puzzle};

impl Record {
    /// Changes the position, and each field that holds a grid of the puzzle's shape, such as its
    /// solution. Fields named in `kept` stay as they are, and those in `dropped` go.
    // Not public API: only the command `morph` knows which fields it keeps.
    #[doc(hidden)]
    pub fn morphed(&self, morph: &Morph, kept: &[&str], dropped: &[&str]) -> Result<Self, Error> {
        let puzzle = self.position.puzzle();
        let mut fields = Vec::with_capacity(self.fields.len());
        for field in self.fields.iter().filter(|field| !dropped.contains(&field.name())) {
            let grid = field_as_puzzle(field, self.alphabet).filter(|other| {
                !kept.contains(&field.name())
                    && puzzle.with_grid(other.grid().clone()).as_ref() == Ok(other)
            });
            fields.push(match grid {
                Some(grid) => {
                    let text = morph.apply(&grid)?.to_string().into();
                    Field { name: field.name.clone(), text, is_json: false }
                }
                None => field.clone(),
            });
        }
        let position = morph.apply_to_position(&self.position)?;
        Ok(Self { position, fields, warning: None, ..*self })
    }
}
