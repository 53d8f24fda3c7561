//! A variant in the fields of a record: `size`, `regions`, `givens` and `constraints`, and for
//! overlapping grids `rows`, `cols` and `grids`.

use super::{json, unread};
use crate::format::Field;
use crate::format::text::{self, unexpected};
use crate::grid::layout::Regions;
use crate::{Cell, Constraint, ConstraintType, Error, Puzzle, Sudoku, Variant};

/// The fields that make up a variant, besides `size`. Only overlapping grids have the first three.
pub const NAMES: [&str; 6] = ["rows", "cols", "grids", "regions", "givens", "constraints"];

fn get<'a>(fields: &'a [Field], name: &str) -> Option<&'a str> {
    let text = fields.iter().find(|field| field.is_named(name))?.text.trim_ascii();
    Some(text).filter(|text| !matches!(*text, "" | "null"))
}

/// Whether `fields` state rules that a classic Sudoku lacks.
pub fn states_rules(fields: &[Field]) -> bool {
    let starts = |name, start: char| {
        let list = get(fields, name).and_then(|text| text.strip_prefix('['));
        list.is_some_and(|list| list.trim_ascii_start().starts_with(start))
    };
    starts("constraints", '{')
        || starts("grids", '"')
        || get(fields, "regions").is_some_and(|regions| unread::check_regions(regions).is_err())
}

/// The puzzle without its givens, which `cells` lists.
pub fn read(fields: &[Field], cells: &str) -> Result<Sudoku, Error> {
    let count = |name| get(fields, name).map(number).transpose().map(|it| it.map(|it| it as usize));
    let size = count("size")?.unwrap_or_else(|| {
        cells.matches(|it| it == '.' || char::is_alphanumeric(it)).count().isqrt()
    });
    let mut variant = Variant::new(size);
    variant.regions = get(fields, "regions").map(regions);
    variant.grids = get(fields, "grids").map_or(Ok(Vec::new()), |list| each(list, cell))?;
    variant.constraints =
        get(fields, "constraints").map_or(Ok(Vec::new()), |list| each(list, constraint))?;
    let puzzle = variant.build()?;
    for (name, found) in [("rows", puzzle.grid().rows()), ("cols", puzzle.grid().cols())] {
        if let Some(stated) = count(name)?.filter(|&stated| stated != found) {
            return Err(Error::invalid(format!(
                "`{name}` is {stated}, but the grids take {found}"
            )));
        }
    }
    Ok(puzzle)
}

/// As in the line form, or a list with a label for each cell.
fn regions(text: &str) -> Regions {
    let labels: Vec<&str> =
        text::words(text, |sign| sign != '.' && sign != '#' && !sign.is_alphanumeric()).collect();
    match labels.first() {
        None => Regions::None,
        Some(first) if labels.len() >= 9 && first.len() <= 2 => Regions::of_labels(
            labels.into_iter().map(|own| Some(own).filter(|_| !matches!(own, "." | "#"))),
        ),
        Some(_) => Regions::parse(&labels.concat()),
    }
}

fn each<T, All: FromIterator<T>>(
    list: &str,
    item: fn(&str) -> Result<T, Error>,
) -> Result<All, Error> {
    json::items(list).ok_or_else(|| unexpected(list, "a list"))?.into_iter().map(item).collect()
}

fn unquoted(json: &str) -> &str {
    json.trim_matches('"')
}

fn cell(json: &str) -> Result<Cell, Error> {
    Cell::parse(unquoted(json)).ok_or_else(|| unexpected(unquoted(json), "a cell such as r1c1"))
}

fn number(json: &str) -> Result<u32, Error> {
    let text = unquoted(json);
    let whole = text.strip_suffix(".0").unwrap_or(text).parse();
    whole.map_err(|_| unexpected(text, "a whole number from 0 to 4294967295"))
}

fn constraint(json: &str) -> Result<Constraint, Error> {
    let members =
        json::members(json).map_err(|_| unexpected(json, "a constraint with a `type`"))?;
    let kind = members.iter().find(|(name, _)| name == "type");
    let kind = kind.ok_or_else(|| unexpected(json, "a constraint with a `type`"))?;
    let mut own = Constraint::new(ConstraintType::named(unquoted(kind.1.get()))?, []);
    let (rule, mut fault) = (own.rule(), None);
    for (name, json) in members.iter().map(|(name, value)| (name.as_str(), value.get())) {
        let read = match name {
            _ if name == "type" || json == "null" => Ok(()),
            "cells" => each(json, cell).map(|cells| own.cells = cells),
            "value" => number(json).map(|value| own.value = Some(value)),
            "values" if rule.values != crate::constraint::ListSpec::None => {
                each(json, number).map(|all| own.values = all)
            }
            "unless" if rule.has_exceptions => {
                each(json, |name| ConstraintType::named(unquoted(name))).map(|all| own.unless = all)
            }
            _ if rule.other_cells == Some(name) => {
                each(json, cell).map(|cells| own.other_cells = cells)
            }
            _ if rule.words.is_some_and(|(field, _)| field == name) => own.set_word(unquoted(json)),
            _ if !unread::is_set(json) => Ok(()),
            _ => Err(Error::invalid(format!("it takes no {}", text::quoted(name)))),
        };
        fault = fault.or(read.err());
    }
    // The error names the constraint by its cells, so it waits until those are read.
    fault.map_or(Ok(()), |fault| Err(own.fault(fault.message()))).map(|()| own)
}

impl Sudoku {
    /// For a variant, the fields of its record besides `size`: each name, value, and whether that is JSON.
    // Not public API: the commands write records.
    #[doc(hidden)]
    pub fn variant_fields(&self) -> Vec<(&'static str, String, bool)> {
        if !self.is_variant() {
            return Vec::new();
        }
        let layout = self.layout();
        let list = |items: Vec<String>| format!("[{}]", items.join(","));
        let values = [
            (layout.rows.to_string(), true),
            (layout.cols.to_string(), true),
            (list(layout.grids.iter().map(|corner| format!("\"{corner}\"")).collect()), true),
            (layout.regions.to_string(), false),
            (self.cells(), false),
            (list(self.constraints().iter().map(|own| own.json().to_string()).collect()), true),
        ];
        let all =
            NAMES.into_iter().zip(values).map(|(name, (value, is_json))| (name, value, is_json));
        all.skip(if layout.is_one_grid() { 3 } else { 0 }).collect()
    }
}
