//! What `generate` needs around it: a fresh seed, its files, and a way to go on after a stop.

use std::ffi::OsStr;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use clap::parser::ValueSource;
use clap::{Args, Command};
use ninefold_commands::{Context, Exit, Failure, Generate, UnfinishedRun};

use crate::common::OutputArguments;
use crate::console::Console;
use crate::destination::{self, unused_sibling};
use crate::platform::Platform;
use crate::progress::Workload;
use crate::{interrupt, message, sources};

#[derive(Args)]
pub struct GenerateArguments {
    #[command(flatten)]
    options: Generate,
    /// Draw again whenever a puzzle in this file comes up; may be repeated
    #[arg(long, value_name = "FILE")]
    exclude: Vec<PathBuf>,
    /// Fill the pattern in this file: a Kakuro's blocks, or a variant's regions, cages or lines
    #[arg(long, value_name = "FILE")]
    layout: Option<PathBuf>,
    #[command(flatten)]
    common: OutputArguments,
}

/// A seed that no other run has drawn.
pub fn fresh_seed() -> String {
    // The standard library seeds its hashers from the operating system.
    RandomState::new().hash_one(()).to_string()
}

pub fn run(mut arguments: GenerateArguments) -> Result<Exit, Failure> {
    let context = arguments.common.context()?;
    arguments.options.exclude = sources::files(&arguments.exclude)?.puzzles()?;
    if let Some(path) = &arguments.layout {
        let read = sources::files(std::slice::from_ref(path))?.puzzles();
        let text = path
            .is_file()
            .then(|| std::fs::read_to_string(path).ok())
            .flatten()
            .unwrap_or_default();
        arguments.options.set_layout(read, &path.display().to_string(), &text)?;
    }
    if let Some(output) = arguments.common.file() {
        let cause = "-o would replace the file of --exclude or --layout";
        destination::refuse_to_replace(output, &[], cause)?;
    }
    let pattern = arguments.options.pattern.as_deref().map(pattern_text).transpose()?;
    let options = &Generate { pattern, ..arguments.options.clone() };
    let seed = options.seed.clone().unwrap_or_else(fresh_seed);
    let generation = options.prepare(&seed, &context)?;

    interrupt::stop_gently();
    let workload = Workload::Puzzles(options.count.unwrap_or(1));
    let mut console = Console::open(arguments.common.file(), workload)?;
    if options.seed.is_none() {
        message::show(&format!("seed {seed}"));
    }
    let ending = generation.run(&mut console)?;
    console.close(ending.as_ref().map_or_else(|stop| stop.cause.exit, |&exit| exit))?;
    ending.map_err(|stop| arguments.how_to_go_on(&stop, &seed, &context))
}

/// What `--pattern` holds, or the file that it names.
fn pattern_text(argument: &str) -> Result<String, Failure> {
    let mut letters: Vec<char> = argument.chars().filter(|sign| sign.is_alphabetic()).collect();
    letters.dedup();
    // A short word of several letters is more likely a mistyped name than a pattern.
    let is_name = argument.len() < 81 && letters.len() > 2 && ![16, 36].contains(&argument.len());
    let path = Path::new(argument);
    if is_name || path.is_file() { sources::read_text(path) } else { Ok(argument.to_owned()) }
}

impl GenerateArguments {
    fn how_to_go_on(&self, stop: &UnfinishedRun, seed: &str, context: &Context) -> Failure {
        let UnfinishedRun { cause, rest } = stop;
        let made = rest.start - self.options.skip.unwrap_or(0);
        let (command, left) = (self.command_for(stop, seed, context), rest.end - rest.start);
        let keeping = match self.common.file().filter(|path| !destination::is_stream(path)) {
            None if made > 0 && self.options.distinct => ", with --exclude for what you have",
            None if made > 0 => ", and add its output to what you have with >>",
            _ => "",
        };
        let message = format!(
            "puzzle number {}: {cause}. Made: {made}; still to make: {left}.\n\
             To go on, run this{keeping}:\n  {command}",
            rest.start
        );
        Failure { exit: cause.exit, message }
    }

    /// The command that makes the rest, into a file of its own.
    fn command_for(&self, stop: &UnfinishedRun, seed: &str, context: &Context) -> String {
        let (file, rest) = (self.common.file(), &stop.rest);
        let text = |path: &Path| path.display().to_string();
        let mut changed = vec![
            ("--seed", seed.to_owned()),
            ("--skip", rest.start.to_string()),
            ("-n", (rest.end - rest.start).to_string()),
        ];
        if stop.cause.exit == Exit::OutOfBudget {
            changed.push(("--budget", context.larger_budget().to_string()));
        }
        changed.extend(file.map(|path| match path.exists() && !destination::is_stream(path) {
            true => ("-o", text(&unused_sibling(path, &format!("from-{}", rest.start)))),
            false => ("-o", text(path)),
        }));
        let mut words = typed_words(|flag| changed.iter().all(|(other, _)| *other != flag));
        // The rest must differ from what this run has written.
        let written = file.filter(|path| self.options.distinct && path.is_file());
        words.extend(written.map(|path| with_value("--exclude", &text(path))));
        words.extend(changed.iter().map(|(flag, value)| with_value(flag, value)));
        format!("ninefold generate {}", words.join(" "))
    }
}

/// The arguments that the user typed, quoted for the shell, but only the flags that `keep` takes.
fn typed_words(keep: impl Fn(&str) -> bool) -> Vec<String> {
    let grammar = GenerateArguments::augment_args(Command::new("generate"));
    let typed = grammar.clone().get_matches_from(std::env::args_os().skip(1));
    let mut words = Vec::new();
    for option in grammar.get_arguments() {
        let id = option.get_id().as_str();
        let short = option.get_short().map(|letter| format!("-{letter}"));
        let flag = short.or(option.get_long().map(|name| format!("--{name}")));
        if typed.value_source(id) != Some(ValueSource::CommandLine)
            || !flag.as_deref().is_none_or(&keep)
        {
            continue;
        }
        let values = typed.get_raw(id).into_iter().flatten().map(OsStr::to_string_lossy);
        words.extend(values.map(|value| match &flag {
            Some(flag) if option.get_action().takes_values() => with_value(flag, &value),
            Some(switch) => switch.clone(),
            None => Platform::CURRENT.quote(&value),
        }));
    }
    words
}

fn with_value(flag: &str, value: &str) -> String {
    // On its own, a value that starts with a dash would be taken for a flag.
    let separator = if value.starts_with('-') { '=' } else { ' ' };
    format!("{flag}{separator}{}", Platform::CURRENT.quote(value))
}
