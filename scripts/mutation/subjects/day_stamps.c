// Flat arrays, and day stamps in place of cleared marks. One queue holds all of a day's unions.
#include "subject.h"

static small n, low, high;
static small value[2500];
static medium stamp[2500];
static medium queue[2500];
static medium union_end[1250];
static int union_sum[1250];
static medium tail;
static medium unions;
static medium today;

static void reach(int from, int to) {
    if (stamp[to] == today) return;
    small gap = abs(value[from] - value[to]);
    if (low <= gap && gap <= high) { // @step(from / n, from % n, to / n, to % n)
        stamp[to] = today;
        queue[tail++] = to;
    }
}

static void gather(int start) {
    medium first = tail;
    int sum = 0;
    stamp[start] = today;
    queue[tail++] = start;
    for (int head = first; head < tail; head++) {
        medium at = queue[head];
        sum += value[at];
        if (at % n != 0) reach(at, at - 1);
        if (at >= n) reach(at, at - n);
        if (at % n != n - 1) reach(at, at + 1);
        if (at + n < n * n) reach(at, at + n);
    }
    if (tail - first > 1) {
        union_end[unions] = tail;
        union_sum[unions] = sum;
        unions++;
    } else {
        tail = first;
    }
}

int solve(void) {
    n = read_int();
    low = read_int();
    high = read_int();
    for (int at = 0; at < n * n; at++)
        value[at] = read_int();
    for (today = 1; today <= 2000; today++) {
        tail = 0;
        unions = 0;
        for (int at = 0; at < n * n; at++)
            if (stamp[at] < today)
                gather(at);
        if (!unions) break;
        medium begin = 0;
        for (int u = 0; u < unions; u++) {
            for (int i = begin; i < union_end[u]; i++)
                value[queue[i]] = union_sum[u] / (union_end[u] - begin);
            begin = union_end[u];
        }
    }
    return today - 1;
}
