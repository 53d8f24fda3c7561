//! The scale on grids that overlap. Each step is the easiest that any one grid has, and what it
//! shows of a shared cell holds in the others too.

use super::Rater;
use crate::Rating;
use crate::sudoku::rules::Board;
use crate::support::budget::{Halt, Meter};

/// A grid by itself has many solutions, and searching it in vain is slow. So harder steps are
/// sought only once no grid has an easier one, and nested chains never.
const CAPS: [u16; 4] = [44, 64, 79, 94];

/// A grid's number, and a cell's index in it.
type Place = (usize, usize);

/// ER, EP and ED, unless a step would have to span several grids.
pub(crate) fn ratings<const W: usize>(
    boards: Vec<Board<'_, W>>,
    meter: &mut Meter<'_>,
) -> Result<Option<[Rating; 3]>, Halt> {
    let shared = shared_cells(&boards);
    let mut raters: Vec<_> = boards.into_iter().map(|board| Rater::new(board, 0, 0)).collect();
    let (mut er, mut ep, mut ed) = (0, None, None);
    'steps: while raters.iter().any(|rater| !rater.board.is_full()) {
        while shared.iter().filter(|&&pair| pass_on(&mut raters, pair)).count() > 0 {}
        for cap in CAPS {
            let mut moves = Vec::new();
            for (grid, rater) in raters.iter_mut().enumerate().filter(|(_, it)| !it.board.is_full())
            {
                (rater.cap, rater.er) = (cap, er);
                moves.extend(rater.next_move(meter)?.map(|found| (grid, found)));
            }
            if let Some((grid, easiest)) = moves.into_iter().min_by_key(|(_, found)| found.rating) {
                raters[grid].apply(&easiest);
                er = er.max(easiest.rating);
                ed = ed.or(Some(er));
                ep = ep.or((!easiest.effects.placed.is_empty()).then_some(er));
                continue 'steps;
            }
        }
        if raters.iter().any(|rater| !rater.board.is_full()) {
            return Ok(None);
        }
    }
    Ok(Some([er, ep.unwrap_or(er), ed.unwrap_or(er)].map(Rating::from_tenths)))
}

/// Each place of a shared cell, with each of its others.
fn shared_cells<const W: usize>(boards: &[Board<'_, W>]) -> Vec<[Place; 2]> {
    let mut places = Vec::new();
    for (grid, geometry) in boards.iter().map(Board::geometry).enumerate() {
        places.extend(geometry.all_cells.iter().map(|index| (geometry.cell(index), (grid, index))));
    }
    places.sort_unstable();
    let mut pairs = Vec::new();
    for same in places.chunk_by(|one, next| one.0 == next.0) {
        let all = same.iter().flat_map(|one| same.iter().map(|other| [one.1, other.1]));
        pairs.extend(all.filter(|[one, other]| one != other));
    }
    pairs
}

/// Copies what one grid knows of a cell to another, and says whether that was news.
fn pass_on<const W: usize>(raters: &mut [Rater<'_, W>], [from, to]: [Place; 2]) -> bool {
    let source = &raters[from.0].board;
    let (digit, marks) = (source.digit(from.1), source.candidates(from.1));
    let board = &mut raters[to.0].board;
    let before = board.candidates(to.1);
    match digit {
        _ if before.is_empty() => {}
        Some(digit) => board.place(to.1, digit),
        None => board.keep_only(to.1, marks),
    }
    board.candidates(to.1) != before
}
