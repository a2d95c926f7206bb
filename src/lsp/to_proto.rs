//! From the features' plain data to the protocol's types.

use serde_json::json;
use tower_lsp::lsp_types as lsp;
use tower_lsp::lsp_types::{CodeActionKind, SemanticTokenType};

use super::state::View;
use crate::document::Options;
use crate::ide::completion::Completion;
use crate::ide::fixes;
use crate::ide::highlighting::{Highlight, highlights};
use crate::ide::hover::Hover;
use crate::ide::inlay_hints::Hint;
use crate::ide::outline::Entry;
use crate::model::{Diagnostic, Edit, Message, Severity, messages};
use crate::puzzles::Role;
use crate::render::markdown;
use crate::text::Span;

/// The most hints, symbols, folds or lenses in one reply. Some editors ask about the whole file,
/// and would freeze on the answer for a huge one.
const MOST_ITEMS: usize = 20_000;
const MOST_TOKENS: usize = 200_000;

pub(super) const FIX_ALL: CodeActionKind = CodeActionKind::new("source.fixAll.sharkls");

/// Standard types, so that every theme colours them.
pub(super) static TOKEN_TYPES: [(Highlight, SemanticTokenType); 7] = [
    (Highlight::Header, SemanticTokenType::MACRO),
    (Highlight::Title, SemanticTokenType::STRING),
    (Highlight::Field(Role::Parameter), SemanticTokenType::PARAMETER),
    (Highlight::Field(Role::Water), SemanticTokenType::COMMENT),
    (Highlight::Field(Role::Fish), SemanticTokenType::NUMBER),
    (Highlight::Field(Role::Shark), SemanticTokenType::KEYWORD),
    (Highlight::Field(Role::Direction), SemanticTokenType::TYPE),
];

pub(super) fn location(view: View, span: Span) -> lsp::Location {
    lsp::Location::new(view.uri.clone(), view.positions.range(span))
}

pub(super) fn diagnostics(view: View) -> Vec<lsp::Diagnostic> {
    view.document.diagnostics.iter().map(|it| diagnostic(view, it)).collect()
}

fn diagnostic(view: View, diagnostic: &Diagnostic) -> lsp::Diagnostic {
    let related =
        diagnostic.related.iter().map(|(span, message)| lsp::DiagnosticRelatedInformation {
            location: location(view, *span),
            message: message.text(view.style),
        });
    let has_related = view.abilities.related_information && !diagnostic.related.is_empty();
    lsp::Diagnostic {
        range: view.positions.range(diagnostic.span),
        severity: Some(match diagnostic.rule.severity {
            Severity::Error => lsp::DiagnosticSeverity::ERROR,
            Severity::Warning => lsp::DiagnosticSeverity::WARNING,
        }),
        code: Some(lsp::NumberOrString::String(diagnostic.rule.code.into())),
        source: Some("sharkls".into()),
        message: diagnostic.message.text(view.style),
        related_information: has_related.then(|| related.collect()),
        ..Default::default()
    }
}

pub(super) fn hover(view: View, hover: Hover) -> lsp::Hover {
    let (kind, value) = match view.abilities.markdown {
        true => (lsp::MarkupKind::Markdown, markdown::markdown(&hover.blocks)),
        false => (lsp::MarkupKind::PlainText, markdown::plain_text(&hover.blocks)),
    };
    let contents = lsp::HoverContents::Markup(lsp::MarkupContent { kind, value });
    lsp::Hover { contents, range: Some(view.positions.range(hover.span)) }
}

pub(super) fn inlay_hints(view: View, hints: impl Iterator<Item = Hint>) -> Vec<lsp::InlayHint> {
    let hint = |hint: Hint| lsp::InlayHint {
        position: view.positions.position(hint.offset),
        label: format!("  {}", hint.label).into(),
        kind: None,
        text_edits: None,
        tooltip: None,
        padding_left: Some(true),
        padding_right: None,
        data: None,
    };
    hints.take(MOST_ITEMS).map(hint).collect()
}

pub(super) fn text_edits(view: View, edits: Vec<Edit>) -> Vec<lsp::TextEdit> {
    edits.into_iter().map(|edit| text_edit(view, edit)).collect()
}

fn text_edit(view: View, edit: Edit) -> lsp::TextEdit {
    lsp::TextEdit::new(view.positions.range(edit.span), edit.text)
}

