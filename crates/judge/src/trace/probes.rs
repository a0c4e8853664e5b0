//! Puts a probe at every site of a copy.

use popmove_syntax::shapes::Assignment;
use popmove_syntax::{Edits, Node, Source};

use super::sites::{self, Moment, Role, Site};
use crate::day_loop;
use crate::languages::{Language, Tracing};
use crate::probing::{self, Division};

const EXITS: &[&str] = &["exit", "quit", "_exit"];

pub struct Probes<'a> {
    pub sites: Vec<Site<'a>>,
    pub edits: Edits,
    tracing: Tracing,
    arrays: Vec<&'a str>,
}

impl<'a> Probes<'a> {
    /// With `marks_lines`, the copy also keeps note of its line, for a crash that would not say.
    pub fn of(
        source: &'a Source,
        language: &Language,
        tracing: Tracing,
        marks_lines: bool,
    ) -> Self {
        let mut probes = Self {
            sites: Vec::new(),
            edits: Edits::default(),
            tracing,
            arrays: sites::array_names(source),
        };
        let prints = language.prints(source);
        let recursions: Vec<_> = source
            .nodes()
            .filter_map(Node::as_function)
            .filter(|it| day_loop::recurses_by_day(*it))
            .collect();
        let days: Vec<Node> = source
            .nodes()
            .filter(|node| day_loop::may_be_days(*node))
            .chain(recursions.iter().map(|it| it.node))
            .collect();

        // Of two edits round one node the earlier is the outer, so statements come before expressions.
        for node in source.nodes().filter(|node| !node.is_constant()) {
            if let Some(it) = node.as_loop() {
                probes.at_loop(node, it.body, days.contains(&node));
            } else if let Some(function) = recursions.iter().find(|it| it.node == node) {
                let tick = probes.call("tick", node, Role::Loop);
                let head =
                    probes.mark(function.body, Role::Mark(Moment::Head, node), function.body);
                probing::inside(
                    &mut probes.edits,
                    function.body,
                    &format!("{tick}); {head}"),
                );
            }
            if prints.contains(&node) {
                let mark = probes.mark(node, Role::Print, node);
                probes.around(node, &mark, "");
            }
            for &owner in days.iter().filter(|owner| leaves(node, **owner)) {
                let mark = probes.mark(node, Role::Mark(Moment::Leaving, owner), node);
                probes.around(node, &mark, "");
            }
            if marks_lines {
                probes.note_line(node);
            }
            if let Some(write) = node
                .as_assignment()
                .filter(|it| !it.is_declaration && sites::stands_alone(node))
            {
                probes.at_write(write);
            }
            probes.at_division(node);
        }
        probes
    }

    fn add(&mut self, node: Node<'a>, role: Role<'a>) -> usize {
        let known = self
            .sites
            .iter()
            .position(|site| role == Role::Variable && site.role == role && site.node == node);
        known.unwrap_or_else(|| {
            self.sites.push(Site { node, role });
            self.sites.len() - 1
        })
    }

    /// The beginning of a call of `probe` for a new site.
    fn call(&mut self, probe: &str, node: Node<'a>, role: Role<'a>) -> String {
        let site = self.add(node, role);
        format!("{}{probe}({site}", self.tracing.prefix)
    }

    /// The statements that log the variables that are visible at `scope`.
    fn mark(&mut self, node: Node<'a>, role: Role<'a>, scope: Node<'a>) -> String {
        let mut calls = vec![self.call("mark", node, role) + ")"];
        for variable in sites::arrays_at(scope, &self.arrays) {
            let site = self.add(variable.name, Role::Variable);
            calls.extend((self.tracing.show)(variable, scope, site));
        }
        calls.join("; ")
    }

