//! Explanations as one web page.

use std::fmt::{self, Display};
use std::io;

use ninefold::{Error, Position, Puzzle, Step};

use crate::board::highlight::{EVIDENCE, PATTERN, PLACED, REGION, REMOVED};
use crate::svg::Escaped;
use crate::{Board, Style};

const STYLE_SHEET: &str = include_str!("walkthrough.css");

const LEGEND: &str = r#"<ul class="legend">
<li><span class="region"></span>house or run in question</li>
<li><span class="pattern"></span>cell of the pattern</li>
<li><span class="evidence">4</span>candidate of the pattern</li>
<li><span class="removed">4</span>removed</li>
<li><span class="placed">4</span>placed</li>
<li><span class="strong"></span>if not this, then that</li>
<li><span class="weak"></span>if this, then not that</li>
</ul>"#;

/// A web page that explains puzzles step by step, with a picture for each step.
///
/// It displays as HTML that needs no other file and no script, and prints well.
///
/// ```
/// use ninefold::{Position, Solver, Sudoku};
/// use ninefold_print::Walkthrough;
///
/// let start = Position::new(".1.....23.....3.".parse::<Sudoku>()?);
/// let mut page = Walkthrough::new("A first Sudoku");
/// page.add_steps(&start, &Solver::default().explain(&start)?)?;
/// assert!(page.to_string().starts_with("<!DOCTYPE html>"));
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Walkthrough {
    /// All but the closing tags, less what has been drained.
    html: String,
}

impl Walkthrough {
    /// A page with nothing but its title and the key to the pictures.
    pub fn new(title: &str) -> Self {
        let title = Escaped(title);
        let html = format!(
            "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <title>{title}</title>\n<style>\n\
             :root {{ --region: {REGION}; --pattern: {PATTERN}; --evidence: {EVIDENCE}; \
             --removed: {REMOVED}; --placed: {PLACED}; }}\n{STYLE_SHEET}</style>\n</head>\n\
             <body>\n<h1>{title}</h1>\n{LEGEND}\n"
        );
        Self { html }
    }

    /// Takes out the HTML so far, so that a long page can be written piece by piece. The page
    /// then displays as the rest.
    pub fn drain(&mut self) -> String {
        std::mem::take(&mut self.html)
    }

    /// Adds a heading, such as the name of the next puzzle.
    pub fn add_heading(&mut self, text: &str) {
        self.html += &format!("<h2>{}</h2>\n", Escaped(text));
    }

    /// Adds a paragraph.
    pub fn add_paragraph(&mut self, text: &str) {
        self.html += &format!("<p>{}</p>\n", Escaped(text));
    }

    /// Adds the position `from`, each of the steps, and the position that they reach.
    ///
    /// # Errors
    /// A step belongs to a puzzle of another shape. The page is then as it was.
    pub fn add_steps<P: Puzzle>(
        &mut self,
        from: &Position<P>,
        steps: &[Step],
    ) -> Result<(), Error> {
        let mut html = String::new();
        figures(from, steps, &mut |piece| {
            html += piece;
            Ok(())
        })?;
        self.html += &html;
        Ok(())
    }

    /// Like [`add_steps`](Walkthrough::add_steps), but [drains](Walkthrough::drain) the page into
    /// `out` picture by picture. The steps of a large Kakuro come to hundreds of megabytes.
    ///
    /// # Errors
    /// A step belongs to a puzzle of another shape, or writing fails.
    pub fn write_steps<P: Puzzle>(
        &mut self,
        from: &Position<P>,
        steps: &[Step],
        mut out: impl io::Write,
    ) -> Result<(), Error> {
        out.write_all(self.drain().as_bytes())?;
        figures(from, steps, &mut |piece| Ok(out.write_all(piece.as_bytes())?))
    }
}

fn figures<P: Puzzle>(
    from: &Position<P>,
    steps: &[Step],
    write: &mut dyn FnMut(&str) -> Result<(), Error>,
) -> Result<(), Error> {
    let (bare, mut position) = (Board::new(from.puzzle()), from.clone());
    write("<div class=\"steps\">\n")?;
    write(&figure(Board::position(from), "Start", ""))?;
    for (number, step) in (1..).zip(steps) {
        let mut words = format!("<p>{}</p>", Escaped(&step.to_string()));
        if let Some(notation) = step.notation() {
            words += &format!("<p><code>{}</code></p>", Escaped(&notation));
        }
        let heading = format!("Step {number}: {}", step.technique());
        write(&figure(bare.clone().close_up(&position, step), &heading, &words))?;
        position.apply(step)?;
    }
    let end = if position.empty_count() == 0 { "Solution" } else { "Position reached" };
    write(&figure(Board::position(&position), end, ""))?;
    write("</div>\n")
}

fn figure(board: Board, heading: &str, markup: &str) -> String {
    // Pale blocks and lines let the step stand out.
    let svg = board.style(Style::Light).coordinates(true).to_svg();
    format!("<figure>\n{svg}<figcaption><h3>{heading}</h3>{markup}</figcaption>\n</figure>\n")
}

impl Display for Walkthrough {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}</body>\n</html>\n", self.html)
    }
}
