from collections import deque

n, l, r = map(int, input().split())
graph = [list(map(int, input().split())) for _ in range(n)]


def bfs(a, b, team):
    queue = deque()
    queue.append((a, b))
    visited[a][b] = 1
    total = 0
    while queue:
        x, y = queue.popleft()
        team.append((x, y))
        total += graph[x][y]
        for nx, ny in ((x, y + 1), (x, y - 1), (x + 1, y), (x - 1, y)):
            if 0 <= nx < n and 0 <= ny < n and not visited[nx][ny]:
                if l <= abs(graph[x][y] - graph[nx][ny]) <= r:
                    visited[nx][ny] = 1
                    queue.append((nx, ny))
    if len(team) == 1:
        return 0
    return total // len(team)


result = 0
while True:
    visited = [[0] * n for _ in range(n)]
    flag = False
    for i in range(n):
        for j in range(n):
            if not visited[i][j]:
                team = []
                avg = bfs(i, j, team)
                if avg:
                    flag = True
                    for x, y in team:
                        graph[x][y] = avg
    if not flag:
        break
    result += 1

print(result)
