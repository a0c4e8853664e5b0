//! Shows a fix as a diff, or says why there is none.

use anstyle::{AnsiColor, Style};

use crate::prose::Prose;
use crate::text::{Lang, shown_diff};
use popmove_judge::Repair;

pub fn write(prose: &mut Prose, repair: &Repair, lang: Lang) {
    prose.heading(lang.repair_heading(repair));
    if let Some(patch) = repair.patch() {
        for line in shown_diff(&patch.diff) {
            let style = match line.chars().next() {
                Some('+') => AnsiColor::Green.on_default(),
                Some('-') => AnsiColor::BrightRed.on_default(),
                Some('@') => AnsiColor::BrightBlue.on_default(),
                _ => Style::new(),
            };
            prose.verbatim(format!("{style}{line}{style:#}"));
        }
        prose.blank();
    }
    for note in lang.repair_notes(repair) {
        prose.paragraph(note);
    }
}
