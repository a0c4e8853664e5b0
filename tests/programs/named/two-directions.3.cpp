#include <cstdio>
#include <cstdlib>
#include <map>
using namespace std;
int n, l, r, p[51][51];

int main() {
	scanf("%d%d%d", &n, &l, &r);
	for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) scanf("%d", p[i] + j);
	int ans = 0;
	while (1) {
		int g[51][51] = {}, k = 0;
		static int s[2501], c[2501];
		for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) {
			if (!g[i][j]) g[i][j] = ++k, s[k] = c[k] = 0;
			s[g[i][j]] += p[i][j];
			c[g[i][j]]++;
			// 오른쪽, 아래에 같은 번호를 붙인다
			for (int d = 0; d < 2; d++) {
				int y = i + d, x = j + 1 - d;
				if (y == n || x == n || g[y][x]) continue;
				int t = abs(p[i][j] - p[y][x]);
				if (l <= t && t <= r) g[y][x] = g[i][j];
			}
		}
		if (k == n * n) break;
		for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) p[i][j] = s[g[i][j]] / c[g[i][j]];
		ans++;
	}
	printf("%d\n", ans);
}
