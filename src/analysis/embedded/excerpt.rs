//! A text that is put together from parts of a source file, and knows where each came from.

use crate::base::text::Span;

#[derive(Default)]
pub(crate) struct Excerpt {
    pub text: String,
    /// In order, and together they are the whole text.
    parts: Vec<ExcerptPart>,
    /// Offsets in this text that no case crosses. In order.
    pub boundaries: Vec<usize>,
}

/// Leads from an excerpt, or a stretch of one, back to the source file.
#[derive(Clone, Copy)]
pub(crate) struct SourceMap<'a> {
    parts: &'a [ExcerptPart],
}

#[derive(Clone, Copy)]
struct ExcerptPart {
    own: Span,
    source: Span,
    /// Whether both spans have the same bytes. An escape such as `\n` has not, and maps as a whole.
    is_copy: bool,
}

impl Excerpt {
    pub(super) fn whole(source: &str) -> Excerpt {
        let mut excerpt = Excerpt::default();
        excerpt.push(source, Span::new(0, source.len()), true);
        excerpt
    }

    /// Adds part of another excerpt of the same source file.
    pub(super) fn copy(&mut self, from: &Excerpt, span: Span) {
        let first = from.parts.partition_point(|part| part.own.end() <= span.start());
        for part in from.parts[first..].iter().take_while(|part| part.own.start() < span.end()) {
            let shared =
                Span::new(part.own.start().max(span.start()), part.own.end().min(span.end()));
            let source = Span::new(part.start_of(shared.start()), part.end_of(shared.end()));
            self.push(shared.of(&from.text), source, part.is_copy);
        }
    }

    /// Adds a text that stands for part of another excerpt.
    pub(super) fn substitute(&mut self, text: &str, from: &Excerpt, span: Span) {
        self.push(text, from.source_span(span), false);
    }

    /// Adds a line break that stands at an offset of another excerpt, unless one was just added.
    pub(super) fn end_line(&mut self, from: &Excerpt, offset: usize) {
        if !self.text.is_empty() && !self.text.ends_with(['\n', '\r']) {
            self.substitute("\n", from, Span::at(offset));
        }
    }

    /// The part of the source file that a part of this text came from.
    pub fn source_span(&self, span: Span) -> Span {
        SourceMap { parts: &self.parts }.source_span(span)
    }

    /// For many spans within this one. It has fewer parts to look through.
    pub fn source_map(&self, within: Span) -> SourceMap<'_> {
        let first = self.parts.partition_point(|part| part.own.end() < within.start());
        let end = self.parts.partition_point(|part| part.own.start() <= within.end());
        SourceMap { parts: &self.parts[first..end] }
    }

    /// Whether a part of this text is in one piece in the source file, with no code in between.
    pub fn is_in_one_piece(&self, span: Span) -> bool {
        let first = self.parts.partition_point(|part| part.own.end() <= span.start());
        let end = self.parts.partition_point(|part| part.own.start() < span.end());
        let parts = self.parts.get(first..end).unwrap_or_default();
        parts.windows(2).all(|pair| pair[0].source.end() == pair[1].source.start())
    }

    fn push(&mut self, text: &str, source: Span, is_copy: bool) {
        if text.is_empty() {
            return;
        }
        let own = Span::new(self.text.len(), self.text.len() + text.len());
        self.text.push_str(text);
        match self.parts.last_mut() {
            Some(last) if is_copy && last.is_copy && last.source.end() == source.start() => {
                last.own = last.own.join(own);
                last.source = last.source.join(source);
            }
            _ => self.parts.push(ExcerptPart { own, source, is_copy }),
        }
    }
}

impl SourceMap<'_> {
    pub fn source_span(self, span: Span) -> Span {
        if self.parts.is_empty() {
            return Span::default();
        }
        let part_at = |offset: usize| {
            let after = self.parts.partition_point(|part| part.own.start() <= offset);
            self.parts[after - 1]
        };
        let start = part_at(span.start()).start_of(span.start());
        if span.is_empty() {
            Span::at(start)
        } else {
            Span::at(start).join(Span::at(part_at(span.end() - 1).end_of(span.end())))
        }
    }
}

impl ExcerptPart {
    fn start_of(self, offset: usize) -> usize {
        if self.is_copy {
            self.source.start() + (offset - self.own.start())
        } else if offset == self.own.end() {
            self.source.end()
        } else {
            self.source.start()
        }
    }

    fn end_of(self, offset: usize) -> usize {
        if self.is_copy { self.start_of(offset) } else { self.source.end() }
    }
}
