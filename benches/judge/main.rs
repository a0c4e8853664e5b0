//! `cargo bench --bench judge [-- PART...]`: how long a learner waits. The parts are `verdicts`, `slow`, `fix` and `group`.

#[path = "../speed/measure.rs"]
#[expect(dead_code, reason = "shared with the other benchmark")]
mod measure;
mod programs;

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

const POPMOVE: &str = env!("CARGO_BIN_EXE_popmove");
/// The release that the verdicts are timed against.
const EARLIER: &str = "cb3f8ad";

/// One judging, from the command to the end.
struct Wait {
    seconds: f64,
    right_so_far: Option<f64>,
    report: serde_json::Value,
    peak_bytes: f64,
}

fn main() {
    let parts: Vec<String> = std::env::args()
        .skip(1)
        .filter(|part| part != "--bench")
        .collect();
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    for (name, part) in [
        ("verdicts", verdicts as fn(&Path)),
        ("slow", slow),
        ("fix", fixes),
        ("group", group),
    ] {
        if parts.is_empty() || parts.iter().any(|wanted| wanted == name) {
            part(folder);
        }
    }
}

fn judge(popmove: &Path, path: &Path, flags: &[&str]) -> Wait {
    let mut command = Command::new(popmove);
    command
        .args(["judge", "--lang", "en", "--json"])
        .arg(path)
        .args(flags)
        .env_remove("LD_LIBRARY_PATH");
    let output = tempfile::NamedTempFile::new().expect("there is a temporary folder");
    let start = Instant::now();
    let mut child = command
        .stdout(output.reopen().expect("it is there"))
        .stderr(Stdio::piped())
        .spawn()
        .expect("popmove starts");
    let said = BufReader::new(child.stderr.take().expect("it is piped"))
        .lines()
        .map_while(Result::ok);
    let right_so_far = said
        .filter(|line| line.contains("right so far"))
        .map(|_| start.elapsed().as_secs_f64())
        .last();
    let (_, peak_bytes) = measure::wait(child);
    let seconds = start.elapsed().as_secs_f64();
    let lines = fs::read_to_string(output.path()).expect("it is text");
    Wait {
        seconds,
        right_so_far,
        report: serde_json::from_str(lines.lines().next().unwrap_or_default()).expect("it is JSON"),
        peak_bytes,
    }
}

fn median(times: impl IntoIterator<Item = f64>) -> f64 {
    let mut times: Vec<f64> = times.into_iter().collect();
    times.sort_by(f64::total_cmp);
    times[times.len() / 2].midpoint(times[(times.len() - 1) / 2])
}

/// Builds it from this repository's history, once.
fn earlier_release(folder: &Path) -> PathBuf {
    let (archive, source) = (folder.join("earlier.zip"), folder.join(EARLIER));
    let program = source.join(format!(
        "target/release/popmove{}",
        std::env::consts::EXE_SUFFIX
    ));
    let succeeds = |command: &mut Command| {
        assert!(
            command.status().is_ok_and(|status| status.success()),
            "{command:?}"
        )
    };
    if !program.exists() {
        succeeds(
            Command::new("git")
                .args(["archive", EARLIER, "-o"])
                .arg(&archive),
        );
        let mut archive =
            zip::ZipArchive::new(fs::File::open(archive).expect("git has written it"))
                .expect("it is a ZIP file");
        archive.extract(&source).expect("there is room");
        succeeds(
            Command::new("cargo")
                .args([
                    "build",
                    "-q",
                    "--release",
                    "--locked",
                    "--target-dir",
                    "target",
                ])
                .current_dir(&source),
        );
    }
    program
}

