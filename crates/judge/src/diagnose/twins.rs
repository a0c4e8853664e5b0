//! The one place where the source, not the behaviour, decides a diagnosis.
//!
//! Keeping the visited marks ends every run after one day, just as a cap of one day does. No input
//! can tell the two apart, so both are reported, and the source only says which comes first.

/// Loops that go on until something happens, without their spaces.
const OPEN_LOOPS: [&str; 5] = ["while", "for(;;", "do{", "loop{", "for{"];
/// What gives a loop's head away as a search's or a count's, not the days'.
const OTHER_LOOPS: [&str; 8] = ["q", "stack", "empty", "len", "size", "<", ">", "["];

/// Ways to clear an array, likewise.
const RESETS: [&str; 7] = [
    "memset(",
    "fill(",
    "[False]",
    "[0]*",
    "newboolean[",
    "]=false",
    "][j]=0;",
];

/// Whether the last loop that is meant to go on has nothing in it that clears an array.
pub fn seems_to_keep_marks(source: &str) -> bool {
    let code: String = source.split_whitespace().collect();
    let is_for_days = |&(start, open): &(usize, &str)| {
        let head = code[start..].split([':', '{', ';']).next().unwrap_or(open);
        !OTHER_LOOPS
            .iter()
            .any(|sign| head.to_lowercase().contains(sign))
    };
    let loops = OPEN_LOOPS.iter().flat_map(|open| code.match_indices(open));
    let start = loops.filter(is_for_days).map(|(start, _)| start).max();
    start.is_some_and(|start| !RESETS.iter().any(|reset| code[start..].contains(reset)))
}

#[test]
fn a_loop_without_a_reset_keeps_its_marks() {
    assert!(seems_to_keep_marks("seen = [False]\nwhile True:\n  scan()"));
    assert!(!seems_to_keep_marks(
        "while (1) { memset(seen); scan(); break; }"
    ));
    assert!(seems_to_keep_marks("while (nextDay()) days++;"));
    assert!(!seems_to_keep_marks("while queue: search()\nscan()"));
}
