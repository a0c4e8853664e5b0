//! Each kind of cause, shown by one slip in a right program.

use std::collections::BTreeSet;

use libtest_mimic::Trial;
use popmove_cases::{Case, with_deep_stack};
use popmove_judge::{CauseKind, inspect};

use crate::program::folder_with;
use crate::test;
use crate::tools::PYTHON;

const TIDY: &str = include_str!("../programs/plain/tidy.py");
/// Several unions, a cycle, lone countries, differences of just L and of just R, and several days.
const INPUTS: [&str; 3] = [
    "4 2 7  0 14 14 14  29 16 13 23  25 19 6 19  11 20 13 5",
    "4 2 7  22 16 26 17  27 27 8 9  19 22 17 5  15 7 29 5",
    "2 1 9  1 2  4 8",
];
/// These need another language or a large input. `slips.rs` has them.
const ELSEWHERE: [&str; 7] = [
    "empty-if",
    "not-flushed",
    "list-is-copied",
    "overflows",
    "prints-character",
    "read-as-text",
    "too-deep",
];

/// The id, some code on the cause's line, and what is replaced by what.
type Slip = (&'static str, &'static str, &'static [[&'static str; 2]]);

/// The neighbours come from a function `around`.
const ASKS_AROUND: [&str; 2] = [
    "for way in range(4):
            ny = y + dy[way]
            nx = x + dx[way]
            if ny < 0 or ny >= n or nx < 0 or nx >= n:
                continue",
    "for ny, nx in around(y, x):",
];

