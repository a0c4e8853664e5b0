//! What the judge has found, for the terminal and the page alike.

use std::time::Duration;

use super::{Count, Grouped, Lang, escape_controls};
use crate::complaint::first_error;
use popmove_cases::Mistake;
use popmove_judge::*;

/// As much of a compiler's complaint as a table has room for.
const CAUSE_LENGTH: usize = 80;

impl Lang {
    pub fn verdict(self, report: &Report) -> String {
        match report.verdict() {
            Verdict::Accepted if report.rejected => self.rejected_by_strict(),
            Verdict::Accepted if report.is_of_cases_alone() => self.right_on_own_cases(),
            verdict => self.verdict_name(verdict),
        }
    }

    /// The Korean verdicts are the ones that learners know from online judges.
    pub(super) fn verdict_name(self, verdict: Verdict) -> String {
        match verdict {
            Verdict::Accepted => say!(self, en: "Accepted", ko: "맞았습니다!!"),
            Verdict::WrongAnswer => say!(self, en: "Wrong answer", ko: "틀렸습니다"),
            Verdict::TimeLimit => say!(self, en: "Time limit exceeded", ko: "시간 초과"),
            Verdict::MemoryLimit => say!(self, en: "Memory limit exceeded", ko: "메모리 초과"),
            Verdict::OutputLimit => say!(self, en: "Output limit exceeded", ko: "출력 초과"),
            Verdict::RuntimeError => say!(self, en: "Runtime error", ko: "런타임 에러"),
            Verdict::CompileError => say!(self, en: "Compile error", ko: "컴파일 에러"),
        }
    }

    /// One line for a group's table.
    pub fn summary(self, report: &Report) -> String {
        let mut parts = Vec::new();
        if let Some((finding, cause)) = report.finding().zip(report.causes().first()) {
            let title = self
                .cause(cause, &finding.counterexample.case.problem)
                .title;
            parts.push(self.placed(&title, Some(cause.line)));
        } else if let Some(hot) = report.waster().filter(|_| report.is_too_slow()) {
            parts.push(self.placed(&self.hot_line(hot).title, Some(hot.line)));
        } else if let Some(finding) = report.finding() {
            parts.extend(
                finding
                    .mistakes()
                    .into_iter()
                    .map(|mistake| self.explanation(mistake).title.to_owned()),
            );
            match finding
                .own_run
                .as_ref()
                .map(|run| (&run.departure, run.line))
            {
                // The line at which a run stops is seldom the one to change.
                Some((departure @ Departure::MissedMove(_), _)) => {
                    parts.push(self.departure_in_short(departure))
                }
                Some((Departure::Crash { .. }, line)) => {
                    parts.push(self.placed(&self.symptom_in_short(finding), line))
                }
                Some((departure, line)) => {
                    parts.push(self.placed(&self.departure_in_short(departure), line))
                }
                None if parts.is_empty() => parts.push(self.symptom_in_short(finding)),
                None => {}
            }
        } else if let Conclusion::NotCompiled(message) = &report.conclusion {
            parts.extend(self.first_error(message));
        } else if let Some(worst) = &report.worst_case {
            let seconds = seconds(worst.trial.run.time);
            parts.push(match worst.trial.timed_out() {
                true => say!(self, en: "Too slow on the heaviest input", ko: "가장 오래 걸리는 입력에서 시간 초과"),
                false => say!(self, en: "{seconds} s at worst", ko: "최악의 경우 {seconds}초"),
            });
            parts.extend(
                report
                    .waster()
                    .map(|it| self.placed(&self.hot_line(it).title, Some(it.line))),
            );
        }
        parts.extend(
            report
                .warnings_to_tell()
                .next()
                .map(|warning| self.placed(&self.warning_in_short(warning.kind), warning.line)),
        );
        parts.extend(
            report
                .before_submitting
                .iter()
                .map(|objection| self.objection_in_short(objection.kind)),
        );
        parts.extend(report.fix().map(|_| self.fix_found()));
        parts.join("; ")
    }

    /// Those of its causes, or else of the mistakes that it matches, and that of its hot line.
    pub fn fault_titles(self, report: &Report) -> Vec<String> {
        let causes = report.causes().iter().map(|it| self.cause(it, None).title);
        let mistakes = report
            .finding()
            .filter(|_| !report.is_explained())
            .map(Finding::mistakes);
        let mistakes = mistakes
            .into_iter()
            .flatten()
            .map(|it| self.explanation(it).title.to_owned());
        causes
            .chain(mistakes)
            .chain(report.waster().map(|it| self.hot_line(it).title))
            .collect()
    }

