//! Requests that no puzzle can meet, and why.
//!
//! A refusal here is certain. What is merely too rare, or impossible for a reason that is not
//! known here, runs out of budget instead.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::plan::{Plan, Strategy};
use super::refuse_search;
use super::target::overlap;
use crate::sudoku::rating::{self, WHOLE_SCALE};
use crate::support::words;
use crate::{Error, Kind, Lesson, Level, Rating, Symmetry, Technique};

const SINGLES: [Technique; 3] =
    [Technique::LastCell, Technique::HiddenSingle, Technique::NakedSingle];

/// The highest rating of any known puzzle.
const HIGHEST_KNOWN: Rating = Rating::from_tenths(119);

const FULL_6X6_LEVELS: [Level; 4] = [Level::Beginner, Level::Easy, Level::Medium, Level::Expert];

pub(super) fn the_impossible(plan: &Plan) -> Result<(), Error> {
    let checks = [
        foreign_technique,
        rating,
        small_grid,
        technique,
        rules,
        refuse_search::fill,
        search,
        clues,
        clues_for_target,
    ];
    checks.iter().find_map(|check| check(plan)).map_or(Ok(()), |why| Err(Error::impossible(why)))
}

fn search(plan: &Plan) -> Option<String> {
    match &plan.search {
        Strategy::Digging => None,
        Strategy::Deep => refuse_search::deep(plan),
        Strategy::OnPattern(pattern) => {
            let too_few = (*plan.clue_range().end() < 17).then(|| clues(plan)).flatten();
            too_few.or_else(|| refuse_search::pattern(plan, pattern))
        }
    }
}

fn foreign_technique(plan: &Plan) -> Option<String> {
    let mut named = plan.target.technique.iter().chain(plan.target.rules.iter().flatten());
    let foreign = named.find(|&&technique| place(plan, technique).is_none())?;
    Some(format!("{foreign} is not a Sudoku technique"))
}

fn rating(plan: &Plan) -> Option<String> {
    let asked = plan.target.rating.as_ref()?;
    if asked.is_empty() {
        return Some(format!("the rating range {} is empty; put the lower first", span(asked)));
    }
    if *asked.start() > HIGHEST_KNOWN {
        return Some(format!("no known puzzle is rated above {HIGHEST_KNOWN}"));
    }
    if on_scale(plan, asked).next().is_none() {
        let below = on_scale(plan, &(*WHOLE_SCALE.start()..=*asked.start())).last();
        let above = on_scale(plan, &(*asked.end()..=HIGHEST_KNOWN)).next();
        let nearest = words::or(below.into_iter().chain(above));
        let (size, asked) = (plan.size, span(asked));
        return Some(format!("at {size}x{size}, no technique is rated {asked}; try {nearest}"));
    }
    let level = plan.target.level?;
    on_scale(plan, &plan.target.ratings()).next().is_none().then(|| {
        format!("{level} puzzles are rated {}, not {}", span(&rating::band(level)), span(asked))
    })
}

/// The facts on levels and ratings come from rating every puzzle of that size and symmetry.
fn small_grid(plan: &Plan) -> Option<String> {
    use Technique::*;
    let (level, technique) = (plan.target.level, plan.target.technique);
    let is_beyond_boxes = plan.target.ratings().start() > rating::band(Level::Beginner).end()
        || technique.is_some_and(|technique| !matches!(technique, LastCell | HiddenSingle));
    Some(match (plan.size, plan.symmetry, level, technique) {
        (4, ..) if is_beyond_boxes => {
            "every 4x4 puzzle yields to hidden singles in boxes: it is rated 1.2 at most, and is \
             beginner or easy"
                .to_owned()
        }
        (4, Symmetry::Full, ..) if level == Some(Level::Easy) || *plan.clue_range().end() < 8 => {
            "every 4x4 puzzle with full symmetry has 8 clues or more, and is for beginners"
                .to_owned()
        }
        (6, Symmetry::Full, ..) if !FULL_6X6_LEVELS.iter().any(|&level| allows(plan, level)) => {
            format!("a 6x6 puzzle with full symmetry is {}", words::or(FULL_6X6_LEVELS))
        }
        (6, _, _, Some(large @ (HiddenTriple | NakedQuad | HiddenQuad | Jellyfish))) => {
            format!("at 6x6, the rest of the house or grid makes an easier pattern than {large}")
        }
        _ => return None,
    })
}

fn technique(plan: &Plan) -> Option<String> {
    let technique = plan.target.technique?;
    let place = place(plan, technique)?;
    let levels = lessons(plan).nth(place)?.levels();
    if levels.is_empty() {
        return Some(format!(
            "{technique} is never the hardest technique: earlier ones do its work"
        ));
    }
    let order: Vec<Technique> = lessons(plan).map(|lesson| lesson.technique()).collect();
    let ratings = rating::lowest_without(&order[..place])..=rating::highest_with(&order[..=place]);
    let truth = if !levels.iter().any(|&level| allows(plan, level)) {
        words::or(levels).to_string()
    } else if allows_rating(plan, &ratings) {
        return None;
    } else if ratings.end() == WHOLE_SCALE.end() {
        format!("rated {} or more", ratings.start())
    } else {
        format!("rated {}", span(&ratings))
    };
    let asked = difficulty(plan);
    Some(format!("a puzzle whose hardest technique is {technique} is {truth}, never {asked}"))
}

