use super::*;
use crate::Grammar::{self, *};

#[test]
fn each_family_writes_what_a_person_would() {
    let in_main = |code: &str| format!("int n, v[9][9];\nint main() {{\n\t{code}\n}}\n");
    let scan = "v = f()\nfor i in range(n):\n  for j in range(n):\n    if not v[i][j]:\n      g(i, j)  # go\n      k = 0\n";
    let rows: Vec<(Grammar, String, Kind, &str)> = vec![
        (
            Python,
            "if 0 < a < n: f()".into(),
            Kind::Operator,
            "if 0 <= a <= n: f()",
        ),
        (
            Python,
            "a = round(t / k)".into(),
            Kind::RoundDown,
            "a = t // k",
        ),
        (
            Python,
            "v = [[0] * n] * n".into(),
            Kind::OwnRows,
            "v = [[0] * n for _ in range(n)]",
        ),
        (
            Python,
            "d = [(0, 1), (0, 1), (1, 0), (-1, 0)]".into(),
            Kind::Directions,
            "[(0, 1), (0, -1), (1, 0), (-1, 0)]",
        ),
        (
            Python,
            "from a import b\nf()".into(),
            Kind::RecursionLimit,
            "b\nimport sys\nsys.setrecursionlimit(10 ** 5)\nf()",
        ),
        (
            Python,
            scan.into(),
            Kind::Mark,
            "v[i][j]:\n      v[i][j] = 1\n      g(i, j)",
        ),
        (
            Python,
            scan.into(),
            Kind::Move,
            "      k = 0\n    g(i, j)  # go\n",
        ),
        (
            Python,
            "for x in a:\n\twhile q:\n\t\tx = q.pop()\n\tf(x)".into(),
            Kind::Rename,
            "x2 = q.pop()\n\tf(x2)",
        ),
        (
            Python,
            "x, y = q.pop()\na[y][y] = 0".into(),
            Kind::Operand,
            "a[x][y] = 0",
        ),
        (
            JavaScript,
            "let m = false\nwhile (a) {\n  m = true\n}".into(),
            Kind::Reset,
            "{\n  m = false\n  m = true",
        ),
        (
            JavaScript,
            "v = Array(n).fill(Array(n));".into(),
            Kind::OwnRows,
            "Array.from({ length: n }, () => Array(n))",
        ),
        (
            C,
            in_main("if (1 <= v[0][1] <= n) f();"),
            Kind::Operator,
            "1 <= v[0][1] && v[0][1] <= n",
        ),
        (
            C,
            in_main("f(n - v[0][0]);"),
            Kind::Absolute,
            "#include <stdlib.h>\nint n",
        ),
        (
            C,
            in_main("for (;;)\n\t\tf();"),
            Kind::Leave,
            "\tfor (;;) {\n\t\tf();\n\t\tbreak;\n\t}",
        ),
        (Cpp, in_main("int t;"), Kind::Initialise, "int t = 0;"),
        (Cpp, in_main(""), Kind::Enlarge, "v[52][52]"),
        (
            Java,
            "class A { int t; void main() {\n int t = 0;\n} }".into(),
            Kind::Declare,
            "{\n t = 0;",
        ),
    ];
    for (grammar, text, kind, wanted) in rows {
        let source = Source::new(text, Some(grammar));
        let changes = candidates(&source);
        let mut of_its_kind = changes.iter().filter(|change| change.kind == kind);
        assert!(
            of_its_kind.any(|change| change.apply(&source).contains(wanted)),
            "{wanted}"
        );
    }
}

#[test]
fn nothing_is_proposed_for_comments_strings_or_functions_that_nobody_calls() {
    let source = Source::new(
        "# a < b\n'a < b'\ndef unused(a):\n  return a < 1\n".into(),
        Some(Python),
    );
    assert!(
        candidates(&source)
            .iter()
            .all(|change| change.old.is_empty())
    );
}
