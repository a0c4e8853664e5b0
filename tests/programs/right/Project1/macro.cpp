#define _CRT_SECURE_NO_WARNINGS
#pragma warning(disable : 4996)
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef _MSC_VER
#define SCAN scanf_s
#else
#define SCAN scanf
#endif
#define INPUT_FILE "sample_input.txt"

int N, L, R, A[50][50], G[50][50], S[2501], C[2501];
const int dy[4] = { 0, 0, 1, -1 }, dx[4] = { 1, -1, 0, 0 };

void Fill(int y, int x, int g)
{
	G[y][x] = g; S[g] += A[y][x]; C[g]++;
	for (register int d = 0; d < 4; d++) {
		int ny = y + dy[d], nx = x + dx[d];
		if (ny < 0 || nx < 0 || ny >= N || nx >= N || G[ny][nx]) continue;
		int t = abs(A[y][x] - A[ny][nx]);
		if (L <= t && t <= R) Fill(ny, nx, g);
	}
}

int main(int argc, char** argv)
{
	freopen(INPUT_FILE, "r", stdin); // 제출 시 주석 처리
	SCAN("%d %d %d", &N, &L, &R);
	for (int i = 0; i < N; i++) for (int j = 0; j < N; j++) SCAN("%d", &A[i][j]);
	int day = 0;
	for (;; day++) {
		memset(G, 0, sizeof(G)); memset(S, 0, sizeof(S)); memset(C, 0, sizeof(C));
		int g = 0;
		for (int i = 0; i < N; i++) for (int j = 0; j < N; j++) if (!G[i][j]) Fill(i, j, ++g);
		if (g == N * N) break;
		for (int i = 0; i < N; i++) for (int j = 0; j < N; j++) A[i][j] = S[G[i][j]] / C[G[i][j]];
	}
	printf("%d\n", day);
	//system("pause");
	return 0;
}
