//! `explain` as a web page with a picture for each step.

use ninefold::{Arg, Language, Message};
use ninefold_print::Walkthrough;

use super::{report, stream, with_budget_advice};
use crate::commands::explain::Explanation;
use crate::driver::HandIn;
use crate::input::{InputLine, Located};
use crate::output::around;
use crate::{Context, Exit, Explain, Failure, Inputs, Sink, driver};

/// About what a step takes in memory, with its evidence.
const STEP_BYTES: usize = 512;

impl Explain {
    /// Like [`Command::run`](crate::Command::run), but writes one HTML page. If no puzzle can be
    /// explained, nothing is written.
    ///
    /// # Errors
    /// The options are wrong, the output cannot be written, or the run was interrupted.
    pub fn run_as_page(
        &self,
        inputs: Inputs,
        context: &Context,
        sink: &mut dyn Sink,
    ) -> Result<Exit, Failure> {
        let (teacher, language) = (self.teacher(context)?, &context.language);
        let explain = |(number, record): (u64, Result<Located, Failure>), hand_in: HandIn<_>| {
            let explained = record.and_then(|Located { place, record }| {
                match Explanation::of(record.position(), &teacher.solver(record.fields())) {
                    Ok(explanation) => Ok((place, explanation)),
                    Err(error) => Err(with_budget_advice(error, context).about(place)),
                }
            });
            let steps = explained.as_ref().map_or(0, |(_, explanation)| explanation.steps.len());
            hand_in((number, explained), steps * STEP_BYTES);
        };
        let title = language.say(&Message::new("heading-page"));
        let mut page = Walkthrough::in_language(&title, language.clone());
        let (mut exit, mut has_begun) = (Exit::Done, false);
        let add = |(number, explained): (u64, Result<(InputLine, Explanation), Failure>)| {
            context.check_stop()?;
            page.add_heading(
                &language.say(&Message::new("puzzle").with("number", Arg::Number(number))),
            );
            match explained {
                Ok((place, explanation)) => {
                    introduce(&explanation, language, &mut page);
                    let Explanation { start, steps, .. } = &explanation;
                    stream::write_to(sink, context, |out| page.write_steps(start, steps, out))?;
                    if let Some((status, message)) = explanation.unfinished() {
                        let failure =
                            with_budget_advice(Failure { exit: status.exit(), message }, context);
                        report(&failure.about(place), &mut exit, sink);
                    }
                    has_begun = true;
                }
                Err(failure) => {
                    page.add_paragraph(
                        &language.say(&because("not-explained", failure.to_string())),
                    );
                    report(&failure, &mut exit, sink);
                }
            }
            sink.advance(1);
            Ok::<(), Failure>(())
        };
        driver::in_pieces(context.threads, (1..).zip(inputs.records()), explain, add)?;
        if has_begun {
            sink.write(page.to_string().as_bytes())?;
        }
        Ok(exit)
    }
}

fn introduce(explanation: &Explanation, language: &Language, page: &mut Walkthrough) {
    for mistake in &explanation.mistakes {
        page.add_paragraph(&language.say(&around("mended-first", "mistake", mistake.message())));
    }
    page.add_paragraph(&format!("{}.", explanation.summary(language)));
    if let Some((_, reason)) = explanation.unfinished() {
        page.add_paragraph(&language.say(&because("not-solved", reason)));
    }
}

fn because(id: &'static str, reason: String) -> Message {
    Message::new(id).with("reason", Arg::Text(reason))
}
