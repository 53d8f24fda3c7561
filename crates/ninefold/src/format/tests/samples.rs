//! Every sample file, as it is and as people save it.

use super::*;
use crate::format::{Alphabet, Format};
use crate::{Cell, Digit};

/// Each sample's name, text and puzzle.
fn samples() -> Vec<(String, String, String)> {
    let lists = ["expected.tsv", "expected-other-sizes.tsv"].map(sample);
    let rows = lists.iter().flat_map(|list| list.lines().skip(1));
    let rows = rows.map(|row| row.split_once('\t').unwrap());
    rows.map(|(name, puzzle)| (name.to_owned(), sample(name), puzzle.to_owned())).collect()
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn every_sample_gives_its_puzzle() {
    let files = std::fs::read_dir(SAMPLES).unwrap().map(|file| file.unwrap().file_name());
    let mut files: Vec<String> = files.map(|name| name.into_string().unwrap()).collect();
    files.retain(|name| !name.starts_with("expected") && !name.starts_with('.'));
    assert_eq!(samples().len(), files.len(), "a sample is not listed");
    for (_, text, puzzle) in samples() {
        assert_reads(&text, &[&puzzle]);
    }
}

#[test]
fn encodings_and_line_ends_change_nothing() {
    for (_, text, puzzle) in samples() {
        let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n");
        let marked = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
        let forms = [
            marked.clone().into_bytes(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            utf16(&text, u16::to_le_bytes),
            marked.chars().flat_map(|symbol| u32::from(symbol).to_le_bytes()).collect(),
            text.replace('\n', "\r").into_bytes(),
            text.replace('\n', "\r\r\n").into_bytes(),
            text.replace('\n', " \n").into_bytes(),
            text.trim_end().as_bytes().to_vec(),
        ];
        for form in forms {
            assert_reads(&form, &[&puzzle]);
            let in_portions = std::io::BufReader::with_capacity(3, &form[..]);
            assert_eq!(read_with(in_portions, ReadOptions::default()), [&*puzzle], "{text}");
        }
    }
}

#[test]
fn titles_comments_and_fences_change_nothing() {
    let titles = [
        "My puzzles",
        "Sudoku",
        "Puzzle, hard",
        "Sudoku 2026-12-25",
        "Rätsel Nr. 12",
        "数独",
        "# 1",
        "// x",
    ];
    for (_, text, puzzle) in samples() {
        for title in titles {
            assert_reads(format!("{title}\n\n{text}"), &[&puzzle]);
            assert_reads(format!("{title}\n{text}\n# The end\n"), &[&puzzle]);
        }
        assert_reads(format!("```text\n{text}```\n"), &[&puzzle]);
    }
}

#[test]
fn an_empty_line_anywhere_changes_nothing() {
    for (_, text, puzzle) in samples() {
        for (offset, _) in text.match_indices('\n') {
            let (above, below) = text.split_at(offset);
            assert_reads(format!("{above}\n  {below}"), &[&puzzle]);
        }
    }
}

#[test]
fn wide_digits_and_hard_spaces_change_nothing() {
    let wide = |symbol: char| {
        if symbol.is_ascii_digit() {
            char::from_u32(symbol as u32 + 0xFEE0).unwrap()
        } else {
            symbol
        }
    };
    for (_, text, puzzle) in samples() {
        assert_reads(text.chars().map(wide).collect::<String>(), &[&puzzle]);
        assert_reads(text.replace(' ', "\u{A0}"), &[&puzzle]);
        if text.is_ascii() {
            let western = text.bytes().map(|byte| if byte == b' ' { 0xA0 } else { byte });
            assert_reads(western.collect::<Vec<u8>>(), &[&puzzle]);
        }
    }
}

#[test]
fn tables_may_be_saved_in_any_dialect() {
    for (_, text, puzzle) in samples().into_iter().filter(|(name, ..)| name.ends_with(".csv")) {
        let each_line = |change: &dyn Fn(&str) -> String| {
            text.lines().map(|line| change(line) + "\n").collect::<String>()
        };
        let forms = [
            text.replace(',', ";"),
            text.replace(',', "\t"),
            text.replace(',', ", "),
            text.to_uppercase(),
            format!("sep=;\n{}", text.replace(',', ";")),
            format!("My list,,,,,,,,\n,,,,,,,,\n{text},,,,,,,,\n,,,,,,,,\n"),
            each_line(&|line| format!("\"{}\"", line.replace(',', "\",\""))),
            each_line(&|line| format!("{line},")),
        ];
        for form in forms {
            assert_reads(form, &[&puzzle]);
        }
    }
}

#[test]
fn samples_follow_each_other_in_one_stream() {
    let is_alone = |name: &str| name.ends_with(".csv") || name == "project-euler.txt";
    let samples: Vec<_> = samples().into_iter().filter(|(name, ..)| !is_alone(name)).collect();
    let stream: String =
        samples.iter().map(|(_, text, _)| format!("{text}{SMALL} ends it\n")).collect();
    let expected: Vec<&str> = samples.iter().flat_map(|(_, _, puzzle)| [puzzle, SMALL]).collect();
    assert_reads(stream, &expected);
}

#[test]
fn progress_is_kept_apart_from_the_clues() {
    let played = [
        "progress.sdx",
        "hodoku-library.txt",
        "export.opensudoku",
        "url-sudokuwiki-162.txt",
        "url-sudokuwiki-s9b.txt",
    ];
    for name in played {
        let position = record(&sample(name)).position().clone();
        assert_eq!(position.entry(Cell::new(0, 0)), Digit::new(9), "{name}");
        assert_eq!(position.current().to_string(), PUZZLE.replacen('.', "9", 1), "{name}");
    }
    for name in ["pencilmarks-annotated.txt", "pencilmarks-hodoku.txt", "sukaku-729.txt"] {
        let position = record(&sample(name)).position().clone();
        assert_eq!(position.marks(Cell::new(0, 4)).to_string(), "123459", "{name}");
        assert!(!position.has_entries(), "{name}");
    }
    for name in ["progress.sdx", "url-sudokuwiki-162.txt", "url-sudokuwiki-s9b.txt"] {
        assert_eq!(
            record(&sample(name)).position().marks(Cell::new(0, 1)).to_string(),
            "123",
            "{name}"
        );
    }
}

#[test]
fn the_alphabet_is_detected() {
    let files = [
        ("16-grid-0F.txt", Alphabet::ZeroToF),
        ("16-grid-AP.txt", Alphabet::AToP),
        ("16-grid-numbers.txt", Alphabet::Numbers),
        ("16-line-1G-zero.txt", Alphabet::OneToG),
    ];
    for (name, alphabet) in files {
        assert_eq!(record(&sample(name)).alphabet(), alphabet);
    }
}

#[test]
fn a_grid_that_fits_two_alphabets_needs_the_flag() {
    let grid = sample("16-grid-0F.txt").replace('0', ".");
    assert_reads(&grid, &["see the option alphabet"]);
    let named = read_with(grid.as_bytes(), ReadOptions::default().alphabet(Alphabet::ZeroToF));
    assert_eq!(named, [sample("16-line-1G.txt").trim().replace('1', ".")]);
}

#[test]
fn naming_the_format_gives_the_same_puzzle() {
    for (name, text, puzzle) in samples() {
        let Some(format) = Format::from_extension(name.rsplit('.').next().unwrap()) else {
            continue;
        };
        assert_eq!(
            read_with(text.as_bytes(), ReadOptions::default().format(format)),
            [puzzle],
            "{name}"
        );
    }
}
