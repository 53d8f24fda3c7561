//! A variant's clues on the board.

use std::collections::{HashMap, HashSet};

use ninefold::Cell;
use ninefold::decoration::{Decoration, Ink, Spot};

use super::content::write;
use super::metrics::BoardMetrics;
use crate::drawing::{
    Colour, DIGIT_HEIGHT, DIGIT_WIDTH, Drawing, Path, Pen, Point, TextStyle, point,
};

/// How far inside its cells the line of a cage runs.
const INSET: f32 = 0.075;
const OUTLINE: f32 = 0.03;

/// When a decoration is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layer {
    /// Under a step's shades.
    Ground,
    UnderLines,
    OverLines,
}

fn layer(decoration: &Decoration) -> Layer {
    match decoration {
        Decoration::Shade { .. } => Layer::Ground,
        Decoration::Cage { .. } | Decoration::Room { .. } | Decoration::OnTop(_) => {
            Layer::OverLines
        }
        _ => Layer::UnderLines,
    }
}

/// How far the decorations reach past the top left corner, and past the `far` one, in cells.
pub(super) fn overhang(decorations: &[Decoration], far: Point) -> [Point; 2] {
    let around =
        |[x, y]: Spot, reach: f32| [point(x - reach, y - reach), point(x + reach, y + reach)];
    let corners = decorations.iter().flat_map(|decoration| match decoration {
        Decoration::Label { centre, size, .. } => Some(around(*centre, size * 0.85)),
        Decoration::Disc { centre, radius, .. } => Some(around(*centre, *radius)),
        _ => None,
    });
    let none = [Point::default(); 2];
    corners.fold(none, |[before, after], [first, last]| {
        [before.max(first * -1.0), after.max(last - far)]
    })
}

/// The size of its text, in cells. A cage's label is not counted.
pub(super) fn smallest_text(decoration: &Decoration) -> Option<f32> {
    match decoration {
        Decoration::Label { size, .. } => Some(*size),
        Decoration::OnTop(inner) => smallest_text(inner),
        _ => None,
    }
}

pub(super) fn has_corner_label(decoration: &Decoration) -> bool {
    matches!(decoration, Decoration::Cage { label, .. } | Decoration::Room { label, .. } if !label.is_empty())
}

/// The decorations for a drawing that will be inverted. A black and a white dot mean different things,
/// so they, and the numbers in them, are inverted beforehand.
pub(super) fn with_dots_inverted(decorations: &[Decoration]) -> Vec<Decoration> {
    const LARGEST_DOT: f32 = 0.16;
    let (mut all, mut last_dot) = (decorations.to_vec(), None);
    let invert = |ink: &mut Ink| *ink = ink.map(|channel| u8::MAX - channel);
    for decoration in &mut all {
        let Decoration::OnTop(inner) = decoration else { continue };
        match &mut **inner {
            Decoration::Disc { centre, radius, fill, outline }
                if *radius <= LARGEST_DOT && (*fill == [0; 3] || outline.is_some()) =>
            {
                invert(fill);
                (*outline, last_dot) = (Some([0; 3]), Some(*centre));
            }
            Decoration::Label { centre, ink, .. } if last_dot == Some(*centre) => invert(ink),
            _ => {}
        }
    }
    all
}

/// Draws the decorations of one layer. A room has heavy walls, unless the board `has_boxes` that
/// already use those; then it is dashed like a cage.
pub(super) fn draw(
    decorations: &[Decoration],
    (wanted, has_boxes): (Layer, bool),
    drawing: &mut Drawing,
    metrics: &BoardMetrics,
) {
    let (mut dashed, mut walls, mut labels) = (Path::default(), Path::default(), Vec::new());
    for decoration in decorations.iter().filter(|decoration| layer(decoration) == wanted) {
        match decoration {
            Decoration::Room { cells, label } if !has_boxes => {
                outline(cells, 0.0, &mut walls, metrics);
                labels.push((cells[0], label));
            }
            Decoration::Cage { cells, label } | Decoration::Room { cells, label } => {
                outline(cells, INSET, &mut dashed, metrics);
                labels.push((cells[0], label));
            }
            other => draw_decoration(other, drawing, metrics),
        }
    }
    let cell = metrics.cell();
    drawing.stroke(&dashed, Pen::new(Colour::BLACK, cell * 0.02).dashed(cell * 0.075, cell * 0.05));
    drawing.stroke(&walls, Pen::new(Colour::BLACK, metrics.heavy_line()));
    // Labels that share a cell stand side by side.
    let mut taken: HashMap<Cell, f32> = HashMap::new();
    let size = metrics.label_size();
    for (cell, label) in labels.into_iter().filter(|(_, label)| !label.is_empty()) {
        let text = point(DIGIT_WIDTH * label.chars().count() as f32, DIGIT_HEIGHT) * size;
        let (left, margin) = (taken.entry(cell).or_insert(0.0), point(0.1, 0.1) * size);
        let corner = metrics.within(cell, 0.045, 0.045) + point(*left, 0.0);
        drawing.fill(Path::default().rectangle(corner, text + margin * 2.0), Colour::WHITE);
        write(drawing, label, corner + margin + text * 0.5, TextStyle::new(size));
        *left += text.x + 4.0 * margin.x;
    }
}

