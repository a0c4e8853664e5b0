//! Java.

use super::{Dialect, PLAIN, Wipe, Words};

pub const JAVA: Dialect = Dialect {
    grammar: grammar!(tree_sitter_java),
    absolute: "Math.abs($)",
    wipes: &[Wipe::of(
        "int",
        "for (int[] line : $) java.util.Arrays.fill(line, @);",
    )],
    row_wipes: &[Wipe::new("", "java.util.Arrays.fill($, @);")],
    table_copy: Some("java.util.Arrays.stream($).map(line -> line.clone()).toArray(int[][]::new)"),
    row_copy: Some("$.clone()"),
    lookalikes: &[
        Words("peek poll"),
        Words("peekFirst pollFirst"),
        Words("equals deepEquals"),
        Words("min max"),
        Words("round ceil floor"),
    ],
    printers: Words("print println printf write"),
    scanners: Words("nextInt readLine nextLine nextToken"),
    putters: Words("add addFirst addLast offer offerFirst offerLast push put set"),
    takers: Words("poll pollFirst pollLast pop remove removeFirst removeLast"),
    clearers: Words("clear fill"),
    pure: Words(
        "abs contains floor get isEmpty max min peek size ArrayDeque ArrayList LinkedList Point Stack",
    ),
    ordinary: Words(
        "BufferedReader BufferedWriter InputStreamReader OutputStreamWriter Scanner StringBuilder StringTokenizer close exit flush parseInt split super toString trim valueOf",
    ),
    ..PLAIN
};
