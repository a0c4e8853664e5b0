// After the first day, searches start only from countries whose population changed yesterday.
#include "subject.h"

static const int dr[] = {1, 0, -1, 0};
static const int dc[] = {0, -1, 0, 1};
static small n, low, high;
static small pop[50][50];
static int visited[50][50];
static small pending[2500][2];
static small changed[2500][2];
static small found[2500][2];
static medium pending_count;
static medium changed_count;
static int search_id;

static void level(int row, int col, int before_today) {
    medium count = 1;
    int sum = pop[row][col];
    search_id++;
    visited[row][col] = search_id;
    found[0][0] = row;
    found[0][1] = col;
    for (int i = 0; i < count; i++) {
        small r = found[i][0], c = found[i][1];
        for (int d = 0; d < 4; d++) {
            small nr = r + dr[d], nc = c + dc[d];
            if (nr >= 0 && nc >= 0 && nr < n && nc < n && visited[nr][nc] <= before_today) {
                small gap = abs(pop[nr][nc] - pop[r][c]);
                if (gap >= low && gap <= high) { // @step(r, c, nr, nc)
                    visited[nr][nc] = search_id;
                    sum += pop[nr][nc];
                    found[count][0] = nr;
                    found[count][1] = nc;
                    count++;
                }
            }
        }
    }
    small mean = sum / count;
    for (int i = 0; i < count; i++) {
        small r = found[i][0], c = found[i][1];
        if (pop[r][c] == mean) continue;
        pop[r][c] = mean;
        changed[changed_count][0] = r;
        changed[changed_count][1] = c;
        changed_count++; // @cell(r, c) is not rechecked
    }
}

int solve(void) {
    n = read_int();
    low = read_int();
    high = read_int();
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            pop[r][c] = read_int();
            pending[pending_count][0] = r;
            pending[pending_count][1] = c;
            pending_count++;
        }
    }
    medium days = 0;
    for (;;) {
        int before_today = search_id;
        changed_count = 0;
        for (int i = 0; i < pending_count; i++)
            if (visited[pending[i][0]][pending[i][1]] <= before_today)
                level(pending[i][0], pending[i][1], before_today);
        if (changed_count == 0) return days;
        for (int i = 0; i < changed_count; i++) {
            pending[i][0] = changed[i][0];
            pending[i][1] = changed[i][1];
        }
        pending_count = changed_count;
        days++;
    }
}
