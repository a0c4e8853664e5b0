import sys
input = sys.stdin.readline


def dfs(x, y):
    visited[x][y] = True
    union.append((x, y))
    total = people[x][y]
    for d in range(4):
        nx = x + dx[d]
        ny = y + dy[d]
        if 0 <= nx < n and 0 <= ny < n and not visited[nx][ny]:
            if l <= abs(people[x][y] - people[nx][ny]) <= r:
                total += dfs(nx, ny)
    return total


n, l, r = map(int, input().split())
people = [list(map(int, input().split())) for _ in range(n)]
dx = [0, 0, 1, -1]
dy = [1, -1, 0, 0]

answer = 0
while True:
    visited = [[False] * n for _ in range(n)]
    is_move = False
    for i in range(n):
        for j in range(n):
            if visited[i][j]:
                continue
            union = []
            total = dfs(i, j)
            if len(union) > 1:
                is_move = True
                for x, y in union:
                    people[x][y] = total // len(union)
    if not is_move:
        break
    answer += 1
print(answer)
