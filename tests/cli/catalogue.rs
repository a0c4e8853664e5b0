//! `mistakes`, `problem`, `solution` and `generate`.

use snapbox::{assert_data_eq, str};

use crate::program::{popmove, refusal, stdout};

/// The first word of each indented line.
pub fn listed(command: &str) -> Vec<String> {
    let list = stdout(popmove(&[command]));
    let rows = list.lines().filter_map(|line| line.strip_prefix("  "));
    rows.map(|row| row.split(' ').next().unwrap().into())
        .collect()
}

#[test]
fn every_mistake_is_explained_in_both_languages() {
    let ids = listed("mistakes");
    assert_eq!(ids.len(), 28);
    for id in ids {
        assert!(stdout(popmove(&["mistakes", &id])).contains("input that shows it"));
        assert!(stdout(popmove(&["mistakes", &id, "--lang", "ko"])).contains("이 실수가 드러나는"));
    }
    assert_data_eq!(
        stdout(popmove(&["mistakes", "rounds-average"])),
        str![[r#"
rounds-average: Rounds the average

What the program does
It rounds the average to the nearest whole number.

Why that is wrong
The fraction is dropped: 3 people in 4 countries make 0 each, not 1.

What to look for
Replace `round` with whole-number division: `//` in Python, `Math.floor` in JavaScript.

The smallest input that shows it
2 1 1
0 1
1 1

Right answer: 2. With this mistake: 1.
To see both runs, save it as input.txt and run:
  popmove explain input.txt --mistake rounds-average

"#]]
    );
}

#[test]
fn the_statement_has_the_samples() {
    let sample = std::fs::read_to_string("crates/cases/samples/4.in").unwrap();
    let korean = stdout(popmove(&["problem", "--lang", "ko"]));
    assert!(korean.contains(&format!("예제 입력 4\n{sample}\n예제 출력 4\n2\n")));
    assert!(stdout(popmove(&["problem"])).contains("rounded down"));
}

#[test]
fn every_listed_family_gives_a_valid_input_that_follows_its_seed() {
    for family in listed("generate") {
        let generate =
            |seed: u32| stdout(popmove(&["generate", &family, "--seed", &seed.to_string()]));
        let input = generate(7);
        assert_eq!(input, generate(7));
        assert!((0..7).any(|seed| generate(seed) != input), "{family}");
        popmove(&["validate"]).stdin(input).assert().success();
    }
}

#[test]
fn a_run_lasts_as_requested_or_is_refused() {
    let input = stdout(popmove(&["generate", "long-run", "--days", "1234"]));
    assert_eq!(stdout(popmove(&[]).stdin(input)), "1234\n");
    for (arguments, cause) in [
        ("long-run --days 1234 --size 3", "--size 10 can"),
        ("long-run --high 5", "only with L = 1 and R = 1"),
        ("uniform --days 5", "only with the family long-run"),
        ("uniform --low 9 --high 8", "--low ≤ --high"),
        ("snake --size 2000", "from 1 to 1024"),
    ] {
        let said = refusal(popmove(&["generate"]).args(arguments.split(' ')));
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn a_solution_is_saved_but_never_over_ones_own() {
    let scratch = tempfile::tempdir().unwrap();
    let file = scratch.path().join("풀이.py");
    let solution = || popmove(&["solution", "python", "--lang", "ko"]);
    std::fs::write(&file, "mine").unwrap();
    assert!(refusal(solution().arg("-o").arg(&file)).contains("--force"));
    assert_eq!(std::fs::read_to_string(&file).unwrap(), "mine");
    stdout(solution().args(["--force", "-o"]).arg(&file));
    assert_eq!(std::fs::read_to_string(&file).unwrap(), stdout(solution()));
}

#[test]
fn each_method_has_its_own_solutions_and_any_other_combination_is_told_what_there_is() {
    let mut all = std::collections::HashSet::new();
    for language in ["python", "java", "cpp"] {
        for method in ["bfs-labels", "dfs", "bfs"] {
            let [english, korean] = ["en", "ko"].map(|lang| {
                stdout(popmove(&[
                    "solution", language, "--method", method, "--lang", lang,
                ]))
            });
            assert!(!english.contains("인구"));
            assert!(korean.contains("인구 이동") && !korean.contains(" ko: "));
            assert_eq!(english.lines().count(), korean.lines().count());
            assert!(all.insert(english));
        }
    }
    for arguments in [
        "rust --method dfs",
        "python --plain --method bfs",
        "java --method fast",
    ] {
        let said = refusal(popmove(&["solution"]).args(arguments.split(' ')));
        assert!(said.contains("bfs-labels"), "{said}");
    }
}