    fn at_loop(&mut self, node: Node<'a>, body: Node<'a>, may_be_days: bool) {
        let mut head = self.call("tick", node, Role::Loop) + ")";
        if may_be_days {
            let mut mark = |moment| self.mark(node, Role::Mark(moment, node), node);
            let before = mark(Moment::Before);
            head = format!("{head}; {}", mark(Moment::Head));
            let after = if sites::can_end(node) {
                mark(Moment::Leaving)
            } else {
                String::new()
            };
            // A label must stay on its loop.
            self.around(
                node.parent()
                    .filter(|parent| parent.kind() == "labeled_statement")
                    .unwrap_or(node),
                &before,
                &after,
            );
        }
        probing::inside(&mut self.edits, body, &head);
    }

    fn around(&mut self, statement: Node, before: &str, after: &str) {
        probing::around(&mut self.edits, statement, before, after);
    }

    fn at_write(&mut self, write: Assignment<'a>) {
        let targets = if write.target.is(&["pattern_list", "tuple_pattern"]) {
            write.target.children()
        } else {
            vec![write.target]
        };
        for target in targets {
            let place = target.as_place();
            let role = match () {
                () if sites::is_count(write) && target == write.target => Role::Count,
                () if sites::is_constant_write(write) => continue,
                () if !place.indices.is_empty() || target.as_member().is_some() => Role::Write,
                () => continue,
            };
            let is_readable = probing::is_pure(target)
                && !place.indices.iter().any(|index| index.kind() == "slice");
            let known = place
                .indices
                .iter()
                .map(|index| format!("({})", index.text()))
                .filter(|_| is_readable);
            let indices = known
                .chain(std::iter::repeat_n("-1".into(), 3))
                .take(3)
                .collect::<Vec<_>>()
                .join(", ");
            let call = self.call("write", write.node, role) + ", (";
            if !self.tracing.is_indented {
                self.edits
                    .wrap(write.node.span(), call, format!("), {indices})"));
            } else if is_readable {
                let statement = write
                    .node
                    .ancestors()
                    .find(|outer| outer.kind() != "assignment")
                    .unwrap_or(write.node);
                self.edits.wrap(
                    statement.span(),
                    "",
                    format!("; {call}{}), {indices})", target.text()),
                );
            }
        }
    }

    fn at_division(&mut self, node: Node<'a>) {
        if let Some(division) = Division::at(node) {
            let calls =
                [Role::Dividend, Role::Divisor].map(|role| self.call("operand", node, role) + ", ");
            division.pass_through(&mut self.edits, calls);
        }
    }

    fn note_line(&mut self, node: Node) {
        let note = format!("popmove_line = {}", node.line());
        let is_head = |outer: Node| {
            outer.is(&[
                "if_statement",
                "while_statement",
                "for_statement",
                "do_statement",
            ]) && outer
                .field(&["condition"])
                .is_some_and(|it| it.bare() == node)
        };
        if node.is(&["expression_statement", "return_statement"])
            && node
                .parent()
                .is_some_and(|it| it.kind() != "init_statement")
            && node.function().is_some()
        {
            self.around(node, &note, "");
        } else if node.is(&["declaration", "for_range_loop"]) && node.is_in_block() {
            self.edits.wrap(node.span(), note + "; ", "");
        } else if node.kind() != "declaration" && node.ancestors().take(3).any(is_head) {
            self.edits.wrap(node.span(), format!("({note}, "), ")");
        }
    }
}

/// Whether `statement` ends the loop or the recursion `owner`.
fn leaves(statement: Node, owner: Node) -> bool {
    let is_own = || {
        owner.contains(statement)
            && statement.function().map(|it| it.node)
                == owner.as_function().or(owner.function()).map(|it| it.node)
    };
    let calls = |names: &[&str]| {
        statement
            .descendants()
            .filter_map(Node::as_call)
            .any(|call| names.contains(&call.name))
    };
    match statement.kind() {
        "break_statement" => sites::broken_by(statement) == Some(owner),
        "return_statement" => {
            is_own()
                && !owner
                    .as_function()
                    .and_then(|it| it.name)
                    .is_some_and(|name| calls(&[name.text()]))
        }
        "expression_statement" => is_own() && calls(EXITS),
        _ => false,
    }
}
