//! The requests that sharkls adds to the protocol. docs/protocol.md describes them.

use serde::Deserialize;
use serde_json::{Value, json};
use tower_lsp::LspServiceBuilder;
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::{Position, TextDocumentIdentifier};

use super::server::Server;
use super::state::View;
use crate::document::Case;
use crate::ide::stepper;
use crate::model::{Trace, messages};
use crate::render::board::{StyledLine, plain};
use crate::render::{Heading, html};

const USUAL_WIDTH: usize = 80;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct CaseParams {
    text_document: TextDocumentIdentifier,
    case: Option<usize>,
    position: Option<Position>,
    step: Option<i64>,
    width: Option<usize>,
}

pub(super) fn register(builder: LspServiceBuilder<Server>) -> LspServiceBuilder<Server> {
    let builder = builder
        .custom_method("sharkls/judgeInput", Server::judge_input)
        .custom_method("sharkls/tracePage", Server::trace_page)
        .custom_method("sharkls/traceStep", Server::trace_step);
    #[cfg(debug_assertions)]
    let builder = builder.custom_method("sharkls/panic", Server::panic);
    builder
}

impl Server {
    async fn judge_input(&self, params: CaseParams) -> Result<Option<Value>> {
        self.with_case(&params, |view, _, case| {
            Some(json!({ "text": view.document.judge_input(case)? }))
        })
    }

    async fn trace_page(&self, params: CaseParams) -> Result<Option<Value>> {
        self.with_trace(
            &params,
            |view, heading, trace| json!({ "html": html::page(heading, trace, view.style) }),
        )
    }

    async fn trace_step(&self, params: CaseParams) -> Result<Option<Value>> {
        self.with_trace(&params, |view, heading, trace| {
            let step = params.step.unwrap_or(0).clamp(0, trace.last_step() as i64) as usize;
            let lines = stepper::screen(
                heading,
                trace,
                step,
                params.width.unwrap_or(USUAL_WIDTH),
                view.style,
            );
            let events = (0..trace.steps.len()).filter(|&index| trace.steps[index].is_event);
            json!({
                "step": step,
                "stepCount": trace.steps.len(),
                "events": events.collect::<Vec<_>>(),
                "lines": lines.iter().map(plain).collect::<Vec<_>>(),
                "highlights": highlights(&lines),
            })
        })
    }

    /// Lets the tests see that the server outlives a handler's panic. Only debug builds have it.
    #[cfg(debug_assertions)]
    async fn panic(&self, params: CaseParams) -> Result<Option<Value>> {
        self.with_view(&params.text_document.uri, |_| panic!("a test asked for this panic"))
    }

    fn with_trace(
        &self,
        params: &CaseParams,
        answer: impl FnOnce(View, &Heading, &Trace) -> Value,
    ) -> Result<Option<Value>> {
        self.with_case(params, |view, number, case| {
            let heading = Heading::of(view.document, number, case)?;
            let mut reply = answer(view, &heading, &case.game()?.trace());
            reply["title"] = heading.name(view.style).into();
            Some(reply)
        })
    }

    /// `answer` gives `None` for a broken case.
    fn with_case(
        &self,
        params: &CaseParams,
        answer: impl FnOnce(View, usize, &Case) -> Option<Value>,
    ) -> Result<Option<Value>> {
        self.with_view(&params.text_document.uri, |view| {
            let near = params.position.map(|at| view.document.case_near(view.positions.offset(at)));
            let number = params.case.or(near).unwrap_or(1);
            let Some(case) = view.document.cases.get(number.wrapping_sub(1)) else {
                let problem =
                    if view.document.cases.is_empty() { no_case() } else { no_such_case(number) };
                return Some(json!({ "case": null, "problem": problem.text(view.style) }));
            };
            let answer = answer(view, number, case);
            let problem = answer.is_none().then(|| broken_case(number).text(view.style));
            let mut reply = answer.unwrap_or_default();
            (reply["case"], reply["problem"]) = (number.into(), problem.into());
            Some(reply)
        })
    }
}

fn highlights(lines: &[StyledLine]) -> Vec<Value> {
    let mut highlights = Vec::new();
    for (line, segments) in lines.iter().enumerate() {
        let mut end = 0;
        for segment in segments {
            let start = end;
            end += segment.text.len();
            highlights.extend(segment.role.map(|role| {
                json!({ "line": line, "start": start, "end": end, "role": role, "owner": segment.owner })
            }));
        }
    }
    highlights
}

messages! {
    no_case() => "This file has no case.", "이 파일에는 케이스가 없습니다.";
    no_such_case(number) => "This file has no case {number}.", "이 파일에는 {number}번 케이스가 없습니다.";
    broken_case(number) =>
        "Case {number} has an error; mend it first.",
        "{number}번 케이스에 오류가 있습니다. 먼저 고쳐 주세요.";
}
