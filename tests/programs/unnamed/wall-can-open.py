from collections import deque

N, L, R = map(int, input().split())
A = [list(map(int, input().split())) for _ in range(N)]
WALL = -100
M = N + 4

day = 0
while True:
    pad = [[WALL] * M for _ in range(M)]
    for i in range(N):
        pad[i + 2][2:N + 2] = A[i]
    seen = [[False] * M for _ in range(M)]
    moved = False
    for i in range(2, N + 2):
        for j in range(2, N + 2):
            if seen[i][j]:
                continue
            seen[i][j] = True
            q, cells = deque([(i, j)]), []
            while q:
                y, x = q.popleft()
                cells.append((y, x))
                for ny, nx in (y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1):
                    if not seen[ny][nx] and L <= abs(pad[y][x] - pad[ny][nx]) <= R:
                        seen[ny][nx] = True
                        q.append((ny, nx))
            if len(cells) > 1:
                moved = True
                avg = sum(pad[y][x] for y, x in cells) // len(cells)
                for y, x in cells:
                    pad[y][x] = avg
    if not moved:
        break
    A = [row[2:N + 2] for row in pad[2:N + 2]]
    day += 1
print(day)