#[rustfmt::skip]
const SLIPS: &[Slip] = &[
    ("input-not-read", "n, l, r = 2", &[["n, l, r = map(int, input().split())", "n, l, r = 2, 1, 9"], ["[list(map(int, input().split())) for _ in range(n)]", "[[1, 2], [3, 4]]"]]),
    ("grid-not-read", "land = ", &[["list(map(int, input().split())) for", "[0] * n for"]]),
    ("wrong-rows", "land = ", &[["split())) for _ in range(n)", "split())) for _ in range(n - 1)"]]),
    ("reads-again", "again = ", &[["days = 0", "again = int(input())\ndays = 0"]]),
    ("wrong-limit", "n, r, l", &[["n, l, r", "n, r, l"]]),
    ("wrong-limit", "r, x = ", &[["y, x = queue.popleft()", "r, x = queue.popleft()\n        y = r"]]),
    ("marks-kept", "seen = [[", &[["    seen = [[False] * n for _ in range(n)]\n", ""], ["days = 0", "seen = [[False] * n for _ in range(n)]\ndays = 0"]]),
    ("marks-partly-cleared", "seen[a][b] = 0", &[["    seen = [[False] * n for _ in range(n)]", "    for a in range(n):\n        for b in range(1, n):\n            seen[a][b] = 0"], ["days = 0", "seen = [[0] * n for _ in land]\ndays = 0"]]),
    ("reads-into-one-place", "land[i][i]", &[["land = [list(map(int, input().split())) for _ in range(n)]", "land = [[0] * n for _ in range(n)]\nread = iter(open(0).read().split()).__next__\nfor i in range(n):\n    for j in range(n):\n        land[i][i] = int(read())"], ["input().split()", "open(0, 'rb', 0, closefd=False).readline().split()"]]),
    ("shallow-copy", "before = ", &[["moved = False", "before = land[:]"], ["not moved", "before == land"]]),
    ("pools", "average = ", &[["                members = []\n", ""], ["moved = False", "moved, members = False, []"], ["                if size > 1:\n                    moved = True\n                    average = total // size\n                    for a, b in members:\n                        land[a][b] = average\n    if not moved:\n        break", "                if size == 1:\n                    members.pop()\n    if not members:\n        break\n    average = sum(land[a][b] for a, b in members) // len(members)\n    for a, b in members:\n        land[a][b] = average"]]),
    ("marks-erased", "seen = [[0]", &[["members = []", "members = []\n                seen = [[0] * n for _ in range(n)]"]]),
    ("marked-already", "seen = [[True]", &[["[[False]", "[[True]"]]),
    ("shared-rows", "* n] * n", &[["[[False] * n for _ in range(n)]", "[[False] * n] * n"]]),
    ("not-reset", "queue.append((row", &[["members = []", "pass"], ["moved = False", "moved, members = False, []"]]),
    ("never-started", "for j in range(0", &[["for j in range(n)", "for j in range(0, n, 3)"]]),
    ("loses-its-place", "for i, b in", &[["for a, b in", "for i, b in"], ["land[a][b]", "land[i][b]"]]),
    ("starts-elsewhere", "search(j, i", &[["search(i, j", "search(j, i"]]),
    ("starts-again", "if True", &[["if not seen[i][j]", "if True"]]),
    ("start-not-queued", "seen[row]", &[["    queue.append((row, column))\n", ""]]),
    ("start-not-marked", "queue.append((row", &[["    seen[row][column] = True\n", ""]]),
    ("never-looked", "range(3)", &[["range(4)", "range(3)"]]),
    ("never-looked", "dx = ", &[["1, 0, -1]", "1, 0, 1]"]]),
    ("not-a-neighbour", "nx = x + dy", &[["x + dx", "x + dy"]]),
    ("leaves-early", "break  # seen", &[["if seen[ny][nx]:\n                continue", "if seen[ny][nx]:\n                break  # seen"]]),
    ("not-searched-from", "total += ", &[["                queue.append((ny, nx))\n", ""]]),
    ("never-taken", "queue[0]", &[["queue.popleft()", "queue[0]"]]),
    ("goes-on-elsewhere", "queue.append((nx", &[["queue.append((ny, nx))", "queue.append((nx, ny))"]]),
    ("starts-elsewhere", "x, y = queue", &[["y, x = queue", "x, y = queue"]]),
    ("leaves-grid", "nx > n", &[["nx >= n", "nx > n"]]),
    ("leaves-grid", "if ny >= n", &[["ny < 0 or ", ""]]),
    ("wrong-pair", "gap = ", &[["land[y][x] -", "land[row][column] -"]]),
    ("negative-difference", "gap = ", &[["abs(land[y][x] - land[ny][nx])", "land[y][x] - land[ny][nx]"]]),
    ("kept-out", "l < gap", &[["l <= gap", "l < gap"]]),
    ("kept-out", "ny <= 0", &[["ny < 0", "ny <= 0"]]),
    ("let-in", "if l <= gap", &[["l <= gap <= r", "l <= gap"]]),
    ("untested", "gap = ", &[["l <= gap <= r", "True"]]),
    ("unguarded", "size += 1", &[["                size += 1", "            size += 1"]]),
    ("not-marked", "queue.append((ny", &[["                seen[ny][nx] = True\n", ""]]),
    ("marked-late", "queue.append((ny", &[["                seen[ny][nx] = True\n", ""], ["popleft()", "popleft()\n        seen[y][x] = True"]]),
    ("marks-other", "seen[y][x] = True", &[["seen[ny][nx] = True", "seen[y][x] = True"]]),
    ("marks-outsider", "seen[ny][nx] = 1", &[["gap = ", "seen[ny][nx] = 1\n            gap = "]]),
    ("mark-not-tested", "if l <= gap", &[["if seen[ny][nx]", "if False"]]),
    ("tests-other-mark", "if seen[nx]", &[["if seen[ny][nx]", "if seen[nx][ny]"]]),
    ("joins-again", "and n < 0", &[["if seen[ny][nx]", "if seen[ny][nx] and n < 0"]]),
    ("adds-other", "total += land[y]", &[["total += land[ny][nx]", "total += land[y][x]"]]),
    ("mirrored", "sum(land", &[["total // size", "sum(land[b][a] for a, b in members) // size"]]),
    ("adds-outsider", "sum(land", &[["total // size", "sum(land[a][b] for a in range(n) for b in range(n) if seen[a][b]) // size"]]),
    ("added-twice", "total = land", &[["                total += land[ny][nx]\n", ""], ["popleft()", "popleft()\n        total += land[y][x]"]]),
    ("not-added", "size += 1", &[["                total += land[ny][nx]\n", ""]]),
    ("not-added", "total = land[ny]", &[["total += ", "total = "]]),
    ("not-listed", "queue.append((row", &[["    members.append((row, column))\n", ""]]),
    ("not-listed", "members.append((y", &[["members.append((ny, nx))", "members.append((y, x))"]]),
    ("skips-member", "range(1, size)", &[["for a, b in members:", "for k in range(1, size):\n                        a, b = members[k]"]]),
    ("wrong-sum", "total = 9", &[["total = land", "total = 9 + land"]]),
    ("rounds-each", "sum(land", &[["total // size", "sum(land[a][b] // size for a, b in members)"]]),
    ("not-counted", "total += ", &[["                size += 1\n", ""]]),
    ("wrong-first-count", "size = 2", &[["size = 1", "size = 2"], ["size > 1", "len(members) > 1"]]),
    ("wrong-divisor", "total // n", &[["total // size", "total // n"]]),
    ("wrong-dividend", "size // total", &[["total // size", "size // total"]]),
    ("wrong-average", "average = ", &[["total // size", "round(total / size)"]]),
    ("dropped", "size > 2", &[["size > 1", "size > 2"]]),
    ("writes-early", "land[ny][nx] = total", &[["size += 1", "size += 1\n                land[ny][nx] = total // size"]]),
    ("mirrored", "land[b][a]", &[["land[a][b]", "land[b][a]"]]),
    ("writes-outsider", "if seen[a][b]", &[["for a, b in members:\n                        land", "for a in range(n):\n                        for b in range(n):\n                            if seen[a][b]:\n                                land"]]),
    ("same-label", "if size > 1", &[["seen[row][column] = True", "seen[row][column] = label"], ["seen[ny][nx] = True", "seen[ny][nx] = label"], ["moved = False", "moved, label = False, 1"], ["for a, b in members:\n                        land", "for a in range(n):\n                        for b in range(n):\n                            if seen[a][b] == label:\n                                land"]]),
    ("not-written", "land[a][b] == ", &[["land[a][b] = ", "land[a][b] == "]]),
    ("not-copied-back", "days += 1", &[["land[a][b] =", "after[a][b] ="], ["days = 0", "after = [line[:] for line in land]\ndays = 0"]]),
    ("no-day-loop", "if True", &[["while True", "if True"], ["break", "exit(print(0))"]]),
    ("never-begins", "moved = 0", &[["while True", "moved = 0\nwhile moved"]]),
    ("day-limit", "days < 2", &[["while True", "while days < 2"]]),
    ("move-not-noted", "average = ", &[["                    moved = True\n", ""]]),
    ("move-not-noted", "moved = 0", &[["moved = True", "moved = 0"]]),
    ("move-ignored", "if moved", &[["if not moved", "if moved"]]),
    ("lone-country-stops", "alone += size", &[["moved = False", "alone = 0"], ["if size > 1:\n                    moved = True", "alone += size == 1\n                if size > 1:"], ["not moved", "alone"]]),
    ("lone-country-stops", "moved = False  #", &[["moved = False", "moved = True"], ["if size > 1:\n                    moved = True", "if size == 1:\n                    moved = False  # alone\n                else:"]]),
    ("flag-overwritten", "moved = size", &[["if size > 1:\n                    moved = True", "moved = size > 1\n                if moved:"]]),
    ("local-flag", "queue = deque", &[["                    moved = True\n", ""], ["size += 1", "size += 1\n                moved = 1"]]),
    ("flag-kept", "seen = [[", &[["    moved = False\n", ""], ["days = 0", "days = moved = 0"]]),
    ("notes-no-move", "size > 0", &[["size > 1", "size > 0"]]),
    ("goes-on", "moved is None", &[["not moved", "moved is None"]]),
    ("no-exit", "days += 1", &[["    if not moved:\n        break\n", ""]]),
    ("counts-unions", "days += 1", &[["    days += 1\n", ""], ["moved = True", "moved = True\n                    days += 1"]]),
    ("counts-quiet-day", "days += 1", &[["    days += 1\n", ""], ["moved = False", "moved = False\n    days += 1"]]),
    ("day-not-counted", "if not moved", &[["    days += 1\n", ""]]),
    ("wrong-day-count", "days = 1", &[["days = 0", "days = 1"]]),
    ("prints-other", "print(", &[["print(days)", "print(days - 1)"]]),
    ("not-printed", "break", &[["print(days)", ""]]),
    ("outside-array", "range(5)", &[["range(4)", "range(5)"]]),
    ("array-too-small", "seen = [[", &[["[[False] * n for", "[[False] * (n - 1) for"]]),
    ("wrong-argument", "search(members", &[["search(i, j, members)", "search(members, i, j)"]]),
    ("runs-out-of-input", "line = input()", &[["land = [list(map(int, input().split())) for _ in range(n)]", "land = []\nfor i in range(n):\n    land.append([])\n    for j in range(2):\n        line = input()\n    land[i] = list(map(int, line.split()))"]]),
    ("skips-member", "break  # written", &[["land[a][b] = average", "land[a][b] = average\n                        break  # written"]]),
    ("move-ignored", "return unions", &[["days = 0", "def any_of(unions):\n    return unions > 9\ndays = 0"], ["moved = True", "moved += 1"], ["not moved", "not any_of(moved)"]]),
    ("prints-other", "print(moved", &[["print(days)", "print(moved_ever)"], ["days = 0", "days = moved_ever = 0"], ["moved = True", "moved = True\n                    moved_ever += 2"]]),
    ("never-emptied", "land[a][b] = ", &[["for a, b in members:", "while members:\n                        a, b = members[0]"]]),
    ("marks-kept", "seen[a][b] == 0", &[["    seen = [[False] * n for _ in range(n)]", "    for a in range(n):\n        for b in range(n):\n            seen[a][b] == 0"], ["days = 0", "seen = [[0] * n for _ in land]\ndays = 0"]]),
    ("count-restarts", "days = 1", &[["days += 1", "days = 1"]]),
    ("divides-early", "mean = total", &[["size = 1", "size = 1\n    mean = total // size"], ["return total", "return mean"], ["average = total // size", "average = total"]]),
    ("outside-array", "range(5)", &[["range(4)", "range(5)"], ["y + dy[", "y + ways["], ["]\n            nx", "][0]\n            nx"], ["dx = ", "ways = [(-1, 0), (0, 1), (1, 0), (0, -1)]\ndx = "]]),
    ("kept-out", "r < gap", &[["n, l, r", "n, r, l"], ["l <= gap <= r", "r < gap <= l"]]),
    ("wrong-limit", "n, r, l", &[["n, l, r", "n, r, l"], ["abs(land[y][x] - land[ny][nx])", "land[y][x] - land[ny][nx] if land[y][x] > land[ny][nx] else land[ny][nx] - land[y][x]"]]),
    ("never-started", "moved or", &[["days = 0", "def move(i, j):\n    members = []\n    total, size = search(i, j, members)\n    for a, b in members:\n        land[a][b] = total // size\n    return size > 1\ndays = 0"], ["members = []\n                total, size = search(i, j, members)", "moved = moved or move(i, j)\n                size = 0"]]),
    ("wrong-day-count", "days = 0 if", &[["print(days)", "days = 0 if days else 9\nprint(days)"]]),
    ("not-a-function", "readline()", &[["n, l, r", "import sys\ninput = sys.stdin.readline()\nn, l, r"]]),
    ("wrong-difference", "gap = ", &[["land[y][x] -", "total // size -"]]),
    ("kept-out", "l < gap", &[["for way in range(4):\n            ny = y + dy[way]\n            nx = x + dx[way]", "for near in (y - 1, x), (y, x + 1), (y + 1, x), (y, x - 1):\n            ny, nx = near"], ["l <= gap", "l < gap"]]),
    ("kept-out", "l < gap", &[["l <= gap", "l < gap"], ["    return total", "            turned = way\n    return total"]]),
    ("not-reset", "total = total +", &[["total // size", "0"], ["land[a][b] = average", "pass"], ["moved = False", "moved, unions = False, []"], ["moved = True", "moved = True\n                    unions.append(members)"], ["    days += 1", "    total = 0\n    for members in unions:\n        for a, b in members: total = total + land[a][b]\n        for a, b in members: land[a][b] = total // len(members)\n    days += 1"]]),
    ("adds-outsider", "total += land[a]", &[["average = total // size", "total = 0\n                    for a in range(n):\n                        for b in range(n):\n                            if seen[a][b]: total += land[a][b]"], ["land[a][b] = average", "average = total // size\n                        land[a][b] = total // size"]]),
    ("fails-at-once", "queue.push", &[["queue.append((ny", "queue.push((ny"]]),
    ("kept-out", "l < gap", &[ASKS_AROUND, ["days = 0", "def around(y, x):\n    if y > 0: yield y - 1, x\n    if y < n - 1: yield y + 1, x\n    if x > 0: yield y, x - 1\n    if x < n - 1: yield y, x + 1\ndays = 0"], ["l <= gap", "l < gap"]]),
    ("kept-out", "l < gap", &[ASKS_AROUND, ["days = 0", "def inside(a, b):\n    return 0 <= a < n and 0 <= b < n\ndef around(y, x):\n    for way in range(4):\n        a, b = y + dy[way], x + dx[way]\n        if inside(a, b):\n            yield a, b\ndays = 0"], ["l <= gap", "l < gap"]]),
    ("kept-out", "l < gap", &[ASKS_AROUND, ["days = 0", "def around(y, x):\n    near = (y - 1, x), (y, x + 1), (y + 1, x), (y, x - 1)\n    return ((a, b) for a, b in near if 0 <= a < n and 0 <= b < n)\ndays = 0"], ["l <= gap", "l < gap"]]),
];

