//! What an online judge would reject that shows only when the program runs.

use std::io;

use crate::build::program::Program;
use crate::build::source::Prepared;
use crate::report::{Objection, ObjectionKind};
use crate::run::exam::{Exam, Patience};
use popmove_cases::samples;

/// The line that opens a file may be dead or have a fallback, so the file is taken away to see.
pub fn reads_file(
    exam: &mut Exam,
    program: &Program,
    source: &Prepared,
) -> io::Result<Option<Objection>> {
    let Some(line) = source.opens_file_at else {
        return Ok(None);
    };
    let sample = samples().pop().expect("there are samples");
    let with = exam.alone(&sample, Patience::FAIR)?.run;
    let without =
        program.answer_without_file(&sample.problem, exam.wait_for(&sample, Patience::FAIR))?;
    let differs = (with.ending, with.stdout) != (without.ending, without.stdout);
    Ok(differs.then_some(Objection {
        kind: ObjectionKind::ReadsFile,
        line: Some(line),
    }))
}

/// Its line is that of a string in the source with a word that was printed, if there is one.
pub fn extra_output(exam: &Exam, strings: &[(usize, String)]) -> Option<Objection> {
    let extra = exam.trials.iter().find_map(|trial| trial.extra_output())?;
    let was_printed = |text: &str| {
        let mut words = text.split(|c: char| !c.is_alphabetic() && !"=-*#".contains(c));
        words.any(|word| word.len() >= 3 && extra.contains(word))
    };
    let line = strings
        .iter()
        .find(|(_, text)| was_printed(text))
        .map(|&(line, _)| line);
    Some(Objection {
        kind: ObjectionKind::ExtraOutput,
        line,
    })
}
