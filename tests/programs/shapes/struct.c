#include <stdio.h>
#include <stdlib.h>

typedef struct { int ingu; int team; } Nara;
Nara w[51][51];
int n, l, r, total[2501], num[2501];
int di[4] = {0, 1, 0, -1}, dj[4] = {1, 0, -1, 0};

void go(int i, int j, int t) {
	w[i][j].team = t;
	total[t] += w[i][j].ingu;
	num[t]++;
	for (int k = 0; k < 4; k++) {
		int a = i + di[k], b = j + dj[k];
		if (a < 1 || b < 1 || a > n || b > n || w[a][b].team) continue;
		int cha = abs(w[a][b].ingu - w[i][j].ingu);
		if (l <= cha && cha <= r) go(a, b, t);
	}
}

int main(void) {
	int i, j, t, ans = 0;
	scanf("%d %d %d", &n, &l, &r);
	for (i = 1; i <= n; i++) for (j = 1; j <= n; j++) scanf("%d", &w[i][j].ingu);
	while (1) {
		t = 0;
		for (i = 1; i <= n; i++) for (j = 1; j <= n; j++)
			if (!w[i][j].team) { t++; total[t] = num[t] = 0; go(i, j, t); }
		if (t == n * n) break;
		for (i = 1; i <= n; i++) for (j = 1; j <= n; j++) {
			Nara *p = &w[i][j];
			p->ingu = total[p->team] / num[p->team];
			p->team = 0;
		}
		ans++;
	}
	printf("%d\n", ans);
	return 0;
}