fn rules(plan: &Plan) -> Option<String> {
    let rules = plan.target.rules.as_ref()?;
    if !SINGLES.iter().any(|single| rules.contains(single)) {
        return Some(format!("these rules place no digit; add {}", words::or(SINGLES)));
    }
    // What the rules solve, so do all techniques up to the latest of them.
    let latest = rules.iter().filter_map(|&rule| place(plan, rule)).max()?;
    if let Some(technique) =
        plan.target.technique.filter(|&technique| place(plan, technique) > Some(latest))
    {
        return Some(format!("a puzzle that these rules solve never needs {technique}"));
    }
    let mut levels = lessons(plan).take(latest + 1).flat_map(|lesson| lesson.levels());
    let ratings = *WHOLE_SCALE.start()..=rating::highest_with(rules);
    let is_possible = levels.any(|&level| allows(plan, level)) && allows_rating(plan, &ratings);
    (!is_possible).then(|| format!("a puzzle that these rules solve is never {}", difficulty(plan)))
}

fn clues(plan: &Plan) -> Option<String> {
    let (asked, size, cells) = (plan.clues.as_ref()?, plan.size, plan.cells());
    let (fewest, is_proved) = match size {
        4 => (4, true),
        6 => (8, true),
        9 => (17, true),
        12 => (30, false),
        _ => (55, false),
    };
    let (allowed, stock) = (plan.clue_range(), plan.groups.stock(plan.groups.numbers()));
    Some(if asked.is_empty() {
        format!("the range of clues {} is empty; put the lower first", span(asked))
    } else if *asked.start() > cells {
        format!("a {size}x{size} Sudoku has only {cells} cells")
    } else if *asked.end() < fewest {
        let known = if is_proved { "" } else { "known " };
        format!("no {known}{size}x{size} Sudoku with fewer than {fewest} clues has one solution")
    } else if allowed.is_empty() {
        format!("a {size}x{size} puzzle for beginners has at least {} clues", allowed.start())
    } else if stock.round_up(fewest.max(*allowed.start())) > *allowed.end() {
        let (symmetry, next) = (plan.symmetry, stock.round_up(*allowed.end()));
        format!("no pattern of {} clues has the symmetry {symmetry}; try {next}", span(&allowed))
    } else {
        return None;
    })
}

fn clues_for_target(plan: &Plan) -> Option<String> {
    let (target, cells) = (&plan.target, plan.cells());
    let (fewest, most) = plan.clue_range().into_inner();
    let (lowest, highest) = target.ratings().into_inner();
    let beginner = rating::band(Level::Beginner);

    let needs_only_last_cells = target.allows_only_last_cells();
    // Each last cell completes a house. But the rows of a band are complete when its boxes are, and
    // so for a stack, which leaves one house too few for each.
    let needed = cells - (3 * plan.size - plan.box_size.0 - plan.box_size.1);
    if needs_only_last_cells && most < needed {
        return Some(format!("last cells alone solve no puzzle with fewer than {needed} clues"));
    }
    let fewest = if needs_only_last_cells { fewest.max(needed) } else { fewest };
    let stays_in_boxes = needs_only_last_cells || highest <= *beginner.end() || plan.size == 4;
    if target.level == Some(Level::Easy)
        && stays_in_boxes
        && fewest >= rating::beginner_clues(cells)
    {
        return Some(format!(
            "such a puzzle has {fewest} clues or more, so it is beginner, not easy"
        ));
    }
    // Of up to three empty cells, one is alone in its row or its column.
    let needs_more = lowest > *beginner.start()
        || target.level > Some(Level::Beginner)
        || target.technique.is_some_and(|technique| technique != Technique::LastCell);
    if needs_more && fewest + 3 >= cells {
        return Some(format!("a puzzle with {fewest} clues or more needs nothing but last cells"));
    }
    (fewest == cells && (target.rating.is_some() || target.technique.is_some()))
        .then(|| "a full grid has no rating and needs no technique".to_owned())
}

fn lessons(plan: &Plan) -> impl Iterator<Item = Lesson> {
    let all = plan.target.repertoire.lessons(Kind::Sudoku).into_iter();
    all.filter(|lesson| !lesson.technique().is_for_variants())
}

/// The place of a Sudoku technique in the teaching order.
fn place(plan: &Plan, technique: Technique) -> Option<usize> {
    lessons(plan).position(|lesson| lesson.technique() == technique)
}

/// Whether a puzzle of this level can have the level and the rating that are asked for.
fn allows(plan: &Plan, level: Level) -> bool {
    plan.target.level.is_none_or(|asked| asked == level)
        && !overlap(&rating::band(level), &plan.target.ratings()).is_empty()
}

/// Whether a puzzle can have one of these ratings and be as hard as is asked for.
fn allows_rating(plan: &Plan, ratings: &RangeInclusive<Rating>) -> bool {
    on_scale(plan, &overlap(ratings, &plan.target.ratings())).next().is_some()
}

/// The level and rating that are asked for, in words.
fn difficulty(plan: &Plan) -> impl Display {
    let rating = plan.target.rating.as_ref().map(|rating| format!("rated {}", span(rating)));
    words::and(plan.target.level.map(|level| level.to_string()).into_iter().chain(rating))
}

fn on_scale(plan: &Plan, ratings: &RangeInclusive<Rating>) -> impl Iterator<Item = Rating> + use<> {
    let all = (ratings.start().tenths()..=ratings.end().tenths()).map(Rating::from_tenths);
    let size = plan.size;
    all.filter(move |&rating| rating::is_on_scale(rating, size))
}

fn span<T: Display + PartialEq>(range: &RangeInclusive<T>) -> String {
    let (start, end) = (range.start(), range.end());
    if start == end { start.to_string() } else { format!("{start} to {end}") }
}
