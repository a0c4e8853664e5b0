#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int N, L, R;
int pop[52][52], group[52][52];
int total[2501], count[2501];
int dy[4] = {0, -1, 0, 1};
int dx[4] = {-1, 0, 1, 0};

void dfs(int y, int x, int id) {
    group[y][x] = id;
    total[id] += pop[y][x];
    count[id]++;
    for (int k = 0; k < 4; k++) {
        int ny = y + dy[k], nx = x + dx[k];
        if (!pop[ny][nx] || group[ny][nx]) continue;
        int diff = abs(pop[y][x] - pop[ny][nx]);
        if (L <= diff && diff <= R) dfs(ny, nx, id);
    }
}

int main(void) {
    int day = 0;
    scanf("%d %d %d", &N, &L, &R);
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= N; j++) scanf("%d", &pop[i][j]);

    for (;;) {
        int id = 0, moved = 0;
        memset(group, 0, sizeof(group));
        for (int i = 1; i <= N; i++) {
            for (int j = 1; j <= N; j++) {
                if (!pop[i][j] || group[i][j]) continue;
                id++;
                total[id] = count[id] = 0;
                dfs(i, j, id);
                if (count[id] > 1) moved = 1;
            }
        }
        if (!moved) break;
        /* 연합별 인구 분배 */
        for (int i = 1; i <= N; i++)
            for (int j = 1; j <= N; j++)
                if (group[i][j]) pop[i][j] = total[group[i][j]] / count[group[i][j]];
        day++;
    }
    printf("%d\n", day);
    return 0;
}
