// Lists the open borders to the right and below, then joins their ends with union-find.
#include "subject.h"

static small n, low, high;
static small people[2500];
static medium parent[2500];
static int total[2500];
static medium size[2500];
static medium border[4900][2];
static medium borders;

static int find(int v) {
    while (parent[v] != v) {
        parent[v] = parent[parent[v]];
        v = parent[v];
    }
    return v;
}

static void unite(int u, int v) {
    medium a = find(u), b = find(v);
    if (a == b) return;
    parent[b] = a;
    total[a] += total[b];
    size[a] += size[b];
}

static void inspect(int u, int v) {
    small gap = people[u] - people[v];
    if (gap < 0) gap = -gap;
    if (gap < low) return;
    if (gap > high) return;
    border[borders][0] = u;
    border[borders][1] = v;
    borders++;
}

int solve(void) {
    n = read_int();
    low = read_int();
    high = read_int();
    medium cells = n * n;
    for (int v = 0; v < cells; v++)
        people[v] = read_int();
    medium days = 0;
    for (;;) {
        borders = 0;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                medium v = r * n + c;
                parent[v] = v;
                total[v] = people[v]; // @cell(r, c) keeps its old total
                size[v] = 1;
                if (c < n - 1)
                    inspect(v, v + 1); // @step(r, c, r, c + 1) right
                if (r < n - 1)
                    inspect(v, v + n); // @step(r, c, r + 1, c) down
            }
        }
        if (borders == 0) return days;
        for (int i = 0; i < borders; i++)
            unite(border[i][0], border[i][1]);
        for (int v = 0; v < cells; v++) {
            medium root = find(v);
            if (size[root] > 1)
                people[v] = total[root] / size[root];
        }
        days++;
    }
}
