//! Why some cells cannot make a sum from their candidates, in a way that can be checked by hand.

use std::collections::BTreeMap;

use super::{places, subsets};
use crate::grid::combinations::{self, in_table_order, size, total};
use crate::{Candidate, Cell, DigitSet, Message};

/// The most sums that are written out one by one.
const LISTED: usize = 4;

/// A cell and the digits that it can take.
pub(crate) type CellOptions = (Cell, DigitSet);

/// "r2c3 (1, 2 or 4)", for each cell.
pub(crate) fn options(choices: &[CellOptions]) -> impl Iterator<Item = Message> {
    choices.iter().map(|&(cell, digits)| {
        Message::new("options").cells("cells", [cell]).digits("digits", digits.iter())
    })
}

/// One arrangement for each set of different digits that the cells can take, lowest total first.
pub(crate) fn arrangements(choices: &[CellOptions]) -> Vec<Vec<Candidate>> {
    let mut by_digits = BTreeMap::from([(0, Vec::new())]);
    for &(cell, digits) in choices {
        for (bits, arrangement) in std::mem::take(&mut by_digits) {
            let used = DigitSet::from_bits(bits);
            for digit in (digits - used).iter() {
                let longer = || [&arrangement[..], &[Candidate::new(cell, digit)]].concat();
                by_digits.entry((used | digit.into()).bits()).or_insert_with(longer);
            }
        }
    }
    let mut arrangements: Vec<Vec<Candidate>> = by_digits.into_values().collect();
    arrangements.sort_by_key(|arrangement| sum_of(arrangement));
    arrangements
}

fn sum_of(arrangement: &[Candidate]) -> u8 {
    total(arrangement.iter().map(|one| one.digit()).collect())
}

/// "4+2+9 = 15", with the cells of the terms.
pub(crate) fn equation(arrangement: &[Candidate]) -> Message {
    bare_equation(arrangement).candidates("cells", arrangement.iter().copied())
}

fn bare_equation(arrangement: &[Candidate]) -> Message {
    Message::new("equation")
        .sums("terms", [arrangement.iter().map(|one| one.digit())])
        .number("count", arrangement.len())
        .number("total", sum_of(arrangement))
}

/// Why `choices` cannot make `sum`, or without a sum, why they cannot all differ. Combinations that
/// lack all of the `supposed` digits go without saying.
pub(crate) fn why_not(choices: &[CellOptions], sum: Option<u8>, supposed: DigitSet) -> Message {
    let arrangements = arrangements(choices);
    let Some(sum) = sum.filter(|_| !arrangements.is_empty()) else {
        let (cells, digits) = hall_violator(choices, combinations::ALL).unwrap_or_default();
        return on_cells("fails-crowded", choices, cells).digits("digits", digits.iter());
    };
    by_totals(&arrangements, sum, equation)
        .unwrap_or_else(|| no_combination(choices, sum, supposed))
}

/// Why `choices` cannot make `sum` with one of the `lost` digits in `cell`.
pub(crate) fn case_fails(
    choices: &[CellOptions],
    sum: Option<u8>,
    cell: Cell,
    lost: DigitSet,
) -> Message {
    let supposed = |&(own, digits): &CellOptions| (own, if own == cell { lost } else { digits });
    let supposed: Vec<CellOptions> = choices.iter().map(supposed).collect();
    Message::new("case-fails")
        .cells("cells", [cell])
        .digits("lost", lost.iter())
        .parts("failure", [why_not(&supposed, sum, lost)])
}

/// A short [`why_not`] that names no cells. `None` unless the totals alone show it.
pub(crate) fn briefly_why_not(choices: &[CellOptions], sum: u8) -> Option<Message> {
    by_totals(&arrangements(choices), sum, bare_equation)
}

/// That none of `arrangements` makes `sum`, if they are few or all on one side of it.
fn by_totals(
    arrangements: &[Vec<Candidate>],
    sum: u8,
    show: fn(&[Candidate]) -> Message,
) -> Option<Message> {
    let (lowest, highest) = (arrangements.first()?, arrangements.last()?);
    let (id, shown) = match arrangements.len() {
        ..=LISTED => ("fails-sums", arrangements),
        _ if sum_of(lowest) > sum => ("fails-least", std::slice::from_ref(lowest)),
        _ if sum_of(highest) < sum => ("fails-most", std::slice::from_ref(highest)),
        _ => return None,
    };
    Some(
        Message::new(id)
            .parts("equations", shown.iter().map(|arrangement| show(arrangement)))
            .number("sum", sum),
    )
}

fn no_combination(choices: &[CellOptions], sum: u8, supposed: DigitSet) -> Message {
    let fixed: DigitSet = choices.iter().filter_map(|(_, digits)| digits.single()).collect();
    let matters = |set: &DigitSet| (fixed - *set).is_empty() && !(supposed & *set).is_empty();
    let all = combinations::making(sum, choices.len()).iter().copied();
    let misfits = in_table_order(all.filter(matters)).into_iter();
    Message::new("fails-combinations")
        .number("sum", sum)
        .parts("misfits", misfits.filter_map(|set| misfit(choices, set)))
}

/// Why the cells cannot take the digits of `combination`, if they cannot.
///
/// By Hall's theorem, some cells then have too few of its digits between them, and some of its
/// digits have too few cells. Whichever are fewer are named.
pub(crate) fn misfit(choices: &[CellOptions], combination: DigitSet) -> Option<Message> {
    let (cells, digits) = hall_violator(choices, combination)?;
    let homes = |digits: DigitSet| {
        let takes = choices.iter().rev().map(|&(_, own)| !(own & digits).is_empty());
        takes.fold(0, |bits, takes| bits << 1 | u16::from(takes))
    };
    let some_digits = (1..=cells.count_ones() as usize)
        .flat_map(|count| subsets(combination.bits(), count).map(DigitSet::from_bits));
    let mut homeless = some_digits.filter(|&set| (homes(set).count_ones() as usize) < size(set));
    let message = match homeless.next() {
        Some(set) if homes(set) == 0 => Message::new("misfit-digit").digits("absent", set.iter()),
        Some(set) => on_cells("misfit-digits", choices, homes(set)).digits("digits", set.iter()),
        None => on_cells("misfit-cells", choices, cells).digits("digits", digits.iter()),
    };
    Some(message.sums("way", [combination.iter()]))
}

/// The smallest set of cells with fewer of `digits` between them than cells, and those digits.
fn hall_violator(choices: &[CellOptions], digits: DigitSet) -> Option<(u16, DigitSet)> {
    let all = (1 << choices.len()) - 1;
    let some_cells = (1..=choices.len()).flat_map(|count| subsets(all, count));
    let with_digits = |cells| {
        let own = places(cells).flat_map(|place| (choices[place].1 & digits).iter());
        (cells, own.collect())
    };
    some_cells.map(with_digits).find(|&(cells, own)| size(own) < cells.count_ones() as usize)
}

fn on_cells(id: &'static str, choices: &[CellOptions], cells: u16) -> Message {
    Message::new(id).cells("cells", places(cells).map(|place| choices[place].0))
}