pub(super) fn code_actions(
    view: View,
    range: Span,
    context: &lsp::CodeActionContext,
) -> lsp::CodeActionResponse {
    let only = context.only.as_deref();
    let is_wanted = |kind: CodeActionKind| {
        let covers = |it: &CodeActionKind| {
            format!("{}.", kind.as_str()).starts_with(&format!("{}.", it.as_str()))
        };
        only.is_none_or(|only| only.iter().any(covers))
    };
    let action = |title: Message, kind, edits| lsp::CodeAction {
        title: title.text(view.style),
        kind: Some(kind),
        edit: Some(lsp::WorkspaceEdit::new([(view.uri.clone(), text_edits(view, edits))].into())),
        ..Default::default()
    };
    // Unasked, the offer of an answer would keep the light bulb lit, on top of the hints.
    let is_asked = context.trigger_kind != Some(lsp::CodeActionTriggerKind::AUTOMATIC);
    let quick_fixes = fixes::quick_fixes(view.document, range, is_asked && !view.settings.strict);
    // Fixing everything reads the file again, so it waits to be asked for or to be of use here.
    let offer_all =
        is_wanted(FIX_ALL) && (only.is_some() || quick_fixes.iter().any(|(fix, _)| fix.safe));
    let quick_fixes = quick_fixes.into_iter().filter(|_| is_wanted(CodeActionKind::QUICKFIX));
    let quick_fixes = quick_fixes.map(|(fix, mended)| lsp::CodeAction {
        diagnostics: mended.map(|it| vec![diagnostic(view, it)]),
        is_preferred: view.abilities.preferred_actions.then_some(fix.safe),
        ..action(fix.title, CodeActionKind::QUICKFIX, fix.edits)
    });
    let options = Options { strict: view.settings.strict, ..Options::default() };
    let fixed = offer_all.then(|| fixes::fix_all(view.document, &options)).flatten();
    let all = fixed.map(|it| {
        action(fixes::fix_all_title(), FIX_ALL, vec![Edit::between(&view.document.text, &it)])
    });
    quick_fixes.chain(all).map(Into::into).collect()
}

pub(super) fn code_lenses(view: View) -> Vec<lsp::CodeLens> {
    let valid = (1_usize..).zip(&view.document.cases).filter(|(_, case)| case.game().is_some());
    let lenses = valid.take(MOST_ITEMS).map(|(number, case)| {
        let arguments = Some(vec![json!(view.uri), json!(number)]);
        let command =
            lsp::Command::new(watch().text(view.style), "sharkls.openViewer".into(), arguments);
        let range = view.positions.range(Span::at(case.span().start()));
        lsp::CodeLens { range, command: Some(command), data: None }
    });
    lenses.collect()
}

pub(super) fn completion(view: View, completion: Completion) -> lsp::CompletionItem {
    lsp::CompletionItem {
        kind: Some(match completion.is_whole_case {
            true => lsp::CompletionItemKind::SNIPPET,
            false => lsp::CompletionItemKind::KEYWORD,
        }),
        filter_text: Some(completion.filter),
        text_edit: Some(text_edit(view, completion.edit).into()),
        ..lsp::CompletionItem::new_simple(completion.label, completion.detail)
    }
}

#[expect(deprecated, reason = "the structs cannot be built without their deprecated field")]
pub(super) fn symbols(
    view: View,
    entries: impl Iterator<Item = Entry>,
) -> lsp::DocumentSymbolResponse {
    let (entries, kind) = (entries.take(MOST_ITEMS), lsp::SymbolKind::ARRAY);
    let nested = |entry: Entry| lsp::DocumentSymbol {
        name: entry.name,
        detail: Some(entry.detail),
        kind,
        tags: None,
        deprecated: None,
        range: view.positions.range(entry.span),
        selection_range: view.positions.range(entry.start),
        children: None,
    };
    let flat = |entry: Entry| lsp::SymbolInformation {
        name: format!("{} ({})", entry.name, entry.detail),
        kind,
        tags: None,
        deprecated: None,
        location: location(view, entry.span),
        container_name: None,
    };
    match view.abilities.nested_symbols {
        true => lsp::DocumentSymbolResponse::Nested(entries.map(nested).collect()),
        false => lsp::DocumentSymbolResponse::Flat(entries.map(flat).collect()),
    }
}

pub(super) fn folds(view: View, spans: impl Iterator<Item = Span>) -> Vec<lsp::FoldingRange> {
    let ranges =
        spans.map(|span| view.positions.range(span)).filter(|it| it.start.line < it.end.line);
    let fold = |it: lsp::Range| lsp::FoldingRange {
        start_line: it.start.line,
        end_line: it.end.line,
        ..Default::default()
    };
    ranges.take(MOST_ITEMS).map(fold).collect()
}

pub(super) fn semantic_tokens(view: View, range: Span) -> lsp::SemanticTokens {
    let mut previous = lsp::Position::default();
    let tokens =
        highlights(view.document, range).take(MOST_TOKENS).filter_map(|(span, highlight)| {
            let token_type = TOKEN_TYPES.iter().position(|(known, _)| *known == highlight)? as u32;
            let lsp::Range { start, end } = view.positions.range(span);
            let lsp::Position { line, character } = std::mem::replace(&mut previous, start);
            Some(lsp::SemanticToken {
                delta_line: start.line - line,
                delta_start: start.character - if start.line == line { character } else { 0 },
                length: end.character - start.character,
                token_type,
                token_modifiers_bitset: 0,
            })
        });
    lsp::SemanticTokens { result_id: None, data: tokens.collect() }
}

messages! {
    watch() => "Watch the game", "이동 과정 보기";
}
