//! Positions and steps as SVG, drawn by the code that draws the books.

use ninefold::format::Format;
use ninefold::{AnyPuzzle, Hint, Position, Solver, Step};
use ninefold_commands::binding::{self, Options};
use ninefold_commands::{Context, Failure};
use ninefold_print::{Board, Style};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::thrown::Thrown;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Look {
    light: Option<bool>,
    coordinates: Option<bool>,
}

impl Look {
    /// Steps stand out best on a light board, and their words name rows and columns.
    fn svg(&self, board: Board, shows_step: bool) -> String {
        let style = if self.light.unwrap_or(shows_step) { Style::Light } else { Style::Classic };
        board.style(style).coordinates(self.coordinates.unwrap_or(shows_step)).to_svg()
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Rules {
    rules: Vec<String>,
}

/// The position in `text`.
#[wasm_bindgen]
pub fn draw(text: &str, options: &str) -> Result<String, Thrown> {
    let mut options = Options::parse(options)?;
    let (position, look) = (binding::position(text, &mut options)?, options.take::<Look>()?);
    options.finish("draw")?;
    Ok(look.svg(Board::position(&position), false))
}

/// Steps that are drawn on demand, since a large Kakuro has thousands.
#[wasm_bindgen]
pub struct Steps {
    start: Position<AnyPuzzle>,
    steps: Vec<Step>,
    look: Look,
}

#[wasm_bindgen]
impl Steps {
    /// The steps of `hint` if `only_hint`, or else those of `explain`.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, options: &str, only_hint: bool) -> Result<Self, Thrown> {
        let mut options = Options::parse(options)?;
        let (position, look) = (binding::position(text, &mut options)?, options.take()?);
        let context = options.take_context(Context::new(Format::Jsonl))?;
        let solver = Solver::default().budget(context.work_budget()?);
        let (start, steps) = if only_hint {
            options.finish("drawHint")?;
            match solver.hint(&position)? {
                Hint::Steps(steps) => (position, steps),
                _ => (position, Vec::new()),
            }
        } else {
            let Rules { rules } = options.take()?;
            options.finish("drawSteps")?;
            // The failure of `walk` would not tell no solution from several.
            solver.solve(position.puzzle())?;
            binding::walk(&position, &rules, &context)?
        };
        Ok(Self { start, steps, look })
    }

    /// The steps as JSON, in the form that `explain` gives them.
    pub fn json(&self) -> String {
        binding::steps_json(&self.steps)
    }

    /// One step, on the position from which it is taken.
    pub fn svg(&self, index: usize) -> Result<String, Thrown> {
        let step = self.steps.get(index).ok_or(Failure::refused("there is no such step"))?;
        let mut position = self.start.clone();
        self.steps[..index].iter().try_for_each(|earlier| position.apply(earlier))?;
        Ok(self.look.svg(Board::step(&position, step), true))
    }
}
