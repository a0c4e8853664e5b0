#include <cstdio>
#include <cstdlib>
#include <vector>
using namespace std;

int main() {
    int n, l, r;
    scanf("%d %d %d", &n, &l, &r);
    vector<int> a(n * n);
    for (int &x : a) scanf("%d", &x);
    int step[4] = {1, -1, n, -n};
    int day = 0;
    while (true) {
        vector<bool> used(n * n);
        bool moved = false;
        for (int s = 0; s < n * n; s++) {
            if (used[s]) continue;
            used[s] = true;
            vector<int> q = {s};
            int sum = 0;
            for (size_t head = 0; head < q.size(); head++) {
                int cur = q[head];
                sum += a[cur];
                for (int d : step) {
                    int nxt = cur + d;
                    if (nxt < 0 || nxt >= n * n || used[nxt]) continue;
                    int gap = abs(a[cur] - a[nxt]);
                    if (l <= gap && gap <= r) {
                        used[nxt] = true;
                        q.push_back(nxt);
                    }
                }
            }
            for (int x : q) a[x] = sum / (int)q.size();
            if (q.size() > 1) moved = true;
        }
        if (!moved) break;
        day++;
    }
    printf("%d", day);
}
