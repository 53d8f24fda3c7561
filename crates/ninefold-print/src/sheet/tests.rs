use super::*;
use crate::page::inspect::{assert_printable, kakuro, sudoku, wording};

fn sheet(layout: Layout, puzzles: &[ninefold::AnyPuzzle]) -> Sheet {
    let mut sheet = Sheet::new(layout);
    for (number, puzzle) in (1..).zip(puzzles) {
        sheet.add_puzzle(number, Board::new(puzzle));
        sheet.add_solution(number, Board::new(puzzle));
    }
    sheet
}

fn assert_all_printable(document: &Document) {
    for page in &document.pages {
        assert_printable(page, [18.0; 2], 7.0, &mut crate::page::inspect::shaper(), "sheet");
    }
}

#[test]
fn a_grid_that_needs_more_room_starts_a_page_of_its_own() {
    let puzzles = [sudoku(9), sudoku(4), kakuro(30), sudoku(16), sudoku(9)];
    let sheet = sheet(Layout::default().per_page(4).unwrap(), &puzzles).title("Mixed");
    let document = sheet.typeset().unwrap();
    assert_eq!((document.puzzle_pages(), document.page_count()), (&[1, 1, 2, 3, 3][..], 6));
    assert_eq!(wording(&document.pages[3]), ["Solution 1", "Solution 2", "Mixed", "4"]);
    assert_all_printable(&document);
}

#[test]
fn only_a_page_size_that_nobody_chose_grows_for_a_large_grid() {
    let document = sheet(Layout::default(), &[kakuro(60)]).typeset().unwrap();
    assert!(document.notes()[0].contains("instead of a4"));
    assert_all_printable(&document);
    assert!(sheet(Layout::default().page(PageSize::A4), &[kakuro(60)]).typeset().is_err());
}

#[test]
fn a_picture_holds_every_grid_and_a_long_title() {
    for count in 1..8 {
        let sheet = sheet(Layout::default(), &vec![sudoku(4); count]);
        let document = sheet.title(&"A long title. ".repeat(9)).typeset_as_picture().unwrap();
        assert_eq!(document.pages[0].boards.len(), 2 * count);
        assert_all_printable(&document);
    }
}

#[test]
fn an_empty_sheet_is_refused() {
    assert!(Sheet::new(Layout::default()).typeset().is_err());
    assert!(Sheet::new(Layout::default()).typeset_as_picture().is_err());
}

#[cfg(feature = "png")]
#[test]
fn a_png_has_ink_in_the_cell_of_the_clue_alone() {
    let mut sheet = Sheet::new(Layout::default());
    sheet.add_puzzle(1, Board::new(&sudoku(4)));
    let file = sheet.typeset_as_picture().unwrap().to_png().unwrap();
    let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
    let mut greys = vec![0; reader.output_buffer_size().unwrap()];
    assert_eq!(reader.next_frame(&mut greys).unwrap().width, 700);
    let inside = |line: usize| (line * 40 + 8) * 300 / 72..(line * 40 + 40) * 300 / 72;
    let has_ink =
        |cell: &usize| inside(cell / 4).any(|y| inside(cell % 4).any(|x| greys[y * 700 + x] < 128));
    assert_eq!((0..16).filter(has_ink).collect::<Vec<_>>(), [0]);
}

#[cfg(feature = "png")]
#[test]
fn a_png_beyond_the_limit_is_refused() {
    let document = sheet(Layout::default(), &vec![sudoku(9); 300]).typeset_as_picture().unwrap();
    assert!(document.to_png().unwrap_err().to_string().contains("limit of 24 million pixels"));
}
