// Rows and columns count from 1, inside a wall that no border opens to. The search uses a stack.
#include "subject.h"

static const int dy[] = {0, 1, 0, -1};
static const int dx[] = {1, 0, -1, 0};
static small n, low, high;
static small map[52][52];
static small done[52][52];
static medium stack[2500];
static medium group[2500];
static small moved;

static void spread(int start_y, int start_x) {
    medium top = 0;
    medium size = 0;
    int sum = 0;
    stack[top++] = start_y * 51 + start_x;
    done[start_y][start_x] = 1;
    while (top > 0) {
        medium code = stack[--top];
        small y = code / 51, x = code % 51;
        group[size++] = code;
        sum += map[y][x];
        for (int k = 0; k <= 3; k++) {
            small ny = y + dy[k], nx = x + dx[k];
            small gap = abs(map[ny][nx] - map[y][x]);
            if (gap < low || gap > high) continue;
            if (!done[ny][nx]) { // @step(y - 1, x - 1, ny - 1, nx - 1)
                done[ny][nx] = 1;
                stack[top++] = ny * 51 + nx;
            }
        }
    }
    if (size == 1) return;
    moved = 1; // @cell(start_y - 1, start_x - 1) starts a union that is not noticed
    for (int i = 0; i < size; i++)
        map[group[i] / 51][group[i] % 51] = sum / size;
}

int solve(void) {
    n = read_int();
    low = read_int();
    high = read_int();
    for (int y = 0; y <= n + 1; y++)
        for (int x = 0; x <= n + 1; x++)
            map[y][x] = -101; // @cell(y - (y > 0) - (y > n), x - (x > 0) - (x > n)) has no wall
    for (int y = 1; y <= n; y++)
        for (int x = 1; x <= n; x++)
            map[y][x] = read_int();
    medium days = -1;
    do {
        days++;
        moved = 0;
        memset(done, 0, sizeof done);
        for (int y = 1; y <= n; y++)
            for (int x = 1; x <= n; x++)
                if (!done[y][x])
                    spread(y, x); // @cell(y - 1, x - 1) starts no search
    } while (moved);
    return days;
}
