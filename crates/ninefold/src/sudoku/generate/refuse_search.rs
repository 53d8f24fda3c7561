//! Patterns that no puzzle has, and options that do not go with a pattern, the deep search or the
//! uniform fill.

use super::options::{Fill, SudokuOptions};
use super::plan::{Plan, Strategy};
use super::uniform;
use crate::Symmetry;
use crate::support::words;

/// No minimal 9×9 puzzle is known with more clues.
const MOST_MINIMAL: usize = 40;

/// What cannot be asked of a variant.
pub(super) fn for_variant(own: &SudokuOptions) -> Option<String> {
    let asked = [
        ("a pattern of clues", own.pattern.is_some() || own.wants_minimal),
        ("the deep search", own.is_deep),
        ("the fill uniform", own.fill == Some(Fill::Uniform)),
    ];
    asked.iter().find(|(_, is)| *is).map(|(what, _)| format!("{what} is for classic Sudoku"))
}

pub(super) fn fill(plan: &Plan) -> Option<String> {
    if plan.fill != Fill::Random && plan.search != Strategy::Digging {
        let fill = plan.fill;
        return Some(format!(
            "this search changes the solution, so it cannot keep the fill {fill}"
        ));
    }
    (plan.fill == Fill::Uniform && !uniform::SIZES.contains(&plan.size)).then(|| {
        format!("the fill uniform is for size {}, not {}", words::or(uniform::SIZES), plan.size)
    })
}

/// Why the deep search cannot serve the plan.
pub(super) fn deep(plan: &Plan) -> Option<String> {
    if plan.size != 9 {
        Some(format!("the deep search is for size 9, not {}", plan.size))
    } else if plan.symmetry != Symmetry::None {
        Some("the deep search moves single clues, so it keeps no symmetry".to_owned())
    } else {
        let cause = "the deep search leaves as few clues as it can, whatever the rules need";
        plan.target.rules.is_some().then(|| cause.to_owned())
    }
}

pub(super) fn pattern(plan: &Plan, pattern: &[bool]) -> Option<String> {
    let (size, (height, width)) = (plan.size, plan.box_size);
    let in_row = |row: usize| (0..size).filter(|col| pattern[row * size + col]).count();
    let in_col = |col: usize| (0..size).filter(|row| pattern[row * size + col]).count();
    let rows: Vec<usize> = (0..size).map(in_row).collect();
    let cols: Vec<usize> = (0..size).map(in_col).collect();
    let is_split = |group: &Vec<u8>| {
        group.iter().any(|&cell| pattern[usize::from(cell)] != pattern[usize::from(group[0])])
    };
    let clues: usize = rows.iter().sum();
    if let Some(twins) = empty_twins("rows", &rows, height).or(empty_twins("columns", &cols, width))
    {
        Some(twins)
    } else if plan.groups.as_slice().iter().any(is_split) {
        Some(format!("the pattern does not have the symmetry {}", plan.symmetry))
    } else if !plan.wants_minimal {
        None
    } else if rows.contains(&size) || cols.contains(&size) {
        Some("the pattern has a full line, of whose clues one is always spare".to_owned())
    } else {
        (size == 9 && clues > MOST_MINIMAL).then(|| {
            format!(
                "the pattern has {clues} clues, and no known minimal puzzle over {MOST_MINIMAL}"
            )
        })
    }
}

/// Two empty lines of one band or stack, given the clues in each line.
fn empty_twins(name: &str, clues: &[usize], span: usize) -> Option<String> {
    let empty: Vec<usize> = (0..clues.len()).filter(|&line| clues[line] == 0).collect();
    let pair = empty.windows(2).find(|pair| pair[0] / span == pair[1] / span)?;
    Some(format!(
        "the pattern's {name} {} and {} are both empty, so swapping them gives a second solution",
        pair[0] + 1,
        pair[1] + 1
    ))
}
