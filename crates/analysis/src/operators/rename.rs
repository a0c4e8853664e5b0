//! A variable gets a name of its own from where it is given another meaning.

use popmove_syntax::{Edits, Node};

use super::{Changes, Survey, distinct};

pub fn propose(survey: &Survey, out: &mut Changes) {
    let source = survey.source;
    let fresh = |name: &str| {
        (2..)
            .map(|it| format!("{name}{it}"))
            .find(|it| !source.has(it))
            .unwrap_or_default()
    };
    let mut rename = |extra, names: &[&str], mentions: &[Node]| {
        let mentions = mentions
            .iter()
            .filter(|it| names.contains(&it.text()) && it.role() != "attribute");
        let new: Vec<String> = names.iter().map(|name| fresh(name)).collect();
        let edits = Edits::from_iter(mentions.map(|&it| (it, fresh(it.text()))));
        out.add(extra, edits).tell(names.join(", "), new.join(", "));
    };
    // Where blocks have variables of their own, a declaration does the same.
    let nodes = survey
        .nodes
        .iter()
        .filter(|_| !source.dialect().has_declarations);
    // L or R: where it is read, and where it is compared beside the other.
    if let Some((low, high)) = survey.roles.low.zip(survey.roles.high) {
        let band = [low.text(), high.text()];
        let is_of_the_band =
            |it: Node| it.as_logic().is_some() || it.is_comparison() || it.bound_names().len() == 3;
        let ends = nodes
            .clone()
            .filter(|it| is_of_the_band(**it) && band.iter().all(|end| it.mentions(end)));
        let ends = ends
            .flat_map(|it| it.names())
            .filter(|it| it.parent().is_some_and(is_of_the_band));
        let ends = distinct(ends);
        band.chunks(1).for_each(|name| rename(0, name, &ends));
    }
    for &node in nodes.filter(|it| it.loops().chain(it.as_loop()).next().is_some()) {
        let assigned = node
            .as_assignment()
            .filter(|it| it.operator == "=")
            .and_then(|it| Some((it.target, it.value?)));
        let Some((target, value)) = assigned.or(node.as_loop().and_then(|it| it.each)) else {
            continue;
        };
        let start = node.span().start;
        let is_taken = |name: &&str| source.find_in(name, 0..start).next().is_some();
        let names = target.bound_names().into_iter().map(Node::text);
        let taken = Vec::from_iter(names.filter(is_taken));
        let outward = node.outward().take_while(|it| it.as_function().is_none());
        for statement in outward.filter(|it| it.is_statement()).take(3) {
            let rest = statement.onward();
            // What a loop goes over is worked out before its variable is set.
            let before = statement
                .as_loop()
                .and_then(|it| it.each)
                .map(|it| it.1)
                .or(Some(value).filter(|_| Some(statement) == node.parent()));
            for run in [&rest[..1], &rest] {
                let mentions = run.iter().flat_map(|it| it.names());
                let mentions: Vec<Node> = mentions
                    .filter(|&name| !before.is_some_and(|it| it.contains(name)))
                    .collect();
                // A row and a column get new names together, though one may be enough.
                rename(3, &taken, &mentions);
                taken.chunks(1).for_each(|name| rename(5, name, &mentions));
            }
        }
    }
}

#[test]
fn before_and_after() {
    use crate::testing::*;
    super::assert_proposes(
        propose,
        &PYTHON,
        "for x in a:\n\twhile q:\n\t\tx = q.pop()\n\tf(x)",
        "x2 = q.pop()\n\tf(x2)",
    );
    let text = "for x, y in a:\n\tx, y = q.pop()\n\tf(x, y)";
    let source = popmove_syntax::Source::new(text.into(), &PYTHON);
    let all = super::candidates(&source, &Default::default());
    let first = all.iter().find(|it| it.operator == "rename");
    assert_eq!(first.unwrap().new, "x2, y2");
}
