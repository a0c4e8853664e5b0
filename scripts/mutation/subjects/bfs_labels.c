// Breadth-first search gives every country a label; all averages are written at the day's end.
#include "subject.h"

static const int dr[] = {-1, 1, 0, 0};
static const int dc[] = {0, 0, -1, 1};
static small n, low, high;
static small grid[50][50];
static medium label[50][50];
static small queue[2500][2];
static small average[2500];

static void search(int row, int col, int id) {
    medium head = 0, tail = 1;
    int total = 0;
    queue[0][0] = row;
    queue[0][1] = col;
    label[row][col] = id;
    while (head < tail) {
        small r = queue[head][0], c = queue[head][1];
        head++;
        total += grid[r][c]; // @cell(r, c) is not summed
        for (int d = 0; d < 4; d++) {
            small nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
            if (label[nr][nc] != 0) continue;
            small gap = abs(grid[r][c] - grid[nr][nc]);
            if (gap >= low && gap <= high) { // @step(r, c, nr, nc)
                label[nr][nc] = id;
                queue[tail][0] = nr;
                queue[tail][1] = nc;
                tail++;
            }
        }
    }
    average[id - 1] = total / tail;
}

int solve(void) {
    n = read_int();
    low = read_int();
    high = read_int();
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            grid[r][c] = read_int(); // @cell(r, c) is not stored
    medium days = 0;
    for (;;) {
        medium labels = 0;
        memset(label, 0, sizeof label);
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                if (label[r][c] == 0)
                    search(r, c, ++labels);
        if (labels == n * n) return days;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                grid[r][c] = average[label[r][c] - 1]; // @cell(r, c) is not written
        days++; // @cap(days)
    }
}
