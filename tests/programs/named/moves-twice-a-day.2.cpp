#include <iostream>
#include <vector>
#include <cstring>
#include <cstdlib>
using namespace std;

int n, l, r, a[54][54], visited[54][54], ret;
const int dy[] = {-1, 0, 1, 0};
const int dx[] = {0, 1, 0, -1};
vector<pair<int, int>> v;

int go(int y, int x) {
    visited[y][x] = 1;
    v.push_back({y, x});
    int sum = a[y][x];
    for (int i = 0; i < 4; i++) {
        int ny = y + dy[i], nx = x + dx[i];
        if (ny < 0 || ny >= n || nx < 0 || nx >= n || visited[ny][nx]) continue;
        if (abs(a[ny][nx] - a[y][x]) >= l && abs(a[ny][nx] - a[y][x]) <= r) sum += go(ny, nx);
    }
    return sum;
}

int main() {
    cin >> n >> l >> r;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) cin >> a[i][j];
    while (true) {
        bool flag = 0;
        memset(visited, 0, sizeof(visited));
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                v.clear();
                int sum = go(i, j);
                if (v.size() == 1) continue;
                for (auto p : v) a[p.first][p.second] = sum / v.size();
                flag = 1;
            }
        }
        if (!flag) break;
        ret++;
    }
    cout << ret << "\n";
    return 0;
}
