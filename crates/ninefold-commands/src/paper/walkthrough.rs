//! `explain` as a web page with a picture for each step.

use ninefold_print::Walkthrough;

use super::{advised, report, stream};
use crate::commands::explain::Explanation;
use crate::driver::HandIn;
use crate::input::{Located, Place};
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
        let solver = context.solver(&self.rules)?.short(self.short);
        let explain = |(number, record): (u64, Result<Located, Failure>), hand_in: HandIn<_>| {
            let explained = record.and_then(|Located { place, record }| {
                match Explanation::of(record.position(), &solver) {
                    Ok(explanation) => Ok((place, explanation)),
                    Err(error) => Err(advised(error, context).about(place)),
                }
            });
            let steps = explained.as_ref().map_or(0, |(_, explanation)| explanation.steps.len());
            hand_in((number, explained), steps * STEP_BYTES);
        };
        let mut page = Walkthrough::new("Step by step");
        let (mut exit, mut has_begun) = (Exit::Done, false);
        let add = |(number, explained): (u64, Result<(Place, Explanation), Failure>)| {
            context.check_stop()?;
            page.add_heading(&format!("Puzzle {number}"));
            match explained {
                Ok((place, explanation)) => {
                    introduce(&explanation, &mut page);
                    let Explanation { start, steps, .. } = &explanation;
                    stream::write_to(sink, context, |out| page.write_steps(start, steps, out))?;
                    if let Some((status, message)) = explanation.unfinished() {
                        let failure = advised(Failure { exit: status.exit(), message }, context);
                        report(&failure.about(place), &mut exit, sink);
                    }
                    has_begun = true;
                }
                Err(failure) => {
                    page.add_paragraph(&format!("Not explained: {failure}."));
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

fn introduce(explanation: &Explanation, page: &mut Walkthrough) {
    for mistake in &explanation.mistakes {
        page.add_paragraph(&format!("Mended first: {mistake}."));
    }
    page.add_paragraph(&format!("{}.", explanation.summary()));
    if let Some((_, reason)) = explanation.unfinished() {
        page.add_paragraph(&format!("Not solved: {reason}."));
    }
}
