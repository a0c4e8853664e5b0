//! Shows where a learner's run goes wrong: the line, as a compiler would, and the day's grids.

use super::quote::{self, Label, WRONG};
use crate::prose::Prose;
use crate::text::{Grouped, Lang, number};
use popmove_core::Country;
use popmove_core::history::History;
use popmove_judge::{Report, WrongCountry};

/// Three grids of this side fit in 80 columns.
const MOST_SHOWN: usize = 5;

pub fn write(prose: &mut Prose, file: &str, report: &Report, lang: Lang) {
    let Some((run, finding)) = report.own_run().zip(report.finding()) else {
        if let Some(why) = report
            .finding()
            .filter(|_| !report.is_explained())
            .and_then(|it| it.unfollowed)
        {
            prose.blank().paragraph(lang.unfollowed(why));
        }
        return;
    };
    prose.heading(lang.own_run_heading());
    if finding.causes.is_empty() {
        let label = run.line.map(|line| Label {
            line,
            span: None,
            text: String::new(),
        });
        prose.paragraph(format!(
            "{} {}",
            lang.cause_not_found(),
            lang.departure(run, &finding.counterexample)
        ));
        quote::write(prose, file, &report.source, label.as_slice());
    } else {
        prose.paragraph(lang.departure(run, &finding.counterexample));
    }
    if let Some((wrong, own)) = run
        .departure
        .wrong_country()
        .zip(run.history(&finding.counterexample.case.problem))
    {
        grids(prose, wrong, &own, lang);
    }
    for reason in lang.reasons(run, finding) {
        prose.paragraph(reason);
    }
}

/// The morning, the right evening and the learner's, side by side, round the wrong country.
fn grids(prose: &mut Prose, wrong: &WrongCountry, own: &History, lang: Lang) {
    let (right, size) = (
        History::right(own.problem().clone()),
        own.problem().grid().size(),
    );
    let shown = size.min(MOST_SHOWN);
    let first = |at: usize| at.saturating_sub(shown / 2).min(size - shown);
    let corner = Country::new(
        first(wrong.difference.country.row),
        first(wrong.difference.country.column),
    );
    let grids = [
        right.populations_after(wrong.day - 1),
        right.populations_after(wrong.day),
        own.populations_after(wrong.day),
    ];

    let places = |row: usize| {
        (0..shown).map(move |column| (corner.row + row) * size + corner.column + column)
    };
    let width = |grid: &[f64]| {
        (0..shown)
            .flat_map(places)
            .map(|place| number(grid[place]).len())
            .max()
            .unwrap_or(0)
    };
    let row = |row: usize| {
        [0, 1, 2].map(|side| {
            let (grid, width) = (&grids[side], width(&grids[side]));
            let cell = |place: usize| match (
                number(grid[place]),
                side == 2 && grid[place] != grids[1][place],
            ) {
                (text, true) => format!("{WRONG}{text:>width$}*{WRONG:#}"),
                (text, false) => format!("{text:>width$} "),
            };
            places(row).map(cell).collect::<Vec<_>>().join(" ")
        })
    };
    let titles = [
        lang.morning_column(Grouped(wrong.day)),
        lang.right_column(),
        lang.own_column(),
    ];
    prose.table(
        &[titles]
            .into_iter()
            .chain((0..shown).map(row))
            .collect::<Vec<_>>(),
    );
    if shown < size {
        prose.paragraph(lang.part_of_grid(corner));
    }
}
