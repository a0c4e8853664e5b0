#include <cstdio>

int main() {
    int n, l, r
    scanf("%d %d %d", &n, &l, &r);
    printf("%d\n", answer);
}
