// Recursive depth-first search returns the total; each average is written at once.
#include "subject.h"

static small n, low, high;
static small land[50][50];
static small seen[50][50];
static small member_row[2500], member_col[2500];
static medium members;

static int joins(int from, int r, int c) {
    if (seen[r][c]) return 0;
    small gap = from > land[r][c] ? from - land[r][c] : land[r][c] - from;
    return low <= gap && gap <= high;
}

static int visit(int r, int c) {
    int total = land[r][c];
    seen[r][c] = 1;
    member_row[members] = r;
    member_col[members] = c;
    members++;
    if (c + 1 < n && joins(land[r][c], r, c + 1))
        total += visit(r, c + 1); // @step(r, c, r, c + 1) right
    if (r + 1 < n && joins(land[r][c], r + 1, c))
        total += visit(r + 1, c); // @step(r, c, r + 1, c) down
    if (c > 0 && joins(land[r][c], r, c - 1))
        total += visit(r, c - 1); // @step(r, c, r, c - 1) left
    if (r > 0 && joins(land[r][c], r - 1, c))
        total += visit(r - 1, c); // @step(r, c, r - 1, c) up
    return total;
}

static int settle(int r, int c) {
    members = 0;
    int total = visit(r, c);
    if (members < 2) return 0;
    small share = total / members;
    for (int i = 0; i < members; i++)
        land[member_row[i]][member_col[i]] = share; // @cell(member_row[i], member_col[i]) is not written
    return 1;
}

int solve(void) {
    n = read_int();
    low = read_int();
    high = read_int();
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            land[r][c] = read_int();
    medium days = 0;
    for (;;) {
        medium unions = 0;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                seen[r][c] = 0; // @cell(r, c) is not unmarked
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                if (!seen[r][c])
                    unions += settle(r, c); // @cell(r, c) starts no search
        if (unions == 0) break;
        days++;
    }
    return days;
}
