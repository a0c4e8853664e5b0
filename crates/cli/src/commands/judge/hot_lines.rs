//! Shows where a program's time goes: the worst line quoted, and the others in brief.

use super::quote::{self, Label};
use crate::prose::Prose;
use crate::text::Lang;
use popmove_judge::{Report, Waste};

pub fn write(prose: &mut Prose, file: &str, report: &Report, lang: Lang) {
    let in_full = report.hot_lines.iter().map(|it| lang.hot_line_in_full(it));
    let Some(first) = report.waster() else {
        prose.list(lang.busiest_heading(), in_full);
        if report.worst_case.is_none() && report.is_too_slow() && !report.hot_lines.is_empty() {
            prose.paragraph(lang.nothing_needless());
            for &advice in report.advice_on_speed() {
                prose.paragraph(lang.advice(advice));
            }
        }
        return;
    };
    let label = |line, text| Label {
        line,
        span: None,
        text,
    };
    let (told, mut labels) = (lang.hot_line(first), vec![label(first.line, String::new())]);
    let other = match first.waste {
        Some(Waste::Revisits) => None,
        Some(Waste::LinkedList) => Some(lang.is_made_here()),
        _ => Some(lang.does_the_work()),
    };
    labels.extend((first.other_line.zip(other)).map(|(line, text)| label(line, text)));
    prose
        .heading(lang.hot_heading(&told.title))
        .paragraph(told.fact);
    quote::write(prose, file, &report.source, &labels);
    prose
        .paragraph(told.cure)
        .list(lang.further_hot_heading(), in_full.skip(1));
}
