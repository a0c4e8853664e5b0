//! A group's table, and the choice of its files.

use super::{Grouped, Lang};

phrases! {
    results_title() { en: "Population Movement", ko: "인구 이동 채점 결과" }
    member_column() { en: "Member", ko: "멤버" }
    file_column() { en: "File", ko: "파일" }
    language_column() { en: "Language", ko: "언어" }
    verdict_column() { en: "Verdict", ko: "결과" }
    notes_column() { en: "Notes", ko: "비고" }
    not_submitted() { en: "not submitted", ko: "미제출" }
    nobody() { en: "(no name)", ko: "(이름 없음)" }
    several_files(accepted: usize, files: usize) { en: "{files} files, {accepted} accepted", ko: "파일 {files}개 중 {accepted}개 통과" }
    group_total(accepted: usize, files: usize) { en: "{accepted} of {files} accepted.", ko: "{files}개 중 {accepted}개 통과." }
    how_to_see_details() {
        en: "Judge one file alone, or add --report, for the details.",
        ko: "자세한 내용은 파일을 하나만 채점하거나 --report를 붙이면 볼 수 있습니다.",
    }
    ordered_by_round() {
        en: "This repository is ordered by week or by problem, so the names come from the paths, and a member without a file is not listed.",
        ko: "주차별 또는 문제별로 정리된 저장소라서 경로에서 이름을 읽었습니다. 파일이 없는 멤버는 표에 나오지 않습니다.",
    }
    unsure_of_members() {
        en: "The paths do not show for sure who the members are, so they are not counted.",
        ko: "경로만으로는 멤버가 누구인지 확실하지 않아서 인원은 세지 않았습니다.",
    }
    name_the_members() { en: "Correct these names, and run it again:", ko: "아래 이름을 바로잡아서 다시 실행하세요:" }
    some_names() { en: "NAME,NAME", ko: "이름,이름" }
    no_members() { en: "--members needs names, such as --members kim,lee", ko: "--members에는 이름을 적어 주세요. 예: --members 김민수,이서준" }
    heaviest_do_not_decide() {
        en: "The heaviest inputs do not decide the verdict: even a plain right solution in CPython is too slow for them. With --strict they do.",
        ko: "가장 오래 걸리는 입력은 판정에 반영하지 않습니다. CPython에서는 평범한 정답 풀이도 이 입력에서 시간이 모자랍니다. --strict를 붙이면 판정에 반영합니다.",
    }
    shared_causes(causes: &str) {
        en: "Shared by several, and so a topic for the next meeting: {causes}.",
        ko: "여럿이 함께 겪은 원인입니다. 다음 모임에서 다뤄 보세요: {causes}",
    }
    recurring_causes(causes: &str) {
        en: "Causes that come up in several files: {causes}.",
        ko: "여러 파일에 거듭 나오는 원인: {causes}",
    }
    other_problems() {
        en: "Most of these files seem to be for other problems. --by-member picks this problem's files, and --match TEXT those whose path holds TEXT.",
        ko: "대부분 다른 문제의 풀이로 보입니다. --by-member를 붙이면 이 문제의 파일만, --match TEXT를 붙이면 경로에 TEXT가 든 파일만 채점합니다.",
    }
    no_solutions(name: &str) { en: "{name} holds no solution", ko: "{name}: 폴더 안에 풀이 파일이 없습니다" }
    none_picked(name: &str, left_out: usize) {
        en: "no source file in {name} was picked by its path ({left_out} left out). Give a part of the path with --match TEXT",
        ko: "{name}: 소스 파일 {left_out}개 가운데 경로가 맞는 것이 없습니다. --match TEXT로 경로의 일부를 알려 주세요",
    }
    empty_match() { en: "--match needs a part of the path, such as --match week3", ko: "--match에는 경로의 일부를 적어 주세요. 예: --match 3주차" }
    needs_one_repository() {
        en: "--by-member takes one folder, which holds the members' folders",
        ko: "--by-member에는 멤버들의 폴더가 들어 있는 폴더 하나를 지정해 주세요",
    }
}

impl Lang {
    pub fn members_total(self, accepted: usize, absent: usize, members: usize) -> String {
        match absent {
            0 => {
                say!(self, en: "Members accepted: {accepted} of {members}.", ko: "{members}명 중 {accepted}명 통과.")
            }
            _ => {
                say!(self, en: "Members accepted: {accepted} of {members}. Without a file: {absent}.", ko: "{members}명 중 {accepted}명 통과, 파일 없음 {absent}명.")
            }
        }
    }

    pub fn left_out_by_title(self, files: usize) -> String {
        let files = Grouped(files as u64);
        say!(self,
            en: "Source files left out, with neither 16234 nor the title in their path: {files}. --match TEXT picks by other text.",
            ko: "경로에 16234나 문제 이름이 없는 소스 파일 {files}개는 제외했습니다. 다른 글자로 고르려면 --match TEXT를 쓰세요.",
        )
    }

    pub fn left_out_by_match(self, files: usize) -> String {
        let files = Grouped(files as u64);
        say!(self, en: "Source files left out by --match: {files}.", ko: "--match와 맞지 않는 소스 파일 {files}개는 제외했습니다.")
    }
}
