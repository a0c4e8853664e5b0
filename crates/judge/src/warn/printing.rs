//! A program's printing, and what it does without some of it.

use popmove_syntax::{Node, Source};

use crate::Result;
use crate::build::Program;
use crate::languages::Language;
use crate::report::{Warning, WarningKind};
use crate::run::{Exam, Patience, Trial};

/// Each try takes a build.
const MOST_TRIES: usize = 4;

/// The line of the print that most loops stand round, in its own function or in a caller.
pub fn busiest_line(source: &Source, language: &Language) -> Option<usize> {
    let loops: Vec<Vec<Node>> = source
        .nodes()
        .filter_map(Node::as_loop)
        .map(|it| it.node.with_callees())
        .collect();
    let depth = |print: &Node| {
        loops
            .iter()
            .filter(|reach| reach.iter().any(|node| node.contains(*print)))
            .count()
    };
    language
        .prints(source)
        .into_iter()
        .rev()
        .max_by_key(depth)
        .map(Node::line)
}

/// Whether the right answer is in the output of all `samples`, with more after it.
pub fn after_answer(program: &Program, exam: &Exam, samples: &[Trial]) -> Result<Option<Warning>> {
    let place = |trial: &Trial| {
        trial
            .run
            .stdout
            .trim()
            .lines()
            .position(|line| line.trim() == trial.case.days.to_string())
    };
    let places: Option<Vec<usize>> = samples.iter().map(place).collect();
    let Some(places) = places.filter(|_| {
        samples
            .iter()
            .filter(|trial| {
                trial.answer() != trial.case.days.to_string() && trial.ended_by_itself()
            })
            .count()
            > 2
    }) else {
        return Ok(None);
    };

    let prints = program.language.prints(program.source());
    for first in (1..prints.len()).rev().take(MOST_TRIES) {
        let Some(quieter) = program.edited(&program.language.silence(&prints[first..]))? else {
            continue;
        };
        let cases: Vec<_> = samples.iter().map(|trial| trial.case.clone()).collect();
        if !Exam::new(&quieter, &|| ())
            .all(
                &cases,
                Patience::Brief(exam.wait_for(&cases[0], Patience::FAIR)),
            )?
            .iter()
            .any(Trial::fails)
        {
            return Ok(Some(
                WarningKind::OutputAfterAnswer.at(prints[first].line()),
            ));
        }
    }
    // Only a fixed place tells the answer from a count that passes through it.
    let is_fixed = places.iter().all(|place| *place == places[0])
        && samples
            .iter()
            .all(|trial| trial.answer() != (trial.case.days + 1).to_string());
    Ok(is_fixed.then(|| WarningKind::OutputAfterAnswer.at(None)))
}

#[test]
fn the_busiest_print_is_found_and_all_can_be_silenced() {
    let language = Language::called("cpp").unwrap();
    let source = language.parse("void show() { std::cout << a << b; }\nint main() { for (;;) show(); a << 1;\nprintf(\"0\"); }");
    assert_eq!(busiest_line(&source, language), Some(1));
    let copy = language
        .silence(&language.prints(&source))
        .apply(&source)
        .unwrap();
    assert_eq!(
        copy.text,
        "void show() { ; }\nint main() { for (;;) show(); a << 1;\n; }"
    );
}
