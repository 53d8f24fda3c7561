//! ALS-XZ and ALS-XY-wing.
//!
//! An *almost locked set* is some cells of a house with one candidate more than cells. It lacks
//! just one of those digits, so of any two it holds at least one. A digit is *restricted* between
//! two sets if all its places in one see all its places in the other: then only one can hold it.

mod words;

use std::sync::Arc;

use smallvec::SmallVec;

use super::link::{Node, alternating};
use super::{Board, Cells, Effects, Flow, Instance, Sink};
use crate::step::Wording;
use crate::{Digit, DigitSet, Step, Technique};
use words::{NamedSet, Row};

/// Hands over each choice of one to `most` of `cells`, with their candidates, unless those are
/// more than `most_digits`.
pub(super) fn subsets<const W: usize>(
    board: &Board<W>,
    cells: Cells<W>,
    (most, most_digits): (usize, usize),
    visit: &mut impl FnMut(Cells<W>, usize, DigitSet),
) {
    let mut stack: SmallVec<[_; 32]> = SmallVec::new();
    stack.push((Cells::EMPTY, 0, DigitSet::EMPTY, cells));
    while let Some((chosen, count, digits, mut rest)) = stack.pop() {
        for cell in rest.iter() {
            rest.remove(cell);
            let (chosen, digits) = (chosen | Cells::of(cell), digits | board.candidates(cell));
            if digits.len() <= most_digits {
                visit(chosen, count + 1, digits);
                if count + 1 < most && !rest.is_empty() {
                    stack.push((chosen, count + 1, digits, rest));
                }
            }
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Set<const W: usize> {
    house: usize,
    cells: Cells<W>,
    digits: DigitSet,
}

/// The almost locked sets of a board, the small ones first.
pub(crate) struct AlmostLocked<const W: usize> {
    sets: Vec<Set<W>>,
    /// For each set and digit, the places that see all its places in the set.
    seen: Vec<[Cells<W>; 16]>,
    /// For each set and digit, its places in the set.
    held: Vec<[Cells<W>; 16]>,
}

/// Two or three sets in a row, with a restricted digit between each and the next.
#[derive(Clone, Debug)]
pub(crate) struct SetChain<const W: usize> {
    sets: SmallVec<[Set<W>; 3]>,
    /// Two sets with two restricted digits are a ring, in which each holds all its other digits.
    restricted: SmallVec<[Digit; 2]>,
    /// The digits that one of the outer sets must hold.
    ends: DigitSet,
    effects: Effects<W>,
}

impl<const W: usize> AlmostLocked<W> {
    pub(crate) fn new(board: &Board<W>) -> Self {
        let geometry = board.geometry();
        // Large houses have too many large sets to pair them all.
        let most = if geometry.size <= 9 { 8 } else { 4 };
        let mut by_size = vec![Vec::new(); most];
        for (house, &members) in geometry.houses().iter().enumerate() {
            let open = members & board.empty();
            subsets(board, open, (most, most + 1), &mut |cells, count, digits| {
                if digits.len() == count + 1 && geometry.houses_holding(cells).next() == Some(house)
                {
                    by_size[count - 1].push(Set { house, cells, digits });
                }
            });
        }
        let sets = by_size.concat();
        let mut held = vec![[Cells::EMPTY; 16]; sets.len()];
        let mut seen = held.clone();
        for (index, set) in sets.iter().enumerate() {
            for digit in set.digits.iter() {
                let own = set.cells & board.places(digit);
                held[index][digit.index()] = own;
                seen[index][digit.index()] = geometry.common_peers(own) & board.places(digit);
            }
        }
        Self { sets, seen, held }
    }

    /// A measure of the work of searching them.
    pub(crate) fn weight(&self) -> u64 {
        (self.sets.len() as u64).pow(2) * 2
    }

    #[inline]
    fn restricted(&self, one: usize, other: usize) -> DigitSet {
        let common = self.sets[one].digits & self.sets[other].digits;
        let (held, seen) = (&self.held[one], &self.seen[other]);
        common.iter().filter(|digit| held[digit.index()].within(seen[digit.index()])).collect()
    }

    /// The places of `digit` that see all its places in both sets.
    #[inline]
    fn seen_by_both(&self, [one, other]: [usize; 2], digit: Digit) -> Cells<W> {
        self.seen[one][digit.index()] & self.seen[other][digit.index()]
    }

    /// The common digits of two sets that would remove something if one set had to hold them.
    #[inline]
    fn useful(&self, ends: [usize; 2], except: DigitSet) -> DigitSet {
        let common = (self.sets[ends[0]].digits & self.sets[ends[1]].digits) - except;
        common.iter().filter(|&digit| !self.seen_by_both(ends, digit).is_empty()).collect()
    }

    /// Two sets with a restricted digit: one lacks it, and so holds all its other digits.
    pub(crate) fn xz(&self, found: Sink<'_, SetChain<W>>) -> Flow {
        for second in 0..self.sets.len() {
            for first in 0..second {
                let restricted = self.restricted(first, second);
                let ends = match restricted.len() {
                    1 => self.useful([first, second], restricted),
                    2 => restricted,
                    _ => continue,
                };
                if !ends.is_empty() {
                    self.offer(&[first, second], restricted.iter().collect(), ends, found)?;
                }
            }
        }
        Flow::Continue(())
    }

    /// A middle set holds one of two digits, each restricted with an outer set.
    pub(crate) fn xy_wing(&self, found: Sink<'_, SetChain<W>>) -> Flow {
        let mut wings: Vec<(usize, Digit)> = Vec::new();
        for middle in 0..self.sets.len() {
            wings.clear();
            for wing in 0..self.sets.len() {
                wings.extend(self.restricted(middle, wing).iter().map(|digit| (wing, digit)));
            }
            for (index, &(last, y)) in wings.iter().enumerate() {
                for &(first, x) in
                    wings[..index].iter().filter(|&&(first, x)| x != y && first != last)
                {
                    let ends = self.useful([first, last], DigitSet::from_iter([x, y]));
                    if !ends.is_empty() {
                        self.offer(&[first, middle, last], [x, y].into(), ends, found)?;
                    }
                }
            }
        }
        Flow::Continue(())
    }

    fn offer(
        &self,
        row: &[usize],
        restricted: SmallVec<[Digit; 2]>,
        ends: DigitSet,
        found: Sink<'_, SetChain<W>>,
    ) -> Flow {
        let outer = [row[0], row[row.len() - 1]];
        let mut effects = Effects::NONE;
        for digit in ends.iter() {
            effects.removed.insert_all(self.seen_by_both(outer, digit), digit);
        }
        if restricted.len() == row.len() {
            for set in outer {
                for digit in (self.sets[set].digits - ends).iter() {
                    effects.removed.insert_all(self.seen[set][digit.index()], digit);
                }
            }
        }
        if effects.is_empty() {
            return Flow::Continue(());
        }
        let sets = row.iter().map(|&set| self.sets[set]).collect();
        found(&SetChain { sets, restricted, ends, effects })
    }
}

impl<const W: usize> Instance<W> for SetChain<W> {
    fn add_effects(&self, _: &Board<W>, effects: &mut Effects<W>) {
        for (digit, cells) in self.effects.removed.by_digit() {
            effects.removed.insert_all(cells, digit);
        }
    }

    fn evidence(&self, board: &Board<W>) -> Step {
        let geometry = board.geometry();
        let named = |set: &Set<W>| NamedSet {
            house: geometry.region(set.house),
            cells: geometry.cells(set.cells).collect(),
            digits: set.digits,
        };
        let sets = self.sets.iter().map(named).collect();
        let row = Row { sets, restricted: self.restricted.clone(), ends: self.ends };
        let technique = if self.sets.len() == 2 { Technique::AlsXz } else { Technique::AlsXyWing };
        let turns = row.turns();
        let mut step = Step::new(technique, Wording::Evidence(Arc::new(row)));
        let (mut listed, mut nodes) = (Cells::EMPTY, Vec::new());
        for (set, digits) in self.sets.iter().zip(turns.windows(2)) {
            step.cells.extend(geometry.cells(set.cells - listed));
            listed |= set.cells;
            step.digits |= set.digits;
            if set.cells.has_several() && !step.regions.contains(&geometry.region(set.house)) {
                step.regions.push(geometry.region(set.house));
            }
            nodes.extend(
                digits.iter().map(|&digit| Node { digit, cells: set.cells & board.places(digit) }),
            );
        }
        if self.restricted.len() == self.sets.len() {
            nodes.push(nodes[0]);
        }
        step.links = alternating(&nodes, geometry);
        step
    }
}
