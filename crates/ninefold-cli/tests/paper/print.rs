use crate::Workspace;
use crate::reader::{self, RenderedPage};

const SUDOKU: &str = ".1.....23.....3.";
const KAKURO: &str = r"# 3\ 4\ / \3 . . / \4 . .";

#[test]
fn a_sheet_holds_the_puzzles_in_order_and_then_their_solutions() {
    if !reader::is_installed() {
        return;
    }
    let workspace = Workspace::new();
    workspace.run("ninefold generate -n 5 --seed 7 --format jsonl -o in.jsonl");
    workspace.run("ninefold print in.jsonl --solutions --per-page 6 -o sheet.pdf");
    for (at, label, field) in [(1, "Puzzle", "puzzle"), (2, "Solution", "solution")] {
        let page = RenderedPage::read(&workspace, "sheet.pdf", at);
        for (number, record) in (1..).zip(workspace.records("in.jsonl")) {
            assert_eq!(page.cells(&page.grid_under(label, number), 9, 9).concat(), record[field]);
        }
    }
}

#[test]
fn each_puzzle_and_answer_gets_a_file_and_a_faulty_record_costs_only_its_own() {
    for (ending, signature) in [("svg", &b"<svg"[..]), ("png", b"\x89PNG"), ("pdf", b"%PDF")] {
        let workspace = Workspace::new();
        let inputs = format!("{SUDOKU} 123456789 1............... '{KAKURO}'");
        let outcome =
            workspace.attempt(&format!("ninefold print {inputs} --solutions -o p{{n}}.{ending}"));
        assert_eq!((outcome.status, outcome.stderr.lines().count()), (2, 2), "{}", outcome.stderr);
        let names =
            ["p1-solution", "p1", "p3", "p4-solution", "p4"].map(|stem| format!("{stem}.{ending}"));
        assert_eq!(workspace.files(), names);
        assert!(names.iter().all(|name| workspace.read(name).starts_with(signature)));
    }
}

#[test]
fn a_title_stays_text_in_an_svg() {
    let workspace = Workspace::new();
    workspace.run(&format!(r#"ninefold print {SUDOKU} --title '<b>&"' -o one.svg"#));
    let svg = workspace.text("one.svg");
    assert!(svg.contains(">&lt;b&gt;&amp;&quot;</text>") && !svg.contains("<b>"), "{svg}");
}

#[test]
fn nothing_is_written_without_a_puzzle_or_a_known_ending() {
    let workspace = Workspace::new();
    workspace.write("empty.txt", "");
    workspace.assert_refused("ninefold print empty.txt -o out.pdf", 2, "holds no puzzle");
    workspace.assert_refused(
        &format!("ninefold print {SUDOKU} -o out.jpg"),
        2,
        ".pdf, .svg or .png",
    );
    workspace.assert_refused("ninefold explain 1............... -o out.html", 1, "argument 1");
}

#[test]
fn the_page_of_explain_has_a_picture_for_each_step_and_needs_no_other_file() {
    let workspace = Workspace::new();
    workspace.run(&format!("ninefold explain {SUDOKU} '{KAKURO}' -o steps.jsonl"));
    workspace.run(&format!("ninefold explain {SUDOKU} '{KAKURO}' -o steps.html"));
    let (records, page) = (workspace.records("steps.jsonl"), workspace.text("steps.html"));
    let steps: Vec<_> = records.iter().flat_map(|it| it["steps"].as_array().unwrap()).collect();
    // Each puzzle also has its start and its solution.
    assert_eq!(page.matches("<figure>\n<svg").count(), steps.len() + 4);
    assert_eq!(page.matches("<ul class=\"key\"><li><svg").count(), steps.len());
    for step in steps {
        assert!(page.contains(&step["text"].as_str().unwrap().replace('\'', "&#39;")), "{step}");
    }
    assert!(page.ends_with("</html>\n"));
    assert!(["src=", "href=", "url(", "<script"].iter().all(|outside| !page.contains(outside)));
}

#[test]
fn a_file_name_stays_text_on_the_page_of_explain() {
    let workspace = Workspace::new();
    workspace.write("a&b.txt", &format!("{SUDOKU}\n1...............\n"));
    assert_eq!(workspace.attempt("ninefold explain 'a&b.txt' -o steps.html").status, 1);
    assert!(workspace.text("steps.html").contains("Not explained: a&amp;b.txt, line 2"));
}
