//! Puts probes into a copy of a source, so that its run can be recorded.
//!
//! Every language has the same four. `step` logs that a place was reached. `value` logs an
//! expression and hands it on, and `test` does so for a clause, so the order of evaluation and every
//! short circuit stay. `look` logs a whole table. All else is worked out from the tree: the indices
//! of an element, say, are the last values of the sites that are its operands.

mod counting;
mod expressions;
mod site;
mod snapshots;
mod statements;
mod timing;
mod variables;
mod writer;

use popmove_syntax::{Edits, Node, Source};

pub use counting::counting;
pub use site::{Action, Moment, Operand, Site, Variable};
pub use timing::{MOST_TIMED, own_parts, tests_membership, timing};
pub use writer::Spelling;
use writer::Writer;

/// What is never run as it stands, or must stay as it is.
const OPAQUE: &str = "annotation array_declarator case_pattern decorator delete_statement \
    enumerator_list formal_parameters parameter_list parameters preproc_def \
    preproc_function_def sizeof_expression static_assert_declaration string switch_label \
    template_argument_list template_string decltype ERROR";

/// The sites of a source, and the edits that put a probe at each. `adapted` are the copy's other edits.
/// The expressions on the `spared` lines get none.
pub fn recording<'a>(
    source: &'a Source,
    spelling: Spelling,
    adapted: &Edits,
    spared: &[usize],
) -> (Vec<Site<'a>>, Edits) {
    let mut writer = Writer::new(source, spelling, adapted);
    let mut snapshots = snapshots::Snapshots::of(source);
    let mut expressions = expressions::Expressions::default();
    // Of two edits round one node the earlier is the outer, so statements come before expressions.
    for node in running(source) {
        statements::probe(&mut writer, node, &mut snapshots);
        if !spared.contains(&node.line()) {
            expressions::probe(&mut writer, node, &mut expressions);
        }
    }
    (writer.sites, writer.edits)
}

/// The nodes that are worked out while the program runs.
fn running(source: &Source) -> impl Iterator<Item = Node<'_>> {
    let mut opaque_until = 0;
    source.nodes().filter(move |&node| {
        let is_local = || node.function().is_some();
        let fixes = |it: &Node| it.text() == "constexpr" || (it.text() == "static" && is_local());
        let is_fixed =
            node.is("declaration function_definition") && node.children().iter().any(fixes);
        let is_label = node.role() == "value" && node.is_in("case_statement");
        if node.is(OPAQUE)
            || node.role().ends_with("type")
            || is_fixed
            || is_label
            || is_constant(node)
        {
            opaque_until = node.span().end.max(opaque_until);
        }
        node.span().start >= opaque_until
            && (source.dialect().is_script || node.as_function().is_some() || is_local())
    })
}

/// Whether it is the value of a constant that is made of others, and so may be the size of an array.
fn is_constant(value: Node) -> bool {
    let is_fixed = |declarator: Node| {
        let declaration = declarator.parent().filter(|it| it.field("type").is_some());
        declaration.is_some_and(|it| it.mentions("const") || it.mentions("final"))
    };
    let is_given = |name: Node| match name.binding() {
        Some(binding) => binding.name.parent().is_some_and(is_fixed),
        None => name.source().has_macro(name.text()),
    };
    value.role() == "value" && value.parent().is_some_and(is_fixed) && value.names().all(is_given)
}
