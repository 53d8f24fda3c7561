//! The blocks and the lines of the grid.

use ninefold::Cell;

use super::metrics::BoardMetrics;
use super::{Board, BoardCell};
use crate::drawing::{Drawing, Path, Pen};

/// The line between two neighbouring cells. Later kinds are drawn over earlier ones.
#[derive(Clone, Copy, PartialEq, Eq)]
enum GridLine {
    /// Between two blocks of a Kakuro.
    Seam,
    Thin,
    Heavy,
}

impl GridLine {
    fn between(one: Option<BoardCell>, other: Option<BoardCell>) -> Option<Self> {
        use BoardCell::{Block, White};
        Some(match (one, other) {
            (None, None) => return None,
            (Some(Block { .. }), Some(Block { .. })) => Self::Seam,
            (Some(White { box_number: one, .. }), Some(White { box_number: other, .. }))
                if one != other =>
            {
                Self::Heavy
            }
            (Some(_), Some(_)) => Self::Thin,
            _ => Self::Heavy,
        })
    }
}

/// Shades every other box, if the palette does that and nothing else is shaded.
pub(super) fn shade_boxes(board: &Board, drawing: &mut Drawing, metrics: &BoardMetrics) {
    let is_bare = board.decorations.is_empty() && board.highlight.is_none();
    let (Some(shade), Some((height, width))) =
        (board.palette.boxes.filter(|_| is_bare), board.box_size)
    else {
        return;
    };
    let shaded =
        board.window_cells().filter(|cell| (cell.row() / height + cell.col() / width) % 2 == 1);
    drawing.fill(&metrics.area(shaded), shade);
}

pub(super) fn draw(board: &Board, drawing: &mut Drawing, metrics: &BoardMetrics) {
    let palette = board.palette;
    let blocks = board.visible().filter(|(_, square)| matches!(square, BoardCell::Block { .. }));
    drawing.fill(&metrics.area(blocks.map(|(cell, _)| cell)), palette.block);

    let [mut seams, thin, heavy] = edges(board, metrics);
    for (cell, square) in board.visible() {
        if matches!(square, BoardCell::Block { down, across } if down.or(across).is_some()) {
            seams.line(metrics.within(cell, 0.02, 0.02), metrics.within(cell, 0.98, 0.98));
        }
    }
    let thin_width = metrics.cell() * 0.02;
    drawing.stroke(&seams, Pen::new(palette.seam, thin_width));
    drawing.stroke(&thin, Pen::new(palette.thin, thin_width));
    drawing.stroke(&heavy, Pen::new(palette.heavy, metrics.heavy_line()));
}

/// A path for each kind of [`GridLine`]. Equal edges that follow each other are merged.
fn edges(board: &Board, metrics: &BoardMetrics) -> [Path; 3] {
    /// The cell after a grid line, from the line's number and a place along it.
    type CellAt = fn(usize, usize) -> Cell;
    let mut paths: [Path; 3] = Default::default();
    let [rows, cols] = &board.window;
    let transposed: CellAt = |col, row| Cell::new(row, col);
    for (lines, along, cell_at) in [(rows, cols, Cell::new as CellAt), (cols, rows, transposed)] {
        for line in lines.start..=lines.end {
            let edge_at = |place| {
                let before = line.checked_sub(1).and_then(|at| board.square(cell_at(at, place)));
                GridLine::between(before, board.square(cell_at(line, place)))
            };
            let corner = |place| metrics.within(cell_at(line, place), 0.0, 0.0);
            let mut start = along.start;
            for end in along.start + 1..=along.end {
                if end == along.end || edge_at(end) != edge_at(start) {
                    if let Some(edge) = edge_at(start) {
                        paths[edge as usize].line(corner(start), corner(end));
                    }
                    start = end;
                }
            }
        }
    }
    paths
}
