from collections import deque

N, L, R = map(int, input().split())
graph = [list(map(int, input().split())) for _ in range(N)]
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]


def bfs(x, y):
    q = deque([(x, y)])
    visited[x][y] = True
    union = [(x, y)]
    while q:
        x, y = q.popleft()
        for i in range(4):
            nx = x + dx[i]
            ny = y + dy[i]
            if 0 <= nx < N and 0 <= ny < N and not visited[nx][ny]:
                if L <= abs(graph[x][y] - graph[nx][ny]) <= R:
                    visited[nx][ny] = True
                    q.append((nx, ny))
                    union.append((nx, ny))
    return union


day = 0
while True:
    visited = [[False] * N for _ in range(N)]
    unions = []
    for i in range(N):
        for j in range(N):
            if not visited[i][j]:
                union = bfs(i, j)
                if len(union) > 1:
                    unions.append(union)
    if not unions:
        break
    for union in unions:
        avg = sum(graph[x][y] for x, y in union) // len(union)
        for x, y in union:
            graph[x][y] = avg
    day += 1

print(day)
