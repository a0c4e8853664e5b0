use std::fs;

use super::*;

fn repository(paths: &str, pick: &Pick) -> Repository {
    let folder = tempfile::tempdir().unwrap();
    for path in paths
        .split(" | ")
        .map(|path| folder.path().join("study").join(path))
    {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, "").unwrap();
    }
    Repository::search(&folder.path().join("study"), pick, false)
}

#[test]
fn a_path_is_picked_however_it_is_spaced_or_composed() {
    let decomposed: String =
        unicode_normalization::UnicodeNormalization::nfd("인구 이동.py").collect();
    for path in [
        "BOJ16234.java",
        "16234.\u{2005}a/b.c",
        "인구\u{2005}이동.cc",
        "인구_이동.py",
        &decomposed,
        "Population-Movement/a.js",
        "016234.py",
    ] {
        assert!(Pick::ThisProblem.takes(path.as_ref()), "{path}");
    }
    for path in [
        "116234.py",
        "162345.py",
        "16 234.py",
        "인구/이동.py",
        "16235_나무재테크.py",
    ] {
        assert!(!Pick::ThisProblem.takes(path.as_ref()), "{path}");
    }
    assert!(
        Pick::matching("Toast Eggmold")
            .unwrap()
            .takes("a/toast-eggmold.py".as_ref())
    );
    assert!(!Pick::matching("1000").unwrap().takes("10001.py".as_ref()));
    assert!(Pick::matching(" _").is_none());
}

#[test]
fn members_are_found_in_each_layout() {
    use Layout::*;
    for (paths, layout, expected) in [
        (
            "kim/a/b/16234.py | kim/인구이동.c | lee/1000.py | lee/16234.md | .git/16234.py | 16234.py",
            ByMember,
            ":1 kim:2 lee:0",
        ),
        (
            "kim/16234/first.py | kim/16234/second.py | lee/README.md",
            ByMember,
            "kim:2 lee:0",
        ),
        (
            "kim-java/16234.java | 20231234_김민수/1.py | may/1.py",
            ByMember,
            "20231234_김민수:0 kim-java:1 may:0",
        ),
        (
            "BOJ/[16234] 인구 이동/ann/Main.java | BOJ/[16234] 인구 이동/bo12/BOJ_16234.py",
            ByRound,
            "ann:1 bo12:1",
        ),
        (
            "week07/[16234]인구이동/Kim-Min-Su.java | week07/[16234]인구이동/lee.java",
            ByRound,
            "Kim-Min-Su:1 lee:1",
        ),
        (
            "2022/0428/BOJ_16234_김민수.java | 2023/0703_인구이동/Main_G5_16234_인구이동_김민수_x.py",
            ByRound,
            "김민수:2",
        ),
        (
            "3주차/김민수/16234_retry.py | 3주차/이서준/인구 이동.py",
            ByRound,
            "김민수:1 이서준:1",
        ),
        (
            "10주차 스터디/16234_이서준_실패.py | 10주차 스터디/16234.py",
            ByRound,
            ":1 이서준:1",
        ),
        ("week1/1000/kim.py | week2/1001/kim.py", ByRound, ""),
    ] {
        let roll = repository(paths, &Pick::ThisProblem).roll();
        let members: Vec<String> = roll
            .members
            .iter()
            .map(|(name, files)| format!("{name}:{}", files.len()))
            .collect();
        assert_eq!(
            (roll.layout, &members.join(" ")[..]),
            (layout, expected),
            "{paths}"
        );
    }
}

#[test]
fn names_that_come_back_show_that_an_unknown_word_is_a_heading() {
    let problems = ["기출/인구이동", "큐/1", "큐/2", "덱/3"];
    let paths = problems
        .map(|problem| ["ann", "bob", "eve"].map(|name| format!("{problem}/{name}.py")))
        .concat();
    let roll = repository(&paths.join(" | "), &Pick::ThisProblem).roll();
    assert_eq!(Vec::from_iter(roll.members.keys()), ["ann", "bob", "eve"]);
}

#[test]
fn only_the_numbers_of_problems_speak_of_other_problems() {
    let seems = |paths| repository(paths, &Pick::All).seems_to_be_for_other_problems();
    assert!(seems("1000.py | BOJ2178.java | 7576_토마토.c | 16234.py"));
    assert!(!seems(
        "kim1234.py | 2024/lee.py | 0428/park.py | 20231234.py"
    ));
}
