//! Covers, printers and the user's pictures.

use crate::Workspace;
use crate::reader::{self, RenderedPage};

const INCH: f32 = 72.0;
const BLEED: f32 = 0.125 * INCH;
const BOOK: &str = "ninefold book --seed 7 -o book.pdf --page 6x9in --per-page 1";

/// The page count of a PDF, and the width and height of its pages.
fn measures(workspace: &Workspace, pdf: &str) -> (f32, [f32; 2]) {
    let info = workspace.run(&format!("pdfinfo {pdf}")).stdout;
    let numbers = |name: &str| -> Vec<f32> {
        let line = info.lines().find_map(|line| line.strip_prefix(name)).unwrap();
        line.split(' ').filter_map(|word| word.parse().ok()).collect()
    };
    (numbers("Pages:")[0], numbers("Page size:").try_into().unwrap())
}

/// What a service asks of a cover, in inches.
struct Service {
    options: &'static str,
    spine: fn(f32) -> f32,
    spine_margin: f32,
    trim_margin: f32,
    barcode: [f32; 2],
}

const SERVICES: [Service; 4] = [
    Service {
        options: "--printer kdp --theme modern",
        spine: |pages| pages * 0.002252,
        spine_margin: 0.0625,
        trim_margin: 0.25,
        barcode: [2.0, 1.2],
    },
    Service {
        options: "--paper cream",
        spine: |pages| pages * 0.0025,
        spine_margin: 0.0625,
        trim_margin: 0.25,
        barcode: [2.0, 1.2],
    },
    Service {
        options: "--printer lulu --theme classic",
        spine: |pages| pages / 444.0 + 0.06,
        spine_margin: 0.125,
        trim_margin: 0.5,
        barcode: [3.625, 1.25],
    },
    Service {
        options: "--printer ingram --spine 0.5in --theme children",
        spine: |_| 0.5,
        spine_margin: 0.0625,
        trim_margin: 0.25,
        barcode: [1.75, 1.0],
    },
];

#[test]
fn a_cover_has_the_size_the_spine_and_the_clear_area_that_its_printer_asks_for() {
    if !reader::is_installed() {
        return;
    }
    for Service { options, spine, spine_margin, trim_margin, barcode } in SERVICES {
        let workspace = Workspace::new();
        let texts = "--title Rain --author Umbrella --blurb 'Stay inside.'";
        workspace
            .run(&format!("{BOOK} --section sudoku:easy:180 --cover cover.pdf {texts} {options}"));
        let spine = spine(measures(&workspace, "book.pdf").0) * INCH;
        let (count, [width, height]) = measures(&workspace, "cover.pdf");
        assert_eq!((count, height), (1.0, 9.25 * INCH), "{options}");
        assert!((width - (12.25 * INCH + spine)).abs() < 0.02, "{options}: {width}");

        let (page, fold) = (RenderedPage::read(&workspace, "cover.pdf", 1), BLEED + 6.0 * INCH);
        let panels = [
            (BLEED, fold, trim_margin),
            (fold, fold + spine, spine_margin),
            (fold + spine, width - BLEED, trim_margin),
        ];
        let [back, on_spine, front] = panels.map(|(from, to, margin)| {
            let words = page
                .words()
                .filter(|(_, edges)| (from..to).contains(&((edges[0] + edges[2]) / 2.0)));
            let words: Vec<_> = words.collect();
            for (text, [left, top, right, bottom]) in &words {
                // A word's box has the font's line gap, which is not printed.
                let across =
                    (left - from).min(to - right) + (right - left).min(bottom - top) * 0.15;
                let down = top.min(height - bottom) - BLEED + (bottom - top) * 0.2;
                assert!(across >= margin * INCH && down >= trim_margin * INCH, "{options}: {text}");
            }
            words.into_iter().map(|(text, _)| text).collect::<Vec<_>>()
        });
        assert_eq!(on_spine, ["Rain", "Umbrella"], "{options}");
        assert!(
            back.contains(&"inside.") && front.contains(&"Rain") && front.contains(&"Umbrella"),
            "{options}"
        );

        let [right, bottom] = [fold, height - BLEED].map(|edge| edge - trim_margin * INCH);
        let [left, top] = [right - barcode[0] * INCH, bottom - barcode[1] * INCH];
        assert!(page.is_white([left + 1.0, top + 1.0, right - 1.0, bottom - 1.0]), "{options}");
        assert!(!page.is_white([0.0, 0.0, 1.0, 1.0]), "{options}: the ground does not bleed");
        for pdf in ["book.pdf", "cover.pdf"] {
            workspace.run(&format!("qpdf --check {pdf}"));
            let fonts = workspace.run(&format!("pdffonts {pdf}")).stdout;
            assert!(
                fonts.lines().count() > 2
                    && fonts.lines().skip(2).all(|it| it.contains("yes yes yes")),
                "{fonts}"
            );
        }
    }
}

