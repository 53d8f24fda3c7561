//! The optional pages that teach: techniques with pictures, and the table of combinations.

use ninefold::{Kakuro, Lesson};

use super::Book;
use crate::drawing::{Colour, TextStyle};
use crate::page::{Figure, Page, TextFlow};
use crate::{Board, Error};

pub(super) fn techniques(book: &Book, mut flow: TextFlow<'_, '_>) -> Result<Vec<Page>, Error> {
    let (strings, sizes) = (&book.layout.strings, flow.sizes());
    flow.heading(&strings.say("techniques-heading", &[]))?;
    let introduction = ["techniques-introduction", "cell-names"].map(|id| strings.say(id, &[]));
    flow.paragraph(&introduction.join(" "), TextStyle::new(sizes.normal))?;
    for lesson in &book.lessons {
        flow.skip(sizes.normal * 1.6);
        teach(book, lesson, &mut flow)?;
    }
    Ok(flow.finish())
}

fn teach(book: &Book, lesson: &Lesson, flow: &mut TextFlow<'_, '_>) -> Result<(), Error> {
    let (language, sizes) = (&book.layout.strings.language, flow.sizes());
    let (position, step) = lesson.example();
    let board = book.layout.styled_for_step(Board::step(&position, &step));
    let [summary, sentence] = [lesson.message(), step.message()].map(|it| language.say(&it));
    let (name, style) =
        (language.heading(&lesson.technique().message()), TextStyle::new(sizes.normal));
    let words =
        flow.height_of(&summary, style)? + flow.height_of(&sentence, style)? + sizes.normal * 3.5;
    let height = |figure: &Option<Figure>| words + figure.as_ref().map_or(0.0, Figure::height);
    let mut figure = flow.figure(board.clone(), 0.58, language)?;
    flow.keep(height(&figure));
    // A lesson that leaves no room for another fills its page.
    if flow.room_left() < height(&figure) * 2.0 {
        let large = flow.figure(board, 0.9, language)?;
        if height(&large) <= flow.room_left() {
            figure = large;
        }
    }
    flow.paragraph(&name, TextStyle::new(sizes.large() * 0.85).bold().at_least(sizes.smallest))?;
    flow.paragraph(&summary, style)?;
    if let Some(figure) = figure {
        flow.skip(sizes.normal * 0.5);
        flow.show(figure);
        flow.skip(sizes.normal * 0.7);
        flow.paragraph(&sentence, style)?;
    }
    Ok(())
}

pub(super) fn combinations(book: &Book, mut flow: TextFlow<'_, '_>) -> Result<Vec<Page>, Error> {
    let (strings, sizes) = (&book.layout.strings, flow.sizes());
    flow.heading(&strings.say("combinations-heading", &[]))?;
    flow.paragraph(&strings.say("combinations-introduction", &[]), TextStyle::new(sizes.normal))?;
    for length in 2..=9 {
        let row = |sum: u32| {
            let sets: Vec<String> =
                Kakuro::combinations(sum, length).map(|set| set.to_string()).collect();
            (!sets.is_empty()).then(|| (sum.to_string(), sets.join("  ")))
        };
        flow.skip(sizes.normal * 0.9);
        let heading = strings.say("cell-count", &[("count", &length)]);
        let style = TextStyle::new(sizes.small).coloured(Colour::BLACK);
        flow.table(&heading, &(3..=45).filter_map(row).collect::<Vec<_>>(), style)?;
    }
    Ok(flow.finish())
}