/// The id and the line of each cause that the inputs show, in order.
fn causes_of(text: &str) -> Vec<(&'static str, usize)> {
    let (folder, cases) = (
        folder_with(&[("my.py", text)]),
        INPUTS.map(|it| Case::new(it.parse().unwrap())),
    );
    let seen = with_deep_stack(|| inspect(&folder.path().join("my.py"), &cases));
    let causes = seen.unwrap().unwrap().causes.into_iter();
    causes.map(|it| (it.kind.id(), it.line)).collect()
}

pub fn tests() -> Vec<Trial> {
    let slip = |(place, slip): (usize, &'static Slip)| {
        let name = format!("causes::{place}::{}", slip.0);
        test(name, &[PYTHON], || {
            gets_its_cause_first_and_no_other_line_is_blamed(slip)
        })
    };
    let others = [
        test("causes::none", &[PYTHON], || {
            assert_eq!(causes_of(TIDY), [])
        }),
        test(
            "causes::label",
            &[PYTHON],
            a_write_that_goes_by_a_wrong_label_is_not_blamed,
        ),
        test(
            "causes::generators",
            &[PYTHON],
            a_job_that_a_generator_shares_has_no_other_line_blamed,
        ),
        test("causes::every_kind", &[], every_kind_has_a_slip),
    ];
    SLIPS.iter().enumerate().map(slip).chain(others).collect()
}

