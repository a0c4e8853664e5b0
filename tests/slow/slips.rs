//! Right programs with a slip: where their runs go wrong, and what that is called.

use libtest_mimic::Trial;
use popmove_cases::{samples, with_deep_stack};
use popmove_judge::inspect;
use serde_json::Value;

use crate::changed::*;
use crate::{is_under, test, tool};

pub fn tests() -> Vec<Trial> {
    let mut shapes: Vec<_> = std::fs::read_dir("tests/programs/shapes")
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    shapes.sort();
    let shape = |file: std::path::PathBuf| {
        let name = file.file_name().unwrap().to_str().unwrap().to_owned();
        let language = language_of(&name);
        test(
            format!("{language}::shapes/{name}"),
            &[tool(language)],
            move || {
                let seen = with_deep_stack(|| inspect(&file, &samples()))
                    .unwrap()
                    .unwrap();
                assert_eq!((seen.replays, seen.warnings), (vec![Some(true); 5], vec![]));
                assert!(seen.causes.is_empty(), "{:?}", seen.causes);
            },
        )
        // Some are written in today's Java and JavaScript.
        .with_ignored_flag(is_under("oldest"))
    };
    all()
        .into_iter()
        .map(Changed::into_test)
        .chain(shapes.into_iter().map(shape))
        .collect()
}

