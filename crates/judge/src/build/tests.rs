//! A warm process against its plain twin: a process for each run.

use std::path::Path;
use std::time::Duration;

use popmove_cases::suite;
use popmove_process::Ending;

use super::{Feed, Toolchain, Variants};
use crate::Result;
use crate::languages::Language;
use crate::run::Executor;

/// Its output tells of every static field that is left over, and of everything that is never flushed.
const TELLTALE: &str = r#"
public class Main {
    static long sum;
    static class Nested { static int runs; }
    public static void main(String[] arguments) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        int size = in.nextInt();
        while (in.hasNextInt()) sum += in.nextInt();
        System.out.println("합 " + sum + " " + ++Nested.runs);
        new java.io.PrintWriter(System.out).print("lost");
        if (size == 3) throw new IllegalStateException();
        if (size == 4) System.err.println("said");
        System.out.close();
    }
}"#;

#[test]
fn a_shared_jvm_does_what_separate_ones_do() -> Result<()> {
    let java = Language::of_extension(Path::new("Main.java")).expect("it is known");
    let Some(toolchain) = Toolchain::for_a_test(java) else {
        return Ok(());
    };
    let source = java.parse(TELLTALE);
    let mut variants = Variants::of(Path::new("Main.java"), &source, &toolchain);
    let program = variants.first()?.expect("it compiles");
    let of_size = |size| {
        let cases = suite().into_iter();
        cases.filter(move |case| case.size() == size).take(2)
    };
    let (ample, mut times) = (Duration::from_secs(60), Vec::new());
    for case in [2, 3, 4, 5].into_iter().flat_map(of_size) {
        let own = program.run(&case.problem, ample)?;
        let (warm, _) = program.run_warm(&Feed::for_problem(&case.problem), ample)?;
        assert_eq!(own.ending == Ending::Finished, case.size() != 3);
        assert_eq!(
            (warm.ending, warm.stdout, warm.stderr),
            (own.ending, own.stdout, own.stderr)
        );
        times.push(warm.time);
    }
    // A shared run borrows the time of the first.
    assert_eq!(times.first(), times.last());
    Ok(())
}
