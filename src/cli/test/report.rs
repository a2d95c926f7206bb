//! What testing found, for people and as JSON.

use serde_json::{Value, json};

use crate::document::{Document, Options};
use crate::model::{Arg, Message, Style, messages};
use crate::puzzles::Puzzle;
use crate::render::explain::{departure, indented, paragraphs};
use crate::render::markdown::crop;
use crate::render::{Heading, trace_text};
use crate::runner::{Ending, Failure, Fault, MOST_OUTPUT, Observation, Plan, Verdict};
use crate::text::printable;

const MOST_STREAM_LINES: usize = 20;
const MOST_TRACE_LINES: usize = 60;

pub(super) fn json(verdict: &Verdict, plan: &Plan, runs: usize) -> Value {
    let (name, puzzle, stderr) = match verdict {
        Verdict::Pass(puzzle, _) => ("pass", Some(*puzzle), None),
        Verdict::Fail(Failure { fault, counterexample: it, .. }) => {
            (verdict_name(*fault), Some(it.trial.puzzle), Some(&it.run.stderr))
        }
        Verdict::CompileError(output) => ("compile-error", plan.puzzle, Some(output)),
        Verdict::UnknownPuzzle(probes) => (
            common_fault(probes).map_or("unknown-puzzle", verdict_name),
            None,
            Some(&probes[0].run.stderr),
        ),
    };
    let failure = if let Verdict::Fail(failure) = verdict { Some(failure) } else { None };
    let counterexample = failure.map(|Failure { counterexample: Observation { trial, run }, .. }| {
        json!({ "input": trial.input, "expected": trial.expected, "actual": run.stdout.trim() })
    });
    json!({
        "version": 1,
        "puzzle": puzzle.map(|puzzle| puzzle.name),
        "verdict": name,
        "runs": runs,
        "seed": plan.seed,
        "counterexample": counterexample,
        "mistakes": failure.iter().flat_map(|it| &it.mistakes).map(|it| it.id).collect::<Vec<_>>(),
        "stderr": stderr.filter(|stderr| !stderr.is_empty()),
    })
}

pub(super) fn verdict_name(fault: Fault) -> &'static str {
    match fault {
        Fault::WrongAnswer | Fault::ExtraOutput => "wrong-answer",
        Fault::Crash => "crash",
        Fault::Timeout => "timeout",
        Fault::OutputLimit => "output-limit",
    }
}

/// A program that crashes or hangs on every puzzle does so on its own too, whichever that is.
fn common_fault(probes: &[Observation]) -> Option<Fault> {
    let fault =
        probes[0].fault().filter(|&it| !matches!(it, Fault::WrongAnswer | Fault::ExtraOutput));
    fault.filter(|_| probes.iter().all(|probe| probe.fault() == fault))
}

pub(super) fn text(verdict: &Verdict, plan: &Plan, style: Style) -> String {
    let say = |message| paragraphs(message, style);
    let sections = match verdict {
        Verdict::Pass(puzzle, it) => {
            let own = (!plan.cases.is_empty()).then(|| own_cases(it.own, plan.cases.len()));
            let tried =
                own.into_iter().chain([built_in_cases(it.edge, it.random, plan.seed.to_string())]);
            vec![say(passed(name(puzzle), Arg::list(tried, ", "))) + &say(no_proof())]
        }
        Verdict::Fail(failure) => failure_sections(failure, plan, style),
        Verdict::CompileError(output) => vec![say(compile_error()), stream(output)],
        Verdict::UnknownPuzzle(probes) => {
            let line = |it: &Observation| {
                probe(name(it.trial.puzzle), what_happened(it, plan)).text(style)
            };
            let lines: Vec<String> = probes.iter().map(line).collect();
            let mut sections = vec![say(unknown_puzzle()), indented(&lines.join("\n"))];
            sections.extend(stream_sections(its_stderr(), &probes[0].run.stderr, style));
            sections.push(say(name_the_puzzle()));
            sections
        }
    };
    sections.join("\n")
}

fn failure_sections(failure: &Failure, plan: &Plan, style: Style) -> Vec<String> {
    let say = |message| paragraphs(message, style);
    let Observation { trial, run } = &failure.counterexample;
    let headline = failed(name(trial.puzzle), what_happened(&failure.counterexample, plan));
    let mut sections = vec![headline.text(style) + "\n", indented(&trial.input)];
    if run.stdout.split_whitespace().nth(1).is_some() {
        sections.extend(stream_sections(its_stdout(), &run.stdout, style));
    }
    if failure.fault != Fault::WrongAnswer || run.stdout.trim().is_empty() {
        sections.extend(stream_sections(its_stderr(), &run.stderr, style));
    }
    for mistake in &failure.mistakes {
        sections.push(
            say(matches_mistake(failure.evidence, mistake.id)) + &say((mistake.explanation)()),
        );
        sections.push(departure(trial.puzzle, mistake, &trial.numbers, style));
    }
    if failure.fault == Fault::ExtraOutput {
        sections.push(say(remove_debug_output()));
    } else if failure.fault == Fault::WrongAnswer && failure.mistakes.is_empty() {
        sections.extend([say(no_known_mistake()), right_trace(&trial.input, style)]);
    }
    sections
}

