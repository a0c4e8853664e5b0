#include <iostream>
#include <vector>
#include <cstdlib>
using namespace std;
typedef vector<vector<int>> Board;

int N, L, R;
int dr[4] = {0, 0, -1, 1}, dc[4] = {-1, 1, 0, 0};

void paint(Board &A, Board &id, int r, int c, int k) {
    id[r][c] = k;
    for (int d = 0; d < 4; d++) {
        int nr = r + dr[d], nc = c + dc[d];
        if (nr < 0 || nc < 0 || nr >= N || nc >= N || id[nr][nc]) continue;
        int gap = abs(A[r][c] - A[nr][nc]);
        if (L <= gap && gap <= R) paint(A, id, nr, nc, k);
    }
}

int average(Board A, Board id, int k) {
    int sum = 0, cnt = 0;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++)
            if (id[i][j] == k) sum += A[i][j], cnt++;
    return sum / cnt;
}

Board spread(Board A, Board id, int k) {
    int value = average(A, id, k);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++)
            if (id[i][j] == k) A[i][j] = value;
    return A;
}

int main() {
    cin >> N >> L >> R;
    Board A(N, vector<int>(N));
    for (auto &row : A)
        for (int &x : row) cin >> x;
    int day = 0;
    for (;; day++) {
        Board id(N, vector<int>(N, 0));
        int total = 0;
        for (int i = 0; i < N; i++)
            for (int j = 0; j < N; j++)
                if (!id[i][j]) paint(A, id, i, j, ++total);
        if (total == N * N) break;
        for (int k = 1; k <= total; k++) A = spread(A, id, k);
    }
    cout << day << endl;
}
