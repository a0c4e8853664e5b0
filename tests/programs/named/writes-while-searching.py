import sys
from collections import deque

input = sys.stdin.readline
N, L, R = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(N)]
DIRS = [(0, 1), (0, -1), (1, 0), (-1, 0)]


def bfs(sx, sy):
    q = deque([(sx, sy)])
    visited[sx][sy] = True
    union = [(sx, sy)]
    total = board[sx][sy]
    while q:
        x, y = q.popleft()
        for dx, dy in DIRS:
            nx, ny = x + dx, y + dy
            if 0 <= nx < N and 0 <= ny < N and not visited[nx][ny]:
                if L <= abs(board[x][y] - board[nx][ny]) <= R:
                    visited[nx][ny] = True
                    q.append((nx, ny))
                    union.append((nx, ny))
                    total += board[nx][ny]
        for ux, uy in union:
            board[ux][uy] = total // len(union)
    return len(union)


day = 0
while True:
    visited = [[False] * N for _ in range(N)]
    moved = False
    for i in range(N):
        for j in range(N):
            if not visited[i][j] and bfs(i, j) > 1:
                moved = True
    if not moved:
        break
    day += 1

print(day)
