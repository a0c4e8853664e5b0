//! JavaScript.

use super::{Dialect, PLAIN, Wipe, Words};

pub const JAVASCRIPT: Dialect = Dialect {
    grammar: grammar!(tree_sitter_javascript),
    is_script: true,
    local: "let",
    absolute: "Math.abs($)",
    length: "$.length",
    quotient: "Math.floor($ / @)",
    emptied: "$.length = 0",
    wipes: &[Wipe::new("", "$.forEach((line) => line.fill(@));")],
    table_copy: Some("$.map((line) => [...line])"),
    table: Some("Array.from({ length: @ }, () => $)"),
    conversions: &[
        ("split", "$.map(Number)"),
        ("toString", "$.trim()"),
        ("map", "$.map(Number)"),
    ],
    row_copy: Some("[...$]"),
    lookalikes: &[
        Words("pop shift"),
        Words("push concat"),
        Words("every some"),
        Words("min max"),
    ],
    printers: Words("log error table write"),
    scanners: Words("readFileSync"),
    putters: Words("push unshift add set"),
    takers: Words("pop shift delete"),
    clearers: Words("clear fill"),
    pure: Words(
        "Array Set abs floor forEach from has includes map max min parseInt reduce slice trunc",
    ),
    ordinary: Words("Number exit require split toString trim"),
    ..PLAIN
};
