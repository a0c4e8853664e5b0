import sys


def find(x):
    while parent[x] != x:
        parent[x] = parent[parent[x]]
        x = parent[x]
    return x


def union(a, b):
    a, b = find(a), find(b)
    if a < b:
        parent[b] = a
    else:
        parent[a] = b


n, l, r, *cells = map(int, sys.stdin.read().split())
ans = 0
while True:
    parent = list(range(n * n))
    for k in range(n * n):
        if k % n + 1 < n and l <= abs(cells[k] - cells[k + 1]) <= r:
            union(k, k + 1)
        if k + n < n * n and l <= abs(cells[k] - cells[k + n]) <= r:
            union(k, k + n)
    total = [0] * (n * n)
    size = [0] * (n * n)
    for k, p in enumerate(parent):
        total[p] += cells[k]
        size[p] += 1
    after = [total[p] // size[p] for p in parent]
    if after == cells:
        break
    cells = after
    ans += 1
print(ans)
