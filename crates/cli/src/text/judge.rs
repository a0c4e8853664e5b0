//! The judge's progress, its headings, and why it could not judge.

use std::time::Duration;

use super::{Count, Lang, escape_controls, name_of};
use popmove_judge::{JudgeError, MOST_SOURCE_MEGABYTES, Stage, Trial, Work};
use popmove_process::temporary_folder;

phrases! {
    right_so_far(file: &str, inputs: Count) {
        en: "{file}: right so far, on {inputs:#}. The heaviest are still to come.",
        ko: "{file}: 지금까지 입력 {inputs}개는 모두 맞았습니다.\n가장 오래 걸리는 입력이 남았습니다.",
    }
    seems_endless(file: &str, limit: u64) {
        en: "{file}: it seems not to end on this input. It now gets its whole {limit} s.",
        ko: "{file}: 아래 입력에서 끝나지 않는 것 같습니다. 제한 시간 {limit}초를 끝까지 기다려 봅니다.",
    }
    so_far(finding: &str) { en: "So far: {finding}", ko: "지금까지 확인한 것: {finding}" }
    not_judged() { en: "Not judged", ko: "채점하지 못함" }
    counterexample_heading() { en: "An input that breaks it", ko: "반례" }
    right_answer() { en: "Right answer", ko: "정답" }
    your_output() { en: "Your output", ko: "내 출력" }
    no_output() { en: "(nothing)", ko: "(없음)" }
    message_heading() { en: "Its message", ko: "오류 메시지" }
    right_run_heading() { en: "The right run", ko: "올바른 이동 과정" }
    diagnosis_heading() { en: "Diagnosis", ko: "진단" }
    samples_passed(passed: usize, of: usize) { en: "{passed} of {of} samples pass", ko: "예제 {of}개 중 {passed}개 통과" }
    input_below() { en: "It is large, so it stands further down.", ko: "입력이 커서 아래쪽에 따로 적었습니다." }
    large_input_heading(size: usize) { en: "That {size}×{size} input", ko: "반례 입력({size}×{size})" }
    next_step_heading() { en: "What to do next", ko: "다음으로 해 볼 것" }
    in_short() { en: "In short", ko: "요약" }
    warnings_heading() { en: "Likely causes", ko: "의심되는 원인" }
    before_submitting_heading() { en: "Before you submit", ko: "제출하기 전에" }
    worst_case_heading() { en: "The heaviest inputs", ko: "가장 오래 걸리는 입력" }
    is_a_solution(name: &str, argument: &str) {
        en: "If {name} is your program, run: popmove judge {argument}",
        ko: "{name} 파일이 풀이 코드라면 이렇게 실행하세요: popmove judge {argument}",
    }
    case_beyond_limits(name: &str, rule: &str) {
        en: "{name} is not a legal input: {rule}",
        ko: "{name}: 문제의 제한을 벗어난 입력입니다. {rule}",
    }
    rejected_by_strict() { en: "Right, but not ready to submit", ko: "답은 맞지만 이대로는 제출할 수 없습니다" }
    run_too_large() {
        en: "This one is too large to work by hand. Add --report report.html to step through it.",
        ko: "손으로 따라가기에는 큰 입력입니다. --report report.html을 붙이면 하루씩 넘겨 볼 수 있습니다.",
    }
}

impl Lang {
    pub fn slow_so_far(self, file: &str, trial: &Trial, limit: Duration) -> String {
        let (size, limit) = (trial.case.size(), limit.as_secs());
        let seconds = format!("{:.1}", trial.run.time.as_secs_f64());
        say!(self,
            en: "{file}: it is slow. One {size}×{size} input took {seconds} s of its {limit}, so judging may take a while.",
            ko: "{file}: 실행이 느립니다. {size}×{size} 입력 하나에 {seconds}초(제한 {limit}초)가 걸려서 채점이 오래 걸릴 수 있습니다.",
        )
    }

    pub fn rejected_so_far(self, file: &str, trial: &Trial) -> String {
        let (verdict, size) = (self.verdict_name(trial.verdict()), trial.case.size());
        say!(self,
            en: "{file}: {verdict}, on a {size}×{size} input. Now looking for the cause.",
            ko: "{file}: {verdict}({size}×{size} 입력). 이제 원인을 찾습니다.",
        )
    }

    pub fn cut_short(self, cut: &[Work]) -> Option<String> {
        let what = cut.iter().map(|work| match work {
            Work::Naming => say!(self, en: "comparing it with the known mistakes", ko: "자주 하는 실수와 비교하기"),
            Work::Shrinking => say!(self, en: "looking for a smaller input", ko: "더 작은 반례 찾기"),
            Work::Following => say!(self, en: "following its run to the cause", ko: "실행을 따라가며 원인 찾기"),
        });
        let what = Some(Vec::from_iter(what).join(", ")).filter(|it| !it.is_empty())?;
        Some(say!(self,
            en: "The verdict is certain, but the time for judging ran out. Cut short: {what}.",
            ko: "판정은 확실하지만, 채점에 쓸 시간이 다 되어 다음 작업은 중간에 멈췄습니다: {what}",
        ))
    }

    pub fn stage(self, stage: Stage) -> String {
        match stage {
            Stage::Building => say!(self, en: "building", ko: "빌드 중"),
            Stage::Testing { .. } => say!(self, en: "testing", ko: "채점 중"),
            Stage::Fuzzing => say!(self, en: "trying random inputs", ko: "무작위 입력 시험 중"),
            Stage::Mending { made: 0, .. } => say!(self, en: "trying changes", ko: "수정 시험 중"),
            Stage::Mending { .. } => {
                say!(self, en: "trying further changes", ko: "수정을 더 얹어 시험 중")
            }
            Stage::Confirming => say!(self, en: "checking a fix", ko: "수정한 코드 확인 중"),
            Stage::Investigating => say!(self, en: "looking for the cause", ko: "원인 찾는 중"),
            Stage::WorstCase { .. } => {
                say!(self, en: "heaviest inputs", ko: "가장 오래 걸리는 입력")
            }
        }
    }

