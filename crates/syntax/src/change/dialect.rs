//! How a source spells the few things that a change may have to write.

use super::layout::indentation;
use crate::{Grammar, Node, Source};

pub struct Dialect<'a> {
    pub grammar: Grammar,
    /// One step of indentation.
    pub step: &'a str,
    /// What ends a statement. JavaScript leaves that to taste.
    end: &'static str,
}

impl<'a> Dialect<'a> {
    pub fn of(source: &'a Source, grammar: Grammar) -> Self {
        let statements = || source.nodes().filter(|node| node.is_in_block());
        let step = statements().find_map(|inner| {
            let outer = indentation(inner.ancestors().nth(1)?);
            indentation(inner)
                .strip_prefix(outer)
                .filter(|step| !step.is_empty())
        });
        let has_semicolons = match grammar {
            Grammar::Python => false,
            Grammar::JavaScript => statements().any(|node| node.text().ends_with(';')),
            _ => true,
        };
        Self {
            grammar,
            step: step.unwrap_or("    "),
            end: if has_semicolons { ";" } else { "" },
        }
    }

    pub fn is_python(&self) -> bool {
        self.grammar == Grammar::Python
    }

    /// Whether variables have no declared types, and code may stand outside a function.
    pub fn is_script(&self) -> bool {
        matches!(self.grammar, Grammar::Python | Grammar::JavaScript)
    }

    pub fn truth(&self, value: bool) -> &'static str {
        match self.grammar {
            Grammar::Python => ["False", "True"][usize::from(value)],
            Grammar::C => ["0", "1"][usize::from(value)],
            _ => ["false", "true"][usize::from(value)],
        }
    }

    pub fn and(&self) -> &'static str {
        if self.is_python() { "and" } else { "&&" }
    }

    pub fn or(&self) -> &'static str {
        if self.is_python() { "or" } else { "||" }
    }

    pub fn not(&self, condition: &str) -> String {
        let not = if self.is_python() { "not " } else { "!" };
        if condition.contains(' ') || condition.contains(['<', '>', '=', '&', '|']) {
            format!("{not}({condition})")
        } else {
            format!("{not}{condition}")
        }
    }

    pub fn absolute(&self, value: &str) -> String {
        let owner = if matches!(self.grammar, Grammar::Java | Grammar::JavaScript) {
            "Math."
        } else {
            ""
        };
        format!("{owner}abs({value})")
    }

    pub fn length(&self, list: &str) -> String {
        match self.grammar {
            Grammar::Python => format!("len({list})"),
            Grammar::JavaScript => format!("{list}.length"),
            _ => format!("{list}.size()"),
        }
    }

    pub fn increment(&self, counter: &str) -> String {
        self.statement(&format!(
            "{counter}{}",
            if self.is_python() { " += 1" } else { "++" }
        ))
    }

    pub fn statement(&self, code: &str) -> String {
        format!("{code}{}", self.end)
    }

    /// `statement`, done only if `condition` holds.
    pub fn when(&self, condition: &str, statement: &str) -> String {
        let indented = format!("\n{statement}").replace('\n', &format!("\n{}", self.step));
        match () {
            () if self.is_python() => format!("if {condition}:{indented}"),
            () if statement.contains('\n') => format!("if ({condition}) {{{indented}\n}}"),
            () => format!("if ({condition}) {statement}"),
        }
    }
}

pub fn as_truth(node: Node) -> Option<bool> {
    node.is(&["true", "false"]).then(|| node.kind() == "true")
}
