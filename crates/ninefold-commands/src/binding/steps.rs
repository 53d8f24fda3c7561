//! A call's steps as the library's own type, from which pictures can be drawn.

use ninefold::{AnyPuzzle, Hint, Language, Position, Step};

use super::call::{AnyCommand, lacks};
use super::{Call, Exception};
use crate::Input;
use crate::commands::explain::Explanation;
use crate::output::{Detail, StepList, StepWording};

/// Steps that follow one another, with the position from which they start.
pub struct SolvePath {
    pub start: Position<AnyPuzzle>,
    pub steps: Vec<Step>,
    pub language: Language,
    detail: Detail,
}

impl SolvePath {
    /// The steps as they stand in a JSON record.
    pub fn json(&self) -> String {
        let steps = StepList::new(&self.steps, StepWording::new(self.detail, &self.language));
        serde_json::to_string(&steps).expect("steps are always written")
    }
}

impl Call {
    /// The steps of `explain` or `hint` for the one puzzle in `input`.
    ///
    /// # Errors
    /// An option is wrong, the puzzle has no solution or several, the rules got stuck, or the budget
    /// ran out.
    pub fn steps(&self, input: Input) -> Result<SolvePath, Exception> {
        let (record, context) = (self.read_one(input)?, &self.context);
        let (start, steps, detail) = match &self.command {
            AnyCommand::Explain(explain) => {
                let solver = explain.teacher(context)?.solver(record.fields());
                let explanation = Explanation::of(record.position(), &solver)?;
                if let Some((status, reason)) = explanation.unfinished() {
                    return Err(Exception::new(status, reason));
                }
                (explanation.start, explanation.steps, explain.detail())
            }
            AnyCommand::Hint(hint) if hint.gives_whole_path()? => {
                let solver = hint.teacher(context)?.solver(record.fields());
                let found = solver.hint(record.position())?;
                let steps = if let Hint::Steps(steps) = found { steps } else { Vec::new() };
                (record.into_position(), steps, Detail::Full)
            }
            _ => return Err(lacks("steps to draw").into()),
        };
        Ok(SolvePath { start, steps, language: context.language.clone(), detail })
    }
}
