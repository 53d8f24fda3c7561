//! What the Python and JavaScript packages share: a command by name, with its options as JSON.

mod direct;
mod options;
#[cfg(test)]
mod tests;

use ninefold::format::Format;
use serde::Deserialize;

pub use direct::{JOB_SIZE, position, puzzles, read, solve_all, status_of, steps_json, walk};
pub use options::Options;

use crate::{
    Check, Command, Context, Convert, Count, Exit, Explain, Failure, Generate, Hint, Input, Inputs,
    Interruption, Player, Rate, Reading, Sink, Solve, Sums, Techniques, Verify, parse,
};

/// A command that is ready to run.
pub struct Call {
    task: Task,
    context: Context,
}

enum Task {
    Answer(Box<dyn Command + Send>, Reading, Player),
    Generate(Box<Generate>),
    Sums(Sums),
    Techniques(Techniques),
}

/// The options of every command.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Common {
    format: Option<String>,
    threads: Option<usize>,
    budget: Option<f64>,
}

/// The options of `generate` that are files on the command line, and their text here.
#[derive(Default, Deserialize)]
#[serde(default)]
struct GenerateTexts {
    exclude: Vec<String>,
    layout: Option<String>,
}

impl Call {
    /// Looks `command` up and reads its `options`, a JSON object. Of those, `format`, `threads`
    /// and `budget` replace what `defaults` says.
    ///
    /// # Errors
    /// There is no such command, it has no such option, or a value has the wrong type.
    pub fn new(command: &str, options: &str, defaults: Context) -> Result<Self, Failure> {
        let mut options = Options::parse(options)?;
        let context = options.take_context(defaults)?;
        let task = Task::new(command, &mut options)?;
        options.finish(command)?;
        Ok(Self { task, context })
    }

    /// How many threads will work.
    pub fn threads(&self) -> usize {
        self.context.threads
    }

    /// Runs the command on `inputs`, of which `generate`, `sums` and `techniques` take none.
    /// Only `generate` ends in an [`Interruption`], after the puzzles that it did make.
    ///
    /// # Errors
    /// The options are wrong, or the run was stopped.
    pub fn run(
        self,
        inputs: Vec<Input>,
        sink: &mut dyn Sink,
    ) -> Result<Result<Exit, Interruption>, Failure> {
        let context = &self.context;
        match self.task {
            Task::Answer(command, reading, player) => {
                Inputs::new(inputs.into_iter().map(Ok), &reading, player)
                    .and_then(|inputs| command.run(inputs, context, sink))
                    .map(Ok)
            }
            Task::Generate(request) => match &request.seed {
                Some(seed) => request.prepare(seed, context).and_then(|ready| ready.run(sink)),
                // WebAssembly has no randomness of its own to draw one from.
                None => Err(Failure::refused("generate needs a seed")),
            },
            Task::Sums(sums) => sums.run(context, sink).map(Ok),
            Task::Techniques(techniques) => techniques.run(context, sink).map(Ok),
        }
        .map_err(without_flags)
    }
}

impl Task {
    fn new(command: &str, options: &mut Options) -> Result<Self, Failure> {
        let (command, takes_position): (Box<dyn Command + Send>, bool) = match command {
            "solve" => (Box::new(options.take::<Solve>()?), false),
            "check" => (Box::new(options.take::<Check>()?), false),
            "count" => (Box::new(options.take::<Count>()?), false),
            "rate" => (Box::new(options.take::<Rate>()?), false),
            "explain" => (Box::new(options.take::<Explain>()?), true),
            "hint" => (Box::new(options.take::<Hint>()?), true),
            "verify" => (Box::new(options.take::<Verify>()?), true),
            "convert" => (Box::new(options.take::<Convert>()?), true),
            "generate" => return Ok(Self::Generate(Box::new(generate(options)?))),
            "sums" => return options.take().map(Self::Sums),
            "techniques" => return options.take().map(Self::Techniques),
            _ => return Err(Failure::refused(format!("there is no command {command:?}"))),
        };
        let player = if takes_position { options.take()? } else { Player::default() };
        Ok(Self::Answer(command, options.take()?, player))
    }
}

impl Options {
    /// Takes `format`, `threads` and `budget`, and puts them into `context`.
    ///
    /// # Errors
    /// One of them is wrong.
    pub fn take_context(&mut self, mut context: Context) -> Result<Context, Failure> {
        let Common { format, threads, budget } = self.take()?;
        if threads == Some(0) {
            return Err(Failure::refused("threads must be at least 1"));
        }
        let format: Option<Format> = parse::optional("format", format.as_deref())?;
        context.format = format.unwrap_or(context.format);
        context.threads = threads.unwrap_or(context.threads);
        context.budget = budget.unwrap_or(context.budget);
        Ok(context)
    }
}

fn generate(options: &mut Options) -> Result<Generate, Failure> {
    let GenerateTexts { exclude, layout } = options.take()?;
    let mut request: Generate = options.take()?;
    request.exclude = puzzles("exclude", exclude)?;
    if let Some(layout) = layout {
        let mut patterns = puzzles("layout", vec![layout])?;
        if patterns.len() > 1 {
            let message = format!("layout holds {} patterns, and takes one", patterns.len());
            return Err(Failure::refused(message));
        }
        request.layout = patterns.pop();
    }
    Ok(request)
}

/// Spells the flags in a message as the bindings do: `--extra-clues` is `extra_clues`.
pub fn without_flags(failure: Failure) -> Failure {
    let respell = |word: &str| match word.strip_prefix("--") {
        Some(name) if name.starts_with(char::is_alphabetic) => name.replace('-', "_"),
        _ => word.to_owned(),
    };
    Failure { message: failure.message.split_inclusive(' ').map(respell).collect(), ..failure }
}
