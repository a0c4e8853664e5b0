//! The programs to time the judge on: the fixtures, and our own solutions with one change.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

const PYTHON: &str = include_str!("../../crates/cli/assets/solutions/plain.py");
const CPP: &str = include_str!("../../crates/cli/assets/solutions/solution.cpp");
const JAVA: &str = include_str!("../../crates/cli/assets/solutions/Main.java");
pub const C: &str = include_str!("../../tests/programs/plain/plain.c");

pub fn written(folder: &Path, name: &str, text: &str) -> PathBuf {
    let file = folder.join(name);
    fs::create_dir_all(folder)
        .and_then(|()| fs::write(&file, text))
        .expect("it can be written");
    file
}

pub fn fixtures(language: &str, verdict: &str) -> Vec<PathBuf> {
    let manifest = fs::read("tests/programs/expected.json").expect("the manifest exists");
    let programs: Vec<Value> = serde_json::from_slice(&manifest).expect("the manifest is JSON");
    let chosen = programs
        .iter()
        .filter(|program| program["language"] == language && program["verdict"] == verdict);
    chosen
        .map(|program| fixture(program["file"].as_str().expect("a name")))
        .collect()
}

fn fixture(name: &str) -> PathBuf {
    Path::new("tests/programs").join(name)
}

/// Each row's name, its verdict and its programs.
pub fn for_verdicts(folder: &Path) -> Vec<(&'static str, &'static str, Vec<PathBuf>)> {
    let changed = |name, text: &str, old, new| {
        assert!(text.contains(old), "{name}");
        vec![written(folder, name, &text.replace(old, new))]
    };
    // An average of 0 is never written, so its union forms again every day.
    let endless_python = changed(
        "endless.py",
        PYTHON,
        "[c] = average",
        "[c] = average or people[r][c]",
    );
    let endless_cpp = changed(
        "endless.cpp",
        CPP,
        "members) people",
        "members) if (average) people",
    );
    // A count that it reads keeps growing, so no two rounds are alike.
    let unproved_cpp = changed(
        "unproved.cpp",
        &CPP.replace("int people", "unsigned long long turns;\nint people"),
        "members) people",
        "members) if (++turns && average) people",
    );
    let endless_java = changed(
        "Endless.java",
        JAVA,
        "i++) people",
        "i++) if (total >= size) people",
    );
    vec![
        (
            "Wrong answer, Python",
            "wrong-answer",
            fixtures("python", "wrong-answer"),
        ),
        (
            "Wrong answer, C++",
            "wrong-answer",
            fixtures("cpp", "wrong-answer"),
        ),
        (
            "Wrong answer, Java",
            "wrong-answer",
            fixtures("java", "wrong-answer"),
        ),
        ("Endless loop, Python", "time-limit", endless_python),
        ("Endless loop, C++", "time-limit", endless_cpp),
        ("The same, not proved", "time-limit", unproved_cpp),
        (
            "Endless loop, Java with `Scanner`",
            "time-limit",
            endless_java,
        ),
        (
            "Only sleeps, Python",
            "time-limit",
            vec![fixture("unruly/sleeps.py")],
        ),
        (
            "A queue that explodes, Python",
            "time-limit",
            vec![fixture("named/queue-explodes.py")],
        ),
        (
            "Grid work for each union, Python",
            "time-limit",
            vec![fixture("named/grid-work-per-union.py")],
        ),
        (
            "Grid work for each union, C++",
            "time-limit",
            vec![fixture("named/grid-work-per-union.2.cpp")],
        ),
        (
            "Right, CPython",
            "accepted",
            vec![fixture("right/ordinary.py")],
        ),
        ("Right, Java", "accepted", fixtures("java", "accepted")),
    ]
}

/// Each row's name, the seconds that its language has, and its program.
pub fn too_slow(folder: &Path) -> Vec<(&'static str, u64, PathBuf)> {
    let changed = |name, text: &str, old, new| {
        assert!(text.contains(old), "{name}");
        written(folder, name, &text.replace(old, new))
    };
    let days = "for _ in range(20000):\n    days += move_people()";
    let prints = "print(visited)\n            union = find_union(";
    let clears = "static char spare[100000000];\n    asm volatile(\"\" : : \"r\"(__builtin_memset(spare, 0, sizeof spare)) : \"memory\");\n    bool visited";
    vec![
        (
            "Goes on for 20,000 days, Python",
            8,
            changed(
                "days.py",
                PYTHON,
                "while move_people():\n    days += 1",
                days,
            ),
        ),
        (
            "Prints its marks before every search, Python",
            8,
            changed("prints.py", PYTHON, "union = find_union(", prints),
        ),
        (
            "Clears 100 MB a day, C++",
            2,
            changed("clears.cpp", CPP, "bool visited", clears),
        ),
    ]
}
