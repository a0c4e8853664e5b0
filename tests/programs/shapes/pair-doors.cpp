#include <cstdio>
#include <cstdlib>
#include <queue>
#include <vector>
using namespace std;
#define X first
#define Y second

pair<int, int> info[55][55]; // 인구, 열린 국경
int N, L, R;
const int dx[] = {-1, 0, 1, 0}, dy[] = {0, 1, 0, -1};

bool openDoor() {
    bool ok = false;
    for (int i = 1; i <= N; i++) for (int j = 1; j <= N; j++) for (int d = 0; d < 4; d++) {
        int x = i + dx[d], y = j + dy[d];
        if (!x || !y || x > N || y > N) continue;
        int g = abs(info[i][j].X - info[x][y].X);
        if (g >= L && g <= R) info[i][j].Y |= 1 << d, ok = true;
    }
    return ok;
}

void share(int i, int j) {
    queue<pair<int, int>> Q;
    vector<int*> ptr;
    int sum = 0;
    Q.push({i, j});
    while (!Q.empty()) {
        auto c = Q.front(); Q.pop();
        auto& me = info[c.X][c.Y];
        if (!me.Y) continue;
        for (int d = 0; d < 4; d++) if (me.Y >> d & 1) Q.push({c.X + dx[d], c.Y + dy[d]});
        me.Y = 0; sum += me.X; ptr.push_back(&me.X);
    }
    for (int* p : ptr) *p = sum / ptr.size();
}

int main() {
    scanf("%d %d %d", &N, &L, &R);
    for (int i = 1; i <= N; i++) for (int j = 1; j <= N; j++) scanf("%d", &info[i][j].X);
    int res;
    for (res = 0; openDoor(); res++)
        for (int i = 1; i <= N; i++) for (int j = 1; j <= N; j++) if (info[i][j].Y) share(i, j);
    printf("%d\n", res);
}
