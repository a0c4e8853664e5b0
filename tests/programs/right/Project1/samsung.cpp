#include <cstdio>
#include <cstring>
#define PROB "16234"
#define IN_FILE PROB ".in"
#define LOCAL 1
#define FOR(i, a, b) for (int i = (a); i < (b); ++i)

int N, L, R, A[50][50], V[50][50], Q[2500][2], wp;
const int DR[] = { -1, 1, 0, 0 }, DC[] = { 0, 0, -1, 1 };

void setIO(const char* name) {
	if (LOCAL) freopen(name, "r", stdin);
}

int dfs(int r, int c) {
	V[r][c] = 1;
	Q[wp][0] = r, Q[wp++][1] = c;
	int s = A[r][c];
	FOR(d, 0, 4) {
		int nr = r + DR[d], nc = c + DC[d];
		if (nr < 0 || nc < 0 || nr >= N || nc >= N || V[nr][nc]) continue;
		int g = A[r][c] > A[nr][nc] ? A[r][c] - A[nr][nc] : A[nr][nc] - A[r][c];
		if (L <= g && g <= R) s += dfs(nr, nc);
	}
	return s;
}

int main(int argc, char** argv) {
	setIO(IN_FILE);
	int T = 1;
	//scanf("%d", &T);
	for (int test_case = 1; test_case <= T; ++test_case) {
		scanf("%d %d %d", &N, &L, &R);
		FOR(r, 0, N) FOR(c, 0, N) scanf("%d", &A[r][c]);
		int ans = -1;
		for (bool go = true; go; ++ans) {
			go = false;
			memset(V, 0, sizeof(V));
			FOR(r, 0, N) FOR(c, 0, N) if (!V[r][c]) {
				wp = 0;
				int s = dfs(r, c);
				if (wp > 1) go = true;
				FOR(k, 0, wp) A[Q[k][0]][Q[k][1]] = s / wp;
			}
		}
		printf("%d\n", ans);
	}
	return 0;
}
