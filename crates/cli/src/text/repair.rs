//! What the search for a fix has come to.

use super::{Count, Grouped, Lang, escape_controls};
use popmove_judge::{
    ChangeKind, Destination, Fault, Fix, FixStep, PartialFix, Repair, Side, Tried,
};

/// As much of a piece of code as a sentence has room for.
const LONGEST_CODE: usize = 60;

phrases! {
fix_found() { en: "a fix was found", ko: "고치는 방법 찾음" }
mention_of_fix() {
    en: "Still stuck? --fix searches for the smallest change that mends it.",
    ko: "그래도 모르겠다면 --fix를 붙여 보세요. 가장 작은 수정을 찾아 줍니다.",
}
how_to_save_fix() {
    en: "Your file is unchanged. --save-fix FILE saves a mended copy.",
    ko: "원래 파일은 그대로입니다. --save-fix FILE을 붙이면 고친 사본을 저장합니다.",
}
}

impl Lang {
    pub fn repair_heading(self, repair: &Repair) -> String {
        match (repair, repair.patch()) {
            (Repair::Found(_), _) => say!(self, en: "A fix", ko: "고치는 방법"),
            (_, Some(_)) => {
                say!(self, en: "Part of the way: not yet a fix", ko: "일부만 고침: 아직 정답이 아님")
            }
            (_, None) => say!(self, en: "No fix", ko: "고치는 방법을 찾지 못함"),
        }
    }

    /// The paragraphs that follow the diff, if there is one.
    pub fn repair_notes(self, repair: &Repair) -> Vec<String> {
        let steps = repair.patch().into_iter().flat_map(|it| &it.steps);
        let steps = steps.map(|step| self.step(step));
        match repair {
            Repair::Found(fix) => steps.chain([self.confirmation(fix)]).collect(),
            Repair::NotFound(tried) => {
                let rest = tried.partial.iter().flat_map(|it| self.still_wrong(it));
                steps.chain(rest).chain([self.tried(tried)]).collect()
            }
            Repair::Declined { name, line } => {
                let name = code(name);
                vec![say!(self,
                    en: "No change was tried, because line {line} uses {name} in a way that may reach your files or other programs. Changed code can do what you never ran. Take that out and try again.",
                    ko: "{line}번째 줄의 {name} 부분이 내 파일이나 다른 프로그램을 건드릴 수도 있어서 수정을 시도하지 않았습니다. 코드를 바꾸면 한 번도 실행해 보지 않은 동작을 할 수 있습니다. 그 부분을 빼고 다시 해 보세요.",
                )]
            }
            Repair::TooLarge => vec![say!(self,
                en: "No change was tried, because this is far more code than a solution needs. Take out what it does not use.",
                ko: "풀이치고는 코드가 너무 길어서 수정을 시도하지 않았습니다. 쓰지 않는 부분을 빼고 다시 해 보세요.",
            )],
            Repair::NoTree => vec![say!(self,
                en: "--fix cannot read this source. It takes Python, Java, C, C++ and JavaScript.",
                ko: "--fix가 읽을 수 없는 코드입니다. Python, Java, C, C++, JavaScript를 지원합니다.",
            )],
            Repair::NotCompiled => vec![say!(self,
                en: "--fix needs a program that compiles. Mend what the message names first.",
                ko: "--fix는 컴파일되는 프로그램에만 쓸 수 있습니다. 오류 메시지에 나온 곳부터 고쳐 주세요.",
            )],
        }
    }

