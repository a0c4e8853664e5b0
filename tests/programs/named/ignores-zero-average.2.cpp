#include <cstdio>
#include <cstdlib>
#include <cstring>

int N, L, R;
int A[50][50], team[50][50], avg[2502];
bool seen[50][50];
int dy[4] = {-1, 0, 1, 0}, dx[4] = {0, 1, 0, -1};
int sum, cnt;

void dfs(int y, int x, int id) {
    seen[y][x] = true;
    team[y][x] = id;
    sum += A[y][x];
    cnt++;
    for (int d = 0; d < 4; d++) {
        int ny = y + dy[d], nx = x + dx[d];
        if (ny < 0 || nx < 0 || ny >= N || nx >= N || seen[ny][nx]) continue;
        int diff = abs(A[y][x] - A[ny][nx]);
        if (diff >= L && diff <= R) dfs(ny, nx, id);
    }
}

int main() {
    scanf("%d %d %d", &N, &L, &R);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++) scanf("%d", &A[i][j]);

    int day = 0;
    while (1) {
        memset(seen, 0, sizeof(seen));
        memset(avg, 0, sizeof(avg));
        int id = 1;  // 연합 번호
        bool moved = false;
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                if (seen[i][j]) continue;
                sum = cnt = 0;
                dfs(i, j, id);
                if (cnt == 1) {
                    team[i][j] = 0;
                    continue;
                }
                moved = true;
                avg[id] = sum / cnt;
                if (avg[id]) id++;
            }
        }
        if (!moved) break;
        for (int i = 0; i < N; i++)
            for (int j = 0; j < N; j++)
                if (team[i][j]) A[i][j] = avg[team[i][j]];
        day++;
    }
    printf("%d\n", day);
}
