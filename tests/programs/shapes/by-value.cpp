#include <bits/stdc++.h>
using namespace std;
using Board = vector<vector<int>>;
int n, l, r;

Board step(Board b) {
    vector<vector<bool>> seen(n, vector<bool>(n));
    for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) {
        if (seen[i][j]) continue;
        vector<pair<int, int>> v;
        int sum = 0;
        function<void(int, int)> dfs = [&](int x, int y) {
            seen[x][y] = true; v.emplace_back(x, y); sum += b[x][y];
            for (auto [p, q] : {pair{x + 1, y}, {x - 1, y}, {x, y + 1}, {x, y - 1}}) {
                if (min(p, q) < 0 || max(p, q) >= n || seen[p][q]) continue;
                int d = abs(b[p][q] - b[x][y]);
                if (l <= d && d <= r) dfs(p, q);
            }
        };
        dfs(i, j);
        for (auto [x, y] : v) b[x][y] = sum / (int)v.size();
    }
    return b;
}

int solve(const Board& b, int depth) {
    Board nb = step(b);
    if (nb == b) return depth;
    return solve(nb, depth + 1);
}

int main() {
    cin.tie(0)->sync_with_stdio(0);
    cin >> n >> l >> r;
    Board b(n, vector<int>(n));
    for (auto& row : b) for (int& e : row) cin >> e;
    cout << solve(b, 0) << '\n';
}
