//! The viewer: one page that replays a trace.

use super::Heading;
use crate::model::{Style, Trace};

pub(crate) fn page(heading: &Heading, trace: &Trace, style: Style) -> String {
    let text = super::trace_text::whole(heading, trace, false, style);
    format!(
        "<!doctype html><meta charset=utf-8><pre>{}</pre>\n",
        text.replace('&', "&amp;").replace('<', "&lt;")
    )
}
