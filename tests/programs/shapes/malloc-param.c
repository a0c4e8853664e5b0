#include <stdio.h>
#include <stdlib.h>

int one_day(int **map, int n, int low, int up)
{
    char *chk = calloc(n * n, 1);
    int *qx = malloc(sizeof(int) * n * n), *qy = malloc(sizeof(int) * n * n);
    int flag = 0;
    for (int s = 0; s < n * n; s++) {
        if (chk[s]) continue;
        int front = 0, rear = 1, sum = 0;
        qx[0] = s / n; qy[0] = s % n; chk[s] = 1;
        while (front < rear) {
            int x = qx[front], y = qy[front++];
            sum += map[x][y];
            for (int d = 0; d < 4; d++) {
                int nx = x + (d == 0) - (d == 1), ny = y + (d == 2) - (d == 3);
                if (nx < 0 || nx >= n || ny < 0 || ny >= n || chk[nx * n + ny]) continue;
                int g = abs(map[x][y] - map[nx][ny]);
                if (g < low || g > up) continue;
                chk[nx * n + ny] = 1;
                qx[rear] = nx; qy[rear++] = ny;
            }
        }
        if (rear > 1) flag = 1;
        while (front--) map[qx[front]][qy[front]] = sum / rear;
    }
    free(chk); free(qx); free(qy);
    return flag;
}

int main()
{
    int n, low, up, count = 0;
    scanf("%d%d%d", &n, &low, &up);
    int **map = malloc(sizeof(int *) * n);
    for (int i = 0; i < n; i++) {
        map[i] = malloc(sizeof(int) * n);
        for (int j = 0; j < n; j++) scanf("%d", *(map + i) + j);
    }
    while (one_day(map, n, low, up)) count++;
    for (int i = 0; i < n; i++) free(map[i]);
    free(map);
    printf("%d", count);
}
