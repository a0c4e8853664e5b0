//! Prints the operators that mend each program: `cargo run -p popmove-judge --example wins FILE…`

use std::time::Duration;

use popmove_cases::with_deep_stack;
use popmove_judge::{Judge, Options};

fn main() {
    for file in std::env::args().skip(1) {
        let mut judge = Judge::new(Options::default());
        judge.options().fix = Some(Duration::from_secs(60));
        let report = with_deep_stack(|| judge.judge(file.as_ref(), &()).ok());
        let steps = report
            .iter()
            .filter_map(|it| it.fix())
            .flat_map(|fix| &fix.patch.steps);
        let operators: Vec<&str> = steps.map(|step| step.operator).collect();
        println!("{file}: {}", operators.join(" "));
    }
}