    /// What a compiler says first, without the file's name, and with its line.
    fn first_error(self, message: &str) -> Option<String> {
        let (line, cause) = first_error(message)?;
        let cause = escape_controls(cause);
        let cause = match cause.char_indices().nth(CAUSE_LENGTH) {
            Some((end, _)) => format!("{}...", &cause[..end]),
            None => cause,
        };
        Some(self.placed(&cause, line))
    }

    /// Every paragraph about a report, the same number in each language.
    pub fn notes(self, report: &Report) -> Vec<String> {
        let mut notes: Vec<String> = self.result_note(report).into_iter().collect();
        if let Some(finding) = report.finding() {
            let shown = &finding.counterexample.case.problem;
            notes.extend(
                finding
                    .causes
                    .iter()
                    .enumerate()
                    .map(|(place, cause)| match place {
                        0 => self.cause_heading(&self.cause_in_full(cause, shown)),
                        _ => format!(
                            "{}: {}",
                            self.further_causes_heading(),
                            self.cause_in_full(cause, shown)
                        ),
                    }),
            );
        }
        if let Some((run, finding)) = report.own_run().zip(report.finding()) {
            notes.extend(finding.causes.is_empty().then(|| self.cause_not_found()));
            notes.push(self.departure(run, &finding.counterexample));
            notes.extend(self.reasons(run, finding));
        }
        let unfollowed = report
            .finding()
            .filter(|_| !report.is_explained())
            .and_then(|it| it.unfollowed);
        notes.extend(report.hot_lines.iter().map(|it| self.hot_line_in_full(it)));
        notes.extend(unfollowed.map(|why| self.unfollowed(why)));
        notes.extend(self.diagnoses(report));
        // A page shows a model's explanation beside its run, unless it has the learner's own.
        if let Some(finding) = report
            .finding()
            .filter(|_| !report.is_explained())
            .filter(|it| it.own_run.is_some() || !matches!(it.diagnosis, Diagnosis::Behaves { .. }))
        {
            notes.extend(
                finding
                    .mistakes()
                    .into_iter()
                    .map(|mistake| self.explanation_in_full(mistake)),
            );
        }
        notes.extend(report.warnings_to_tell().map(|it| {
            format!(
                "{}: {}",
                self.warnings_heading(),
                self.placed_message(&self.warning_message(it), it.line)
            )
        }));
        notes.extend(report.next_step().map(|advice| self.advice(advice)));
        notes.extend(self.worst_case_notes(report));
        notes.extend(report.before_submitting.iter().map(|it| {
            format!(
                "{}: {}",
                self.before_submitting_heading(),
                self.placed_message(&self.objection_message(it.kind), it.line)
            )
        }));
        notes.extend(self.cut_short(&report.cut));
        notes.extend(report.could_be_mended().then(|| self.mention_of_fix()));
        notes
    }

    fn placed_message(self, message: &str, line: Option<usize>) -> String {
        line.map_or(
            message.into(),
            |line| say!(self, en: "at line {line}, {message}", ko: "{line}번째 줄. {message}"),
        )
    }

    /// What was passed, or how the counterexample's run ended if not with an answer.
    pub fn result_note(self, report: &Report) -> Option<String> {
        let (limit, megabytes) = (report.language.seconds, Grouped(report.language.megabytes));
        match &report.conclusion {
            Conclusion::NotCompiled(_) => None,
            Conclusion::Failed(finding) => self.symptom(report, finding.counterexample.symptom()),
            Conclusion::Accepted(passed) => {
                let (inputs, slowest) = (Count::inputs(passed.inputs), seconds(passed.slowest));
                let peak = Grouped(passed.peak_bytes.div_ceil(1 << 20));
                Some(say!(self,
                    en: "Right on {inputs:#}. The slowest took {slowest} s of {limit}; memory reached {peak} MB of {megabytes}.",
                    ko: "입력 {inputs}개를 모두 맞혔습니다. 최대 {slowest}초(제한 {limit}초), 메모리 최대 {peak} MB(제한 {megabytes} MB)",
                ))
            }
        }
    }

