//! The further rules of an ipuz document: its kinds, zones and cages.

use serde_json::Value;

use super::areas::regions_of;
use super::unread;
use crate::format::text::unexpected;
use crate::grid::layout::Layout;
use crate::{Cell, Constraint, ConstraintType, Error, Variant};

const KINDS: [&str; 7] = [
    "",
    "killersudoku",
    "jigsawsudoku",
    "diagonalsudoku",
    "hypersudoku",
    "latinsquare",
    "calcudoku",
];

/// What follows `sudoku/` in each of the document's kinds.
pub fn kinds(json: &str) -> Result<Vec<&'static str>, Error> {
    let json = json.replace("\\/", "/");
    let known = |kind: &str| {
        let name =
            kind.rsplit("ipuz.org/").next().unwrap_or(kind).split('#').next().unwrap_or(kind);
        let own = name.strip_prefix("sudoku").map(|own| own.trim_start_matches('/'));
        KINDS.into_iter().find(|&known| Some(known) == own).ok_or_else(|| unread::unknown(name))
    };
    let kinds: Vec<_> =
        json.split('"').filter(|kind| kind.contains('/')).map(known).collect::<Result<_, _>>()?;
    if kinds.is_empty() {
        Err(Error::invalid("the ipuz document has no \"kind\""))
    } else {
        Ok(kinds)
    }
}

/// `get` gives the value of a key.
pub fn read(size: usize, kinds: &[&str], get: &dyn Fn(&str) -> Value) -> Result<Variant, Error> {
    let (layout, mut variant) = (Layout::bare(size)?, Variant::new(size));
    let [zones, cages] =
        ["zones", "cages"].map(|key| get(key).as_array().cloned().unwrap_or_default());
    let mut zones = zones.iter().map(|zone| cells(zone, &layout)).collect::<Result<Vec<_>, _>>()?;
    let mut known = Vec::new();
    known.extend(
        kinds
            .contains(&"diagonalsudoku")
            .then(|| Constraint::diagonals(&layout))
            .into_iter()
            .flatten(),
    );
    known.extend(
        kinds.contains(&"hypersudoku").then(|| Constraint::windows(&layout)).into_iter().flatten(),
    );
    zones.retain(|zone| known.iter().all(|own| *own.cells != **zone));
    let lacks = |what| {
        Err(Error::invalid(format!(
            "the ipuz document is of a kind that needs {what}, and has none"
        )))
    };
    if kinds.contains(&"killersudoku") && cages.is_empty() {
        return lacks("cages");
    }
    if kinds.contains(&"jigsawsudoku") && zones.is_empty() {
        return lacks("zones");
    }
    let is_boxless = |kind: &&str| matches!(*kind, "jigsawsudoku" | "latinsquare" | "calcudoku");
    if get("boxes").as_bool().map_or(kinds.iter().any(is_boxless), |has_boxes| !has_boxes) {
        let mut regions: Vec<Vec<Cell>> = Vec::new();
        for zone in std::mem::take(&mut zones) {
            let overlaps = regions.iter().flatten().any(|cell| zone.contains(cell));
            if overlaps { zones.push(zone) } else { regions.push(zone) }
        }
        variant.regions = Some(regions_of(&regions, size));
    }
    let has_operator = |cage: &Value| cage["operator"].as_str().is_some_and(|own| own != "+");
    let is_calcudoku = kinds.contains(&"calcudoku")
        || get("showoperators") == true
        || cages.iter().any(has_operator);
    for cage in &cages {
        let kind = if is_calcudoku { ConstraintType::Calc } else { ConstraintType::Cage };
        let mut own = Constraint::new(kind, cells(cage, &layout)?);
        let value = cage.get("value").filter(|value| !value.is_null()).map(Value::to_string);
        own.value = value
            .map(|it| it.trim_matches('"').parse().map_err(|_| unexpected(&it, "a cage's number")))
            .transpose()?;
        if let Some(operator) = cage["operator"]
            .as_str()
            .or((own.cells.len() == 1).then_some("+"))
            .filter(|_| is_calcudoku)
        {
            own.set_word(operator)?;
        }
        known.push(own);
    }
    let extra = zones.into_iter().map(|zone| Constraint::new(ConstraintType::ExtraRegion, zone));
    Ok(variant.with_all(known).with_all(extra))
}

/// The cells of a zone or a cage, in reading order. Pairs are a column and a row, counted from 1.
fn cells(zone: &Value, layout: &Layout) -> Result<Vec<Cell>, Error> {
    let cell = |col: &Value, row: &Value| {
        let line = |number: &Value| usize::try_from(number.as_u64()?).ok()?.checked_sub(1);
        let cell = line(row).zip(line(col)).map(|(row, col)| Cell::new(row, col));
        cell.filter(|&cell| layout.contains(cell))
            .ok_or_else(|| unexpected(&format!("[{col}, {row}]"), "a cell of the grid"))
    };
    let listed = zone["cells"].as_array().into_iter().flatten();
    let mut cells = listed.map(|pair| cell(&pair[0], &pair[1])).collect::<Result<Vec<_>, _>>()?;
    if let Some(rect) = zone.get("rect") {
        let (first, last) = (cell(&rect[0], &rect[1])?, cell(&rect[2], &rect[3])?);
        let is_within =
            |line: fn(Cell) -> usize, cell| (line(first)..=line(last)).contains(&line(cell));
        cells.extend(
            layout.cells().filter(|&cell| is_within(Cell::row, cell) && is_within(Cell::col, cell)),
        );
    }
    cells.sort_unstable();
    Ok(cells)
}
