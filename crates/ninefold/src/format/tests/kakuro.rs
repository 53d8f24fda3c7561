//! Kakuro grids, files and links.

use ninefold_test_support::{shared_path, shared_text};

use super::*;
use crate::format::{Format, Writer};
use crate::{AnyPuzzle, Cell, Digit};

const ROWS: &str = "# 3\\ 4\\\n\\3 . .\n\\4 . .\n";

#[test]
fn grids_are_divided_with_or_without_an_empty_line() {
    assert_reads(ROWS.repeat(3), &[KAKURO; 3]);
    assert_reads([ROWS; 3].join("\n# The next one\n"), &[KAKURO; 3]);
    assert_reads(ROWS.replace('\n', "\n\n"), &[KAKURO]);
    assert_reads(ROWS.replace(' ', "\t"), &[KAKURO]);
    assert_reads(format!("##########\n# # Title # #\n{ROWS}{PUZZLE}\n"), &[KAKURO, PUZZLE]);
    assert_reads("# From a book\n\n\\   3\\ 4\\\n\\3 __ __\n\\4 __ __\n", &[KAKURO]);
}

#[test]
fn patterns_need_no_sums() {
    let pattern = "# # # / # . . / # . .";
    assert_reads(pattern, &[pattern]);
    assert_reads("# # #\n# . .\n# . .\n\n".repeat(2), &[pattern; 2]);
    assert_reads("###\n#..\n#..\n", &[pattern]);
}

#[test]
fn a_mistyped_row_is_no_comment() {
    assert_reads(KAKURO.replace(r"4\ ", r"4x\ "), &["line 1, column 6: found \"4x\\\""]);
    assert_reads(format!("{}\n{ROWS}", ROWS.replace("3\\ ", "3/ ")), &["line 1, column 3", KAKURO]);
    assert_reads("# # #\n# . .\n# . o\n", &["line 3, column 5"]);
    assert_reads(
        format!("# 1\n# easy / hard\n# C:\\puzzles\\1\n{KAKURO}\t-\t-\t-\teasy"),
        &[KAKURO],
    );
}

#[test]
fn captions_and_stray_shades_are_no_rows() {
    assert_reads(format!("#####\n# Puzzle 1\n#####\n{ROWS}# Puzzle 2\n{ROWS}"), &[KAKURO; 2]);
    assert_reads("1 # 3\\ 4\\\n2 \\3 . .\n3 \\4 . .\n", &[KAKURO]);
    assert_reads(". . 3 .░\n", &["expected a puzzle"]);
}

#[test]
fn a_drawn_row_needs_no_block() {
    let puzzle = r"# 3\ 4\ / . . . / \4 . .";
    let mut out = Vec::new();
    Writer::new(Format::Grid).write(&puzzle.parse().unwrap(), &mut out).unwrap();
    assert_reads(out, &[puzzle]);
}

#[test]
fn a_pzprv3_file_holds_the_answer_and_may_go_on() {
    let file = "pzprv3.1\nkakuro\n2\n2\n0 3 4 \n3 . . \n4 . . \n2 .[1,,5,] \n+ . \n";
    let game = record(&format!("{file}info:{{\n \"metadata\": {{}}\n}}\n"));
    assert_eq!(game.position().puzzle().to_string(), KAKURO);
    assert_eq!(game.position().entry(Cell::new(1, 1)), Digit::new(2));
    assert_eq!(game.position().marks(Cell::new(1, 2)).to_string(), "15");
    assert_reads(format!("{}{file}", &file[..27]), &["cut short", KAKURO]);
    let link = format!("https://puzz.link/p?{}", file.replace('\n', "/").replace(' ', "%20"));
    assert_eq!(record(&link).position(), game.position());
}

#[test]
fn a_link_may_have_further_parts() {
    for query in ["kakuro/2/2/n3434", "kakuro_edit/2/2/n3434/", "type=editor&kakuro/b/2/2/n3434"] {
        assert_reads(format!("http://pzv.jp/p.html?{query}"), &[KAKURO]);
    }
    assert_reads("https://puzz.link/p?kakuro/2/2/n343", &["cut short"]);
    assert_reads("https://puzz.link/p?kakuro/2/2/o3434", &["more cells"]);
    assert_reads("https://puzz.link/p?sudoku/4/4/g1k23k3", &[SMALL]);
}

