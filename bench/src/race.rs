//! Running programs in turn and keeping each one's best time.

use std::ffi::OsString;
use std::io::{Read, Seek};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

/// A process to time.
#[derive(Clone, Debug)]
pub struct Program {
    words: Vec<OsString>,
    vector_path: Option<&'static str>,
    stdin: Option<PathBuf>,
}

/// The best time of a program, and what it printed.
pub struct Run {
    pub seconds: f64,
    /// The time of its work alone, if it starts its standard error with that.
    pub own_seconds: Option<f64>,
    pub output: String,
}

impl Run {
    /// Lines of output a second.
    pub fn rate(&self) -> f64 {
        self.output.lines().count() as f64 / self.seconds
    }

    pub fn expect_output(&self, expected: &str, who: &str) -> Result<()> {
        ensure!(self.output == expected, "{who} gave other answers");
        Ok(())
    }
}

impl Program {
    pub fn new(program: impl Into<OsString>) -> Self {
        Self { words: vec![program.into()], vector_path: None, stdin: None }
    }

    pub fn arg(mut self, argument: impl Into<OsString>) -> Self {
        self.words.push(argument.into());
        self
    }

    /// Adds each word as an argument.
    pub fn words(self, words: &str) -> Self {
        words.split_whitespace().fold(self, Self::arg)
    }

    pub fn on_path(self, path: &'static str) -> Self {
        Self { vector_path: Some(path), ..self }
    }

    pub fn reading(self, file: impl Into<PathBuf>) -> Self {
        Self { stdin: Some(file.into()), ..self }
    }

    pub fn command(&self) -> Result<Command> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).envs(self.vector_path.map(|path| ("NINEFOLD_SIMD", path)));
        let stdin = self.stdin.as_ref().map(std::fs::File::open).transpose()?;
        command.stdin(stdin.map_or(Stdio::null(), Stdio::from));
        Ok(command)
    }

    /// Whether it runs and succeeds on this machine.
    pub fn works(&self) -> bool {
        let output = self.command().and_then(|mut command| Ok(command.output()?));
        output.is_ok_and(|output| output.status.success())
    }

    pub fn run(&self) -> Result<Run> {
        let mut file = tempfile::tempfile()?;
        let mut command = self.command()?;
        command.stdout(file.try_clone()?);
        let start = Instant::now();
        let result = command.output().with_context(|| format!("cannot run {:?}", self.words))?;
        let seconds = start.elapsed().as_secs_f64();
        // Status 1 is an answer: some puzzle has no solution or several.
        let message = String::from_utf8_lossy(&result.stderr);
        ensure!(matches!(result.status.code(), Some(0 | 1)), "{:?} failed: {message}", self.words);
        let mut output = String::new();
        file.rewind()?;
        file.read_to_string(&mut output)?;
        let own_seconds = message.split(' ').next().and_then(|word| word.parse().ok());
        Ok(Run { seconds, own_seconds, output })
    }
}

/// Runs the programs in turn, `rounds` times.
pub fn race(programs: &[Program], rounds: usize) -> Result<Vec<Run>> {
    let mut best = programs.iter().map(Program::run).collect::<Result<Vec<_>>>()?;
    for _ in 1..rounds {
        for (program, best) in programs.iter().zip(&mut best) {
            let run = program.run()?;
            best.seconds = best.seconds.min(run.seconds);
            best.own_seconds = best.own_seconds.zip(run.own_seconds).map(|(old, new)| old.min(new));
        }
    }
    Ok(best)
}

/// [`race`] for ours and one other.
pub fn duel(ours: Program, other: Program, rounds: usize) -> Result<(Run, Run)> {
    let mut runs = race(&[ours, other], rounds)?;
    let other = runs.swap_remove(1);
    Ok((runs.swap_remove(0), other))
}
