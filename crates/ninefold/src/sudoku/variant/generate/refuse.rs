//! Requests that no puzzle can meet.

use super::Family::{self, *};
use super::plan::VariantPlan;
use super::template::Template;
use super::working::rules_of;
use crate::grid::layout::Regions;
use crate::sudoku::generate::SudokuOptions;
use crate::sudoku::variant::{VariantRef, teach};
use crate::support::words;
use crate::{Budget, Cell, ConstraintType, Digit, Error, Fill, Grid, Level, Symmetry, Technique};

/// The share of a search's default budget that is spent on proving that the rules allow no grid.
const PROOF_BUDGET: f64 = 0.02;

/// Families of which none goes with any of the others, and why.
const CLASHES: [(&[Family], &[Family], &str); 7] = [
    (&[Killer], &[Calcudoku], "each covers the grid with cages"),
    (&[Futoshiki, Calcudoku], &[Jigsaw, Disjoint, GreaterThan, Samurai], "the first has no boxes"),
    (&[Jigsaw], &[Disjoint, Samurai], "the second needs plain boxes"),
    (&[Samurai], &[Windoku, Disjoint, Sandwich, LittleKiller], "the second needs a single grid"),
    (&[NonConsecutive], &[Consecutive, Kropki, Renban], "the second needs consecutive neighbours"),
    (&[Kropki], &[Consecutive], "the first already marks all consecutive neighbours"),
    (&[GreaterThan, Futoshiki], &[Kropki, Consecutive, Xv], "their marks would cover each other"),
];

fn refusal<T>(reason: String) -> Result<T, Error> {
    Err(Error::impossible(reason))
}

/// The families that limit the sizes and levels on offer. Without plain boxes, most rules fit any
/// size.
pub(super) fn limiting_families(
    families: &[Family],
    template: &Template,
) -> impl Iterator<Item = Family> {
    let lays_out = |family: &Family| *family == Jigsaw || family.has_no_boxes();
    let has_boxes = template.layout.is_none() && !families.iter().any(lays_out);
    families
        .iter()
        .copied()
        .filter(move |family| has_boxes || lays_out(family) || *family == Windoku)
}

pub(super) fn what_does_not_fit(
    families: &[Family],
    template: &Template,
    size: usize,
    own: &SudokuOptions,
) -> Result<(), Error> {
    for (firsts, seconds, why) in CLASHES {
        let among = |some: &[Family]| families.iter().find(|family| some.contains(family)).copied();
        if let Some((first, second)) = among(firsts).zip(among(seconds)) {
            return refusal(format!("{first} and {second} do not go together: {why}"));
        }
    }
    if let Some(family) =
        limiting_families(families, template).find(|family| family.levels(size).is_empty())
    {
        return refusal(format!(
            "{family} is made at size {}, not {size}",
            words::or(family.sizes())
        ));
    }
    if own.fill == Some(Fill::Shuffle) {
        return refusal("the fill shuffle is for classic Sudoku".to_owned());
    }
    let Some(layout) = &template.layout else { return Ok(()) };
    let has_boxes = matches!(layout.regions, Regions::Boxes(..));
    let misfits = |family: &&Family| match family {
        Samurai => true,
        Jigsaw | Futoshiki | Calcudoku => {
            !layout.is_one_grid() || matches!(layout.regions, Regions::Map(_))
        }
        Disjoint => !layout.is_one_grid() || !has_boxes,
        GreaterThan => layout.regions == Regions::None,
        Windoku | Sandwich | LittleKiller => !layout.is_one_grid(),
        _ => false,
    };
    match families.iter().find(misfits) {
        _ if layout.size != size => {
            refusal(format!("the layout has size {}, not {size}", layout.size))
        }
        _ if template.is_classic() => {
            refusal("the layout has no regions, cages or lines to fill".to_owned())
        }
        Some(family) => refusal(format!("{family} does not fit the layout's grids and regions")),
        None => Ok(()),
    }
}