    fn step(self, step: &FixStep) -> String {
        let (line, old, new) = (step.line, code(&step.old), code(&step.new));
        let what = match step.kind {
            ChangeKind::Operator
            | ChangeKind::Constant
            | ChangeKind::Operand
            | ChangeKind::Declare => {
                say!(self, en: "write {new} for {old}.", ko: "{old} 부분을 {new} 꼴로 바꿔 보세요.")
            }
            ChangeKind::Swap => {
                say!(self, en: "the two change places: {new}.", ko: "둘의 자리를 바꿉니다: {new}")
            }
            ChangeKind::Absolute => {
                say!(self, en: "take the difference without its sign: {new}.", ko: "차이에 절댓값을 씌웁니다: {new}")
            }
            ChangeKind::RoundDown => {
                say!(self, en: "round the average down: {new}.", ko: "평균의 소수점을 버립니다: {new}")
            }
            ChangeKind::AddClause => {
                say!(self, en: "the condition also tests {new}.", ko: "조건에서 {new}도 검사합니다.")
            }
            ChangeKind::DropClause => {
                say!(self, en: "the test {old} goes.", ko: "{old} 검사를 뺍니다.")
            }
            ChangeKind::Leave => {
                say!(self, en: "add {new}, so that it goes no further here.", ko: "여기서 더 진행하지 않도록 {new} 문장을 넣습니다.")
            }
            ChangeKind::Delete => say!(self, en: "{old} goes.", ko: "{old} 부분을 지웁니다."),
            ChangeKind::Move => self.moves(&old, step.destination),
            ChangeKind::ToDawn => {
                say!(self, en: "{old} moves to the start of the day, to be done once.", ko: "{old} 부분을 하루의 맨 앞으로 옮겨서 한 번만 실행합니다.")
            }
            ChangeKind::ToDusk => {
                say!(self, en: "do it once, after the day's searches: {new}.", ko: "그날의 탐색을 모두 마친 뒤에 한 번만 실행합니다: {new}")
            }
            ChangeKind::Enclose => {
                say!(self, en: "do {old} only if {new}.", ko: "{old} 부분은 {new} 조건이 참일 때만 실행합니다.")
            }
            ChangeKind::Uncall => {
                say!(self, en: "take out the brackets, so that it is {new} itself.", ko: "괄호를 지워 함수를 호출하지 않고 그대로 씁니다: {new}")
            }
            ChangeKind::Reverse => {
                say!(self, en: "turn it round: begin each day with {old}, and write {new} here.", ko: "거꾸로 기록합니다. 하루를 시작할 때 {old} 문장을 실행하고, 여기에는 {new} 문장을 씁니다.")
            }
            ChangeKind::Set => {
                say!(self, en: "make {old} a set, which finds an item in one step.", ko: "{old} 리스트를 집합으로 바꿔서 원소를 한 번에 찾습니다.")
            }
            ChangeKind::Linked => {
                say!(self, en: "adding to a {old} spoils the iterator that walks it, so make it a {new}.", ko: "{old}에 원소를 넣으면 순회하던 반복자가 무효가 되므로 {new}로 바꿉니다.")
            }
            ChangeKind::Reference => {
                say!(self, en: "{old} is only a copy, so make it a reference: {new}.", ko: "{old} 꼴은 복사본이므로 참조로 바꿉니다: {new}")
            }
            ChangeKind::Unshare => {
                say!(self, en: "{old} makes two names for one list, so write {new}.", ko: "{old} 꼴은 두 이름이 같은 배열을 가리키게 하므로 따로 만듭니다: {new}")
            }
            ChangeKind::Insert => say!(self, en: "add {new}.", ko: "{new} 문장을 넣습니다."),
            ChangeKind::Mark => {
                say!(self, en: "mark the country here: {new}.", ko: "여기서 방문 표시를 합니다: {new}")
            }
            ChangeKind::Reset => {
                say!(self, en: "start afresh here, with nothing left from before: {new}.", ko: "이전 값이 남지 않도록 여기서 초기화합니다: {new}")
            }
            ChangeKind::Rename => {
                say!(self, en: "{old} is still needed for something else, so here it becomes {new}.", ko: "{old} 변수는 다른 곳에서도 쓰고 있으므로, 여기서는 {new}처럼 다른 이름을 씁니다.")
            }
            ChangeKind::Sentinel => {
                say!(self, en: "0 can be a real value, so {new} now stands for \"none\".", ko: "0도 실제 값일 수 있으므로 '없음'을 나타내는 값을 바꿉니다: {new}")
            }
            ChangeKind::OwnRows => {
                say!(self, en: "give the grid rows of its own, not shared ones: {new}.", ko: "같은 행을 공유하지 않도록 행을 따로 만듭니다: {new}")
            }
            ChangeKind::Directions => {
                say!(self, en: "the four steps become up, down, left and right.", ko: "네 방향이 상하좌우가 되도록 고칩니다.")
            }
            ChangeKind::RecursionLimit => {
                say!(self, en: "let the search go 2,500 countries deep: {new}.", ko: "나라 2,500개 깊이까지 탐색할 수 있게 재귀 한도를 늘립니다: {new}")
            }
            ChangeKind::Enlarge => {
                say!(self, en: "make room: the size {old} becomes {new}.", ko: "공간이 모자라지 않게 크기를 늘립니다: {old} → {new}")
            }
            ChangeKind::Initialise => {
                say!(self, en: "give the variable a first value: {new}.", ko: "변수에 초깃값을 줍니다: {new}")
            }
        };
        let title = step.removes.as_ref().map(|fault| match fault {
            Fault::Cause(cause) => self.cause(cause, None).title,
            Fault::HotLine(hot) => self.hot_line(hot).title,
        });
        match title {
            Some(title) => {
                say!(self, en: "{title} (line {line}): {what}", ko: "{title}({line}번째 줄): {what}")
            }
            None => say!(self, en: "Line {line}: {what}", ko: "{line}번째 줄: {what}"),
        }
    }