    pub fn judge_error(self, error: &JudgeError) -> String {
        let folder = name_of(&temporary_folder());
        match error {
            JudgeError::Unreadable(error) => self.io_cause(error),
            JudgeError::TooLarge => say!(self,
                en: "a solution can be at most {MOST_SOURCE_MEGABYTES} MB long",
                ko: "풀이 파일은 {MOST_SOURCE_MEGABYTES} MB 이하여야 합니다",
            ),
            JudgeError::UnknownLanguage => say!(self,
                en: "this is not Python, Java, C, C++, JavaScript, Kotlin, Rust or Go; say how to run it with --command",
                ko: "지원하는 언어(Python, Java, C, C++, JavaScript, Kotlin, Rust, Go)가 아닙니다. 실행 방법을 --command로 알려 주세요",
            ),
            JudgeError::NotFollowed => say!(self,
                en: "--program follows Python, Java, C, C++ and JavaScript, and this is none of them",
                ko: "--program은 Python, Java, C, C++, JavaScript 풀이만 따라갈 수 있습니다",
            ),
            JudgeError::IsAnInput => say!(self,
                en: "this is an input, not a solution; to try a solution on it, put --case before it",
                ko: "풀이가 아니라 입력 파일입니다. 이 입력으로 채점하려면 앞에 --case를 붙이세요",
            ),
            JudgeError::NotOneProgram(0) => say!(self,
                en: "it holds no whole program; save the code in a file of its own",
                ko: "완전한 프로그램이 들어 있지 않습니다. 코드만 따로 파일에 저장해 주세요",
            ),
            JudgeError::NotOneProgram(count) => say!(self,
                en: "it holds {count} programs; save the one to judge in a file of its own",
                ko: "프로그램이 {count}개 들어 있습니다. 채점할 코드만 따로 파일에 저장해 주세요",
            ),
            JudgeError::BadCommand(command) => {
                let command = escape_controls(command);
                say!(self,
                    en: "--command is empty or has an open quote: {command}",
                    ko: "--command가 비어 있거나 따옴표가 닫히지 않았습니다: {command}",
                )
            }
            JudgeError::MissingTool(tool) => {
                let (name, package) = (tool.names[0], tool.package);
                say!(self,
                    en: "no working `{name}` is on the PATH. Install {package}",
                    ko: "PATH에서 실행 가능한 `{name}` 명령을 찾지 못했습니다. 설치가 필요합니다: {package}",
                )
            }
            JudgeError::BrokenTool(tool, said) => {
                let (name, package) = (tool.names[0], tool.package);
                let said = said
                    .trim()
                    .lines()
                    .next()
                    .map(|line| format!(" ({})", escape_controls(line)));
                let said = said.unwrap_or_default();
                say!(self,
                    en: "`{name}` cannot build even an empty program{said}. Install a current {package}",
                    ko: "`{name}` 명령이 빈 프로그램도 빌드하지 못합니다{said}. 최신 버전을 설치해 주세요: {package}",
                )
            }
            JudgeError::MissingCommand(name) => {
                let name = escape_controls(name);
                say!(self,
                    en: "`{name}` is not on the PATH. Install it, or give its full path",
                    ko: "PATH에서 `{name}` 명령을 찾지 못했습니다. 설치하거나 전체 경로를 적어 주세요",
                )
            }
            JudgeError::System(error) => {
                let cause = self.io_cause(error);
                say!(self,
                    en: "it could not be run in the temporary folder {folder}: {cause}",
                    ko: "임시 폴더({folder})에서 실행하지 못했습니다. {cause}",
                )
            }
            JudgeError::CannotExecute => say!(self,
                en: "the temporary folder {folder} does not let programs run; set TMPDIR to another",
                ko: "임시 폴더({folder})에서는 프로그램을 실행할 수 없습니다. TMPDIR을 다른 폴더로 지정해 주세요",
            ),
            JudgeError::Blocked => say!(self,
                en: "Windows did not let the program start, which is not the program's fault. Smart App Control or an administrator's policy blocks unsigned programs; you can judge it in WSL instead",
                ko: "풀이의 문제가 아니라 Windows가 실행을 막았습니다. 스마트 앱 컨트롤이나 관리자 정책이 서명 없는 프로그램을 차단하고 있습니다. WSL에서는 채점할 수 있습니다",
            ),
            JudgeError::Shortage(said) => {
                let said = escape_controls(said);
                say!(self,
                    en: "this machine could not run it, which is not the program's fault: {said}",
                    ko: "풀이가 아니라 이 컴퓨터의 문제로 실행하지 못했습니다: {said}",
                )
            }
            JudgeError::Killed => say!(self,
                en: "something else killed the program, perhaps for lack of memory; try again",
                ko: "프로그램이 외부에서 강제 종료되었습니다. 메모리가 부족했을 수 있으니 다시 시도해 주세요",
            ),
            JudgeError::MemoryAllowance => say!(self,
                en: "this shell allows less memory than the problem does; raise `ulimit -d` and `ulimit -v`",
                ko: "이 셸의 메모리 제한이 문제의 제한보다 작습니다. `ulimit -d`와 `ulimit -v`를 올려 주세요",
            ),
        }
    }
}
