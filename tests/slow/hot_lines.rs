//! Right programs with needless work put in, and the line that is blamed for it.

use libtest_mimic::Trial;

use crate::changed::{C, CPP, Changed, JAVA, JAVASCRIPT, PLAIN_PYTHON, changed};

pub fn tests() -> Vec<Trial> {
    let all = [
        changed("needless_days.py", PLAIN_PYTHON)
            .with(
                "while move_people():\n    days += 1",
                "for _ in range(20000):\n    days += move_people()",
            )
            .hot_line("range(20000)", "nobody moves after day"),
        changed("clears_too_much.c", C)
            .with("void search", "char spare[100000000];\nvoid search")
            .with("moved = 0;", "moved = spare[n];\n        memset(spare, 0, sizeof spare);")
            .hot_line("memset(spare", "fills a whole array every day"),
        changed("slow_on_one_size.c", C)
            .between("#include <time.h>\n", "")
            .with("void search", "char spare[100000000];\nvoid search")
            .with(
                "moved = 0;",
                "moved = spare[n];\n        while (n == 34 && clock() < 1.3 * CLOCKS_PER_SEC) memset(spare, 0, sizeof spare);",
            )
            .hot_line("memset(spare", "fills a whole array")
            .verdict("accepted"),
        changed("sweeps.2.c", C)
            .with("void search", "volatile int label[52][52];\nvoid search")
            .with(
                "moved = 0;",
                "moved = 0;
                for (int pass = 0; pass < n * n; pass++)
                    for (int r = 1; r <= n; r++)
                        for (int c = 1; c <= n; c++)
                            if (people[r][c] > low) label[r][c] = label[r - 1][c];",
            )
            .hot_line("int pass", "repeats one pass a fixed number of times every day"),
        changed("replays.cpp", CPP)
            .with("int main() {", "int first[50][50];\nint main() {")
            .with(
                "while (movePeople()) days++;",
                "for (int at = 0; at < n * n; at++) first[at / n][at % n] = people[at / n][at % n];
                while (movePeople()) {
                    days++;
                    for (int at = 0; at < n * n; at++) people[at / n][at % n] = first[at / n][at % n];
                    for (int day = 0; day < days; day++) movePeople();
                }",
            )
            .hot_line("int day = 0", "goes through all the earlier days again"),
        changed("works_in_a_condition.2.cpp", CPP)
            .with("#include <cstdlib>", "#include <algorithm>\n#include <cstdlib>")
            .with(
                "for (int start = 0; start < n * n; start++) {",
                "int start;
                while (std::count(*visited, *visited + 2500, true) < n * n) {
                    for (start = head; visited[start / n][start % n];) head = ++start;",
            )
            .with("moved = false;", "moved = false; int head = 0;")
            .hot_line("std::count", "for every search"),
        changed("scans_for_each_search.2.cpp", CPP)
            .with("int people", "volatile int seen;\nint people")
            .with(
                "int total = 0;",
                "int total = 0;\n        for (int at = 0; at < n * n; at++) seen = seen + visited[at / n][at % n];",
            )
            .hot_line("seen = seen", "goes over the whole grid for every search"),
        changed("MakesTables.java", JAVA)
            .with(
                "members[0] = start;",
                "members = new int[20 * n * n];\n            members[0] = start;",
            )
            .hot_line("20 * n * n", "makes or fills a whole array for every search"),
        changed("WalksAList.2.java", JAVA)
            .with("int[] people;", "int[] people;\n    static java.util.List<Integer> order = new java.util.LinkedList<>();")
            .with("int days = 0;", "int days = 0;\n        for (int at = 0; at < n * n; at++) order.add(at);")
            .with("people[here] - people[next]", "people[order.get(here)] - people[order.get(next)]")
            .hot_line("order.get", "walks along a LinkedList"),
        changed("AsksAList.2.java", JAVA)
            .with("class Main {", "class Main {\n    static class Place {\n        int at;\n        Place(int at) { this.at = at; }\n        public boolean equals(Object other) { return ((Place) other).at == at; }\n    }\n    static java.util.List<Place> starts = new java.util.ArrayList<>();")
            .with(
                "members[0] = start;",
                "if (start == 0) starts.clear();\n            if (starts.contains(new Place(start))) continue;\n            starts.add(new Place(start));\n            members[0] = start;",
            )
            .hot_line("starts.contains", "searches a list item by item for every search"),
        changed("copies_the_grid.2.js", JAVASCRIPT)
            .with(
                "const union = [];",
                "const union = [];\n      const before = JSON.parse(JSON.stringify(people));",
            )
            .hot_line("JSON.parse", "for every search"),
    ];
    all.map(Changed::into_test).into()
}
