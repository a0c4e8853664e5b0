//! Room for a search that goes through every country.

use popmove_syntax::layout::Gap;

use super::{Changes, Survey};

pub fn propose(survey: &Survey, out: &mut Changes) {
    if let Some(limit) = survey
        .nodes
        .iter()
        .find(|it| it.calls("setrecursionlimit"))
        .and_then(|it| it.arguments().pop())
    {
        out.put(0, limit, "10 ** 5");
        return;
    }
    let is_first = |gap: &&Gap| !gap.anchor.kind().contains("import");
    if let Some((code, gap)) = survey
        .dialect
        .deep_recursion
        .zip(survey.gaps.iter().find(is_first))
    {
        let lines = code.lines().filter(|line| !survey.source.has(line));
        let last = code.lines().last().unwrap_or_default();
        if let Some(edits) = gap.insert(&lines.collect::<Vec<_>>().join("\n")) {
            out.add(0, edits).tell("", last);
        }
    }
}

#[test]
fn before_and_after() {
    use crate::testing::*;
    super::assert_proposes(
        propose,
        &PYTHON,
        "sys.setrecursionlimit(10 * 5)",
        "limit(10 ** 5)",
    );
    super::assert_proposes(
        propose,
        &PYTHON,
        "from a import b\nf()",
        "b\nimport sys\nsys.setrecursionlimit(10 ** 5)\nf()",
    );
    super::assert_proposes(
        propose,
        &PYTHON,
        "import sys\nf()",
        "import sys\nsys.setrecursionlimit(10 ** 5)\nf()",
    );
}
