#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int n, l, r;
int map[50][50], next[50][50], visit[50][50];
int qx[2500], qy[2500];
int dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};

int bfs(int sx, int sy)
{
	int front = 0, rear = 1, sum = 0;
	qx[0] = sx;
	qy[0] = sy;
	visit[sx][sy] = 1;
	while (front < rear) {
		int x = qx[front], y = qy[front++];
		sum += map[x][y];
		for (int k = 0; k < 4; k++) {
			int nx = x + dx[k], ny = y + dy[k];
			if (nx < 0 || nx >= n || ny < 0 || ny >= n || visit[nx][ny]) continue;
			int d = abs(map[x][y] - map[nx][ny]);
			if (d < l || d > r) continue;
			visit[nx][ny] = 1;
			qx[rear] = nx;
			qy[rear++] = ny;
		}
	}
	if (rear == 1) return 0;
	for (int k = 0; k < rear; k++) next[qx[k]][qy[k]] = sum / rear;
	return 1;
}

int main(void)
{
	long long day = 0;
	scanf("%d %d %d", &n, &l, &r);
	for (int i = 0; i < n; i++)
		for (int j = 0; j < n; j++) scanf("%d", &map[i][j]);
	while (1) {
		int moved = 0;
		memset(visit, 0, sizeof visit);
		memset(next, 0, sizeof next);
		for (int i = 0; i < n; i++)
			for (int j = 0; j < n; j++)
				if (!visit[i][j]) moved += bfs(i, j);
		if (!moved) break;
		for (int i = 0; i < n; i++)
			for (int j = 0; j < n; j++)
				if (next[i][j]) map[i][j] = next[i][j];
		day++;
	}
	printf("%lld\n", day);
	return 0;
}
