//! Takes statements out and puts them in, with the lines and the indentation that a person would.

use super::Splice;
use crate::{Grammar, Node};

/// A place where a statement can go.
#[derive(Clone, Copy)]
pub struct Gap<'a> {
    pub anchor: Node<'a>,
    /// Only the last statement of a block has a gap after it.
    pub is_after: bool,
    /// The statement before the gap, in the same block.
    pub previous: Option<Node<'a>>,
}

impl<'a> Gap<'a> {
    pub fn offset(self) -> usize {
        if self.is_after {
            self.anchor.span().end
        } else {
            self.anchor.span().start
        }
    }

    /// The statements of its block that it touches.
    pub fn neighbours(self) -> impl Iterator<Item = Node<'a>> {
        self.previous
            .into_iter()
            .chain((!self.is_after).then_some(self.anchor))
    }

    /// `None` if `code` has several lines and must share one.
    pub fn insert(self, code: &str) -> Option<Splice> {
        let (anchor, indent) = (self.anchor, indentation(self.anchor));
        if !anchor.is_in_block() {
            let [first, second] = if self.is_after {
                [&code_of(&[anchor]), code]
            } else {
                [code, &code_of(&[anchor])]
            };
            return Some(in_braces(anchor, &format!("{first}\n{second}")));
        }
        let text = anchor.source().text();
        let lines = indented(code, indent);
        let (at, text) = match (starts_its_line(anchor), self.is_after, end_of_line(anchor)) {
            (true, false, _) => (anchor.span().start - indent.len(), lines + "\n"),
            (true, true, Some(end)) if text[..end].ends_with('\n') => (end, lines + "\n"),
            (true, true, Some(end)) => (end, format!("\n{lines}")),
            _ if code.contains('\n') => return None,
            _ => {
                let between = if code.ends_with([';', '}']) {
                    " "
                } else {
                    "; "
                };
                (
                    self.offset(),
                    if self.is_after {
                        format!("{between}{code}")
                    } else {
                        format!("{code}{between}")
                    },
                )
            }
        };
        Some(Splice { span: at..at, text })
    }
}

/// What stands before it on its line.
fn lead(node: Node<'_>) -> &str {
    node.source().text()[..node.span().start]
        .rsplit('\n')
        .next()
        .unwrap_or_default()
}

pub fn starts_its_line(node: Node) -> bool {
    lead(node).trim().is_empty()
}

/// That of the line on which it starts.
pub fn indentation(node: Node<'_>) -> &str {
    let lead = lead(node);
    &lead[..lead.len() - lead.trim_start().len()]
}

/// Where the next line starts, if nothing but a comment follows the node on its own.
fn end_of_line(node: Node) -> Option<usize> {
    let end = node.span().end;
    let rest = node.source().text()[end..]
        .split_inclusive('\n')
        .next()
        .unwrap_or_default();
    let trimmed = rest.trim();
    (trimmed.is_empty() || trimmed.starts_with('#') || trimmed.starts_with("//"))
        .then_some(end + rest.len())
}

/// The whole lines of a `run` of statements, if it shares them with no other code.
fn own_lines(run: &[Node]) -> Option<crate::Span> {
    let first = Some(run[0]).filter(|first| starts_its_line(*first))?;
    Some(first.span().start - indentation(first).len()..end_of_line(run[run.len() - 1])?)
}

/// A `run` of statements without its indentation.
pub fn code_of(run: &[Node]) -> String {
    let text = &run[0].source().text()[run[0].span().start..run[run.len() - 1].span().end];
    text.replace(&format!("\n{}", indentation(run[0])), "\n")
}

/// The same with the comment that follows it, for a move to take along.
pub fn commented_code_of(run: &[Node]) -> String {
    let last = run[run.len() - 1];
    let comment = own_lines(run).map_or("", |lines| {
        &last.source().text()[last.span().end..lines.end]
    });
    code_of(run) + comment.trim_end()
}

fn indented(code: &str, indent: &str) -> String {
    let line = |line: &str| {
        if line.is_empty() {
            String::new()
        } else {
            format!("{indent}{line}")
        }
    };
    code.lines().map(line).collect::<Vec<_>>().join("\n")
}

/// `None` if its place would need a statement that does nothing.
pub fn removal(run: &[Node]) -> Option<Splice> {
    let block = run[0].parent().filter(|parent| parent.is_block())?;
    let is_python = block.source().grammar() == Some(Grammar::Python);
    let span = own_lines(run)
        .or((!is_python).then(|| run[0].span().start..run[run.len() - 1].span().end))?;
    (!is_python || block.children().len() > run.len()).then_some(Splice {
        span,
        text: String::new(),
    })
}

/// `code`, which may have several lines, in the place of `statement`.
pub fn replacement(statement: Node, code: &str) -> Splice {
    Splice::of(
        statement,
        indented(code, indentation(statement)).trim_start(),
    )
}

/// A block of `code` in the place of a body without braces.
fn in_braces(body: Node, code: &str) -> Splice {
    let (head, outer) = (
        body.source().text()[..body.span().start].trim_end(),
        body.parent().map_or("", indentation),
    );
    if starts_its_line(body)
        && head.ends_with([')', 'e'])
        && !head
            .rsplit('\n')
            .next()
            .is_some_and(|line| line.contains("//"))
    {
        Splice {
            span: head.len()..body.span().end,
            text: format!(" {{\n{}\n{outer}}}", indented(code, indentation(body))),
        }
    } else if code.contains("//") {
        replacement(body, &format!("{{\n{code}\n}}"))
    } else {
        Splice::of(body, format!("{{ {} }}", code.replace('\n', " ")))
    }
}
