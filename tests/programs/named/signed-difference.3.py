import sys
from collections import defaultdict
read = sys.stdin.readline

def find(x):
    while parent[x] != x:
        parent[x] = parent[parent[x]]
        x = parent[x]
    return x

def union(a, b):
    a, b = find(a), find(b)
    parent[max(a, b)] = min(a, b)

n, l, r = map(int, read().split())
arr = [list(map(int, read().split())) for _ in range(n)]
ans = 0
while True:
    parent = list(range(n * n))
    for i in range(n):
        for j in range(n):
            for x, y in (i, j + 1), (i + 1, j):
                if x < n and y < n and l <= arr[i][j] - arr[x][y] <= r:
                    union(i * n + j, x * n + y)
    groups = defaultdict(list)
    for k in range(n * n):
        groups[find(k)].append(divmod(k, n))
    if len(groups) == n * n:
        break
    for g in groups.values():
        avg = sum(arr[x][y] for x, y in g) // len(g)
        for x, y in g:
            arr[x][y] = avg
    ans += 1
print(ans)
