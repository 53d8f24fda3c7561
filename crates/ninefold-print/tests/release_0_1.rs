//! A program written against release 0.1. **This file is never edited.**
//!
//! If it stops compiling or passing, so does someone's program: mend the library.

// Testing the whole workspace turns these on.
#![cfg(all(feature = "svg", feature = "png", feature = "pdf"))]
// Later warnings are no reason to edit it either.
#![allow(deprecated, clippy::all)]

use ninefold::{Kakuro, Level, Position, Rating, Solver, Sudoku};
use ninefold_print::{
    Board, Book, Document, Error, Font, Layout, PageSize, Section, Sheet, Strings, Style,
    Walkthrough,
};

type Checked = Result<(), Box<dyn std::error::Error + Send + Sync>>;

fn sudoku() -> (Sudoku, Sudoku) {
    (".1.....23.....3.".parse().unwrap(), "2143431234211234".parse().unwrap())
}

#[test]
fn boards() -> Checked {
    let (puzzle, solution) = sudoku();
    let start = Position::new(puzzle.clone());
    let steps = Solver::default().explain(&start)?;
    let mut played = start.clone();
    played.apply(&steps[0])?;
    let boards = [
        Board::new(&puzzle),
        Board::new(&puzzle).style(Style::Light),
        Board::new(&puzzle).coordinates(true),
        Board::solved(&puzzle, &solution),
        Board::position(&played),
        Board::step(&start, &steps[0]),
        Board::new(&r"# 3\ 4\ / \3 . . / \4 . .".parse::<Kakuro>()?),
    ];
    let pictures: Vec<String> = boards.iter().map(Board::to_svg).collect();
    for (index, picture) in pictures.iter().enumerate() {
        assert!(picture.starts_with("<svg") && !pictures[..index].contains(picture), "{index}");
    }
    assert_eq!(("light".parse(), Style::default()), (Ok(Style::Light), Style::Classic));
    Ok(())
}

#[test]
fn a_walkthrough() -> Checked {
    let start = Position::new(sudoku().0);
    let mut page = Walkthrough::new("My title");
    page.add_heading("My heading");
    let head: String = page.drain();
    assert!(head.contains("My title") && head.contains("My heading"));
    page.add_paragraph("My words");
    page.add_steps(&start, &Solver::default().explain(&start)?)?;
    let rest = page.to_string();
    assert!(rest.contains("My words") && rest.contains("<svg") && !rest.contains("My heading"));
    Ok(())
}

#[test]
fn a_sheet() -> Checked {
    let (puzzle, solution) = sudoku();
    let mut sheet = Sheet::new(Layout::default().page(PageSize::LETTER).per_page(1)?).title("Two");
    sheet.add_puzzle(1u64, Board::new(&puzzle));
    sheet.add_puzzle(2, Board::new(&puzzle));
    sheet.add_solution(1u64, Board::solved(&puzzle, &solution));
    let pages: Document = sheet.clone().typeset()?;
    assert_eq!(pages.page_count(), 3usize);
    assert!(pages.to_pdf()?.starts_with(b"%PDF-"));
    let picture: Document = sheet.typeset_as_picture()?;
    assert!(picture.to_svg().starts_with("<svg") && picture.to_png()?.starts_with(b"\x89PNG"));
    Ok(())
}

#[test]
fn a_book() -> Checked {
    let (puzzle, solution) = sudoku();
    assert_eq!(Strings::ENGLISH.parse::<Strings>()?.untranslated().next(), None);
    let strings: Strings = "puzzle = Rätsel {number}".parse()?;
    assert!(strings.untranslated().next().is_some());
    let layout = Layout::default().page("6x9in".parse()?).large_print(true).style(Style::Light);
    let book = Book::new(layout.strings(strings)).title("Title").author("Author");
    let mut book = book.front_matter("All rights reserved.").first_number(7u32).bookmarks(true);
    let rated = Section::rated(Rating::from_tenths(10)..=Rating::from_tenths(20));
    for mut section in [Section::default(), rated] {
        section.add_puzzle(&puzzle, &solution, Level::Easy);
        book.add_section(section);
    }
    let document = book.typeset()?;
    let (pages, notes): (&[usize], &[String]) = (document.puzzle_pages(), document.notes());
    assert!(pages.len() == 2 && pages[0] < pages[1] && pages[1] < document.page_count());
    assert!(notes.iter().all(|note| !note.is_empty()));
    assert!(document.to_pdf()?.starts_with(b"%PDF-"));
    Ok(())
}

#[test]
fn errors() {
    assert_eq!(["a4".parse(), "a5".parse()], [Ok(PageSize::A4), Ok(PageSize::A5)]);
    let error: Error =
        Font::new(b"no font".to_vec()).map(|font| Layout::default().font(font)).unwrap_err();
    assert!(error.missing_character().is_none() && !error.to_string().is_empty());
    // No font has a character for private use.
    let mut sheet = Sheet::new(Layout::default()).title("\u{10fffd}");
    sheet.add_puzzle(1, Board::new(&sudoku().0));
    assert_eq!(sheet.typeset().unwrap_err().missing_character(), Some('\u{10fffd}'));
}
