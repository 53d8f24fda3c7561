//! Project files.

use crate::Workspace;

#[test]
fn a_project_makes_the_same_book_as_its_flags_and_flags_override_it() {
    let workspace = Workspace::new();
    std::fs::create_dir(workspace.path("series")).unwrap();
    workspace.write("series/thanks.txt", "# Thanks\nFor playing.");
    workspace.write("notice.txt", "Free to copy.");
    let project = "\u{feff}title = \"-One-\"\r\nseed = 7\r\nper-page = 2\r\nlarge_print = false\r\nramp = true\r\n\
                   front_matter = \"\"\"\r\nFree to copy.\r\n\"\"\"\r\nback_pages = [\"thanks.txt\"]\r\n\
                   sections = [\"sudoku:easy:3\", { kind = \"killer\", level = \"easy\", count = 2, size = 6 }]\r\n";
    workspace.write("series/one.toml", project);
    let flags = "ninefold book -o flags.pdf --title -One- --per-page 2 --ramp --front-matter notice.txt \
                 --back-page series/thanks.txt";
    workspace.run("ninefold book series/one.toml");
    workspace.run(&format!("{flags} --seed 7 --section sudoku:easy:3 --section killer:easy:2:6"));
    assert!(workspace.read("series/one.pdf") == workspace.read("flags.pdf"));

    workspace.run("ninefold book series/one.toml --seed 8 --section sudoku:hard:1 -o two.pdf");
    workspace.run(&format!("{flags} --seed 8 --section sudoku:hard:1"));
    assert!(workspace.read("two.pdf") == workspace.read("flags.pdf"));
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let workspace = Workspace::new();
    for (mistake, place, cause) in [
        ("title = \"open", 2, "string"),
        ("titel = \"x\"", 2, "no option \"titel\""),
        ("seed = 8", 2, "duplicate"),
        ("ramp = \"yes\"", 2, "true or false"),
        ("per_page = \"many\"", 2, "many"),
        ("per_page = 5", 2, "per_page"),
        ("title = [\"a\"]", 2, "expected text"),
        ("\ntheme = \"fancy\"", 3, "unknown theme"),
        ("symmetry = \"fancy\"", 2, "fancy"),
        ("lang = \"xx\"", 2, "xx"),
        ("logo = \"none.png\"", 2, "none.png"),
        ("output = \"book.doc\"", 2, ".pdf"),
        ("sections = [\n\"sudoku:easy:2\",\n\"sudoku:tough:2\"]", 4, "tough"),
        ("[[sections]]\nlevel = \"easy\"\ncount = 2\ncolour = 3", 5, "colour"),
        ("[[sections]]\nlevel = \"easy\"", 2, "count"),
        ("[[sections]]\nlevel = \"easy\"\ncount = 2\nsymbols = \"aa\"", 2, "twice"),
    ] {
        workspace.write("book.toml", &format!("seed = 7\n{mistake}\n"));
        workspace.assert_refused("ninefold book book.toml", 2, &format!("book.toml:{place}: "));
        workspace.assert_refused("ninefold book book.toml", 2, cause);
    }
    workspace.assert_refused("ninefold book puzzles.txt", 2, "--puzzles puzzles.txt");
}

#[test]
fn the_template_and_the_examples_make_books_with_covers() {
    let workspace = Workspace::new();
    workspace.write("book.toml", &workspace.run("ninefold book --show-project").stdout);
    workspace.run("ninefold book book.toml");
    assert_eq!(workspace.files(), ["book.csv", "book.pdf", "book.toml", "cover.pdf"]);
    for name in ["children", "kakuro-ru", "large-print", "variety"] {
        let example = format!("{}/../../examples/{name}.toml", env!("CARGO_MANIFEST_DIR"));
        std::fs::copy(example, workspace.path("example.toml")).unwrap();
        workspace.run("ninefold book example.toml");
        assert!(workspace.read(&format!("{name}-cover.pdf")).starts_with(b"%PDF"));
    }
}
