//! The `ninefold` binary: arguments, files and the terminal. The commands themselves are in
//! `ninefold-commands`.

mod arguments;
mod common;
mod console;
mod destination;
mod ending;
mod generate;
mod interrupt;
mod language;
mod message;
mod paper;
mod platform;
mod progress;
mod signals;
mod sources;
mod workbook;

use std::num::NonZeroUsize;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use ninefold::Language;
use ninefold_commands::{Command, Context, Exit, Failure, Player, Sink};

use crate::arguments::{Cli, Subcommand};
use crate::common::{OutputArguments, WithInputs, WithLanguage, WithPosition, WithoutInputs};
use crate::console::Console;
use crate::progress::Workload;

fn main() -> ExitCode {
    let exit = run(Cli::parse()).unwrap_or_else(|failure| {
        message::show(&failure.message);
        failure.exit
    });
    ExitCode::from(exit as u8)
}

fn run(cli: Cli) -> Result<Exit, Failure> {
    ninefold::Sudoku::vector_path()?;
    let english = Language::default();
    match cli.command {
        Subcommand::Generate(arguments) => generate::run(arguments),
        Subcommand::Solve(arguments) => answer(arguments, Player::default(), english),
        Subcommand::Check(arguments) => answer(arguments, Player::default(), english),
        Subcommand::Count(arguments) => answer(arguments, Player::default(), english),
        Subcommand::Rate(arguments) => answer(arguments, Player::default(), english),
        Subcommand::Explain(WithLanguage { call, language })
            if paper::is_page(&call.call.common) =>
        {
            paper::explain(call, language.load()?)
        }
        Subcommand::Explain(arguments) => teach(arguments),
        Subcommand::Hint(arguments) => teach(arguments),
        Subcommand::Verify(arguments) => teach(arguments),
        Subcommand::Convert(WithPosition { call, position }) => {
            answer(call, position.load()?, english)
        }
        Subcommand::Canonical(arguments) => answer(arguments, Player::default(), english),
        Subcommand::Morph(WithPosition { mut call, position }) => {
            call.options.seed.get_or_insert_with(|| {
                let seed = generate::fresh_seed();
                message::show(&format!("seed {seed}"));
                seed
            });
            answer(call, position.load()?, english)
        }
        Subcommand::Print(arguments) => {
            // With a file for each puzzle, it is the workers that make the drafts.
            interrupt::listen();
            paper::print(arguments)
        }
        Subcommand::Book(arguments) => paper::book(*arguments),
        Subcommand::Techniques(WithLanguage { call, language }) => {
            let language = language.load()?;
            Console::run(&call.common, Workload::Unknown, |context, sink| {
                call.options.run(&Context { language, ..context.clone() }, sink)
            })
        }
        Subcommand::Variants(WithLanguage { call, language }) => {
            let language = language.load()?;
            Console::run(&call.common, Workload::Unknown, |context, sink| {
                call.options.run(&Context { language, ..context.clone() }, sink)
            })
        }
        Subcommand::Sums(WithoutInputs { options, common }) => {
            Console::run(&common, Workload::Unknown, |context, sink| options.run(context, sink))
        }
        Subcommand::Language { tag } => print(tag.parse::<Language>()?.source().as_bytes()),
        Subcommand::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "ninefold", &mut script);
            print(&script)
        }
    }
}

fn print(text: &[u8]) -> Result<Exit, Failure> {
    Console::run(&OutputArguments::default(), Workload::Unknown, |_, sink| {
        sink.write(text)?;
        Ok(Exit::Done)
    })
}

fn answer<C: Command + clap::Args>(
    mut call: WithInputs<C>,
    player: Player,
    language: Language,
) -> Result<Exit, Failure> {
    let (inputs, workload) = call.sources.open(player)?;
    // With less than two 9×9 lines, starting a thread would only add a fifth to the time.
    if matches!(workload, Workload::Bytes { total: ..162, .. }) {
        call.common.effort.threads = Some(NonZeroUsize::MIN);
    }
    Console::run(&call.common, workload, |context, sink| {
        call.options.run(inputs, &Context { language, ..context.clone() }, sink)
    })
}

fn teach<C: Command + clap::Args>(
    arguments: WithLanguage<WithPosition<C>>,
) -> Result<Exit, Failure> {
    let WithLanguage { call: WithPosition { call, position }, language } = arguments;
    answer(call, position.load()?, language.load()?)
}
