//! A group's results, one row for each file.

use std::io;

use super::Judged;
use super::print::verdict;
use crate::input::name_of;
use crate::prose::Prose;
use crate::text::Lang;

pub fn print(results: &[Judged], has_page: bool, lang: Lang) -> io::Result<()> {
    let mut rows = vec![[
        lang.file_column(),
        lang.language_column(),
        lang.verdict_column(),
        lang.notes_column(),
    ]];
    rows.extend(results.iter().map(|Judged { file, report }| match report {
        Ok(report) => [
            name_of(file),
            report.language.name.into(),
            verdict(report, lang),
            lang.summary(report),
        ],
        Err(error) => [
            name_of(file),
            "-".into(),
            lang.not_judged(),
            lang.judge_error(error),
        ],
    }));
    let accepted = results
        .iter()
        .filter(|judged| judged.report.as_ref().is_ok_and(|report| !report.rejected));
    let total = lang.group_total(accepted.count(), results.len());
    let footer = if has_page {
        total
    } else {
        total + " " + &lang.how_to_see_details()
    };
    Prose::default()
        .table(&rows)
        .blank()
        .paragraph(footer)
        .print()
}