fn draw_decoration(decoration: &Decoration, drawing: &mut Drawing, metrics: &BoardMetrics) {
    let (at, cell) = (|&[x, y]: &Spot| metrics.within(Cell::new(0, 0), x, y), metrics.cell());
    let mut paint = |path: &Path, fill: Ink, outline: Option<Ink>| {
        drawing.fill(path, Colour(fill));
        outline
            .into_iter()
            .for_each(|ink| drawing.stroke(path, Pen::new(Colour(ink), cell * OUTLINE)));
    };
    match decoration {
        Decoration::Shade { cells, ink } => paint(&metrics.area(cells.iter().copied()), *ink, None),
        Decoration::Disc { centre, radius, fill, outline } => {
            paint(Path::default().circle(at(centre), radius * cell), *fill, *outline);
        }
        Decoration::Polygon { corners, fill, outline } => {
            let corners: Vec<Point> = corners.iter().map(at).collect();
            paint(Path::default().polygon(corners[0], &corners[1..]), *fill, *outline);
        }
        Decoration::Line { points, width, ink, dashes } => {
            let dashes = dashes.map(|dashes| dashes.map(|length| length * cell));
            let pen = Pen { dashes, is_round: true, ..Pen::new(Colour(*ink), width * cell) };
            drawing.stroke(Path::default().through(points.iter().map(at)), pen);
        }
        Decoration::Label { centre, text, size, ink } => {
            write(
                drawing,
                text,
                at(centre),
                TextStyle::new(metrics.at_least(*size)).coloured(Colour(*ink)),
            );
        }
        Decoration::OnTop(inner) => draw_decoration(inner, drawing, metrics),
        Decoration::Cage { .. } | Decoration::Room { .. } | Decoration::Note(_) => {}
    }
}

/// Adds the border of `cells`, moved `inset` inward. Each straight stretch is one line.
fn outline(cells: &[Cell], inset: f32, path: &mut Path, metrics: &BoardMetrics) {
    type GridPoint = (i32, i32);
    let place = |cell: &Cell| (cell.col() as i32, cell.row() as i32);
    let inside: HashSet<GridPoint> = cells.iter().map(place).collect();
    let step = |(x, y): GridPoint, (right, down): GridPoint, times: i32| {
        (x + times * right, y + times * down)
    };
    for (first, out) in cells
        .iter()
        .map(place)
        .flat_map(|at| [(0, -1), (1, 0), (0, 1), (-1, 0)].map(|out| (at, out)))
    {
        let along = (-out.1, out.0);
        let is_on_edge =
            |at: GridPoint| inside.contains(&at) && !inside.contains(&step(at, out, 1));
        if !is_on_edge(first) || is_on_edge(step(first, along, -1)) {
            continue;
        }
        let last =
            (0..).map(|times| step(first, along, times)).take_while(|&at| is_on_edge(at)).last();
        let end = |(x, y): GridPoint, way: i32| {
            // At an inner corner it goes on past its cell, to meet the next stretch.
            let reach =
                if inside.contains(&step((x, y), along, way)) { 0.5 + inset } else { 0.5 - inset };
            let offset = |out: i32, along: i32| {
                0.5 + out as f32 * (0.5 - inset) + (way * along) as f32 * reach
            };
            metrics.within(
                Cell::new(y as usize, x as usize),
                offset(out.0, along.0),
                offset(out.1, along.1),
            )
        };
        path.line(end(first, -1), end(last.unwrap_or(first), 1));
    }
}
