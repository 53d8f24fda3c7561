//! Explanations as one web page.

use std::fmt::{self, Display};
use std::io;

use ninefold::{Arg, Error, Language, Message, Position, Puzzle, RegionId, Step};

use crate::output::svg::Escaped;
use crate::{Board, Style};

const STYLE_SHEET: &str = include_str!("style.css");

/// A web page that explains puzzles step by step, with a picture and its key for each step.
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
    language: Language,
}

impl Walkthrough {
    /// An English page with nothing but its title.
    pub fn new(title: &str) -> Self {
        Self::in_language(title, Language::default())
    }

    /// The same, with its steps in `language`.
    pub fn in_language(title: &str, language: Language) -> Self {
        let (title, tag) = (Escaped(title), Escaped(language.tag()));
        let html = format!(
            "<!DOCTYPE html>\n<html lang=\"{tag}\">\n<head>\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <title>{title}</title>\n<style>\n{STYLE_SHEET}</style>\n</head>\n\
             <body>\n<h1>{title}</h1>\n"
        );
        Self { html, language }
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
        figures(from, steps, &self.language, &mut |piece| {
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
        figures(from, steps, &self.language, &mut |piece| Ok(out.write_all(piece.as_bytes())?))
    }
}

fn figures<P: Puzzle>(
    from: &Position<P>,
    steps: &[Step],
    language: &Language,
    write: &mut dyn FnMut(&str) -> Result<(), Error>,
) -> Result<(), Error> {
    let (bare, mut position) = (Board::new(from.puzzle()), from.clone());
    write("<div class=\"steps\">\n")?;
    let has_boxes = from.puzzle().regions().any(|region| matches!(region.id(), RegionId::Box(_)));
    let rules = from.puzzle().rules_in_words();
    let sight =
        if rules.is_empty() { has_boxes.then_some("guide-boxes") } else { Some("guide-variants") };
    let guides = rules.into_iter().chain(["guide"].into_iter().chain(sight).map(Message::new));
    let guide: String =
        guides.map(|it| format!("<p>{}</p>", Escaped(&language.say(&it)))).collect();
    write(&figure(Board::position(from), &language.say(&Message::new("heading-start")), &guide))?;
    for (number, step) in (1..).zip(steps) {
        let board = bare.clone().close_up(&position, step);
        let mut words = format!("<p>{}</p>", Escaped(&language.say(&step.message())));
        if let Some(notation) = step.notation() {
            words += &format!("<p><code>{}</code></p>", Escaped(&notation));
        }
        words += "<ul class=\"key\">";
        for (sample, meaning) in board.key(language) {
            words += &format!("<li>{sample}{}</li>", Escaped(&meaning));
        }
        let heading = Message::new("heading-step")
            .with("number", Arg::Number(number))
            .with("technique", Arg::Parts(vec![step.technique().message()]));
        write(&figure(board.language(language), &language.say(&heading), &(words + "</ul>")))?;
        position.apply(step)?;
    }
    let end = if position.empty_count() == 0 { "heading-solution" } else { "heading-reached" };
    write(&figure(
        Board::position(&position).language(language),
        &language.say(&Message::new(end)),
        "",
    ))?;
    write("</div>\n")
}

fn figure(board: Board, heading: &str, markup: &str) -> String {
    // Pale blocks and lines let the step stand out.
    let (svg, heading) = (board.style(Style::Light).coordinates(true).to_svg(), Escaped(heading));
    format!("<figure>\n{svg}<figcaption><h3>{heading}</h3>{markup}</figcaption>\n</figure>\n")
}

impl Display for Walkthrough {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}</body>\n</html>\n", self.html)
    }
}
