n, low, high = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]


def neighbours(r, c):
    around = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
    return [(y, x) for y, x in around if 0 <= y < n and 0 <= x < n]


days = 0
while True:
    opened = {
        (r, c)
        for r in range(n)
        for c in range(n)
        for y, x in neighbours(r, c)
        if low <= abs(grid[r][c] - grid[y][x]) <= high
    }
    if not opened:
        break
    while opened:
        union = [opened.pop()]
        for r, c in union:
            for near in neighbours(r, c):
                if near in opened:
                    opened.remove(near)
                    union.append(near)
        average = sum(grid[r][c] for r, c in union) // len(union)
        for r, c in union:
            grid[r][c] = average
    days += 1
print(days)
