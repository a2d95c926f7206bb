//! The command line, a file a command.

mod check;
mod completions;
mod explain;
mod export;
mod failure;
mod fmt;
mod generate;
mod input;
mod lsp;
mod search;
mod solve;
mod test;
mod trace;

use std::io::{BufWriter, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand, ValueEnum};

use crate::model::{Language, Style};
use crate::system;
use crate::text::printable;
use failure::{Failure, Outcome, Status};

/// Check, solve and trace the input files of three shark puzzles:
/// baby (problem 16236), teen (19236) and adult (19237)
#[derive(Parser)]
#[command(name = "sharkls", version, after_help = AFTER_HELP)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// The language of messages [default: the locale's]
    #[arg(long, global = true, display_order = 100)]
    lang: Option<Lang>,
}

const AFTER_HELP: &str = "\
Examples:
  sharkls solve input.txt      Print the answer
  sharkls check input.txt      Show every mistake
  sharkls trace input.txt      Show every move, and why
  sharkls test Main.java       Find an input that a solution gets wrong

Exit status: 0 fine, 1 the input or solution is at fault, 2 wrong usage or an I/O failure";

// Deferred, only the chosen command builds its arguments, which shortens every start.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Print the answer of each case, one a line
    Solve(solve::Solve),
    /// Show every mistake, and the answer of each case
    Check(check::Check),
    /// Show every move of a case, with its reason
    Trace(trace::Trace),
    /// Find a small input that a solution gets wrong, and name the mistake
    Test(test::Test),
    /// Print valid random inputs
    Gen(generate::Gen),
    /// Tidy the spacing of valid cases, keeping comments, notes and line ends
    Fmt(fmt::Fmt),
    /// Write the exact input that a judge would give
    Export(export::Export),
    /// Explain a puzzle, a diagnostic code, or a mistake or situation that test reports
    Explain(explain::Explain),
    /// Run the language server, for an editor
    Lsp(lsp::Lsp),
    /// Print the completion script for a shell
    Completions(completions::Completions),
}

#[derive(Clone, Copy, ValueEnum)]
enum Lang {
    En,
    Ko,
}

pub(crate) fn main() -> ExitCode {
    let Arguments { command, lang } = parse_arguments();
    _ = env_logger::try_init_from_env(env_logger::Env::new().filter_or("SHARKLS_LOG", "off"));
    let style = Style::from(match lang {
        Some(Lang::En) => Language::English,
        Some(Lang::Ko) => Language::Korean,
        None => system::system_language(),
    });
    let outcome = match command {
        Command::Solve(command) => with_plain_output(|out| command.run(out, style)),
        Command::Check(command) => with_styled_output(|out| command.run(out, style)),
        Command::Trace(command) => with_plain_output(|out| command.run(out, style)),
        Command::Test(command) => with_plain_output(|out| command.run(out, style)),
        Command::Gen(command) => with_plain_output(|out| command.run(out, style)),
        Command::Fmt(command) => with_plain_output(|out| command.run(out, style)),
        Command::Export(command) => with_plain_output(|out| command.run(out, style)),
        Command::Explain(command) => with_styled_output(|out| command.run(out, style)),
        Command::Lsp(command) => command.run(style),
        Command::Completions(command) => with_plain_output(|out| command.run(out)),
    };
    ExitCode::from(outcome.unwrap_or_else(|failure| failure.report(style)) as u8)
}

/// A usage error quotes the arguments, so it is worded from ones that are safe to print.
fn parse_arguments() -> Arguments {
    Arguments::try_parse().unwrap_or_else(|error| {
        let shown = std::env::args_os().map(|argument| printable(&argument.to_string_lossy()));
        Arguments::try_parse_from(shown).err().unwrap_or(error).exit()
    })
}

/// Bytes reach the output as they are.
fn with_plain_output(command: impl FnOnce(&mut dyn Write) -> Outcome) -> Outcome {
    buffered(std::io::stdout(), command)
}

/// Colour is removed unless the output is a terminal that wants it.
fn with_styled_output(command: impl FnOnce(&mut dyn Write) -> Outcome) -> Outcome {
    buffered(anstream::stdout(), command)
}

fn buffered(stream: impl Write, command: impl FnOnce(&mut dyn Write) -> Outcome) -> Outcome {
    let mut out = BufWriter::new(failure::QuietPipe::new(stream));
    let status: Status = command(&mut out)?;
    out.flush().map_err(Failure::from)?;
    Ok(status)
}
