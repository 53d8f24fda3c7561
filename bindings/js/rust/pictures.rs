//! Positions and steps as SVG, drawn by the code that draws the books.

use ninefold_commands::binding::{JsonOptions, SolvePath};
use ninefold_commands::{Failure, Input};
use ninefold_print::{Background, Board, Style};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::call::{Thrown, call};
use crate::description::read;

struct Appearance {
    style: Style,
    coordinates: bool,
    background: Background,
}

impl Appearance {
    const PLAIN: Self =
        Self { style: Style::Classic, coordinates: false, background: Background::White };
    /// Steps stand out best on a light board, and their words name rows and columns.
    const STEP: Self = Self { style: Style::Light, coordinates: true, ..Self::PLAIN };

    /// This one, with what the options change.
    fn with(self, options: &mut JsonOptions) -> Result<Self, Failure> {
        #[derive(Default, Deserialize)]
        #[serde(default)]
        struct AppearanceOptions {
            style: Option<String>,
            coordinates: Option<bool>,
            background: Option<String>,
        }
        let AppearanceOptions { style, coordinates, background } = options.take()?;
        let style = style.map_or(Ok(self.style), |name| name.parse());
        let background = background.map_or(Ok(self.background), |name| name.parse());
        let blame = |option| {
            move |error: ninefold_print::Error| Failure::refused(error.to_string()).about(option)
        };
        Ok(Self {
            style: style.map_err(blame("style"))?,
            background: background.map_err(blame("background"))?,
            coordinates: coordinates.unwrap_or(self.coordinates),
        })
    }

    fn svg(&self, board: Board) -> String {
        board.style(self.style).background(self.background).coordinates(self.coordinates).to_svg()
    }
}

/// The position in `text`.
#[wasm_bindgen]
pub fn draw(text: &str, options: &str) -> Result<String, Thrown> {
    let mut options = JsonOptions::parse(options)?;
    let appearance = Appearance::PLAIN.with(&mut options)?;
    let (position, language) = read(text, options)?;
    Ok(appearance.svg(Board::position(&position).language(&language)))
}

/// Steps that are drawn on demand, since a large Kakuro has thousands.
#[wasm_bindgen]
pub struct DrawnSteps {
    path: SolvePath,
    appearance: Appearance,
}

#[wasm_bindgen]
impl DrawnSteps {
    /// The steps of `command`, which is `explain` or `hint`.
    #[wasm_bindgen(constructor)]
    pub fn new(command: &str, text: &str, options: &str) -> Result<Self, Thrown> {
        let mut options = JsonOptions::parse(options)?;
        let appearance = Appearance::STEP.with(&mut options)?;
        Ok(Self { path: call(command, options)?.steps(Input::text("puzzle", text))?, appearance })
    }

    /// The steps as JSON, in the form that `explain` gives them.
    pub fn json(&self) -> String {
        self.path.json()
    }

    /// One step, on the position from which it is taken.
    pub fn svg(&self, index: usize) -> Result<String, Thrown> {
        Ok(self.appearance.svg(self.board(index)?))
    }

    /// The key to that picture: a sample and its meaning for each sign, as JSON.
    pub fn key(&self, index: usize) -> Result<String, Thrown> {
        let key = self.board(index)?.key(&self.path.language).into_iter();
        let signs = key.map(|(svg, text)| serde_json::json!({ "svg": svg, "text": text }));
        Ok(signs.collect::<serde_json::Value>().to_string())
    }

    fn board(&self, index: usize) -> Result<Board, Thrown> {
        let SolvePath { start, steps, .. } = &self.path;
        let step = steps.get(index).ok_or(Failure::refused("there is no such step"))?;
        let mut position = start.clone();
        steps[..index].iter().try_for_each(|earlier| position.apply(earlier))?;
        Ok(Board::step(&position, step).language(&self.path.language))
    }
}