#[test]
fn the_front_shows_the_first_puzzle_of_the_book() {
    if !reader::is_installed() {
        return;
    }
    let workspace = Workspace::new();
    workspace.run(&format!("{BOOK} --section sudoku:easy:3 --cover cover.pdf --list list.jsonl"));
    let page = RenderedPage::read(&workspace, "cover.pdf", 1);
    let is_clue =
        |(text, edges): &(&str, [f32; 4])| text.len() == 1 && edges[0] > page.size()[0] / 2.0;
    let mut clues: Vec<_> = page.words().filter(is_clue).collect();
    clues.sort_by_key(|(_, edges)| (edges[1] as u32, edges[0] as u32));
    let printed: String = clues.into_iter().map(|(text, _)| text).collect();
    // The line above the grid says "3 puzzles".
    assert_eq!(
        printed,
        format!(
            "3{}",
            workspace.records("list.jsonl")[0]["puzzle"].as_str().unwrap().replace('.', "")
        )
    );
}

#[test]
fn every_page_keeps_to_its_printers_margins() {
    if !reader::is_installed() {
        return;
    }
    // A large Kakuro takes all the room that it may.
    let sections = "--section kakuro:easy:1:17x17 --section killer:easy:2 --section sudoku:easy:14 --combinations";
    for (printer, theme, outer, inner) in [
        ("kdp", "children", 0.25, 0.375),
        ("lulu", "classic", 0.5, 0.5),
        ("ingram", "modern", 0.5, 0.5),
    ] {
        let workspace = Workspace::new();
        workspace.run(&format!("{BOOK} {sections} --printer {printer} --theme {theme}"));
        let (count, [width, height]) = measures(&workspace, "book.pdf");
        for number in 1..=count as u64 {
            let page = RenderedPage::read(&workspace, "book.pdf", number);
            let [outer, inner] = [outer, inner].map(|inches: f32| inches * INCH - 0.5);
            let [left, right] = if number % 2 == 1 { [inner, outer] } else { [outer, inner] };
            let strips = [
                [0.0, 0.0, left, height],
                [width - right, 0.0, width, height],
                [0.0, 0.0, width, outer],
                [0.0, height - outer, width, height],
            ];
            assert!(
                strips.into_iter().all(|strip| page.is_white(strip)),
                "{printer}, page {number}"
            );
            if printer == "ingram" && number == count as u64 {
                assert!(page.is_white([0.0, 0.0, width, height]));
            }
        }
    }
}

#[test]
fn what_a_printer_would_not_take_is_refused_or_noted() {
    let workspace = Workspace::new();
    let thin = format!("{BOOK} --section sudoku:easy:3");
    workspace.assert_refused(&format!("{thin} --printer kdp"), 2, "24");
    workspace.assert_refused(&format!("{thin} --printer lulu"), 2, "32");
    workspace.assert_refused(&format!("{BOOK} --section sudoku:easy:820 --printer kdp"), 2, "828");
    workspace.assert_refused("ninefold book -o book.pdf --page 9x12in --printer kdp", 2, "--page");
    workspace.assert_refused(&format!("{BOOK} --printer ingram --cover cover.pdf"), 2, "spine");
    workspace.assert_refused(&format!("{BOOK} --cover book.pdf"), 2, "--cover would replace");
    workspace.assert_refused(
        &format!("{BOOK} --cover cover.pdf --cover-colour red"),
        2,
        "no colour",
    );
    assert!(workspace.run(&thin).stderr.contains("no printing service would take"));
    assert_eq!(workspace.run(&format!("{BOOK} --section sudoku:easy:30")).stderr, "");
}

#[test]
fn pictures_are_printed_or_refused_by_name() {
    if !reader::is_installed() {
        return;
    }
    let workspace = Workspace::new();
    let book = format!("{BOOK} --section sudoku:easy:30 --cover cover.pdf");
    workspace.run("ninefold print .1.....23.....3. -o grid.pdf");
    workspace.run("pdftoppm -singlefile -r 200 -png grid.pdf fine");
    workspace.run("pdftoppm -singlefile -r 20 -jpeg grid.pdf coarse");
    let notes = workspace.run(&format!("{book} --logo fine.png --cover-picture coarse.jpg")).stderr;
    assert!(notes.contains("the cover's picture has") && !notes.contains("logo"), "{notes}");
    for (pdf, pictures) in [("book.pdf", 1), ("cover.pdf", 2)] {
        workspace.run(&format!("qpdf --check {pdf}"));
        assert_eq!(
            workspace.run(&format!("pdfimages -list {pdf}")).stdout.lines().skip(2).count(),
            pictures
        );
    }

    let (png, mut jpeg) = (workspace.read("fine.png"), workspace.read("coarse.jpg"));
    std::fs::write(workspace.path("cut.png"), &png[..png.len() / 2]).unwrap();
    std::fs::write(workspace.path("cut.jpg"), &jpeg[..jpeg.len() / 2]).unwrap();
    let frame = jpeg.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    jpeg[frame + 5..frame + 9].fill(0x40);
    std::fs::write(workspace.path("huge.jpg"), jpeg).unwrap();
    for (name, cause) in [
        ("cut.png", "damaged"),
        ("cut.jpg", "damaged"),
        ("huge.jpg", "25 million"),
        ("grid.pdf", "no PNG"),
    ] {
        workspace.assert_refused(&format!("{book} --logo {name}"), 2, cause);
        workspace.assert_refused(&format!("{book} --cover-picture {name}"), 2, name);
    }
}
