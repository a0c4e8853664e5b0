import sys
from collections import deque

N, L, R = map(int, sys.stdin.readline().split())
world = [list(map(int, sys.stdin.readline().split())) for _ in range(N)]
delta = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def bfs(r, c):
    q = deque([(r, c)])
    check[r][c] = True
    연합 = [(r, c)]
    while q:
        r, c = q.popleft()
        for dr, dc in delta:
            nr, nc = r + dr, c + dc
            if 0 <= nr < N and 0 <= nc < N and not check[nr][nc] and L <= abs(world[r][c] - world[nr][nc]) <= R:
                check[nr][nc] = True
                연합.append((nr, nc))
                q.append((nr, nc))
    if len(연합) < 2:
        return False
    평균 = sum(world[r][c] for r, c in 연합) // len(연합)
    for r, c in 연합:
        world[r][c] = 평균
    return True


ans = 0
while True:
    check = [[False] * N for _ in range(N)]
    moved = False
    for i in range(N):
        for j in range(N):
            if bfs(i, j):
                moved = True
    if not moved:
        break
    ans += 1
print(ans)
