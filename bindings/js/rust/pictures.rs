//! Positions and steps as SVG, drawn by the code that draws the books.

use ninefold::{AnyPuzzle, Position, Step};
use ninefold_commands::Failure;
use ninefold_commands::binding::{self, Options};
use ninefold_print::{Board, Style};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::description::position;
use crate::thrown::Thrown;

struct Look {
    style: Style,
    coordinates: bool,
}

impl Look {
    const PLAIN: Self = Self { style: Style::Classic, coordinates: false };
    /// Steps stand out best on a light board, and their words name rows and columns.
    const STEP: Self = Self { style: Style::Light, coordinates: true };

    /// This look, but for what the options say.
    fn with(self, options: &mut Options) -> Result<Self, Failure> {
        #[derive(Default, Deserialize)]
        #[serde(default)]
        struct Asked {
            style: Option<String>,
            coordinates: Option<bool>,
        }
        let Asked { style, coordinates } = options.take()?;
        let style = style.map_or(Ok(self.style), |name| name.parse());
        Ok(Self {
            style: style.map_err(|error| Failure::refused(error.to_string()).about("style"))?,
            coordinates: coordinates.unwrap_or(self.coordinates),
        })
    }

    fn svg(&self, board: Board) -> String {
        board.style(self.style).coordinates(self.coordinates).to_svg()
    }
}

/// The position in `text`.
#[wasm_bindgen]
pub fn draw(text: &str, options: &str) -> Result<String, Thrown> {
    let mut options = Options::parse(options)?;
    let (position, look) = (position(text, &mut options)?, Look::PLAIN.with(&mut options)?);
    options.finish("draw")?;
    Ok(look.svg(Board::position(&position)))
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
    /// The steps of `explain` if `to_the_end`, or else those of `hint`.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, options: &str, to_the_end: bool) -> Result<Self, Thrown> {
        let mut options = Options::parse(options)?;
        let (position, look) = (position(text, &mut options)?, Look::STEP.with(&mut options)?);
        let caller = if to_the_end { "drawSteps" } else { "drawHint" };
        let (start, steps) = binding::steps(position, to_the_end, options, caller)?;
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
        Ok(self.look.svg(Board::step(&position, step)))
    }
}