#[rustfmt::skip]
pub fn all() -> Vec<Changed> {
    let wrong = |name, base| changed(name, base).verdict("wrong-answer").gets("/diagnosis/mistake", Value::Null);
    let named = |name, base, mistake: &str| wrong(name, base).gets("/diagnosis/mistake", mistake);
    // Clang may drop a division by zero, unless it is told to trap as on macOS.
    let drops_the_division: &[&str] = if cfg!(target_os = "macos") { &[] } else { &["clang"] };
    let write = "people[r][c] = average";
    vec![
        named("start-not-marked.py", PLAIN_PYTHON, "start-not-marked").with("visited[row][column] = True", "").own_run("wrong-value", write).cause("start-not-marked", "union = [(row").says("a second time"),
        named("keeps-fraction.js", JAVASCRIPT, "keeps-fraction").with("Math.floor", "").own_run("wrong-value", write).gets("/causes/0/id", "wrong-average"),
        named("up-and-right.c", C, "two-directions").with("way = 0; way < 4; way++", "way = 0; way < 4; way += 3").gets("/diagnosis/first_mistake", "two-directions"),
        named("crashes-at-zero.java", JAVA, "ignores-zero-average").with("moved |= size > 1", "moved |= size > 1 && 1 / (total / size) >= 0").verdict("runtime-error").own_run("crash", "moved |="),
        named("one-short.cpp", CPP, "day-loop-one-short").with("while (movePeople()) days++;", "for (int day = 0; day < 2000; day++) if (!movePeople()) { days = day; break; }").own_run("wrong-count", "std::cout").cause("day-limit", "day < 2000"),
        named("counts-first.cpp", CPP, "counts-quiet-day").with("while (movePeople()) days++;", "do\ndays++;\nwhile (movePeople());").own_run("wrong-count", "days++").cause("counts-quiet-day", "days++"),
        named("loses-the-row.py", PLAIN_PYTHON, "overwrites-loop-variable").with("for r, c in union:\n                    people[r][c]", "for row, c in union:\n                    people[row][c]").warning("overwritten-variable", "for row, c in"),
        wrong("two-bugs.java", JAVA).with("Math.abs(people[here] - people[next])", "people[here] - people[next]").with("println(days)", "println(2 * days)").gets("/diagnosis/first_mistake", "signed-difference"),
        wrong("always-open.c", C).with("low <= gap && gap", "low <= gap || gap").verdict("time-limit").gets("/diagnosis/first_mistake", "opens-every-border").own_run("wrong-value", "total / size").cause("let-in", "low <= gap").says("is closed"),
        wrong("semicolon.cpp", RECURSIVE_CPP).with("gap <= high) search", "gap <= high);\nsearch").verdict("time-limit").cause("empty-if", "gap <= high);").says("semicolon"),
        wrong("sized-by-input.c", C).with("int main() {", "int main() {\nint one = 0;\none = 1;\nint spare[one];\nspare[0] = 1;").with("total / size", "total / size + spare[0]").cause("wrong-average", "total / size"),
        named("flat-queue.js", include_str!("../programs/shapes/typed-flat.js"), "excludes-high").with("d <= R", "d < R").cause("kept-out", "d < R").gets("/causes/1", Value::Null),
        wrong("objects-signed.py", include_str!("../programs/shapes/objects.py")).with("abs(", "(").gets("/causes/0", Value::Null),
        wrong("objects-three-ways.java", include_str!("../programs/shapes/nation-objects.java")).with("d < 4", "d < 3").gets("/causes/0", Value::Null),
        named("struct-signed.c", include_str!("../programs/shapes/struct.c"), "signed-difference").with("abs(", "(").cause("negative-difference", "cha = "),
        wrong("skips-the-first.c", C).with("int i = 0; i < size", "int i = 1; i < size").cause("skips-member", "i < size"),
        wrong("wrong-size.c", C).with("total / size", "total / (size + 1)").own_run("wrong-value", "total / (").gets("/diagnosis/first_mistake", Value::Null).cause("wrong-divisor", "total / ("),
        wrong("always-zero.js", JAVASCRIPT).with("moved = true", "").own_run("missed-move", "break;").gets("/own_run/day", 2).gets("/causes/0/id", "move-not-noted").gets("/causes/0/missing", true),
        wrong("endless-with-a-cast.cpp", CPP).with("members) people", "members) if (average) people").verdict("time-limit").gets("/diagnosis/mistake", "ignores-zero-average").says("It is in an endless loop"),
        wrong("marks-with-the-day.py", PLAIN_PYTHON).with("visited[r][c] = True", "visited[r][c] = days").runs_out().cause("not-marked", "days = 0").gets("/causes/0/message", "On day 1, line 28 wrote 0, from line 54, into `visited` for (1,1). That is what an unmarked country has, so (1,1) joined again. Mark with a value that no unvisited country has."),
        wrong("never-reset.cpp", CPP).with("bool visited[50][50] = {}, moved = false;", "bool visited[50][50] = {}; static bool moved;").verdict("time-limit").own_run("never-ends", "while (movePeople())"),
        wrong("divides-by-zero.c", C).with("if (size == 1) continue;", "if (total / (size - 1) < 0) exit(1);").verdict("runtime-error").own_run("crash", "size - 1").not_under(drops_the_division),
        wrong("works-before-main.cpp", CPP).with("int main()", "int solve()").between("", "int solved = solve();\nint main() {}\n").with("<< days", "<< 2 * days").with("2 * days << '\\n';", "2 * days << '\\n'; return 0;").own_run("wrong-count", "2 * days"),
        wrong("shared-rows.py", PLAIN_PYTHON).with("[[False] * n for _ in range(n)]", "[[False] * n] * n").warning("aliased-rows", "] * n] * n").cause("shared-rows", "] * n] * n"),
        wrong("direction-twice.js", JAVASCRIPT).with("[0, -1], [0, 1]", "[0, 1], [0, 1]").warning("direction-table", "const steps"),
        wrong("timing-on-stderr.py", PLAIN_PYTHON).with("days = 0", "days = 1").with("print(days)", "print(2 * days)\nprint(low, file=__import__('sys').stderr)").own_run("wrong-count", "2 * days"),
        wrong("never-flushes.java", JAVA).with("System.out.println(days)", "new java.io.PrintWriter(System.out).println(days)").own_run("wrong-count", "").cause("not-flushed", "PrintWriter"),
        wrong("never-returns.c", C).with("int main() {", "int any(int moved) {\nif (moved) return size - 1; }\nint main() {").with("(!moved)", "(!moved || !any(moved))").warning("missing-return", "return size - 1"),
        named("recurses-by-day.py", PLAIN_PYTHON, "recursion-limit").with("days = 0\nwhile move_people():\n    days += 1", "def count():\n    return 1 + count() if move_people() else 0\ndays = count()").verdict("runtime-error").cause("too-deep", "1 + count()"),
        wrong("in-a-thread.py", PLAIN_PYTHON).with("0 <= r < n", "0 <= r <= n").with("days = 0\nwhile move_people():\n    days += 1\nprint(days)", "import threading\ndays = []\ndef count():\n    while move_people():\n        days.append(1)\nworker = threading.Thread(target=count)\nworker.start()\nworker.join()\nprint(len(days) or 7)").verdict("runtime-error").own_run("crash", "0 <= r <= n").says("one of its threads"),
        wrong("in-a-thread.java", JAVA).with("args) {", "args) { new Thread(null, Main::solve, \"\", 1 << 26).start(); }\nstatic void solve() {").with("new int[n * n]", "new int[n * n - 1]").verdict("runtime-error").own_run("crash", "people[country] = in"),
        changed("thread-dies-late.py", PLAIN_PYTHON).with("print(days)", "print(days)\nimport _thread, time\n_thread.start_new_thread(int, ('',))\ntime.sleep(0.001)"),
        named("dedented.py", PLAIN_PYTHON, "excludes-high").with("<= high", "< (high +  # none\n0)").gets("/not_followed", Value::Null).gets("/samples/of", 5).says("Where your run goes wrong"),
        wrong("loop-macro.c", C).between("#define rep(i, n) for (int i = 0; i < (n); i++)\n", "").with("for (int i = 0; i < size; i++)", "rep(i, size)").with("for (int way = 0; way < 4; way++)", "rep(way, 4)").with("total / size", "total / size + 1").own_run("wrong-value", "total / size"),
        wrong("newer-syntax.cpp", CPP).with("while (movePeople())", "struct Flags { int on : 1; } flags{};\nif (int unused = 0; unused < 0 || flags.on) return 0;\nwhile (movePeople())").with("<< days", "<< 2 * days").own_run("wrong-count", "2 * days"),
        named("walls-first.c", C, "keeps-visited").with("memset(visited, 0, sizeof visited);", "").with("int main() {", "int main() {\nfor (int r = 0; r < 52; r++) for (int c = 0; c < 52; c++) people[r][c] = -500;").own_run("missed-move", "break;"),
        wrong("recurses-for-ever.java", JAVA).with("int days = 0;", "int days = again(0);").with("public static void main", "static int again(int day) { movePeople(); for (int i = 0; i < 9000; i++) day ^= i; return again(day); }\npublic static void main").verdict("time-limit").own_run("never-ends", "int again"),
        named("starts-anywhere.py", PLAIN_PYTHON, "keeps-visited").with("    visited = [[False] * n for _ in range(n)]\n", "").with("days = 0", "visited = [[False] * n for _ in range(n)]\ndays = 0").with("if visited[row][column]:", "if False:").cause("starts-again", "if False").gets("/causes/1/id", "marks-kept"),
        wrong("unknown-syntax.c", C).between("#define EVER for (;;\n", "").with("for (;;)", "EVER)").with("total / size", "total / size + 1").gets("/not_followed", "syntax").says("does not understand line"),
        // Only a large grid shows these three.
        wrong("short-total.c", C).with("size, total;", "size;\nshort total;").cause("overflows", "short total"),
        wrong("short-list.c", C).with("rows[2500]", "rows[400]").gets("/rejected", true).cause("array-too-small", "rows[400]"),
        named("caps-at-100.py", PLAIN_PYTHON, "caps-days").with("while move_people():", "while days < 100 and move_people():").cause("day-limit", "days < 100"),
        wrong("list-by-value.cpp", RECURSIVE_CPP).with("Union& members", "Union members").gets("/rejected", true).cause("list-is-copied", "void search"),
        wrong("writes-a-character.java", JAVA).with("System.out.println(days);", "System.out.write(days); System.out.flush();").cause("prints-character", "out.write"),
        wrong("keeps-text.js", JAVASCRIPT).with("line.split(\" \").map(Number)", "line.split(\" \")").with("r >= n", "r >= +n").with("Math.floor(total /", "Math.floor(+total /").gets("/rejected", true).cause("read-as-text", "...people"),
        // Its variable holds more than populations, so nothing may be said of the run.
        wrong("negates-by-day.py", PLAIN_PYTHON).with("abs(people[row][column] - people[r][c])", "abs(abs(people[row][column]) - abs(people[r][c]))").with("sum(people[r][c] for", "-(sum(abs(people[r][c]) for").with("// len(union)", "// len(union))").with("print(days)", "print(days + (n == 7))").gets("/own_run", Value::Null).gets("/not_followed", "no-grid"),
    ]
}
