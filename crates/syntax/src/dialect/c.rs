//! C.

use super::{Dialect, PLAIN, Wipe, Words};

pub const C: Dialect = Dialect {
    grammar: grammar!(tree_sitter_c),
    for_the_grammar: crate::loop_macros::as_loops,
    has_constant_globals: true,
    truths: ["0", "1"],
    wipes: &[
        Wipe::new("memset string", "memset($, @, sizeof($));"),
        Wipe::new(
            "",
            "for (unsigned u = 0; u < sizeof($); u++) ((char *)$)[u] = @;",
        ),
    ],
    headers: &[("abs", "#include <stdlib.h>")],
    row_wipes: &[Wipe::new("memset string", "memset($, @, sizeof($));")],
    printers: Words("printf printf_s fprintf puts putchar"),
    scanners: Words("scanf scanf_s fscanf getchar"),
    clearers: Words("memset memcpy"),
    pure: Words("abs floor memcmp"),
    ordinary: Words("exit freopen"),
    ..PLAIN
};
