#include <stdio.h>
#include <stdlib.h>
int n, low, high, people[2500], seen[2500], members[2500], size, total;
void search(int at);
void cross(int from, int to) {
    int gap = abs(people[from] - people[to]);
    if (!seen[to] && low <= gap && gap <= high) search(to);
}
void search(int at) {
    seen[at] = 1;
    members[size++] = at;
    total += people[at];
    if (at % n + 1 < n) cross(at, at + 1);
    if (at % n > 0) cross(at, at - 1);
    if (at + n < n * n) cross(at, at + n);
    if (at >= n) cross(at, at - n);
}
int main() {
    scanf("%d %d %d", &n, &low, &high);
    for (int at = 0; at < n * n; at++) scanf("%d", &people[at]);
    int days = -1;
    for (int moved = 1; moved; days++) {
        moved = 0;
        for (int at = 0; at < n * n; at++) seen[at] = 0;
        for (int at = 0; at < n * n; at++) {
            if (seen[at]) continue;
            size = total = 0;
            search(at);
            for (int i = 0; i < size; i++) people[members[i]] = total / size;
            if (size > 1) moved = 1;
        }
    }
    printf("%d\n", days);
}
