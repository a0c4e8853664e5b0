//! A mended source in the learner's terms: their lines, their line endings, their encoding.

use popmove_analysis::operators::{Change, Destination, Kind};
use popmove_syntax::{Source, Span};
use similar::{DiffOp, DiffTag, TextDiff};

use super::Faulty;
use crate::files::Saved;
use crate::report::{FixStep, Patch};

const CONTEXT_LINES: usize = 2;

/// Tells of a change of `source`, which may itself be a changed copy of `original`.
pub fn step(change: &Change, source: &Source, original: &str) -> FixStep {
    // A move is told of where it takes from, a turned flag where it was written, and nothing where it adds a header.
    let splices = change.edits.splices();
    let is_a_move = matches!(change.kind, Kind::Move | Kind::ToDawn | Kind::ToDusk);
    let is_aside = |(span, text): &(Span, &str)| {
        text.starts_with('#')
            || (is_a_move && !text.is_empty())
            || (change.kind == Kind::Reverse && span.is_empty())
    };
    let (span, _) = splices
        .iter()
        .find(|it| !is_aside(it))
        .unwrap_or(&splices[0]);
    let first = source.tokens_in(span).next().map(|token| token.start);
    let line = source.line(first.unwrap_or(span.start));
    // A line that an earlier change has written has no number to be pointed at by.
    let in_learners_lines = |to: Destination| {
        let line = original_line(to.line, source.text(), original);
        let is_theirs = original.lines().nth(line - 1)?.trim() == source.line_text(to.line).trim();
        is_theirs.then_some(Destination { line, ..to })
    };
    FixStep {
        operator: change.operator,
        kind: change.kind,
        old: change.old.clone(),
        new: change.new.clone(),
        line: original_line(line, source.text(), original),
        destination: change.destination.and_then(in_learners_lines),
        removes: None,
    }
}

/// For a line that is new, the one before which it stands.
pub fn original_line(line: usize, changed: &str, original: &str) -> usize {
    let (diff, place) = (TextDiff::from_lines(original, changed), line - 1);
    let mut ranges = diff.ops().iter().map(DiffOp::as_tag_tuple);
    let ranges = ranges.find(|(.., new)| new.contains(&place));
    let shifted = ranges
        .map(|(_, old, new)| old.start + (place - new.start).min(old.len().saturating_sub(1)));
    (1 + shifted.unwrap_or(place)).min(original.lines().count())
}

pub fn of(faulty: Faulty, mended: &str, steps: Vec<FixStep>) -> Patch {
    let original = faulty.program.source().text();
    let whole_file = Some(faulty.saved).filter(|it| it.with_line_feeds() == original);
    let before = whole_file.cloned().unwrap_or(Saved::plain(original));
    let after = before.changed_to(mended);
    let (diff, mut lines) = (TextDiff::from_lines(&before.text, &after.text), Vec::new());
    for change in diff.ops().iter().filter(|op| op.tag() != DiffTag::Equal) {
        let (old, last) = (change.old_range(), original.lines().count());
        lines.extend((old.start + 1..=old.end.max(old.start + 1)).map(|line| line.min(last)));
    }
    lines.dedup();
    let name = &faulty
        .program
        .variant
        .file_name
        .replace(char::is_control, " ");
    let mut unified = diff.unified_diff();
    unified.context_radius(CONTEXT_LINES).header(name, name);
    // A program in a post stands below as many empty lines as the post has above it.
    let alone = Saved::plain(mended.trim_start_matches('\n'));
    let copy = whole_file.map_or(alone, |_| after.clone());
    Patch {
        steps,
        lines,
        diff: unified.to_string(),
        bytes: copy.bytes(),
        source: copy.text,
    }
}
