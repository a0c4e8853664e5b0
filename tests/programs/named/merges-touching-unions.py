import sys
from collections import deque
input = sys.stdin.readline

N, L, R = map(int, input().split())
A = [list(map(int, input().split())) for _ in range(N)]
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]


def open_border():
    opened = [[False] * N for _ in range(N)]
    for x in range(N):
        for y in range(N):
            if x + 1 < N and L <= abs(A[x][y] - A[x + 1][y]) <= R:
                opened[x][y] = opened[x + 1][y] = True
            if y + 1 < N and L <= abs(A[x][y] - A[x][y + 1]) <= R:
                opened[x][y] = opened[x][y + 1] = True
    return opened


def move(sx, sy):
    q = deque([(sx, sy)])
    opened[sx][sy] = False
    union = []
    while q:
        x, y = q.popleft()
        union.append((x, y))
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if 0 <= nx < N and 0 <= ny < N and opened[nx][ny]:
                opened[nx][ny] = False
                q.append((nx, ny))
    people = sum(A[x][y] for x, y in union) // len(union)
    for x, y in union:
        A[x][y] = people


day = 0
while True:
    opened = open_border()  # 국경선 열기
    if not any(map(any, opened)):
        break
    for i in range(N):
        for j in range(N):
            if opened[i][j]:
                move(i, j)
    day += 1
print(day)
