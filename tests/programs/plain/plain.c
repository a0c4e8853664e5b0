#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int n, low, high, people[52][52], visited[52][52];
int rows[2500], columns[2500], size, total;
int down[4] = {-1, 1, 0, 0};
int right[4] = {0, 0, -1, 1};

void search(int row, int column) {
    visited[row][column] = 1;
    rows[size] = row, columns[size++] = column;
    total += people[row][column];
    for (int way = 0; way < 4; way++) {
        int r = row + down[way], c = column + right[way];
        if (r < 1 || r > n || c < 1 || c > n || visited[r][c]) continue;
        int gap = abs(people[row][column] - people[r][c]);
        if (low <= gap && gap <= high) search(r, c);
    }
}

int main() {
    scanf("%d %d %d", &n, &low, &high);
    for (int row = 1; row <= n; row++)
        for (int column = 1; column <= n; column++) scanf("%d", &people[row][column]);
    int days = 0;
    for (;;) {
        int moved = 0;
        memset(visited, 0, sizeof visited);
        for (int row = 1; row <= n; row++)
            for (int column = 1; column <= n; column++) {
                if (visited[row][column]) continue;
                size = total = 0;
                search(row, column);
                if (size == 1) continue;
                for (int i = 0; i < size; i++) people[rows[i]][columns[i]] = total / size;
                moved = 1;
            }
        if (!moved) break;
        days++;
    }
    printf("%d\n", days);
    return 0;
}
