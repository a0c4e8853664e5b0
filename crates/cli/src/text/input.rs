//! Reading, solving and validating an input. The library's own messages serve as the English.

use super::{Count, Grouped, Lang};
use popmove_core::ProblemError;
use popmove_core::problem::limits::*;
use popmove_core::problem::{Fault, OddRow};
use popmove_core::simulation::TooLargeForMethod;
use popmove_core::validate::Rule;

phrases! {
    type_the_input() {
        en: "Type or paste the input: a line with N L R, then N rows of N populations.\n\
             For example:\n  2 20 50\n  50 30\n  20 40\n\
             (Ctrl-C quits; `popmove --help` lists the commands.)",
        ko: "입력을 직접 치거나 붙여 넣으세요. 첫 줄은 N L R, 이어서 N줄에 인구를 N개씩 씁니다.\n\
             예:\n  2 20 50\n  50 30\n  20 40\n\
             (끝내려면 Ctrl-C, 명령 목록은 `popmove --help`)",
    }
    type_then_end(key: &str) {
        en: "Type or paste the input, then press {key} on an empty line.",
        ko: "입력을 직접 치거나 붙여 넣은 뒤, 빈 줄에서 {key} 키를 누르세요.",
    }
    located(name: &str, line: usize, column: usize) {
        en: "{name}, line {line}, column {column}",
        ko: "{name}, {line}번째 줄 {column}번째 글자",
    }
    reading(megabytes: Grouped) { en: "reading: {megabytes} MB", ko: "읽는 중: {megabytes} MB" }
    simulating(day: Grouped) { en: "simulating day {day}", ko: "{day}일째 계산 중" }
    not_text() {
        en: "this is no text, or UTF-16 without a byte order mark; save it as UTF-8",
        ko: "텍스트 파일이 아니거나 BOM 없는 UTF-16입니다. UTF-8로 저장해 주세요",
    }
    valid() { en: "valid", ko: "올바른 입력입니다" }
    breach() { en: "breach", ko: "위반" }
    and_elsewhere(others: Count) { en: "and in {others:#}", ko: "외 {others}곳" }
}

impl Lang {
    pub fn fault(self, fault: &Fault) -> String {
        if self == Self::En {
            return fault.to_string();
        }
        match fault {
            Fault::Empty => "입력이 비어 있습니다".into(),
            Fault::NoHeader => "N, L, R이 적힌 줄을 찾지 못했습니다".into(),
            Fault::ShortHeader => "첫 줄에는 세 수 N L R이 있어야 합니다".into(),
            Fault::Word => "정수가 와야 할 자리입니다".into(),
            Fault::Decimal => "소수가 아니라 정수여야 합니다".into(),
            Fault::Negative => "음수는 쓸 수 없습니다".into(),
            Fault::PopulationTooLarge => format!("인구는 {MAX_POPULATION} 이하여야 합니다"),
            Fault::NumberTooLong => "수가 너무 깁니다".into(),
            Fault::Endless => "수가 하나도 없는 내용이 1 MiB 넘게 이어집니다".into(),
            Fault::Header(error) => self.problem_error(error),
            Fault::TooFew { size, found, .. } => format!(
                "수가 모자랍니다. N이 {size}이면 {}개가 필요한데 {found}개뿐입니다",
                size * size
            ),
            Fault::TooMany { size, .. } => format!(
                "수가 너무 많습니다. N이 {size}이면 {}개만 있어야 합니다",
                size * size
            ),
            _ => fault.to_string(),
        }
    }

    /// What stands beside the carets, if the message needs more.
    pub fn fault_label(self, fault: &Fault) -> Option<String> {
        let (Fault::TooFew { size, odd_row, .. } | Fault::TooMany { size, odd_row, .. }) = fault
        else {
            return None;
        };
        Some(match (odd_row, fault) {
            (Some(OddRow { length, .. }), _) => {
                let length = Count::numbers(*length);
                say!(self, en: "this row has {length:#}, not {size}", ko: "이 줄에는 수가 {size}개가 아니라 {length}개 있습니다")
            }
            (None, Fault::TooFew { .. }) => {
                say!(self, en: "the input ends here", ko: "입력이 여기서 끝납니다")
            }
            (None, _) => {
                say!(self, en: "the grid is already full", ko: "격자는 이 앞에서 다 찼습니다")
            }
        })
    }

    pub fn problem_error(self, error: &ProblemError) -> String {
        if self == Self::En {
            return error.to_string();
        }
        match error {
            ProblemError::EmptyGrid => "N은 1 이상이어야 합니다".into(),
            ProblemError::GridTooLarge => format!("N은 {MAX_SIZE} 이하여야 합니다"),
            ProblemError::NotSquare { size, length } => {
                format!(
                    "격자는 정사각형이어야 하는데 {size}줄 가운데 길이가 {length}인 줄이 있습니다"
                )
            }
            ProblemError::ZeroLow => {
                "L은 1 이상이어야 합니다. L이 0이면 인구가 같은 나라끼리 국경이 영원히 열립니다"
                    .into()
            }
            ProblemError::LowAboveHigh { low, high } => {
                format!("L은 R보다 클 수 없는데 L = {low}, R = {high}입니다")
            }
            _ => error.to_string(),
        }
    }

    pub fn too_large_for_method(self, error: &TooLargeForMethod) -> String {
        let (method, size, most) = (error.method, error.size, error.method.max_size());
        match self {
            Self::En => format!("{error}: it would recurse too deep. Use --method fast or bfs"),
            Self::Ko => format!(
                "{method} 방식은 재귀가 너무 깊어져서 N이 {most} 이하일 때만 쓸 수 있는데 \
                 N = {size}입니다. --method fast나 bfs를 쓰세요"
            ),
        }
    }

    pub fn rule(self, rule: Rule) -> String {
        if self == Self::En {
            return rule.to_string();
        }
        match rule {
            Rule::Size => format!("N은 1 이상 {CONTEST_SIZE} 이하여야 합니다"),
            Rule::Band => format!("L과 R은 1 ≤ L ≤ R ≤ {CONTEST_DIFFERENCE}이어야 합니다"),
            Rule::Population => format!("인구는 {CONTEST_POPULATION} 이하여야 합니다"),
            Rule::Days(days) => {
                format!("인구 이동은 {CONTEST_DAYS}일 안에 끝나야 하는데 {days}일 걸립니다")
            }
            Rule::Encoding => "UTF-16이나 BOM이 아닌 순수 ASCII 파일이어야 합니다".into(),
            Rule::Character => "숫자, 공백, 줄바꿈만 쓸 수 있습니다".into(),
            Rule::LineEnd => "줄은 CR 없이 LF로만 끝나야 합니다".into(),
            Rule::FinalNewline => "마지막 줄도 줄바꿈으로 끝나야 합니다".into(),
            Rule::BlankLine => "빈 줄이 있으면 안 됩니다".into(),
            Rule::Spacing => "공백은 수 사이에 하나씩만 두고, 줄 앞뒤에는 없어야 합니다".into(),
            Rule::LeadingZero => "수 앞에 0을 붙이면 안 됩니다".into(),
            Rule::HeaderLength => "첫 줄에는 세 수 N L R만 있어야 합니다".into(),
            Rule::RowLength => "각 줄에는 수가 정확히 N개 있어야 합니다".into(),
            Rule::RowCount => "격자는 정확히 N줄이어야 합니다".into(),
            Rule::FileLength => "파일이 너무 길어서 처음 1 MiB만 검사했습니다".into(),
            _ => rule.to_string(),
        }
    }
}