    /// What the run matches, if that is not named anyway, and what the answers match.
    pub fn diagnoses(self, report: &Report) -> Vec<String> {
        let first = report.finding().and_then(|it| {
            it.first_mistake
                .filter(|&first| it.diagnosis.mistake() != Some(first))
        });
        let first = first.map(|mistake| self.named(mistake)).map(|name| say!(self,
                en: "Its first wrong day matches {name} on several inputs. Fix that first; there may be more.",
                ko: "처음 틀리는 날의 격자를 보면 {name} 실수 같습니다. 이것부터 고치고 다시 채점해 보세요.",
            ));
        first
            .into_iter()
            .chain(
                report
                    .diagnosis_to_tell()
                    .map(|diagnosis| self.diagnosis(diagnosis)),
            )
            .collect()
    }

    fn named(self, mistake: Mistake) -> String {
        let (id, title) = (mistake.id(), self.explanation(mistake).title);
        say!(self, en: "{id} ({title})", ko: "‘{title}’({id})")
    }

    fn diagnosis(self, diagnosis: &Diagnosis) -> String {
        let named = |mistake| self.named(mistake);
        match diagnosis {
            Diagnosis::Behaves {
                model,
                agreeing,
                twin,
            } => {
                let (name, agreeing) = (named(model.mistake), Count::inputs(*agreeing));
                let mut text = say!(self,
                    en: "It behaves like {name}: its output matches on {agreeing:#}.",
                    ko: "{name} 실수로 보입니다. 이 실수를 한 프로그램과 입력 {agreeing}개에서 결과가 같았습니다.",
                );
                if let Some(cap) = model
                    .cap()
                    .filter(|_| model.mistake == Mistake::CapsDays)
                    .map(Count::days)
                {
                    text += &say!(self, en: " It stops after {cap:#}.", ko: " {cap}일이 지나면 멈춥니다.");
                }
                if let Some(twin) = twin.map(named) {
                    text += &say!(self,
                        en: " If that is not it, see {twin}, which gives the same answers.",
                        ko: " 아니라면 결과가 똑같은 {twin} 실수인지 보세요.",
                    );
                }
                text
            }
            Diagnosis::Exhausts(mistake) => {
                let name = named(*mistake);
                say!(self,
                    en: "Its answers are right where it finishes, but it behaves like {name}.",
                    ko: "끝까지 실행된 입력에서는 답이 맞지만, {name} 실수로 보입니다.",
                )
            }
            Diagnosis::PrintsTooMuch | Diagnosis::Varies => String::new(),
            Diagnosis::Unknown(clue) => {
                let text = say!(self, en: "It matches none of the known mistakes.", ko: "자주 하는 실수 중에는 일치하는 것이 없습니다.");
                text + &clue
                    .map(|clue| format!(" {}", self.clue(clue)))
                    .unwrap_or_default()
            }
        }
    }

    fn explanation_in_full(self, mistake: Mistake) -> String {
        let explanation = self.explanation(mistake);
        [explanation.what, explanation.why, explanation.check].join(" ")
    }

    pub fn worst_case_notes(self, report: &Report) -> Vec<String> {
        let Some(WorstCase {
            trial,
            limit,
            cause,
            is_lean,
        }) = &report.worst_case
        else {
            return Vec::new();
        };
        let (limit, seconds, days) = (
            limit.as_secs(),
            seconds(trial.run.time),
            Grouped(trial.case.days),
        );
        let size = trial.case.size();
        let mut notes = vec![match trial.verdict() {
            Verdict::Accepted => {
                say!(self, en: "In time: {seconds} s of {limit} at worst.", ko: "제한 안에 끝납니다. 최악의 경우 {seconds}초(제한 {limit}초)")
            }
            Verdict::TimeLimit => say!(self,
                en: "Too slow: a {size}×{size} grid that lasts {days} days takes it more than {limit} s. This rejects it only under --strict.",
                ko: "너무 느립니다. {days}일 동안 이동하는 {size}×{size} 격자에서 {limit}초를 넘겼습니다. --strict일 때만 실패로 칩니다.",
            ),
            _ => return Vec::new(),
        }];
        notes.extend((*is_lean && trial.timed_out()).then(|| self.nothing_needless()));
        if report.finding().is_none() && !report.is_explained() {
            notes.extend(cause.mistake().map(|mistake| {
                format!(
                    "{}: {}",
                    self.named(mistake),
                    self.explanation_in_full(mistake)
                )
            }));
        }
        notes.extend(
            report
                .advice_on_speed()
                .iter()
                .map(|&advice| self.advice(advice)),
        );
        notes
    }
}

fn seconds(time: Duration) -> String {
    format!("{:.2}", time.as_secs_f64())
}
