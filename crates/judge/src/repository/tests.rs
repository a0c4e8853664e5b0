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
        "240101/토스트 계란틀/a.py",
        "toast-eggmold.cpp",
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
    use Certainty::*;
    for (paths, layout, expected) in [
        (
            "kim/a/b/16234.py | kim/인구이동.c | lee/1000.py | lee/16234.md | .git/16234.py | 16234.py",
            Whole,
            ":1 kim:2 lee:0",
        ),
        (
            "kim/16234/first.py | kim/16234/second.py | lee/README.md",
            Whole,
            "kim:2 lee:0",
        ),
        (
            "kim-java/16234.java | 20231234_김민수/1.py | may/1.py",
            Whole,
            "20231234_김민수:0 kim-java:1 may:0",
        ),
        (
            "BOJ/[16234] 인구 이동/ann/Main.java | BOJ/[16234] 인구 이동/bo12/BOJ_16234.py",
            OfSubmitters,
            "ann:1 bo12:1",
        ),
        (
            "week07/[16234]인구이동/Kim-Min-Su.java | week07/[16234]인구이동/lee.java",
            OfSubmitters,
            "Kim-Min-Su:1 lee:1",
        ),
        (
            "2022/0428/BOJ_16234_김민수.java | 2023/0703_인구이동/Main_G5_16234_인구이동_김민수_x.py",
            OfSubmitters,
            "김민수:2",
        ),
        (
            "3주차/김민수/16234_retry.py | 3주차/이서준/인구 이동.py",
            OfSubmitters,
            "김민수:1 이서준:1",
        ),
        (
            "10주차 스터디/16234_이서준_실패.py | 10주차 스터디/16234.py",
            OfSubmitters,
            ":1 이서준:1",
        ),
        ("week1/1000/kim.py | week2/1001/kim.py", OfSubmitters, ""),
        (
            "kim/16234.py | lee/1.py | C++/a.cpp | template/a.py | archive/16234.py",
            Whole,
            ":1 kim:1 lee:0",
        ),
        ("week1/kim/16234.py", OfSubmitters, "kim:1"),
        (
            "kim/16234.py | lee/16234.py | src/a.py",
            Whole,
            "kim:1 lee:1",
        ),
        (
            "kim/16234.py | Python3/a.py | Java 11/a.java",
            Whole,
            "kim:1",
        ),
        ("BOJ/16234_다시.py", Unsure(vec!["다시".into()]), ":1"),
        ("dp/1.py | 기출/16234.py", Unsure(vec!["기출".into()]), ":1"),
    ] {
        let roll = repository(paths, &Pick::ThisProblem).roll();
        assert_eq!(
            (listed(&roll), roll.certainty),
            (expected.into(), layout),
            "{paths}"
        );
    }
}

fn listed(roll: &Roll) -> String {
    let each = roll
        .members
        .iter()
        .map(|(name, files)| format!("{name}:{}", files.len()));
    Vec::from_iter(each).join(" ")
}

/// Twelve other problems by four people, and this one by two of them.
fn study(layout: &str, more: &str) -> Roll {
    let others = (0..12).flat_map(|it| ["ann", "bob", "eve", "김민수"].map(|name| (it, name)));
    let path = |(problem, name): (usize, &str)| {
        let (number, title) = match problem {
            12 => (16_234, "인구 이동".into()),
            _ => (
                1_000 + problem,
                format!(
                    "문제 {}",
                    char::from(b'a' + problem as u8).to_string().repeat(3)
                ),
            ),
        };
        let topic = ["큐", "덱", "기출", "누적합"][problem % 4];
        (layout
            .replace("TOPIC", topic)
            .replace("WEEK", &problem.to_string()))
        .replace("NUMBER", &number.to_string())
        .replace("TITLE", &title)
        .replace("NAME", name)
    };
    let paths = Vec::from_iter(others.chain([(12, "ann"), (12, "김민수")]).map(path));
    repository(&(paths.join(" | ") + more), &Pick::ThisProblem).roll()
}

#[test]
fn people_are_known_by_the_problems_that_they_share_at_any_depth() {
    for layout in [
        "TOPIC/WEEK주차/NAME/NUMBER.py",
        "저지/NAME/TITLE.py",
        "NAME/TOPIC/TITLE/Main.java",
        "TOPIC/TITLE/NAME.py",
        "WEEK/NUMBER_NAME_TITLE.py",
    ] {
        let roll = study(layout, " | template/a.py | README.md");
        assert_eq!(
            (&*listed(&roll), roll.certainty),
            ("ann:1 bob:0 eve:0 김민수:1", Certainty::Whole),
            "{layout}"
        );
    }
}

#[test]
fn a_slip_in_a_name_and_a_folder_of_members_are_no_members() {
    let roll = study(
        "TOPIC/NUMBER/NAME/a.py",
        " | 큐/1000/깁민수/a.py | 큐/1004/상반기/ann/a.py",
    );
    assert_eq!(
        (&*listed(&roll), roll.certainty),
        ("ann:1 bob:0 eve:0 김민수:1", Certainty::Whole)
    );
}

#[test]
fn weak_evidence_makes_no_member() {
    let four = ["ann", "bob", "eve", "김민수"].map(String::from).to_vec();
    for (layout, more) in [
        ("NAME/NUMBER.py", " | snippets/a.py"),
        (
            "NAME/NUMBER.py",
            " | lecture/heap.py | lecture/trie.py | lecture/stack.py",
        ),
        ("WEEK/NUMBER_NAME.py", " | 12/16234_zed.py"),
    ] {
        assert_eq!(
            study(layout, more).certainty,
            Certainty::Unsure(four.clone()),
            "{more}"
        );
    }
    let alone = study(
        "TOPIC/NUMBER.py",
        &String::from_iter((0..40).map(|it| format!(" | 큐/{}.py", 2_100 + it))),
    );
    assert!(listed(&alone) == ":1" && matches!(alone.certainty, Certainty::Unsure(_)));
}

#[test]
fn a_file_belongs_to_the_one_given_name_that_its_path_has() {
    let names = ["민수", "김민수", "Ann", "bob", "an", "minsu"].map(String::from);
    for (path, owner) in [
        ("3주차/16234_김민수.py", Some("김민수")),
        ("민수/16234_김민수.py", Some("민수")),
        ("week3_ann/Main.java", Some("Ann")),
        ("ann/bob_16234.py", Some("Ann")),
        ("kimminsu16234.py", Some("minsu")),
        ("PopulationMoveBob.java", Some("bob")),
        ("16234_ann_bob.py", None),
        ("ann/bob/16234.py", None),
        ("planning/16234.py", None),
    ] {
        assert_eq!(
            owner::of(path.as_ref(), &names).map(String::as_str),
            owner,
            "{path}"
        );
    }
}

#[test]
fn only_the_numbers_of_problems_speak_of_other_problems() {
    let seems = |paths| repository(paths, &Pick::All).seems_to_be_for_other_problems();
    assert!(seems("1000.py | BOJ2178.java | 7576_토마토.c | 16234.py"));
    assert!(!seems(
        "kim1234.py | 2024/lee.py | 0428/park.py | 20231234.py"
    ));
}
