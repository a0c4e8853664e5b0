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
    if wanted("growth") {
        growth(&ours, folder);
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
