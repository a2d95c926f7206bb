//! Boards, traces and diagnostics as text, Markdown, JSON and HTML.

pub(crate) mod board;
pub(crate) mod diagnostics;
pub(crate) mod explain;
mod heading;
pub(crate) mod html;
pub(crate) mod markdown;
pub(crate) mod prose;
pub(crate) mod trace_excerpt;
pub(crate) mod trace_grids;
pub(crate) mod trace_json;
pub(crate) mod trace_text;
pub(crate) mod trace_tree;

pub(crate) use heading::{Heading, answer_line};
