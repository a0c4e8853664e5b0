//! C++.

use super::{C, Dialect, PLAIN, Wipe, Words};

pub const CPP: Dialect = Dialect {
    grammar: grammar!(tree_sitter_cpp),
    wipes: &[
        Wipe::of(
            "vector",
            "for (auto &line : $) line.assign(line.size(), @);",
        ),
        Wipe::new("memset cstring stdc", "memset($, @, sizeof($));"),
        Wipe::new("", "for (auto &line : $) for (auto &cell : line) cell = @;"),
    ],
    row_wipes: &[Wipe::new("memset cstring stdc", "memset($, @, sizeof($));")],
    lookalikes: &[
        Words("front back"),
        Words("pop_front pop_back"),
        Words("resize assign"),
        Words("min max"),
        Words("round ceil floor"),
    ],
    printers: Words("printf printf_s fprintf puts putchar cout cerr"),
    scanners: Words("scanf scanf_s fscanf getchar cin"),
    putters: Words("push_back push emplace emplace_back emplace_front insert push_front"),
    takers: Words("pop pop_back pop_front erase"),
    clearers: Words("clear memset memcpy fill fill_n assign resize"),
    pure: Words(
        "abs at back begin count double empty end find floor front get int make_pair make_tuple max memcmp min pair size static_cast top vector",
    ),
    ordinary: Words("sync_with_stdio tie exit freopen"),
    has_constant_globals: false,
    truths: PLAIN.truths,
    headers: &[("list<", "#include <list>")],
    ..C
};
