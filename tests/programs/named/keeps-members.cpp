#include <iostream>
#include <queue>
#include <vector>
#include <cstring>
#include <cstdlib>
using namespace std;

struct Pos { int r, c; };

int N, L, R;
int A[50][50];
int visited[50][50];
int dr[] = {1, 0, -1, 0};
int dc[] = {0, 1, 0, -1};

vector<Pos> bfs(int sr, int sc) {
    vector<Pos> team;
    queue<Pos> q;
    q.push({sr, sc});
    visited[sr][sc] = 1;
    while (!q.empty()) {
        Pos now = q.front();
        q.pop();
        team.push_back(now);
        for (int d = 0; d < 4; d++) {
            int nr = now.r + dr[d];
            int nc = now.c + dc[d];
            if (nr < 0 || nr >= N || nc < 0 || nc >= N) continue;
            if (visited[nr][nc]) continue;
            int gap = abs(A[now.r][now.c] - A[nr][nc]);
            if (gap < L || gap > R) continue;
            visited[nr][nc] = 1;
            q.push({nr, nc});
        }
    }
    return team;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    cin >> N >> L >> R;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++) cin >> A[i][j];

    int answer = 0;
    while (true) {
        memset(visited, 0, sizeof(visited));
        vector<vector<Pos>> teams;
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                if (visited[i][j]) continue;
                vector<Pos> team = bfs(i, j);
                if (team.size() > 1) teams.push_back(team);
            }
        }
        if (teams.empty()) break;
        int sum = 0, cnt = 0;
        for (auto &team : teams) {
            cnt += team.size();
            for (Pos p : team) sum += A[p.r][p.c];
            for (Pos p : team) A[p.r][p.c] = sum / cnt;
        }
        answer++;
    }
    cout << answer << '\n';
    return 0;
}
