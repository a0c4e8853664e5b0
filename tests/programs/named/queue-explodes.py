from collections import deque

N, L, R = map(int, input().split())
nation = [list(map(int, input().split())) for _ in range(N)]


def find_union(i, j):
    members = set()
    dq = deque([(i, j)])
    while dq:
        y, x = dq.popleft()
        visit[y][x] = True
        members.add((y, x))
        for dy, dx in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
            ny, nx = y + dy, x + dx
            if 0 <= ny < N and 0 <= nx < N and not visit[ny][nx]:
                if L <= abs(nation[y][x] - nation[ny][nx]) <= R:
                    dq.append((ny, nx))
    return members


days = 0
while True:
    visit = [[False] * N for _ in range(N)]
    unions = [find_union(i, j) for i in range(N) for j in range(N) if not visit[i][j]]
    if len(unions) == N * N:
        break
    for members in unions:
        avg = sum(nation[y][x] for y, x in members) // len(members)
        for y, x in members:
            nation[y][x] = avg
    days += 1
print(days)
