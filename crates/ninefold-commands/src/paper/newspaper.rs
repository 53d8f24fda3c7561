//! `print --newspaper`: each puzzle with its level, a caption and the solution before it.

use ninefold::format::Field;
use ninefold::{Level, Solver};
use ninefold_print::{Board, Document, Newspaper};

use super::{Print, report, with_budget_advice};
use crate::input::Located;
use crate::parse::optional;
use crate::{Context, Exit, Failure, Inputs, Sink, driver};

/// About a column and a half.
const DEFAULT_WIDTH: &str = "70mm";

struct Issue {
    caption: Option<String>,
    level: Level,
    puzzle: Board,
    solution: Board,
}

impl Print {
    /// Sets the puzzles in order, and calls `added` with the number of each. Returns the pages that
    /// `added` has not taken out.
    pub(super) fn set_newspaper(
        &self,
        inputs: Inputs,
        context: &Context,
        sink: &mut dyn Sink,
        mut added: impl FnMut(u64, &mut Newspaper) -> Result<(), Failure> + Send,
    ) -> Result<(Document, Exit), Failure> {
        let width = optional("--width", self.width.as_deref())?
            .map_or_else(|| DEFAULT_WIDTH.parse(), Ok)?;
        let mut newspaper = Newspaper::new(self.layout(context)?, width);
        let (solver, mut exit) = (context.solver()?, Exit::Done);
        let prepare = |(number, record): (u64, Result<Located, Failure>)| {
            let issue = record.and_then(|it| {
                self.issue(number, &it, &solver, context).map_err(|fault| fault.about(it.place))
            });
            (number, issue)
        };
        let add = |(number, issue): (u64, Result<Issue, Failure>)| {
            context.check_stop()?;
            sink.advance(1);
            match issue {
                Ok(Issue { caption, level, puzzle, solution }) => {
                    let caption = caption.unwrap_or_else(|| newspaper.caption_for(number));
                    newspaper.add_puzzle(&caption, level, puzzle, solution)?;
                    added(number, &mut newspaper)?;
                }
                Err(failure) => report(&failure, &mut exit, sink),
            }
            Ok::<(), Failure>(())
        };
        let numbered = (u64::from(self.setting.first_number())..).zip(inputs.records());
        driver::in_order(context.threads, numbered, prepare, add)?;
        Ok((newspaper.take_pages(), exit))
    }

    fn issue(
        &self,
        number: u64,
        located: &Located,
        solver: &Solver,
        context: &Context,
    ) -> Result<Issue, Failure> {
        let (record, position) = (&located.record, located.record.position());
        let solution =
            solver.solve(position.puzzle()).map_err(|error| with_budget_advice(error, context))?;
        let grade =
            solver.rate(position.puzzle()).map_err(|error| with_budget_advice(error, context))?;
        let pattern = self.caption.as_ref().or(self.setting.title.as_ref());
        Ok(Issue {
            caption: pattern
                .map(|pattern| caption(pattern, number, record.fields()))
                .transpose()?,
            level: grade.level(),
            puzzle: Board::position(position),
            solution: Board::solved(position.puzzle(), &solution),
        })
    }
}

/// `pattern` with the record's field in place of each `{name}`. Braces in a field stay as they are.
fn caption(pattern: &str, number: u64, fields: &[Field]) -> Result<String, Failure> {
    let (mut caption, mut rest) = (String::new(), pattern);
    while let Some((before, (name, after))) =
        rest.split_once('{').and_then(|(before, open)| Some((before, open.split_once('}')?)))
    {
        caption.push_str(before);
        match fields.iter().find(|field| field.name().eq_ignore_ascii_case(name)) {
            Some(field) => caption.push_str(field.text()),
            None if name == "number" || name == "n" => caption.push_str(&number.to_string()),
            None => {
                let known: Vec<&str> = fields.iter().map(Field::name).chain(["number"]).collect();
                let known = known.join(", ");
                return Err(Failure::refused(format!(
                    "--caption: there is no field {name:?}, only: {known}"
                )));
            }
        }
        rest = after;
    }
    Ok(caption + rest)
}
