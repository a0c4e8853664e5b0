//! The judge's progress bar. It shows only on a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::failure::tell;
use crate::text::{Count, Lang};
use popmove_judge::{Finding, HotLine, Progress, Report, Stage, Trial};

pub struct Bar<'a> {
    bar: ProgressBar,
    file: String,
    /// In a group: which solution this is, and of how many.
    place: Option<(usize, usize)>,
    lang: Lang,
    on_diagnosis: &'a (dyn Fn(&Report) + Sync),
}

impl<'a> Bar<'a> {
    pub fn new(file: String, place: Option<(usize, usize)>, lang: Lang) -> Self {
        let bar = ProgressBar::no_length();
        let counter = place.map(|(number, count)| format!("[{number}/{count}] "));
        bar.set_message(counter.unwrap_or_default() + &file);
        Self {
            bar,
            file,
            place,
            lang,
            on_diagnosis: &|_| (),
        }
    }

    /// What to do with a report while its fix is still to be found.
    pub fn on_diagnosis(mut self, tell: &'a (dyn Fn(&Report) + Sync)) -> Self {
        self.on_diagnosis = tell;
        self
    }

    /// A group's table says enough.
    fn tell_if_alone(&self, text: &str) {
        if self.place.is_none() {
            self.bar.suspend(|| tell(text));
        }
    }
}

impl Progress for Bar<'_> {
    fn begin(&self, stage: Stage) {
        let template = match stage {
            Stage::Testing { inputs }
            | Stage::WorstCase { inputs }
            | Stage::Mending {
                changes: inputs, ..
            } => {
                self.bar.set_length(inputs as u64);
                "{spinner} {prefix} [{bar:20}] {pos}/{len} ({elapsed}) {wide_msg}"
            }
            _ => "{spinner} {prefix} ({elapsed}) {wide_msg}",
        };
        let style = ProgressStyle::with_template(template).expect("a valid template");
        self.bar
            .set_style(style.tick_chars("|/-\\ ").progress_chars("=> "));
        self.bar.set_prefix(self.lang.stage(stage));
        self.bar.set_position(0);
        if !self.bar.is_hidden() {
            self.bar.enable_steady_tick(Duration::from_millis(100));
        }
    }

    fn tick(&self) {
        self.bar.inc(1);
    }

    fn retried(&self, is_mended: bool) {
        self.bar.suspend(|| {
            tell(&if is_mended {
                self.lang.is_mended()
            } else {
                self.lang.is_not_mended()
            })
        });
    }

    fn waits_for(&self, so_far: &Finding, limit: Duration) {
        let (lang, trial) = (self.lang, &so_far.counterexample);
        let notice = lang.seems_endless(&self.file, limit.as_secs());
        let mut text = format!("{notice}\n{}", trial.case.problem);
        if let Some(run) = &so_far.own_run {
            text += &format!("{}\n", lang.so_far(&lang.departure(run, trial)));
        }
        self.tell_if_alone(&text);
    }

    fn is_slow(&self, trial: &Trial, limit: Duration, waster: Option<&HotLine>) {
        let lang = self.lang;
        let mut lines = vec![lang.slow_so_far(&self.file, trial, limit)];
        lines.extend(waster.map(|it| lang.so_far(&lang.hot_line_in_full(it))));
        self.tell_if_alone(&lines.join("\n"));
    }

    fn rejected(&self, trial: &Trial) {
        self.tell_if_alone(&self.lang.rejected_so_far(&self.file, trial));
    }

    fn diagnosed(&self, report: &Report) {
        self.bar.suspend(|| (self.on_diagnosis)(report));
    }

    fn right_so_far(&self, inputs: usize) {
        self.tell_if_alone(&self.lang.right_so_far(&self.file, Count::inputs(inputs)));
    }
}

impl Drop for Bar<'_> {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
