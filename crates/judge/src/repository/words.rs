//! The words in a path that are nobody's name. No such list is complete, so they only ever rule a name out.

use super::picking::{NUMBER, Pick, composed};

/// For a date, a site or a topic.
const HEADINGS: &str = "week weeks day days season round session 주 주차 일차 회차 차 기 년 월 일 상반기 하반기 스터디 study \
    january february march september october november december \
    boj bj baekjoon 백준 programmers 프로그래머스 swea codetree 코드트리 samsung 삼성 leetcode \
    bronze silver gold platinum 브론즈 실버 골드 src problems solutions 문제 문제집 문제풀이 풀이 \
    algorithm algorithms 알고리즘 bfs dfs graph 그래프 simulation 시뮬레이션 implementation 구현 \
    dp greedy 그리디 sort sorting 정렬 backtracking 백트래킹 bruteforce 완전탐색 문자열 수학 자료구조";
/// For what a group keeps beside its members' folders.
const MATERIALS: &str = "img imgs image images assets docs doc 이미지 template templates 템플릿 archive archives archived \
    backup old common shared util utils lib scripts tools test tests example examples sample samples 예시 공통 자료 \
    notes readme etc bin out build c cpp c++ java python pypy py js javascript kotlin rust go swift 자바 파이썬";
/// Others that stand beside a member's name in the name of a file.
const TAGS: &str = "main solution sol solve solved problem fail failed wrong retry final 성공 실패 미완성 최종 번 \
    인구 이동 population movement populationmovement 토스트 계란틀 토스트계란틀 toast-eggmold g4 g5 gold4 gold5";
/// Nine in ten Koreans have one of these.
const SURNAMES: &str = "김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주우구민진지엄채원천방공현함변염여추";

fn is_listed(list: &str, word: &str) -> bool {
    list.split(' ')
        .any(|listed| listed.eq_ignore_ascii_case(word))
}

/// Whether a folder is for a date, a site, a topic or this problem.
pub fn is_heading(folder: &str) -> bool {
    let folder = composed(folder);
    let words = Vec::from_iter(
        folder
            .split(|c: char| !c.is_alphabetic())
            .filter(|word| !word.is_empty()),
    );
    let is_dated = folder.bytes().take_while(u8::is_ascii_digit).count() >= 4;
    // `kim-java` and `20231234_김민수` are people.
    let listed = words
        .iter()
        .filter(|word| is_listed(HEADINGS, word))
        .count();
    2 * listed > words.len()
        || words.is_empty()
        || (listed > 0
            && (is_dated || folder.contains(|c: char| c.is_ascii_digit()) && folder.contains(' ')))
        || Pick::ThisProblem.takes(folder.as_ref())
}

pub fn is_material(folder: &str) -> bool {
    let is_no_part = |it: char| it.is_ascii_digit() || "_ .".contains(it);
    is_listed(MATERIALS, composed(folder).trim_matches(is_no_part))
}

pub fn may_be_a_person(folder: &str) -> bool {
    !is_heading(folder) && !is_material(folder)
}

/// The words of a file's name that may be those of its writer's.
pub fn in_stem(stem: &str) -> Vec<String> {
    let stem = composed(stem).replace(NUMBER, " ").replace("인구이동", " ");
    let is_of_a_name = |word: &&str| {
        word.chars().count() > 1
            && word.contains(char::is_alphabetic)
            && [HEADINGS, MATERIALS, TAGS]
                .iter()
                .all(|list| !is_listed(list, word))
    };
    let words = stem.split(|c: char| !c.is_alphanumeric() && c != '-');
    words
        .map(|word| word.trim_matches('-'))
        .filter(is_of_a_name)
        .map(String::from)
        .collect()
}

/// Three syllables, of which the first is a common surname.
pub fn looks_korean(name: &str) -> bool {
    let is_hangul = name.chars().all(|it| ('가'..='힣').contains(&it));
    is_hangul && name.chars().count() == 3 && name.starts_with(|it| SURNAMES.contains(it))
}
