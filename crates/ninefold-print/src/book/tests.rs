use ninefold::{AnyPuzzle, Level, Solver};

use super::*;
use crate::page::inspect::{assert_printable, bounds, kakuro, sudoku, union, wording};
use crate::{PageSize, Strings};

impl Book {
    fn with(mut self, section: Section) -> Self {
        self.add_section(section);
        self
    }
}

fn section(puzzle: &AnyPuzzle, count: usize) -> Section {
    let mut section = Section::default();
    (0..count).for_each(|_| section.add_puzzle(puzzle, puzzle, Level::Beginner));
    section
}

fn layout(page: &str) -> Layout {
    Layout::default().page(page.parse().unwrap())
}

fn assert_all_printable(document: &Document, gutter: f32, smallest_text: f32, case: &str) {
    let mut shaper = crate::page::inspect::shaper();
    assert_eq!(document.page_count() % 2, 0, "{case}");
    for (index, page) in document.pages.iter().enumerate() {
        let margins = if index % 2 == 0 { [gutter, 18.0] } else { [18.0, gutter] };
        let case = format!("{case}, page {}", index + 1);
        assert_printable(page, margins, smallest_text, &mut shaper, &case);
    }
}

#[test]
fn the_examples_have_one_solution_which_is_the_one_shown() {
    for [puzzle, solution] in [rules::SUDOKU, rules::SMALL_SUDOKU, rules::KAKURO] {
        let solved = Solver::default().solve(&puzzle.parse::<AnyPuzzle>().unwrap());
        assert_eq!(solved.unwrap().to_string(), solution);
    }
}

#[test]
fn every_layout_keeps_to_what_printers_ask() {
    for page in ["a4", "a5", "letter", "6x9in", "170x240mm", "11x8.5in", "8.25x6in"] {
        for (per_page, large_print) in [(1, false), (2, true), (4, false), (6, false), (6, true)] {
            let layout = layout(page).per_page(per_page).unwrap().large_print(large_print);
            let largest = if page == "8.25x6in" && large_print { [12, 6] } else { [16, 9] };
            let puzzles = [sudoku(4), sudoku(9), sudoku(largest[0]), kakuro(largest[1])];
            let book = Book::new(layout)
                .title("A rather long title that takes several lines on a small page")
                .author("The Puzzle Press")
                .front_matter("All rights reserved.\n\nFirst edition")
                .first_number(9990);
            let book = puzzles.iter().fold(book, |book, puzzle| book.with(section(puzzle, 7)));
            let case = format!("{page}, {per_page} to a page, large print {large_print}");
            let document = book.typeset().unwrap_or_else(|error| panic!("{case}: {error}"));
            assert_all_printable(&document, 27.0, if large_print { 16.0 } else { 7.0 }, &case);
        }
    }
}

#[test]
fn the_gutter_grows_with_the_page_count_and_changes_sides() {
    let mut shaper = crate::page::inspect::shaper();
    // This grid fits only between the least margins, so the gutter is all that it stands off.
    let cases = [(150, 0.375), (152, 0.5), (300, 0.5), (302, 0.625), (502, 0.75), (702, 0.875)];
    for (pages, inches) in cases {
        let gutter = inches * 72.0;
        let page = format!("{}x400pt", gutter + 22.0 + 241.0);
        let book = Book::new(layout(&page).per_page(1).unwrap()).with(section(&kakuro(15), 2));
        // Blank lines of front matter are a cheap way to more pages.
        let with_lines = |lines: usize| book.clone().front_matter(&("\n".repeat(lines) + "x"));
        let mut lines = (pages - 20) * 20;
        let document = loop {
            let document = with_lines(lines).typeset().unwrap();
            match pages - document.page_count() {
                0 => break document,
                short => lines += short * 20,
            }
        };
        for &number in document.puzzle_pages() {
            let drawing = document.pages[number - 1].draw();
            let elements = drawing.elements.iter().map(|element| bounds(element, &mut shaper));
            let [near, far] = elements.reduce(union).unwrap();
            let inner = if number % 2 == 1 { near.x } else { drawing.size.x - far.x };
            assert!((gutter..gutter + 2.0).contains(&inner), "{pages} pages: {inner}");
        }
    }
}

