//! A mended source in the learner's terms: their lines, their line endings, their encoding.

use popmove_syntax::Source;
use popmove_syntax::change::{Change, Kind};
use similar::{DiffTag, TextDiff};

use super::Patient;
use super::confirm::Passes;
use crate::files::Saved;
use crate::report::{Fix, Step};

const CONTEXT_LINES: usize = 2;

/// Tells of a change of `source`, which may itself be a changed copy of `original`.
pub fn step(change: &Change, source: &Source, original: &str) -> Step {
    let taken = change
        .splices
        .iter()
        .find(|splice| change.kind == Kind::Move && splice.text.is_empty());
    let splice = taken
        .or(change
            .splices
            .iter()
            .find(|splice| !splice.text.starts_with('#')))
        .unwrap_or(&change.splices[0]);
    let first = source
        .tokens_in(&splice.span)
        .next()
        .map_or(splice.span.start, |token| token.start);
    let line = source.line(first) - 1;
    let diff = TextDiff::from_lines(original, source.text());
    let shifted = diff
        .ops()
        .iter()
        .find(|op| op.new_range().contains(&line))
        .map(|op| op.old_range().start + (line - op.new_range().start).min(op.old_range().len()));
    Step {
        kind: change.kind,
        old: change.old.clone(),
        new: change.new.clone(),
        line: 1 + shifted.unwrap_or(line),
    }
}

pub fn fix(patient: Patient, mended: &str, steps: Vec<Step>, passes: Passes) -> Fix {
    let original = patient.program.source().text();
    let is_the_whole_file = patient.saved.with_line_feeds() == original;
    let before = if is_the_whole_file {
        patient.saved.clone()
    } else {
        Saved::plain(original)
    };
    let after = before.changed_to(mended);
    let diff = TextDiff::from_lines(&before.text, &after.text);
    let changed = diff
        .ops()
        .iter()
        .filter(|op| op.tag() != DiffTag::Equal)
        .map(|op| op.old_range());
    let last = original.lines().count();
    let mut lines: Vec<usize> = changed
        .flat_map(|old| old.start..old.end.max(old.start + 1))
        .map(|place| last.min(place + 1))
        .collect();
    lines.dedup();
    let name = &patient
        .program
        .variant
        .file_name
        .replace(char::is_control, " ");
    // A program in a post stands below as many empty lines as the post has above it.
    let copy = if is_the_whole_file {
        after.clone()
    } else {
        Saved::plain(mended.trim_start_matches('\n'))
    };
    Fix {
        steps,
        lines,
        diff: diff
            .unified_diff()
            .context_radius(CONTEXT_LINES)
            .header(name, name)
            .to_string(),
        bytes: copy.bytes(),
        source: copy.text,
        suite_inputs: passes.suite_inputs,
        fresh_inputs: passes.fresh_inputs,
        heavy_inputs_left: passes.heavy_inputs_left,
    }
}
