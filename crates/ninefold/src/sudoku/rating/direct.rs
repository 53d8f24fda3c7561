//! The direct techniques: a pattern whose eliminations would leave a hidden single. They place
//! that digit and make none of the eliminations.

use crate::sudoku::rules::{Board, Effects, Intersection, Subset};

/// The digit has one place left in another house of the same kind as the base.
pub(super) fn after_intersection<const W: usize>(
    board: &Board<W>,
    found: &Intersection<W>,
    effects: &mut Effects<W>,
) {
    let geometry = board.geometry();
    let first_of_kind = found.base - found.base % geometry.size;
    for &house in geometry.houses()[first_of_kind..].iter().take(geometry.size) {
        if house.meets(found.victims)
            && let Some(cell) = ((house & board.places(found.digit)) - found.victims).single()
        {
            effects.placed.insert(cell, found.digit);
        }
    }
}

/// Another digit has one place left in the house of a hidden subset.
pub(super) fn after_subset<const W: usize>(
    board: &Board<W>,
    found: &Subset<W>,
    effects: &mut Effects<W>,
) {
    for digit in (board.digits_in(found.cells) - found.digits).iter() {
        if let Some(cell) = (board.places_in(found.house, digit) - found.cells).single() {
            effects.placed.insert(cell, digit);
        }
    }
}