#[test]
fn a_large_kakuro_goes_fewer_to_a_page_with_a_note() {
    let book = Book::new(layout("a4").per_page(6).unwrap()).with(section(&kakuro(30), 2));
    let document = book.typeset().unwrap();
    assert_eq!(document.puzzle_pages(), [6, 7]);
    assert!(document.notes()[0].starts_with("30x30 grids are set 1 to a page instead of 6"));
    assert_all_printable(&document, 27.0, 7.0, "30x30");
}

#[test]
fn a_grid_that_cannot_fit_is_refused_with_a_page_size_that_works() {
    let typeset = |page: &str| Book::new(layout(page)).with(section(&kakuro(48), 1)).typeset();
    let error = typeset("a5").unwrap_err().to_string();
    assert!(error.starts_with("a 48x48 grid"), "{error}");
    let suggested = error.rsplit("; ").next().unwrap().strip_suffix(" would do").unwrap();
    assert_all_printable(&typeset(suggested).unwrap(), 27.0, 7.0, suggested);
}

#[test]
fn contents_and_bookmarks_point_at_the_right_pages_however_many() {
    let book = Book::new(Layout::default().page(PageSize::A5)).bookmarks(true);
    let book = (0..40).fold(book, |book, _| book.with(section(&sudoku(9), 3)));
    let document = book.front_matter(&"A line.\n".repeat(60)).typeset().unwrap();
    assert_all_printable(&document, 27.0, 7.0, "many sections");

    let (rules, bookmarks) = (document.bookmarks[0].1, &document.bookmarks[1..]);
    assert_eq!(wording(&document.pages[rules - 1])[0], "How to play Sudoku");
    let contents: Vec<&str> = document.pages[..rules - 1].iter().flat_map(wording).collect();
    assert_eq!(bookmarks.len(), 41);
    for (index, (heading, page)) in bookmarks[..40].iter().enumerate() {
        let range = format!("Puzzles {} to {}", index * 3 + 1, index * 3 + 3);
        assert_eq!(wording(&document.pages[page - 1]), ["Sudoku", "Beginner", &range]);
        assert_eq!(document.puzzle_pages()[index * 3], page + 1);
        assert_eq!(page % 2, 1, "{heading} opens on a left-hand page");
        assert!(contents.windows(3).any(|line| line == [heading, &page.to_string(), &range]));
    }
}

#[test]
fn replaced_strings_leave_no_english_behind() {
    let translated = |line: &str| line.split_once(" = ").map(|(name, _)| format!("{name} = я\n"));
    let lines = Strings::ENGLISH.lines().filter(|line| !line.starts_with('#'));
    let strings: Strings = lines.filter_map(translated).collect::<String>().parse().unwrap();
    let book = Book::new(Layout::default().strings(strings)).bookmarks(true);
    let book = book.with(section(&sudoku(16), 2)).with(section(&kakuro(6), 1));
    let document = book.typeset().unwrap();
    let headings = document.bookmarks.iter().map(|(heading, _)| heading.as_str());
    for text in document.pages.iter().flat_map(wording).chain(headings) {
        assert!(!text.contains(|letter: char| letter.is_ascii_alphabetic()), "{text}");
    }
}

#[test]
fn a_missing_character_is_named_wherever_it_stands() {
    let book = || Book::new(Layout::default()).with(section(&sudoku(4), 1));
    for book in [book().title("a 数"), book().author("数"), book().front_matter("a\nb数c")] {
        assert_eq!(book.typeset().unwrap_err().missing_character(), Some('数'));
    }
}

#[test]
fn front_matter_beyond_the_limit_is_refused() {
    let book = Book::new(Layout::default()).with(section(&sudoku(4), 1));
    let error = book.front_matter(&"x".repeat(70_000)).typeset().unwrap_err();
    assert!(error.to_string().contains("64 KiB"));
}

#[test]
fn a_title_that_no_page_holds_is_refused() {
    let book = Book::new(layout("a5")).with(section(&sudoku(4), 1)).title(&"word ".repeat(900));
    assert!(book.typeset().unwrap_err().to_string().contains("too long for the title page"));
}
