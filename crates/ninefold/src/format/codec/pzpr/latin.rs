//! puzz.link's Kropki and Futoshiki, which it calls Minarism. Both are Latin squares.

use super::side;
use crate::ConstraintType::{Difference, Greater, Ratio};
use crate::format::Record;
use crate::format::codec::contents::stray_in_link;
use crate::format::codec::unread;
use crate::grid::layout::Layout;
use crate::{Cell, Constraint, Error, Variant};

pub const KINDS: [&str; 2] = ["kropki", "minarism"];

pub fn read(kind: &str, rows: &str, cols: &str, body: &str) -> Result<Record, Error> {
    if side(rows)? != side(cols)? {
        return Err(unread::unknown(&format!("{kind} {cols}x{rows}")));
    }
    let layout = Layout::bare(side(rows)?)?;
    let edges: Vec<[Cell; 2]> = layout.pairs(&[(0, 1)]).chain(layout.pairs(&[(1, 0)])).collect();
    let constraints = if kind == KINDS[0] { dots(&edges, body)? } else { signs(&edges, body)? };
    Variant::new(layout.size).regions("none").with_all(constraints).build().map(Record::of)
}

/// Each character is three edges in base 3: none, white or black.
fn dots(edges: &[[Cell; 2]], body: &str) -> Result<Vec<Constraint>, Error> {
    crate::format::text::check_count(body.chars().count(), "character", edges.len().div_ceil(3))?;
    let mut all = vec![Constraint::negative(Difference, [1]), Constraint::negative(Ratio, [2])];
    for (symbol, edges) in body.chars().zip(edges.chunks(3)) {
        let number = symbol.to_digit(27).ok_or_else(|| stray_in_link(symbol))?;
        for (dot, &edge) in [number / 9, number / 3 % 3, number % 3].into_iter().zip(edges) {
            let kind = if dot == 1 { Difference } else { Ratio };
            all.extend((dot > 0).then(|| Constraint::new(kind, edge).with_value(dot)));
        }
    }
    Ok(all)
}

fn signs(edges: &[[Cell; 2]], body: &str) -> Result<Vec<Constraint>, Error> {
    let (mut all, mut edges) = (Vec::new(), edges.iter().copied());
    for symbol in body.chars() {
        let [first, second] = edges.next().ok_or_else(super::link::too_long)?;
        match (symbol, symbol.to_digit(16)) {
            ('h', _) => all.push(Constraint::new(Greater, [first, second])),
            ('g', _) => all.push(Constraint::new(Greater, [second, first])),
            ('i'..='z', _) => ('j'..=symbol).for_each(|_| _ = edges.next()),
            (_, Some(gap)) => {
                all.push(Constraint::new(Difference, [first, second]).with_value(gap))
            }
            _ => return Err(stray_in_link(symbol)),
        }
    }
    Ok(all)
}