fn gets_its_cause_first_and_no_other_line_is_blamed(&(id, code, edits): &Slip) {
    let edit = |text: String, [old, new]: &[&str; 2]| {
        assert!(text.contains(old), "{old}");
        text.replacen(old, new, 1)
    };
    let text = edits.iter().fold(TIDY.to_owned(), edit);
    let line = 1 + text.lines().position(|it| it.contains(code)).expect(code);
    let causes = causes_of(&text);
    assert_eq!(causes.first(), Some(&(id, line)));
    assert!(causes.iter().all(|it| it.1 == line), "{causes:?}");
}

fn a_write_that_goes_by_a_wrong_label_is_not_blamed() {
    let write = "land[a][b] = means[seen[a][b]]";
    let text = TIDY
        .replace("seen[ny][nx] = True", "seen[ny][nx] = 0 - 1")
        .replace(
            "seen[row][column] = True",
            "seen[row][column] = 1 + row * n + column",
        )
        .replace("moved = False", "moved, means = False, [0] * (n * n + 2)")
        .replace(
            "if size > 1:",
            "means[seen[i][j]] = total // size\n                if size > 1:",
        )
        .replace("land[a][b] = average", write);
    let line = 1 + text.lines().position(|it| it.contains(write)).unwrap();
    assert!(causes_of(&text).iter().all(|it| it.1 != line));
}