pub(super) fn the_impossible(plan: &VariantPlan) -> Result<(), Error> {
    targets(plan)?;
    plan.technique.map_or(Ok(()), |technique| self::technique(plan, technique))?;
    let rules = rules_of(&plan.layout, plan.rules.iter());
    // Where the rules only keep digits apart, any first row will do, and that shortens the proof.
    let mut givens = Grid::new(plan.layout.rows, plan.layout.cols);
    if rules.model().primitives.iter().all(|primitive| primitive.is_distinct()) {
        let corner = plan.layout.grids[0];
        for col in 0..plan.size {
            givens[Cell::new(corner.row(), corner.col() + col)] = Some(Digit::from_index(col));
        }
    }
    let found = VariantRef { rules: &rules, givens: &givens }
        .search(1, &Budget::default().times(PROOF_BUDGET));
    if found.is_ok_and(|found| found.count == 0) {
        let layout = plan.template.layout.as_ref().map(|_| "the layout");
        let names = plan.families.iter().map(|family| family.name()).chain(layout);
        return refusal(format!(
            "no grid of size {} keeps the rules of {}",
            plan.size,
            words::and(names)
        ));
    }
    Ok(())
}

fn targets(plan: &VariantPlan) -> Result<(), Error> {
    let limiting = || limiting_families(&plan.families, &plan.template);
    let lacks = |level| limiting().all(|family| !family.levels(plan.size).contains(&level));
    match (plan.level, limiting().next()) {
        (Some(level), Some(family)) if lacks(level) => {
            let (levels, size) = (words::or(family.levels(plan.size)), plan.size);
            refusal(format!("at size {size}, {family} is made {levels}, not {level}"))
        }
        _ if plan.symmetry == Symmetry::Full && plan.cage_family().is_some() => refusal(
            "under the symmetry full, cages on the axes would be too large; try rotate90"
                .to_owned(),
        ),
        _ if plan.rating.is_some() && !plan.has_only_houses => {
            refusal("only a variant whose rules are all houses has a rating".to_owned())
        }
        _ if plan.rating.as_ref().is_some_and(|range| range.is_empty())
            || plan.clues.is_empty() =>
        {
            refusal("a range is empty".to_owned())
        }
        _ if *plan.clues.start() >= plan.layout.cells().count() => {
            refusal("so many clues leave no cell empty".to_owned())
        }
        _ => match plan
            .allowed
            .iter()
            .flatten()
            .chain(&plan.technique)
            .find(|&&it| !is_for_sudoku(it))
        {
            Some(technique) => refusal(format!("{technique} is not a Sudoku technique")),
            None => Ok(()),
        },
    }
}

fn is_for_sudoku(technique: Technique) -> bool {
    crate::sudoku::LESSONS.iter().any(|lesson| lesson.technique == technique)
}

fn technique(plan: &VariantPlan, technique: Technique) -> Result<(), Error> {
    let has = |family| plan.has(family) || plan.template.has(family);
    let sums = [Killer, Calcudoku, LittleKiller];
    let users: &[Family] = match technique {
        Technique::Leftovers => &[Jigsaw],
        Technique::RenbanRun => &[Renban],
        Technique::Sandwich => &[Sandwich],
        Technique::MissingPartner => &[Kropki, Consecutive, Xv, Whisper, NonConsecutive],
        Technique::Bounds => &[Thermo, Arrow, GreaterThan, Futoshiki, LittleKiller],
        Technique::CageCombination => &sums[..2],
        Technique::InnieOutie | Technique::WideInnieOutie => &sums,
        Technique::HiddenCage | Technique::InnieOutieDifference => &sums,
        _ => &[],
    };
    let own = teach::level_of(technique);
    let fits = |level: Level| plan.has_only_houses || level.max(Level::Easy) == own;
    let is_for_clues = matches!(
        technique,
        Technique::ClueDigits
            | Technique::ClueLogic
            | Technique::LockedDigit
            | Technique::SharedHouse
    );
    if !users.is_empty()
        && !users.iter().any(|&family| has(family))
        && plan.template.layout.is_none()
    {
        refusal(format!("{technique} is needed only by {}", words::or(users)))
    } else if is_for_clues && plan.has_only_houses {
        refusal(format!("{technique} is needed only by a variant with further clues"))
    } else if technique == Technique::ClueLogic
        && !plan.template.has_type(ConstraintType::Quadruple)
    {
        refusal(format!("{technique} is for rarer clues; give a layout with quadruples"))
    } else if let Some(level) = plan.level.filter(|&level| !fits(level)) {
        refusal(format!("a variant whose hardest technique is {technique} is {own}, not {level}"))
    } else if plan.allowed.as_ref().is_some_and(|allowed| !allowed.contains(&technique)) {
        refusal(format!("{technique} is not among the rules"))
    } else {
        Ok(())
    }
}
