from collections import deque

n, l, r = map(int, input().split())
data = [list(map(int, input().split())) for _ in range(n)]
dx = [-1, 0, 1, 0]
dy = [0, -1, 0, 1]


def process(x, y):
    united = [[False for _ in range(n)] for _ in range(n)]
    united[x][y] = done[x][y] = True
    q = deque([(x, y)])
    summary, count = data[x][y], 1
    while q:
        x, y = q.popleft()
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if 0 <= nx < n and 0 <= ny < n and not done[nx][ny]:
                if l <= abs(data[nx][ny] - data[x][y]) <= r:
                    united[nx][ny] = done[nx][ny] = True
                    summary += data[nx][ny]
                    count += 1
                    q.append((nx, ny))
    # 연합 국가끼리 인구를 분배
    for i in range(n):
        for j in range(n):
            if united[i][j]:
                data[i][j] = summary // count


total_count = 0
while True:
    done = [[False] * n for _ in range(n)]
    index = 0
    for i in range(n):
        for j in range(n):
            if not done[i][j]:
                process(i, j)
                index += 1
    if index == n * n:
        break
    total_count += 1

print(total_count)
