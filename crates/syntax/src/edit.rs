//! Changes to a source. All are stated against the original, so any sets of them can be combined.

use std::cmp::Reverse;

use crate::{Node, Source, Span};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Edits(Vec<Edit>);

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
struct Edit {
    span: Span,
    before: String,
    /// `None` keeps the original, with the edits inside it.
    instead: Option<String>,
    after: String,
    /// Whether the line ends of what is replaced stay.
    keeps_lines: bool,
}

/// A copy of a source with edits made in it.
pub struct Edited {
    pub text: String,
    /// For each of its lines, the line of the original on which it starts.
    origins: Vec<usize>,
}

impl Edited {
    /// Both count from 1.
    pub fn original_line(&self, line: usize) -> Option<usize> {
        self.origins.get(line.checked_sub(1)?).copied()
    }
}

impl Edits {
    /// Edits inside `span` have nothing left to change, and are passed over. Its line ends stay,
    /// after the new text, so that a compiler's line numbers hold.
    pub fn replace(&mut self, span: Span, text: impl Into<String>) {
        let mut edit = Self::splice(span, text).0.remove(0);
        edit.keeps_lines = true;
        self.0.push(edit);
    }

    /// Other text for `span`, as a person would change it: its line ends go too.
    pub fn splice(span: Span, text: impl Into<String>) -> Self {
        let instead = Some(text.into());
        Self(vec![Edit {
            span,
            instead,
            ..Edit::default()
        }])
    }

    /// Two nodes change places.
    pub fn swap(one: Node, other: Node) -> Self {
        Self::from_iter([(one, other.text()), (other, one.text())])
    }

    /// What is replaced, and by what, in order.
    pub fn splices(&self) -> Vec<(Span, &str)> {
        let all = self.0.iter();
        let all = all.filter_map(|it| Some((it.span.clone(), it.instead.as_deref()?)));
        let mut all: Vec<_> = all.collect();
        all.sort_by_key(|(span, _)| (span.start, span.end));
        all
    }

    /// Of two wrappings of one span, the earlier is the outer.
    pub fn wrap(&mut self, span: Span, before: impl Into<String>, after: impl Into<String>) {
        self.0.push(Edit {
            span,
            before: before.into(),
            after: after.into(),
            ..Edit::default()
        });
    }

    /// The text comes before whatever else starts there.
    pub fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.wrap(at..at, text, "");
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Both sets, with `other` outside these where they have the same span.
    #[must_use]
    pub fn and(&self, other: &Self) -> Self {
        Self([&other.0[..], &self.0].concat())
    }

    /// `None` if two edits overlap without one lying inside the other.
    pub fn apply(&self, source: &Source) -> Option<Edited> {
        self.apply_within(source, 0..source.text().len())
    }

    /// Just that `part` of the source, with the edits that lie inside it.
    pub fn apply_within(&self, source: &Source, part: Span) -> Option<Edited> {
        let is_inside = |edit: &&Edit| part.start <= edit.span.start && edit.span.end <= part.end;
        let mut edits: Vec<&Edit> = self.0.iter().filter(is_inside).collect();
        edits.sort_by_key(|Edit { span, instead, .. }| {
            let is_wrapping = instead.is_none();
            (
                span.start,
                !span.is_empty(),
                Reverse(span.end),
                !is_wrapping,
            )
        });
        let (text, origins, done) = (String::new(), vec![source.line(part.start)], part.start);
        let copy = Edited { text, origins };
        let mut writer = Writer { source, done, copy };
        let mut open: Vec<&Edit> = Vec::new();
        for edit in edits {
            while let Some(outer) = open.pop_if(|outer| outer.span.end <= edit.span.start) {
                writer.close(outer);
            }
            if open.last().is_some_and(|it| it.span.end < edit.span.end) {
                return None;
            }
            if open.last().is_none_or(|outer| outer.instead.is_none()) {
                writer.keep_until(edit.span.start);
                writer.add(&edit.before);
                open.push(edit);
            }
        }
        open.iter().rev().for_each(|edit| writer.close(edit));
        writer.keep_until(part.end);
        Some(writer.copy)
    }
}

/// Each node gives way to its text, as by [`Edits::splice`].
impl<'a, T: Into<String>> FromIterator<(Node<'a>, T)> for Edits {
    fn from_iter<All: IntoIterator<Item = (Node<'a>, T)>>(all: All) -> Self {
        let each = |(node, text): (Node, T)| Self::splice(node.span(), text).0;
        Self(all.into_iter().flat_map(each).collect())
    }
}

struct Writer<'a> {
    source: &'a Source,
    /// How much of the original has been dealt with.
    done: usize,
    copy: Edited,
}

impl Writer<'_> {
    fn add(&mut self, text: &str) {
        let origins = text.matches('\n').map(|_| self.source.line(self.done));
        self.copy.origins.extend(origins);
        self.copy.text += text;
    }

    fn keep_until(&mut self, end: usize) {
        for piece in self.source.text()[self.done..end].split_inclusive('\n') {
            self.done += piece.len();
            self.add(piece);
        }
    }

    fn close(&mut self, edit: &Edit) {
        if let Some(text) = &edit.instead {
            self.add(text);
            let ends = self.source.text()[edit.span.clone()].match_indices('\n');
            for (at, line_end) in ends.filter(|_| edit.keeps_lines) {
                self.done = edit.span.start + at + 1;
                self.add(line_end);
            }
            self.done = edit.span.end;
        }
        self.keep_until(edit.span.end);
        self.add(&edit.after);
    }
}

#[test]
fn edits_nest_and_remember_their_lines() {
    let source = Source::new("ab\ncd\nef".into(), &crate::dialect::PLAIN);
    let (mut inner, mut outer) = (Edits::default(), Edits::default());
    inner.replace(1..4, "X");
    inner.replace(3..4, "lost");
    inner.wrap(6..8, "(", ")");
    outer.wrap(1..4, "[", "]");
    outer.wrap(6..8, "{", "}");
    outer.insert(6, "new\n");
    let copy = inner.and(&outer).apply(&source).unwrap();
    assert_eq!(copy.text, "a[X\n]d\nnew\n{(ef)}");
    let lines = [0, 1, 2, 3, 4, 5].map(|line| copy.original_line(line));
    assert_eq!(lines, [None, Some(1), Some(2), Some(3), Some(3), None]);

    outer.replace(3..7, "across");
    assert!(outer.apply(&source).is_none());
}