fn a_job_that_a_generator_shares_has_no_other_line_blamed() {
    let borders = "def around(y, x):
    for way in range(4):
        a, b = y + dy[way], x + dx[way]
        if 0 <= a < n and 0 <= b < n and l < abs(land[y][x] - land[a][b]) <= r:
            yield a, b
days = 0";
    let test = "gap = abs(land[y][x] - land[ny][nx])\n            if l <= gap <= r:";
    let borders = TIDY
        .replace(ASKS_AROUND[0], ASKS_AROUND[1])
        .replace(test, "if True:")
        .replace("days = 0", borders);
    let unions = TIDY
        .replace("days = 0\nwhile True:", "def unions():\n    global seen")
        .replace("    moved = False\n", "")
        .replace("total, size = search", "search")
        .replace(
            "if size > 1:",
            "yield members
days = 0
while True:
    moved = False
    for members in unions():
                if len(members) > 2:",
        )
        .replace(
            "total // size",
            "sum(land[a][b] for a, b in members) // len(members)",
        );
    for (text, slip) in [(borders, "l < abs"), (unions, "> 2")] {
        let line = 1 + text.lines().position(|it| it.contains(slip)).unwrap();
        let causes = causes_of(&text);
        assert!(causes.iter().all(|it| it.1 == line), "{causes:?}");
    }
}

fn every_kind_has_a_slip() {
    let shown = BTreeSet::from_iter(SLIPS.iter().map(|it| it.0).chain(ELSEWHERE));
    assert_eq!(shown, CauseKind::ALL.iter().map(|it| it.id()).collect());
}
