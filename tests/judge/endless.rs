//! A time-out is reported only under the real limit, or for a loop that cannot end.

use crate::program::{folder_with, judged, popmove, report};
use crate::tools::{PYTHON, have};
use crate::{PLAIN_C, PLAIN_PYTHON, QUICK_PYTHON, with};

#[test]
fn a_loop_that_nothing_counts_is_known_to_be_endless() {
    if have(&[PYTHON]) {
        let folder = folder_with(&[(
            "a.py",
            &with(
                PLAIN_PYTHON,
                "[c] = average",
                "[c] = average or people[r][c]",
            ),
        )]);
        let said = report(popmove(&["judge", "a.py"]).current_dir(folder.path()), 1);
        assert!(
            said.contains("Time limit exceeded") && said.contains("It is in an endless loop"),
            "{said}"
        );
    }
}

#[test]
fn a_loop_that_may_only_be_long_gets_the_whole_limit() {
    if have(&["gcc", PYTHON]) {
        let capped = with(
            &with(
                PLAIN_C,
                "size; i++) people",
                "size; i++) if (total >= size) people",
            ),
            "for (;;)",
            "while (days < 2000000000)",
        );
        let dawdles = "import time\n    while (low, high) == (40, 50) and time.process_time() < 1.5:\n        pass\n    print(days)";
        let folder = folder_with(&[
            ("capped.c", &capped),
            ("dawdles.py", &with(QUICK_PYTHON, "print(days)", dawdles)),
        ]);
        let said = report(
            popmove(&["judge", "capped.c"]).current_dir(folder.path()),
            1,
        );
        assert!(said.contains("It did not finish within 2 s"), "{said}");
        let (code, lines) = judged(popmove(&["judge", "dawdles.py"]).current_dir(folder.path()));
        assert_eq!(code, 0);
        assert!(lines[0]["passed"]["seconds"].as_f64() > Some(1.4));
    }
}
