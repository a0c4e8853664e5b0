//! A group's results: one row for each file, or for each member.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::io;
use std::path::{Path, PathBuf};

use anstream::adapter::strip_str;
use textwrap::core::display_width;

use super::choice::{Choice, Member};
use super::compare::Comparison;
use super::flags::Request;
use super::print::{Judged, verdict};
use crate::explain::page::Table;
use crate::prose::{Prose, coloured};
use crate::text::{Lang, as_argument, as_word, escape_controls, name_of};
use popmove_judge::Report;
use popmove_judge::repository::{Certainty, Pick};

/// A member's path is cut to this in a terminal.
const WIDEST_PATH: usize = 34;

/// The member, the file, its language, its verdict and the notes.
type Row = [String; 5];

pub fn print(request: &Request, choice: &Choice, results: &[Judged]) -> io::Result<()> {
    let (lang, mut prose) = (request.lang, Prose::default());
    let rows = [headings(lang)].into_iter().chain(
        rows(request, choice, results, lang)
            .into_iter()
            .map(|it| it.0),
    );
    match request.by_member {
        true => prose.table(
            &rows
                .map(|[member, file, _, verdict, notes]| [member, verdict, shortened(&file), notes])
                .collect::<Vec<_>>(),
        ),
        false => prose.table(&rows.map(|[_, rest @ ..]| rest).collect::<Vec<_>>()),
    };
    let mut total = total(choice, results, lang);
    if !request.has("report") && !request.has("markdown") && !results.is_empty() {
        total = total + " " + &lang.how_to_see_details();
    }
    prose.blank().paragraph(total);
    for note in on_the_results(choice, results, lang) {
        prose.paragraph(note);
    }
    for note in on_the_choice(request, choice, lang) {
        prose.paragraph(note);
    }
    if let Some(command) = members_command(request, choice, lang) {
        prose.paragraph(lang.name_the_members()).verbatim(command);
    }
    prose.print()
}

fn headings(lang: Lang) -> Row {
    [
        lang.member_column(),
        lang.file_column(),
        lang.language_column(),
        lang.verdict_column(),
        lang.notes_column(),
    ]
}

/// Each with the place of its file among the `results`, if it is about one.
fn rows(
    request: &Request,
    choice: &Choice,
    results: &[Judged],
    lang: Lang,
) -> Vec<(Row, Option<usize>)> {
    match request.by_member {
        true => choice
            .members
            .iter()
            .flat_map(|member| of_member(member, results, lang))
            .collect(),
        false => results
            .iter()
            .enumerate()
            .map(|(place, judged)| (of_file("", &judged.file, judged, lang), Some(place)))
            .collect(),
    }
}

/// Several files are summed up in the member's row, and listed beneath it.
fn of_member(member: &Member, results: &[Judged], lang: Lang) -> Vec<(Row, Option<usize>)> {
    let name = if member.name.is_empty() {
        lang.nobody()
    } else {
        escape_controls(&member.name)
    };
    let row = |name: &str, (path, place): &(PathBuf, usize)| {
        let path = path.strip_prefix(&member.name).unwrap_or(path);
        (of_file(name, path, &results[*place], lang), Some(*place))
    };
    let summary = |verdict| {
        (
            [
                name.clone(),
                String::new(),
                String::new(),
                verdict,
                String::new(),
            ],
            None,
        )
    };
    match &member.files[..] {
        [] => vec![summary(lang.not_submitted())],
        [only] => vec![row(&name, only)],
        files => {
            let accepted = files
                .iter()
                .filter(|(_, place)| results[*place].is_accepted())
                .count();
            let verdict = coloured(
                &lang.several_files(accepted, files.len()),
                accepted == 0,
                accepted < files.len(),
            );
            [summary(verdict)]
                .into_iter()
                .chain(files.iter().map(|file| row("", file)))
                .collect()
        }
    }
}

fn of_file(member: &str, path: &Path, judged: &Judged, lang: Lang) -> Row {
    let (language, verdict, notes) = match (&judged.report, &judged.comparison) {
        (Ok(report), Comparison::Against(ours)) => (
            report.language.name,
            verdict(report, lang),
            format!(
                "{}; {}",
                lang.summary(report),
                lang.comparison_in_short(*ours)
            ),
        ),
        (Ok(report), _) => (
            report.language.name,
            verdict(report, lang),
            lang.summary(report),
        ),
        (Err(error), _) => ("-", lang.not_judged(), lang.judge_error(error)),
    };
    [
        member.into(),
        name_of(path),
        language.into(),
        verdict,
        notes,
    ]
}

fn total(choice: &Choice, results: &[Judged], lang: Lang) -> String {
    let members: Vec<&Member> = choice
        .members
        .iter()
        .filter(|member| !member.name.is_empty())
        .collect();
    if members.is_empty() || matches!(choice.certainty, Certainty::Unsure(_)) {
        return lang.group_total(
            results.iter().filter(|judged| judged.is_accepted()).count(),
            results.len(),
        );
    }
    let accepted = members.iter().filter(|member| {
        member
            .files
            .iter()
            .any(|(_, place)| results[*place].is_accepted())
    });
    lang.members_total(
        accepted.count(),
        members
            .iter()
            .filter(|member| member.files.is_empty())
            .count(),
        members.len(),
    )
}

