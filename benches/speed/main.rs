//! `cargo bench --bench speed [-- WORKLOAD...]`: popmove against its baselines, as whole processes.

mod measure;
mod workloads;

use std::path::{Path, PathBuf};
use std::process::Command;

use measure::{Sample, Solver, in_turns};
use workloads::Workload;

const POPMOVE: &str = env!("CARGO_BIN_EXE_popmove");
/// The scan baseline visits every country every day; past this many visits it takes minutes.
const MOST_SCANNED: u64 = 200_000_000;

fn main() {
    let filters: Vec<String> = std::env::args()
        .skip(1)
        .filter(|a| a != "--bench")
        .collect();
    let wanted = |name: &str| filters.is_empty() || filters.iter().any(|f| name.contains(f));
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));

    let frontier = Solver::new(build("frontier", folder), &[]);
    let scan = Solver::new(build("scan", folder), &[]);
    let (ours, one_thread) = (
        Solver::new(POPMOVE, &[]),
        Solver::new(POPMOVE, &["--threads=1"]),
    );

    println!(
        "Ratios are a baseline's wall time over popmove's. Memory is popmove's peak over the frontier's.\n"
    );
    println!("| Workload | Days | popmove | Frontier | Ratio | One thread | Over scan | Memory |");
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    for workload in workloads::ALL
        .iter()
        .filter(|workload| wanted(workload.name))
    {
        let input = workload.file(folder);
        let rounds = workload.rounds();
        let [ours, one_thread, frontier] =
            in_turns([&ours, &one_thread, &frontier], &input, rounds);
        let scanned = (ours.days * workload.cells() <= MOST_SCANNED).then(|| {
            let [scan] = in_turns([&scan], &input, rounds / 10 + 1);
            assert_eq!(scan.days, ours.days, "the scan disagrees");
            scan
        });
        let ratio =
            |theirs: &Sample, ours: &Sample| format!("{:.1}×", theirs.seconds / ours.seconds);
        println!(
            "| {} | {} | {:.2} ms | {:.2} ms | **{}** | {} | {} | {:.0} / {:.0} MB |",
            workload.name,
            ours.days,
            ours.seconds * 1e3,
            frontier.seconds * 1e3,
            ratio(&frontier, &ours),
            ratio(&frontier, &one_thread),
            scanned.map_or("-".into(), |scan| ratio(&scan, &ours)),
            ours.peak_bytes / 1e6,
            frontier.peak_bytes / 1e6,
        );
    }
    if wanted("peer") {
        peer(&ours, folder);
    }
    if wanted("floors") {
        floors(&ours, &one_thread, folder);
    }
    if wanted("growth") {
        growth(&ours, folder);
    }
}

/// Against connected components from SciPy, on grids small enough for it.
fn peer(ours: &Solver, folder: &Path) {
    let scipy = Command::new("python3")
        .args(["-c", "import scipy"])
        .output();
    if !scipy.is_ok_and(|output| output.status.success()) {
        return println!("\nSKIPPED the peer: python3 cannot import scipy");
    }
    let peer = Solver::new("python3", &["benches/baselines/components.py"]);
    println!("\n| Workload | Days | SciPy | Ratio | Memory |\n|---|--:|--:|--:|--:|");
    for workload in workloads::FOR_PEER {
        let [ours, peer] = in_turns([ours, &peer], &workload.file(folder), 2);
        let (name, days, ratio) = (workload.name, ours.days, peer.seconds / ours.seconds);
        let memory = format!(
            "{:.0} / {:.0} MB",
            ours.peak_bytes / 1e6,
            peer.peak_bytes / 1e6
        );
        println!(
            "| {name} | {days} | {:.2} s | {ratio:.0}× | {memory} |",
            peer.seconds
        );
    }
}

/// How far popmove is from what no solver can avoid.
fn floors(ours: &Solver, one_thread: &Solver, folder: &Path) {
    // These two only start, or only read: `wc` counts lines about as fast as the bytes arrive.
    let (starting, reading) = (Solver::new("echo", &["0"]), Solver::new("wc", &["-l"]));
    println!("\n| Input | Floor | Its time | popmove | One thread |\n|---|---|--:|--:|--:|");
    for (workload, name, floor) in [
        (workloads::SAMPLE, "`echo`", starting),
        (workloads::STILL, "`wc -l`", reading),
    ] {
        let (input, rounds) = (workload.file(folder), workload.rounds().max(10));
        let ([floor], times) = (
            in_turns([&floor], &input, rounds),
            in_turns([ours, one_thread], &input, rounds),
        );
        let [ours, one_thread] = times.map(|sample| sample.seconds / floor.seconds);
        println!(
            "| {} | {name} | {:.2} ms | {ours:.1}× | {one_thread:.1}× |",
            workload.name,
            floor.seconds * 1e3
        );
    }
}

/// How the cost per country changes with N, on the dense workload.
fn growth(ours: &Solver, folder: &Path) {
    println!("\n| N | Days | Time | Time per country | Memory | Memory per country |");
    println!("|--:|--:|--:|--:|--:|--:|");
    for size in (8..=14).map(|power| 1 << power) {
        let workload = Workload::dense(size);
        let input = workload.file(folder);
        let [sample] = in_turns([ours], &input, workload.rounds());
        let cells = workload.cells() as f64;
        println!(
            "| {size} | {} | {:.1} ms | {:.1} ns | {:.0} MB | {:.1} bytes |",
            sample.days,
            sample.seconds * 1e3,
            sample.seconds * 1e9 / cells,
            sample.peak_bytes / 1e6,
            sample.peak_bytes / cells,
        );
        if size > 4096 {
            std::fs::remove_file(input).expect("the input can be removed");
        }
    }
}

fn build(name: &str, folder: &Path) -> PathBuf {
    let program = folder.join(name);
    let source = format!("benches/baselines/{name}.cpp");
    let status = Command::new("g++")
        .args(["-O2", &source, "-o"])
        .arg(&program)
        .status();
    assert!(status.expect("the benchmark needs g++").success());
    program
}
