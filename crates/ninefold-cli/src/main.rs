//! The `ninefold` binary: arguments, files and the terminal. The commands themselves are in
//! `ninefold-commands`.

mod arguments;
mod common;
mod console;
mod destination;
mod ending;
mod generate;
mod interrupt;
mod message;
mod paper;
mod platform;
mod progress;
mod signals;
mod sources;
mod workbook;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use ninefold_commands::{Command, Exit, Failure, Player, Sink};

use crate::arguments::{Cli, Subcommand};
use crate::common::{Common, WithInputs, WithPosition, WithoutInputs};
use crate::console::Console;
use crate::progress::Goal;

fn main() -> ExitCode {
    let exit = run(Cli::parse()).unwrap_or_else(|failure| {
        message::tell(&failure.message);
        failure.exit
    });
    ExitCode::from(exit as u8)
}

fn run(cli: Cli) -> Result<Exit, Failure> {
    ninefold::Sudoku::vector_path()?;
    match cli.command {
        Subcommand::Generate(arguments) => generate::run(arguments),
        Subcommand::Solve(arguments) => answer(arguments, Player::default()),
        Subcommand::Check(arguments) => answer(arguments, Player::default()),
        Subcommand::Count(arguments) => answer(arguments, Player::default()),
        Subcommand::Rate(arguments) => answer(arguments, Player::default()),
        Subcommand::Explain(arguments) if paper::is_page(&arguments.call.common) => {
            paper::explain(arguments)
        }
        Subcommand::Explain(arguments) => answer_position(arguments),
        Subcommand::Hint(arguments) => answer_position(arguments),
        Subcommand::Verify(arguments) => answer_position(arguments),
        Subcommand::Convert(arguments) => answer_position(arguments),
        Subcommand::Print(arguments) => {
            // With a file for each puzzle, it is the workers that make the drafts.
            interrupt::listen();
            paper::print(arguments)
        }
        Subcommand::Book(arguments) => paper::book(arguments),
        Subcommand::Techniques(WithoutInputs { options, common }) => {
            Console::run(&common, Goal::Unknown, |context, sink| options.run(context, sink))
        }
        Subcommand::Sums(WithoutInputs { options, common }) => {
            Console::run(&common, Goal::Unknown, |context, sink| options.run(context, sink))
        }
        Subcommand::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "ninefold", &mut script);
            Console::run(&Common::default(), Goal::Unknown, |_, sink| {
                sink.write(&script)?;
                Ok(Exit::Done)
            })
        }
    }
}

fn answer<C: Command + clap::Args>(call: WithInputs<C>, player: Player) -> Result<Exit, Failure> {
    let (inputs, goal) = call.sources.open(player)?;
    Console::run(&call.common, goal, |context, sink| call.options.run(inputs, context, sink))
}

fn answer_position<C: Command + clap::Args>(arguments: WithPosition<C>) -> Result<Exit, Failure> {
    answer(arguments.call, arguments.position.load()?)
}