    fn moves(self, code: &str, to: Option<Destination>) -> String {
        let Some(Destination { side, line }) = to else {
            return say!(self, en: "{code} moves, as shown above.", ko: "{code} 부분을 위에 보인 자리로 옮깁니다.");
        };
        match side {
            Side::Before => {
                say!(self, en: "{code} moves to just before line {line}.", ko: "{code} 부분을 {line}번째 줄 바로 앞으로 옮깁니다.")
            }
            Side::After => {
                say!(self, en: "{code} moves to just after line {line}.", ko: "{code} 부분을 {line}번째 줄 바로 뒤로 옮깁니다.")
            }
            Side::AfterBlock => say!(self,
                en: "{code} moves to just after the block that begins at line {line}.",
                ko: "{code} 부분을 {line}번째 줄에서 시작하는 블록이 끝난 바로 뒤로 옮깁니다.",
            ),
        }
    }

    fn confirmation(self, fix: &Fix) -> String {
        let (suite, fresh) = (
            Count::inputs(fix.passes.suite_inputs),
            Grouped(fix.passes.fresh_inputs as u64),
        );
        let passed = say!(self,
            en: "Built as an ordinary file, the mended program passed {suite:#} of the suite and {fresh} fresh random ones.",
            ko: "고친 코드를 그대로 빌드해서 채점 입력 {suite}개와 새로 만든 무작위 입력 {fresh}개를 모두 맞혔습니다.",
        );
        match fix.passes.is_slow {
            false => passed,
            true => say!(self,
                en: "{passed} It is slower than a plain solution, though. Judge it again to see where its time goes.",
                ko: "{passed} 다만 평범한 풀이보다 느립니다. 고친 뒤 다시 채점하면 어디서 시간이 드는지 알려 줍니다.",
            ),
        }
    }

    fn still_wrong(self, partial: &PartialFix) -> Vec<String> {
        let state = match partial.is_only_slow {
            true => say!(self,
                en: "With that, the program gets the small inputs right, but it is still rejected: a large one is too much for it.",
                ko: "이렇게 고치면 작은 입력은 모두 맞히지만, 큰 입력에서 제한을 넘겨 아직 통과하지 못합니다.",
            ),
            false => {
                say!(self, en: "With that, the program is still wrong.", ko: "이렇게 고쳐도 아직 정답이 아닙니다.")
            }
        };
        let next = partial.next.as_ref().map(|fault| match fault {
            Fault::Cause(cause) => self.cause_in_full(cause, None),
            Fault::HotLine(hot) => self.hot_line_in_full(hot),
        });
        let next =
            next.map(|next| say!(self, en: "To mend next: {next}", ko: "그다음에 고칠 곳: {next}"));
        vec![state, next.unwrap_or_else(|| say!(self, en: "The next cause was not found.", ko: "다음 원인은 찾지 못했습니다."))]
    }

    fn tried(self, tried: &Tried) -> String {
        let (changes, seconds) = (Grouped(tried.changes as u64), tried.time.as_secs());
        let text = match tried.changes {
            _ if tried.was_checking => say!(self,
                en: "The time ran out while a promising change was being checked.",
                ko: "가능성 있는 수정을 확인하던 중에 시간이 다 되었습니다.",
            ),
            0..=1 => {
                say!(self, en: "No change was found that mends all of it.", ko: "완전히 고치는 방법은 찾지 못했습니다.")
            }
            _ => say!(self,
                en: "In {seconds} s, {changes} small changes were tried. None mends all of it.",
                ko: "{seconds}초 동안 {changes}번 바꿔 보았지만 완전히 고쳐지지 않았습니다.",
            ),
        };
        match tried.is_out_of_time {
            true => {
                say!(self, en: "{text} --fix-time SECONDS searches for longer.", ko: "{text} --fix-time SECONDS로 더 오래 찾을 수 있습니다.")
            }
            false => {
                say!(self, en: "{text} It may need more than small changes.", ko: "{text} 작은 수정만으로는 부족할 수 있습니다.")
            }
        }
    }
}

/// The lines of a diff that a person reads. Tabs stay, since they are the file's own indentation.
pub fn shown_diff(diff: &str) -> Vec<String> {
    let lines = diff
        .split(['\r', '\n'])
        .filter(|line| !line.is_empty() && !line.starts_with('\\'))
        .skip(2);
    lines
        .map(|line| {
            line.split('\t')
                .map(escape_controls)
                .collect::<Vec<_>>()
                .join("\t")
        })
        .collect()
}

/// On one line, in backticks. Of a long piece, the first line or as much of that as there is room for.
fn code(text: &str) -> String {
    let flat = |text: &str| {
        escape_controls(&text.split_whitespace().collect::<Vec<_>>().join(" ")).replace('`', "'")
    };
    let (whole, first) = (flat(text), flat(text.lines().next().unwrap_or_default()));
    match whole.chars().count() > LONGEST_CODE {
        true => format!(
            "`{} ...`",
            String::from_iter(first.chars().take(LONGEST_CODE)).trim_end()
        ),
        false => format!("`{whole}`"),
    }
}