fn what_happened(observation: &Observation, plan: &Plan) -> Message {
    let Observation { trial, run } = observation;
    let expected = trial.expected;
    match (observation.fault(), run.ending) {
        (Some(Fault::Crash), Ending::Exited(status)) => crashed(status.to_string(), expected),
        (Some(Fault::Timeout), _) => timed_out(plan.timeout.as_secs_f64().to_string(), expected),
        (Some(Fault::OutputLimit), _) => flooded((MOST_OUTPUT >> 20) as i64, expected),
        (Some(Fault::ExtraOutput), _) => extra_output(expected),
        _ if run.stdout.trim().is_empty() => no_output(expected),
        _ => wrong_answer(
            expected,
            Arg::excerpt(&run.stdout.split_whitespace().collect::<Vec<_>>().join(" ")),
        ),
    }
}

fn right_trace(input: &str, style: Style) -> String {
    let document = Document::read(input.into(), &Options::default());
    let Some(trace) = document.cases[0].game().map(|game| game.trace()) else {
        return String::new();
    };
    let heading = Heading::of(&document, 1, &trace);
    let trace = trace_text::whole(&heading, &trace, false, style);
    let mut lines: Vec<String> = trace.lines().skip(1).map(String::from).collect();
    if lines.len() > MOST_TRACE_LINES {
        lines.splice(MOST_TRACE_LINES.., [rest_of_trace().text(style)]);
    }
    indented(&lines.join("\n"))
}

fn stream_sections(caption: Message, text: &str, style: Style) -> Vec<String> {
    if text.trim().is_empty() { Vec::new() } else { vec![paragraphs(caption, style), stream(text)] }
}

/// The start and the end of what a program wrote, with nothing that could upset a terminal.
fn stream(text: &str) -> String {
    let tame = |line: &str| crop(&printable(&line.replace('\t', "    ")), 200);
    let mut lines: Vec<String> = text.trim_end().lines().map(tame).collect();
    if lines.len() > MOST_STREAM_LINES {
        lines.splice(MOST_STREAM_LINES / 2..lines.len() - MOST_STREAM_LINES / 2, ["...".into()]);
    }
    indented(&lines.join("\n"))
}

fn name(puzzle: &Puzzle) -> String {
    format!("{} ({})", puzzle.name, puzzle.number)
}

messages! {
    passed(puzzle, tried) => "{puzzle}: pass. It got {tried} right.", "{puzzle}: 통과. {tried:을/를} 모두 맞혔습니다.";
    own_cases(run, given) => "your {run} of {given:case/cases} for this puzzle", "주어진 케이스 {given}개 중 이 문제의 {run}개";
    built_in_cases(edge, random, seed) =>
        "{edge} edge cases and {random:random case/random cases} (seed {seed})",
        "경계 케이스 {edge}개, 무작위 케이스(시드 {seed}) {random}개";
    no_proof() =>
        "That is no proof: a bug may hide in an input that was not tried, and the judge's limits on time and memory were not checked.",
        "맞는 풀이라는 증명은 아닙니다. 시도하지 않은 입력에서 틀릴 수 있고, 시간과 메모리 제한은 확인하지 않았습니다.";
    failed(puzzle, what) => "{puzzle}: {what}, on", "{puzzle}: {what}. 입력:";
    probe(puzzle, what) => "{puzzle}: {what}", "{puzzle} 입력: {what}";
    wrong_answer(expected, actual) => "wrong answer. Expected {expected}, got {actual}", "틀렸습니다. 정답은 {expected}, 출력은 {actual}";
    no_output(expected) => "wrong answer. Expected {expected}, got no output", "틀렸습니다. 정답은 {expected}인데 출력이 없습니다";
    extra_output(expected) =>
        "wrong answer. The right answer, {expected}, is there, but other output surrounds it",
        "틀렸습니다. 정답 {expected:이/가} 있지만 다른 출력이 섞여 있습니다";
    crashed(status, expected) => "crash ({status}). Expected {expected}", "런타임 에러({status}). 정답은 {expected}";
    timed_out(seconds, expected) => "timeout after {seconds} s. Expected {expected}", "시간 초과({seconds}초). 정답은 {expected}";
    flooded(size, expected) => "output limit of {size} MiB passed. Expected {expected}", "출력 초과({size} MiB). 정답은 {expected}";
    its_stdout() => "It printed:", "표준 출력:";
    its_stderr() => "Its standard error:", "표준 오류:";
    remove_debug_output() =>
        "Print the answer alone: remove the debug output, or send it to standard error.",
        "답만 출력해야 합니다. 디버그 출력을 지우거나 표준 오류로 보내세요.";
    matches_mistake(outputs, id) => "All {outputs} outputs match this mistake: {id}.", "출력 {outputs}개가 모두 이 실수와 일치합니다: {id}.";
    no_known_mistake() =>
        "No known mistake fits all of its outputs. By the rules, this game goes as follows:",
        "모든 출력과 일치하는 알려진 실수가 없습니다. 규칙대로라면 이렇게 진행됩니다:";
    rest_of_trace() =>
        "… for the rest, add --save FILE and run sharkls trace on that file",
        "… 나머지는 --save FILE로 저장한 뒤 sharkls trace로 보세요";
    compile_error() => "The solution does not compile:", "컴파일 에러:";
    unknown_puzzle() =>
        "Cannot tell which puzzle this program solves. On a small input of each:",
        "어느 문제의 풀이인지 알 수 없습니다. 문제마다 작은 입력을 넣은 결과:";
    name_the_puzzle() =>
        "It must read standard input and print the answer. If it does, name its puzzle with --puzzle.",
        "표준 입력을 읽고 답을 출력해야 합니다. 그렇게 하고 있다면 --puzzle로 문제를 지정하세요.";
}
