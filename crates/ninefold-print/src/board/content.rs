//! The text of a board: digits, sums, pencil marks and coordinates.

use ninefold::{Candidate, Cell, Digit, DigitSet};

use super::metrics::BoardMetrics;
use super::symbols::Symbol;
use super::{Board, BoardCell, Content, LEGEND};
use crate::drawing::{
    Align, Colour, DIGIT_HEIGHT, Drawing, Face, Pen, Point, TextRole, TextStyle, point,
};

/// Writes `text` with its middle at `centre`.
pub(super) fn write(drawing: &mut Drawing, text: &dyn ToString, centre: Point, style: TextStyle) {
    write_as(TextRole::Clue, drawing, text.to_string(), centre, style);
}

fn write_as(role: TextRole, drawing: &mut Drawing, text: String, centre: Point, style: TextStyle) {
    let baseline = centre + point(0.0, style.size * DIGIT_HEIGHT / 2.0);
    let face = Face { role, ..style.face };
    drawing.text(text, baseline, TextStyle { face, align: Align::Centre, ..style });
}

/// Writes what stands for `digit`. A shape is an outline, which a child can colour in.
fn symbol(board: &Board, drawing: &mut Drawing, digit: Digit, centre: Point, style: TextStyle) {
    match board.symbols.of(digit) {
        Symbol::Text(text) => write_as(TextRole::Digit, drawing, text, centre, style),
        Symbol::Icon(icon) => {
            let width = style.size * if style.face.bold { 0.075 } else { 0.035 };
            drawing
                .stroke(&icon.at(centre, style.size * 0.5), Pen::new(style.colour, width).round());
        }
    }
}

/// All the symbols in a row under the grid.
fn legend(board: &Board, drawing: &mut Drawing, metrics: &BoardMetrics) {
    let y = board.overhang()[1].y + LEGEND * 0.6;
    let style = TextStyle::new(metrics.at_least(0.42));
    for (place, digit) in (0_u8..).zip((1..=board.digits as u8).filter_map(Digit::new)) {
        let x =
            board.cols as f32 / 2.0 + (f32::from(place) - (board.digits - 1) as f32 / 2.0) * 0.8;
        symbol(board, drawing, digit, metrics.within(Cell::new(board.rows, 0), x, y), style);
    }
}

pub(super) fn draw(board: &Board, drawing: &mut Drawing, metrics: &BoardMetrics) {
    let clue = TextStyle::new(metrics.digit_size()).bold();
    // Printers make grey from dots, which would fray small digits.
    let ink = if metrics.digit_size() < 18.0 { Colour::BLACK } else { Colour::MUTED };
    let entry = TextStyle::new(metrics.digit_size()).coloured(ink);
    for (cell, square) in board.visible() {
        match square {
            BoardCell::Block { down, across } => {
                sums(board, drawing, metrics, cell, [down, across])
            }
            BoardCell::Outside => {}
            BoardCell::White { content, .. } => match content {
                Content::Clue(digit) => symbol(board, drawing, digit, metrics.centre(cell), clue),
                Content::Entry(digit) => symbol(board, drawing, digit, metrics.centre(cell), entry),
                Content::Marks(set) => marks(board, drawing, metrics, cell, set),
            },
        }
    }
    if board.has_legend {
        legend(board, drawing, metrics);
    }
    if board.coordinates {
        coordinates(board, drawing, metrics);
    }
}

/// The down sum goes below the diagonal and the across sum above it.
fn sums(
    board: &Board,
    drawing: &mut Drawing,
    metrics: &BoardMetrics,
    cell: Cell,
    sums: [Option<u8>; 2],
) {
    const TWO_DIGITS_WIDE: f32 = 1.11;
    let style = TextStyle::new(metrics.sum_size()).bold().coloured(board.palette.sum);
    let text = point(TWO_DIGITS_WIDE, DIGIT_HEIGHT) * (style.size / metrics.cell());
    // What the text leaves of the triangle is shared between its two sides and the diagonal.
    let gap = (1.0 - text.x - text.y) * 0.33;
    let Point { x, y } = text * 0.5 + point(gap, gap);
    let centres = [metrics.within(cell, x, 1.0 - y), metrics.within(cell, 1.0 - x, y)];
    for (sum, centre) in sums.into_iter().zip(centres) {
        if let Some(sum) = sum {
            write(drawing, &sum, centre, style);
        }
    }
}

fn marks(board: &Board, drawing: &mut Drawing, metrics: &BoardMetrics, cell: Cell, set: DigitSet) {
    let style = TextStyle::new(metrics.mark_size()).coloured(Colour::MUTED);
    for mark in set.iter().map(|digit| Candidate::new(cell, digit)) {
        if !board.highlight.as_ref().is_some_and(|highlight| highlight.replaces(mark)) {
            symbol(board, drawing, mark.digit(), metrics.mark_centre(mark), style);
        }
    }
}

fn coordinates(board: &Board, drawing: &mut Drawing, metrics: &BoardMetrics) {
    let outside = point(-0.3, -0.3) - board.overhang()[0];
    let style = TextStyle::new(metrics.at_least(0.306)).coloured(Colour::MUTED);
    let [rows, cols] = &board.window;
    for row in rows.clone() {
        write(
            drawing,
            &(row + 1),
            metrics.within(Cell::new(row, cols.start), outside.x, 0.5),
            style,
        );
    }
    for col in cols.clone() {
        write(
            drawing,
            &(col + 1),
            metrics.within(Cell::new(rows.start, col), 0.5, outside.y),
            style,
        );
    }
}
