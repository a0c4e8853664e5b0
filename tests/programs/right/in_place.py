import sys
sys.setrecursionlimit(10 ** 5)

n, l, r = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
last = [[-1] * n for _ in range(n)]  # 마지막으로 방문한 날


def dfs(y, x, team):
    last[y][x] = day
    team.append((y, x))
    total = a[y][x]
    for ny, nx in (y, x + 1), (y + 1, x), (y, x - 1), (y - 1, x):
        if 0 <= ny < n and 0 <= nx < n and last[ny][nx] != day and l <= abs(a[y][x] - a[ny][nx]) <= r:
            total += dfs(ny, nx, team)
    return total


day = 0
todo = [(y, x) for y in range(n) for x in range(n)]
while True:
    moved = []
    for y, x in todo:
        if last[y][x] != day:
            team = []
            total = dfs(y, x, team)
            if len(team) > 1:
                for ty, tx in team:
                    a[ty][tx] = total // len(team)
                moved += team
    if not moved:
        break
    todo = moved
    day += 1
print(day)
