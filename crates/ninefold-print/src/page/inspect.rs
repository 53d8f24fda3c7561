//! For tests: what stands on a page, and where.

use ninefold::{AnyPuzzle, Kakuro, Square};

use crate::drawing::{DIGIT_HEIGHT, Drawing, Element, Point, Segment, Text, point};
use crate::page::Page;
use crate::text::{Fonts, Shaper};

/// The top left and the bottom right corner.
pub(crate) type BoundingBox = [Point; 2];

/// With the built-in fonts alone.
pub(crate) fn shaper() -> Shaper<'static> {
    static PLAIN: Fonts = Fonts { theme: crate::Theme::Plain, regular: None, bold: None };
    Shaper::new(&PLAIN).unwrap()
}

/// A Sudoku with one clue.
pub(crate) fn sudoku(size: usize) -> AnyPuzzle {
    format!("1{}", ".".repeat(size * size - 1)).parse().unwrap()
}

/// A Kakuro of 2×2 islands with wide sums. `size` is a multiple of 3.
pub(crate) fn kakuro(size: usize) -> AnyPuzzle {
    let square = |row: usize, col: usize| match (row % 3, col % 3) {
        (1.., 1..) => Square::White,
        (row, col) => {
            Square::Block { down: (col > 0).then_some(16), across: (row > 0).then_some(16) }
        }
    };
    let rows: Vec<Vec<Square>> =
        (0..size).map(|row| (0..size).map(|col| square(row, col)).collect()).collect();
    Kakuro::new(&rows).unwrap().into()
}

pub(crate) fn texts(drawing: &Drawing) -> impl Iterator<Item = &Text> {
    drawing.elements.iter().filter_map(|element| match element {
        Element::Text(text) => Some(text),
        _ => None,
    })
}

/// The text outside the grids.
pub(crate) fn wording(page: &Page) -> Vec<&str> {
    texts(&page.drawing).map(|text| text.content.as_str()).collect()
}

pub(crate) fn bounds(element: &Element, shaper: &mut Shaper<'_>) -> BoundingBox {
    let (path, reach) = match element {
        Element::Fill(path, _) => (path, 0.0),
        Element::Stroke(path, pen) => (path, pen.width / 2.0),
        Element::Text(Text { content, at, style }) => {
            let width = shaper.width(content, *style).unwrap();
            let start = *at - point(width * style.align.share(), 0.0);
            return [
                start - point(0.0, style.size * DIGIT_HEIGHT),
                start + point(width, style.size * 0.2),
            ];
        }
    };
    let ends = path.0.iter().filter_map(|segment| match *segment {
        Segment::Move(end) | Segment::Line(end) | Segment::Curve([_, _, end]) => Some(end),
        Segment::Close => None,
    });
    let reach = point(reach, reach);
    ends.map(|end| [end - reach, end + reach]).reduce(union).unwrap()
}

pub(crate) fn union(one: BoundingBox, other: BoundingBox) -> BoundingBox {
    [point(one[0].x.min(other[0].x), one[0].y.min(other[0].y)), one[1].max(other[1])]
}

/// Asserts what printers ask for, and that no grid or text runs into another.
/// `margins` are the least on the left and on the right.
pub(crate) fn assert_printable(
    page: &Page,
    margins: [f32; 2],
    smallest_text: f32,
    shaper: &mut Shaper<'_>,
    case: &str,
) {
    let drawing = page.draw();
    for element in &drawing.elements {
        let [near, far] = bounds(element, shaper);
        let spare = drawing.size - far;
        let is_inside =
            near.x >= margins[0] && spare.x >= margins[1] && near.y.min(spare.y) >= 18.0;
        assert!(is_inside, "{case}: in the margin: {element:?}");
        match element {
            Element::Text(text) => assert!(text.style.size >= smallest_text, "{case}: {text:?}"),
            Element::Stroke(_, pen) => assert!(pen.width >= 0.75, "{case}: {pen:?}"),
            Element::Fill(..) => {}
        }
    }
    let is_text =
        |element: &&Element| matches!(element, Element::Text(text) if !text.content.is_empty());
    let lines = page.drawing.elements.iter().filter(is_text).map(|element| bounds(element, shaper));
    let grids =
        page.boards.iter().map(|(board, at, scale)| [*at, *at + board.extent() * scale.cell]);
    let boxes: Vec<BoundingBox> = lines.chain(grids).collect();
    for (index, one) in boxes.iter().enumerate() {
        for other in &boxes[..index] {
            let gap = (one[0] - other[1]).max(other[0] - one[1]);
            assert!(gap.x.max(gap.y) > 0.0, "{case}: {one:?} overlaps {other:?}");
        }
    }
}
