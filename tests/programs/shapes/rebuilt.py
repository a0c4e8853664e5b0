import sys
input = sys.stdin.readline

def next_day(world):
    group = [[-1] * n for _ in range(n)]
    avg = []
    for r in range(n):
        for c in range(n):
            if group[r][c] >= 0:
                continue
            group[r][c] = len(avg)
            todo = [(r, c)]
            for y, x in todo:
                for a, b in ((y-1, x), (y+1, x), (y, x-1), (y, x+1)):
                    if 0 <= a < n and 0 <= b < n and group[a][b] < 0 and lo <= abs(world[y][x] - world[a][b]) <= hi:
                        group[a][b] = len(avg)
                        todo.append((a, b))
            avg.append(sum(world[y][x] for y, x in todo) // len(todo))
    return tuple(tuple(avg[g] for g in row) for row in group)

n, lo, hi = map(int, input().split())
today = tuple(tuple(map(int, input().split())) for _ in range(n))
day = 0
while True:
    tomorrow = next_day(today)
    if tomorrow == today:  # 변화 없으면 끝
        break
    today = tomorrow
    day += 1
print(day)
