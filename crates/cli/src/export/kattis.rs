//! A problem package in the Kattis legacy format, which DOMjudge imports too.

use super::{Entry, Solution, cases, statement};
use crate::text::Lang;
use popmove_cases::Mistake;
use popmove_cases::samples;
use popmove_core::problem::limits::*;

const VALIDATOR: &str = include_str!("../../assets/package/validator.py");
/// Without it, a judge may take a Python file for Python 2.
const SHEBANG: &str = "#!/usr/bin/env python3\n";
/// Fixed, so that a judge knows a later export for the same problem.
const UUID: &str = "6f1d3c52-8b0e-4a77-9c41-2e5a7d90b3f6";

/// The wrong submissions: each is the C++ solution with one replacement.
const WRONG: [(Mistake, &str, &str); 6] = [
    (
        Mistake::CapsDays,
        "while (movePeople())",
        "while (days < 1999 && movePeople())",
    ),
    (Mistake::ExcludesHigh, "gap > high", "gap >= high"),
    (Mistake::SignedDifference, "std::abs(", "("),
    (
        Mistake::TwoDirections,
        "int way = 0; way < 4; way++",
        "int way = 1; way < 4; way += 2",
    ),
    (
        Mistake::IgnoresZeroAverage,
        "for (auto member",
        "if (average == 0) continue;\n        for (auto member",
    ),
    (
        Mistake::ComparesWithStart,
        "people[row][column] - ",
        "people[start / n][start % n] - ",
    ),
];

pub fn package() -> Vec<Entry> {
    let name = Lang::En.problem_title();
    let limits =
        format!("{CONTEST_SIZE}, {CONTEST_POPULATION}, {CONTEST_DIFFERENCE}, {CONTEST_DAYS}");
    let mut entries = vec![
        Entry::new(
            "problem.yaml",
            format!(
                "name: {name}\nuuid: {UUID}\nsource: popmove\nlicense: permission\n\
                 rights_owner: The popmove developers\nlimits:\n  memory: {CONTEST_MEGABYTES}\n"
            ),
        ),
        Entry::new(".timelimit", format!("{CONTEST_SECONDS}\n")),
        Entry::new(
            "domjudge-problem.ini",
            format!("name='{name}'\ntimelimit='{CONTEST_SECONDS}'\n"),
        ),
        Entry::new("problem_statement/problem.en.tex", statement::tex()),
        // A Korean .tex would lose its Hangul in the PDF.
        Entry::new("problem_statement/problem.html", statement::html()),
        Entry::new(
            "input_validators/validator.py",
            SHEBANG.to_owned() + &VALIDATOR.replace("0, 0, 0, 0", &limits),
        ),
    ];

    let samples = samples().len();
    let folder = |number| {
        if number <= samples {
            "sample"
        } else {
            "secret"
        }
    };
    entries.extend(cases(
        |number| format!("data/{}/{number:03}", folder(number)),
        "ans",
    ));

    // Kattis compiles Java for release 21, which would fail the package on an older JDK.
    for solution in Solution::ALL
        .iter()
        .filter(|solution| solution.id != "java")
    {
        let name = format!("submissions/accepted/{}", solution.file_name);
        let shebang = if solution.id == "python" { SHEBANG } else { "" };
        entries.push(Entry::new(
            name,
            shebang.to_owned() + &solution.source(Lang::En),
        ));
    }
    for (mistake, right, wrong) in WRONG {
        let (id, source) = (
            mistake.id(),
            Solution::CPP.source(Lang::En).replace(right, wrong),
        );
        let text = format!("// Wrong on purpose: {id}\n{source}");
        entries.push(Entry::new(
            format!("submissions/wrong_answer/{id}.cpp"),
            text,
        ));
    }
    entries
}