#[test]
fn the_published_samples_give_the_corpus_puzzles() {
    let corpus = |name| {
        Some(
            shared_text(&format!("corpus/kakuro/{name}.txt"))?
                .parse::<AnyPuzzle>()
                .unwrap()
                .to_string(),
        )
    };
    let pairs = [
        ("wikipedia.kakuro", "wikipedia-8"),
        ("15x15.kakuro", "kakuroscom-15"),
        ("kakuro-5x5.pzprv3", "pzprjs-sample"),
        ("kakuro-10x16.pzprv3", "puzzlink-10x16"),
    ];
    for (file, name) in pairs {
        let Some(text) = shared_text(&format!("formats/kakuro/{file}")) else { return };
        assert_eq!(read(text), [corpus(name).unwrap()], "{file}");
    }
    let links = read(shared_text("formats/kakuro/puzzlink-kakuro-urls.txt").unwrap());
    let names =
        ["pzprjs-sample", "cspuz-sample", "puzzlink-15x15", "puzzlink-10x16", "puzzlink-11x11"];
    assert_eq!(links, names.map(|name| corpus(name).unwrap()));
}

#[test]
fn the_published_files_are_written_byte_for_byte() {
    let files = ["kakuro-5x5", "kakuro-10x16", "sudoku-4x4", "sudoku-6x6", "sudoku-9x9"];
    let files = files.map(|name| (format!("{name}.pzprv3"), Format::Pzprv3));
    for (name, format) in
        files.into_iter().chain([("puzzlink-sudoku-urls.txt".to_owned(), Format::PuzzLink)])
    {
        let Some(text) = shared_text(&format!("formats/kakuro/{name}")) else { return };
        let mut out = Vec::new();
        for record in Reader::new(text.as_bytes(), ReadOptions::default()) {
            Writer::new(format).write(record.unwrap().position().puzzle(), &mut out).unwrap();
        }
        assert_eq!(String::from_utf8(out).unwrap().trim_end(), text.trim_end(), "{name}");
    }
}

#[test]
fn the_whole_corpus_reads_as_one_stream_and_survives_each_format() {
    let Some(folder) = shared_path("corpus/kakuro") else { return };
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| path.extension().is_some_and(|end| end == "txt"));
    let texts: Vec<String> = paths.map(|path| std::fs::read_to_string(path).unwrap()).collect();
    let puzzles: Vec<AnyPuzzle> = texts.iter().map(|text| text.parse().unwrap()).collect();
    let lines: Vec<String> = puzzles.iter().map(AnyPuzzle::to_string).collect();
    assert!(read(texts.concat()) == lines);
    for format in [Format::Line, Format::Grid, Format::Pzprv3, Format::PuzzLink] {
        let mut out = Vec::new();
        puzzles.iter().for_each(|puzzle| Writer::new(format).write(puzzle, &mut out).unwrap());
        assert!(read(out) == lines, "{format}");
    }
}

#[test]
fn a_row_of_blocks_inside_a_large_grid_does_not_end_it() {
    for (side, down, across) in [(12, "#", "#"), (41, "#", "#"), (41, r"45\", r"\45")] {
        let square = |row: usize, col: usize| match (row % 10, col % 10) {
            (0, 0) => "#",
            (0, _) if row + 1 < side => down,
            (_, 0) if col + 1 < side => across,
            (0, _) | (_, 0) => "#",
            _ => ".",
        };
        let row = |row| (0..side).map(|col| square(row, col)).collect::<Vec<_>>().join(" ");
        let rows: Vec<String> = (0..side).map(row).collect();
        assert_eq!(read(rows.join("\n")), [rows.join(" / ")]);
    }
}

#[test]
fn the_shapes_tell_joined_grids_from_one_with_a_row_of_blocks() {
    let grid = |rows: usize, cols: usize| {
        let [down, across] = [rows, cols].map(|side| 5 * (side - 1));
        let top = format!("#{}\n", format!(r" {down}\").repeat(cols - 1));
        top + &format!("\\{across}{}\n", " .".repeat(cols - 1)).repeat(rows - 1)
    };
    let line = |grid: &str| grid.trim_end().replace('\n', " / ");
    for square in [grid(3, 6) + &grid(3, 6), grid(7, 10) + &grid(3, 10)] {
        assert_eq!(read(square.repeat(2)), [line(&square), line(&square)]);
    }
    let wide = [grid(6, 8), grid(8, 8), grid(5, 8)];
    assert_eq!(read(wide.concat()), wide.map(|grid| line(&grid)));

    let unclear = grid(3, 5) + &grid(4, 5);
    assert_reads(&unclear, &["line 4: this row of blocks could start a grid"]);
    let joined = grid(6, 6) + &grid(3, 6);
    let first = Reader::new(joined.as_bytes(), ReadOptions::default()).next().unwrap().unwrap();
    assert!(first.warning().unwrap().to_string().contains("line 7: this row of blocks"));
    assert_reads(format!("{ROWS}# # #\n{ROWS}"), &["line 5: this row of blocks"]);
    for grid in [unclear, ROWS.repeat(2)] {
        let named = ReadOptions::default().format(Format::Kakuro);
        assert_eq!(
            read_with(format!("{grid}\n{grid}").as_bytes(), named),
            [line(&grid), line(&grid)]
        );
        assert_reads(format!(r#"{{"puzzle": {grid:?}}}"#), &[&line(&grid)]);
    }
}