/// With the results that stand under it, and without colours or advice on flags.
pub fn plain(request: &Request, choice: &Choice, results: &[Judged], lang: Lang) -> Table {
    let (mut headings, mut rows) = (headings(lang), rows(request, choice, results, lang));
    if !request.by_member {
        headings[0].clear();
    }
    for ([.., verdict, _], _) in &mut rows {
        *verdict = strip_str(verdict).to_string();
    }
    let notes = [total(choice, results, lang)]
        .into_iter()
        .chain(on_the_results(choice, results, lang))
        .chain(on_the_members(choice, lang));
    Table {
        headings,
        rows,
        notes: notes.collect(),
    }
}

/// What the rows do not say by themselves.
fn on_the_results(choice: &Choice, results: &[Judged], lang: Lang) -> Vec<String> {
    let reports = || results.iter().flat_map(|it| &it.report);
    let is_only_slow =
        |it: &Report| !it.rejected && it.worst_case.iter().any(|it| it.trial.timed_out());
    let on_slowness = reports()
        .any(is_only_slow)
        .then(|| lang.heaviest_do_not_decide());
    on_slowness
        .into_iter()
        .chain(shared_causes(choice, results, lang))
        .collect()
}

/// Each with the number of members who have it, the commonest first. Where no members are known, files are counted.
fn shared_causes(choice: &Choice, results: &[Judged], lang: Lang) -> Option<String> {
    let members = choice.members.iter().filter(|it| !it.name.is_empty());
    let mut writers =
        Vec::from_iter(members.map(|it| Vec::from_iter(it.files.iter().map(|it| it.1))));
    let has_members = !writers.is_empty();
    if !has_members {
        writers.extend((0..results.len()).map(|it| vec![it]));
    }
    let mut sharers = BTreeMap::<String, HashSet<usize>>::new();
    for (writer, files) in writers.iter().enumerate() {
        let reports = files.iter().flat_map(|&it| &results[it].report);
        for title in reports.flat_map(|it| lang.fault_titles(it)) {
            sharers.entry(title).or_default().insert(writer);
        }
    }
    let mut shared = Vec::from_iter(sharers.into_iter().filter(|it| it.1.len() > 1));
    shared.sort_by_key(|it| Reverse(it.1.len()));
    let each = Vec::from_iter(
        shared
            .iter()
            .map(|(title, all)| format!("{title} ({})", all.len())),
    );
    (!each.is_empty()).then(|| match has_members {
        true => lang.shared_causes(&each.join("; ")),
        false => lang.recurring_causes(&each.join("; ")),
    })
}

fn on_the_members(choice: &Choice, lang: Lang) -> Option<String> {
    match choice.certainty {
        Certainty::Whole => None,
        Certainty::OfSubmitters => (!choice.files.is_empty()).then(|| lang.ordered_by_round()),
        Certainty::Unsure(_) => Some(lang.unsure_of_members()),
    }
}

/// For the leader to correct and keep, where the members are in doubt.
pub fn members_command(request: &Request, choice: &Choice, lang: Lang) -> Option<String> {
    let Certainty::Unsure(names) = &choice.certainty else {
        return None;
    };
    let names = Vec::from_iter(
        names
            .iter()
            .filter(|it| !it.contains(',') && as_word(it).is_some())
            .cloned(),
    );
    let names = as_word(&names.join(","))
        .filter(|_| !names.is_empty())
        .unwrap_or(lang.some_names());
    let folder = as_argument(request.paths("PATH").next()?);
    let picking = request
        .matching()
        .and_then(|it| as_word(it))
        .map(|it| format!(" --match {it}"));
    Some(format!(
        "  popmove judge {folder}{} --members {names}",
        picking.unwrap_or_default()
    ))
}

/// What was left out, and what the table cannot tell.
pub fn on_the_choice(request: &Request, choice: &Choice, lang: Lang) -> Vec<String> {
    let left_out = match request.pick {
        _ if choice.left_out == 0 || choice.files.len() + choice.members.len() == 0 => None,
        Pick::All => None,
        Pick::ThisProblem => Some(lang.left_out_by_title(choice.left_out)),
        Pick::Matching(_) => Some(lang.left_out_by_match(choice.left_out)),
    };
    left_out
        .into_iter()
        .chain(on_the_members(choice, lang))
        .collect()
}

/// Its end says the most.
fn shortened(path: &str) -> String {
    let mut ends = path.char_indices().map(|(at, _)| &path[at..]);
    match display_width(path) {
        ..=WIDEST_PATH => path.into(),
        _ => format!(
            "...{}",
            ends.find(|end| display_width(end) + 3 <= WIDEST_PATH)
                .unwrap_or_default()
        ),
    }
}