fn verdicts(folder: &Path) {
    /// A row has at most so many programs, spread over all that it could have.
    const MOST_PROGRAMS: usize = 5;
    /// A judging that takes longer is mostly a time limit, and is not repeated.
    const QUICK: f64 = 5.0;
    let earlier = earlier_release(folder);
    println!("\n| Case | Programs | Now | {EARLIER} | Ratio |\n|---|--:|--:|--:|--:|");
    for (name, verdict, files) in programs::for_verdicts(folder) {
        let in_turn = |file: &PathBuf| {
            let [now, before] =
                [POPMOVE.as_ref(), earlier.as_path()].map(|popmove| judge(popmove, file, &[]));
            assert_eq!(now.report["verdict"], verdict, "{name}");
            [now, before]
        };
        let files = Vec::from_iter(files.iter().step_by(files.len().div_ceil(MOST_PROGRAMS)));
        let twice_if_quick = |file: &&PathBuf| {
            let first = in_turn(file);
            let second = (first[0].seconds < QUICK).then(|| in_turn(file));
            [first].into_iter().chain(second).collect()
        };
        let rounds: Vec<Vec<[Wait; 2]>> = files.iter().map(twice_if_quick).collect();
        let row = |name: &str, seconds: fn(&Wait) -> Option<f64>| {
            let [now, before] = [0, 1].map(|side| {
                let best = |pairs: &Vec<[Wait; 2]>| {
                    pairs
                        .iter()
                        .filter_map(|pair| seconds(&pair[side]))
                        .reduce(f64::min)
                };
                median(rounds.iter().filter_map(best))
            });
            println!(
                "| {name} | {} | {now:.1} s | {before:.1} s | {:.1}× |",
                files.len(),
                before / now
            );
        };
        row(name, |wait| Some(wait.seconds));
        if verdict == "accepted" {
            row("Its \"right so far\"", |wait| wait.right_so_far);
        }
    }
}

/// The earlier release takes minutes over these, so they are held against their time limits.
fn slow(folder: &Path) {
    println!("\n| Too slow | Seconds | Its time limit |\n|---|--:|--:|");
    for (name, limit, file) in programs::too_slow(folder) {
        let wait = judge(POPMOVE.as_ref(), &file, &[]);
        assert!(wait.report["hot_lines"][0].is_object(), "{name}");
        println!("| {name} | {:.1} | {limit} |", wait.seconds);
    }
}

fn fixes(_: &Path) {
    println!("\n| `--fix` | Programs | Mended | Median | Largest process |\n|---|--:|--:|--:|--:|");
    for language in ["python", "cpp", "java"] {
        let files = programs::fixtures(language, "wrong-answer");
        let waits: Vec<Wait> = files
            .iter()
            .step_by(files.len().div_ceil(7))
            .map(|file| judge(POPMOVE.as_ref(), file, &["--fix"]))
            .collect();
        let mended = waits
            .iter()
            .filter(|wait| !wait.report["fix"].is_null())
            .count();
        let (seconds, peak) = (
            median(waits.iter().map(|wait| wait.seconds)),
            waits.iter().map(|wait| wait.peak_bytes).fold(0.0, f64::max),
        );
        println!(
            "| {language} | {} | {mended} | {seconds:.1} s | {:.0} MB |",
            waits.len(),
            peak / 1e6
        );
    }
}

fn group(folder: &Path) {
    const ROUNDS: usize = 15;
    let (file, case) = (
        programs::written(folder, "alone.c", programs::C),
        "crates/cases/samples/1.in",
    );
    let by_hand = || {
        let (start, program) = (Instant::now(), folder.join("alone"));
        assert!(
            Command::new("gcc")
                .args(["-O2", "-w", "-lm", "-o"])
                .args([&program, &file])
                .status()
                .expect("there is a gcc")
                .success()
        );
        Command::new(program)
            .stdin(fs::File::open(case).expect("it is there"))
            .output()
            .expect("it starts");
        start.elapsed().as_secs_f64()
    };
    let extra = (0..ROUNDS).map(|_| {
        judge(POPMOVE.as_ref(), &file, &["--only-cases", "--case", case]).seconds - by_hand()
    });
    println!(
        "\n`--only-cases` adds {:.0} ms to building and running a C program by hand.",
        1e3 * median(extra)
    );

    let repository = tempfile::tempdir().expect("there is a temporary folder");
    for number in 0..10_000 {
        programs::written(
            &repository.path().join(format!(
                "member{}/백준/{}. 다른 문제",
                number % 20,
                20_000 + number
            )),
            "풀이.py",
            "",
        );
    }
    let choose = |_| judge(POPMOVE.as_ref(), repository.path(), &["--by-member"]).seconds;
    println!(
        "`--by-member` chooses among 10,000 files in {:.2} s.",
        median((0..ROUNDS).map(choose))
    );
}
