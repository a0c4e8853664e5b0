#include <stdio.h>
#include <stdlib.h>

int N, L, R;
int map[50][50];

bool open(int a, int b) { return abs(a - b) >= L && abs(a - b) <= R; }

int main()
{
	scanf("%d %d %d", &N, &L, &R);
	for (int i = 0; i < N; i++)
		for (int j = 0; j < N; j++) scanf("%d", &map[i][j]);

	int ans = 0;
	while (1) {
		int num[50][50] = { 0, }, sum[2501] = { 0, }, cnt[2501] = { 0, };
		int idx = 0;
		for (int i = 0; i < N; i++) {
			for (int j = 0; j < N; j++) {
				// 위나 왼쪽이랑 열려 있으면 같은 연합
				if (i > 0 && open(map[i][j], map[i - 1][j])) num[i][j] = num[i - 1][j];
				else if (j > 0 && open(map[i][j], map[i][j - 1])) num[i][j] = num[i][j - 1];
				else num[i][j] = ++idx;
				sum[num[i][j]] += map[i][j];
				cnt[num[i][j]]++;
			}
		}
		if (idx == N * N) break;
		for (int i = 0; i < N; i++)
			for (int j = 0; j < N; j++) map[i][j] = sum[num[i][j]] / cnt[num[i][j]];
		ans++;
	}
	printf("%d\n", ans);
	return 0;
}
