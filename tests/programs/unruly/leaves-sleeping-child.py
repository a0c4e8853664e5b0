import subprocess
import sys
from collections import deque

input = sys.stdin.readline
N, L, R = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(N)]
DIRS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def bfs(sx, sy):
    q = deque([(sx, sy)])
    visited[sx][sy] = True
    union = []
    total = 0
    while q:
        x, y = q.popleft()
        union.append((x, y))
        total += board[x][y]
        for dx, dy in DIRS:
            nx, ny = x + dx, y + dy
            if 0 <= nx < N and 0 <= ny < N and not visited[nx][ny]:
                if L <= abs(board[x][y] - board[nx][ny]) <= R:
                    visited[nx][ny] = True
                    q.append((nx, ny))
    for x, y in union:
        board[x][y] = total // len(union)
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

print(day, flush=True)
subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(60)", "popmove-orphan-fixture"])
