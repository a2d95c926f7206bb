//! The command line, a file a command.

mod audit;
mod check;
mod completions;
mod exit;
mod explain;
mod export;
mod fmt;
mod generate;
mod help;
mod input;
mod lsp;
mod output;
mod search;
mod solve;
mod test;
mod trace;
mod usage;
mod wildcards;

use std::io::{BufWriter, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand, ValueEnum};

use crate::base::model::Style;
use exit::{CommandError, CommandResult, Status};
use help::say;

#[derive(Parser)]
#[command(name = "sharkls", version, after_help = say(AFTER_HELP, KOREAN_AFTER_HELP))]
#[command(about = say(
    "Check, solve and trace the input files of three shark puzzles: \
     baby (problem 16236), teen (19236) and adult (19237)",
    "아기 상어(baby, 16236번), 청소년 상어(teen, 19236번), 어른 상어(adult, 19237번)의 입력을 \
     검사하고, 답과 이동 과정을 보여 줍니다"
))]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    // It is read in `usage`, and only declared and checked here.
    #[arg(help = say(
        "The language of messages [default: the locale's]",
        "메시지의 언어 [기본값: 시스템 언어]"
    ))]
    #[arg(long, global = true, display_order = 100)]
    lang: Option<Lang>,
}

const AFTER_HELP: &str = "\
Examples:
  sharkls solve input.txt      Print the answer
  sharkls check input.txt      Show every error
  sharkls trace input.txt      Show every move, and why
  sharkls test Main.java       Find an input that a solution gets wrong

Exit status: 0 fine, 1 the input or solution is at fault, 2 wrong usage or an I/O failure";

const KOREAN_AFTER_HELP: &str = "\
예:
  sharkls solve input.txt      답 출력
  sharkls check input.txt      입력의 오류 찾기
  sharkls trace input.txt      이동 과정과 그 이유 보기
  sharkls test Main.java       풀이의 반례 찾기

종료 코드: 0 정상, 1 입력이나 풀이의 잘못, 2 잘못된 사용법이나 입출력 실패";

// Deferred, only the chosen command builds its arguments, which shortens every start.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    #[command(about = say(
        "Print the answer of each case, one a line",
        "케이스마다 답을 한 줄에 하나씩 출력합니다"
    ))]
    Solve(solve::SolveArgs),
    #[command(about = say(
        "Show every error, and the answer of each case",
        "입력의 오류를 모두 찾고, 케이스마다 답을 보여 줍니다"
    ))]
    Check(check::CheckArgs),
    #[command(about = say(
        "Show every move of a case, with its reason",
        "케이스의 이동 과정을 이유와 함께 보여 줍니다"
    ))]
    Trace(trace::TraceArgs),
    #[command(about = say(
        "Find a small input that a solution gets wrong, and name the mistake",
        "풀이가 틀리는 작은 반례를 찾고, 어떤 실수인지 알려 줍니다"
    ))]
    Test(test::TestArgs),
    #[command(about = say("Print valid random inputs", "조건에 맞는 무작위 입력을 만듭니다"))]
    Gen(generate::GenArgs),
    #[command(about = say(
        "Tell how strong a set of test data is, and add what it lacks",
        "테스트 데이터가 얼마나 촘촘한지 살피고, 빠진 부분을 채웁니다"
    ))]
    Audit(audit::AuditArgs),
    #[command(about = say(
        "Tidy the spacing of valid cases, keeping comments, notes and line ends",
        "올바른 케이스의 공백을 정리합니다. 주석, 메모, 줄바꿈 방식은 그대로 둡니다"
    ))]
    Fmt(fmt::FmtArgs),
    #[command(about = say(
        "Write the exact input that a judge would give",
        "채점 서버가 주는 형식 그대로 입력을 내보냅니다"
    ))]
    Export(export::ExportArgs),
    #[command(about = say(
        "Explain a puzzle, a diagnostic code, or a mistake or situation that test reports",
        "문제, 진단 코드, test가 알려 준 실수나 상황을 설명합니다"
    ))]
    Explain(explain::ExplainArgs),
    #[command(about = say(
        "Run the language server, for an editor",
        "편집기가 쓰는 언어 서버를 실행합니다"
    ))]
    Lsp(lsp::LspArgs),
    #[command(about = say(
        "Print the completion script for a shell",
        "셸의 자동 완성 스크립트를 출력합니다"
    ))]
    Completions(completions::CompletionsArgs),
}

#[derive(Clone, Copy, ValueEnum)]
enum Lang {
    En,
    Ko,
}

pub(crate) fn main() -> ExitCode {
    let (Arguments { command, .. }, language) = usage::parse();
    _ = env_logger::try_init_from_env(env_logger::Env::new().filter_or("SHARKLS_LOG", "off"));
    let style = Style::from(language);
    let result = match command {
        Command::Solve(command) => with_plain_output(|out| command.run(out, style)),
        Command::Check(command) => with_styled_output(|out| command.run(out, style)),
        Command::Trace(command) => with_plain_output(|out| command.run(out, style)),
        Command::Test(command) => with_plain_output(|out| command.run(out, style)),
        Command::Gen(command) => with_plain_output(|out| command.run(out, style)),
        Command::Audit(command) => with_plain_output(|out| command.run(out, style)),
        Command::Fmt(command) => with_plain_output(|out| command.run(out, style)),
        Command::Export(command) => with_plain_output(|out| command.run(out, style)),
        Command::Explain(command) => with_styled_output(|out| command.run(out, style)),
        Command::Lsp(command) => command.run(style),
        Command::Completions(command) => with_plain_output(|out| command.run(out)),
    };
    ExitCode::from(result.unwrap_or_else(|error| error.report(style)) as u8)
}

/// Bytes reach the output as they are.
fn with_plain_output(command: impl FnOnce(&mut dyn Write) -> CommandResult) -> CommandResult {
    buffered(std::io::stdout(), command)
}

/// Colour is removed unless the output is a terminal that wants it.
fn with_styled_output(command: impl FnOnce(&mut dyn Write) -> CommandResult) -> CommandResult {
    buffered(anstream::stdout(), command)
}

fn buffered(
    stream: impl Write,
    command: impl FnOnce(&mut dyn Write) -> CommandResult,
) -> CommandResult {
    let mut out = BufWriter::new(exit::QuietPipe::new(stream));
    let status: Status = command(&mut out)?;
    out.flush().map_err(CommandError::from)?;
    Ok(status)
}
