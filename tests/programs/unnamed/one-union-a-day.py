def search(start, seen):
    stack = [start]
    seen.add(start)
    group = [start]
    while stack:
        r, c = stack.pop()
        for nxt in (r - 1, c), (r, c - 1), (r + 1, c), (r, c + 1):
            if nxt in land and nxt not in seen and low <= abs(land[nxt] - land[r, c]) <= high:
                seen.add(nxt)
                group.append(nxt)
                stack.append(nxt)
    return group


def one_day():
    seen = set()
    groups = []
    for pos in land:
        if pos not in seen:
            group = search(pos, seen)
            if len(group) > 1:
                groups.append(group)
                break
    # 하루치 인구 이동
    for group in groups:
        mean = sum(land[p] for p in group) // len(group)
        for p in group:
            land[p] = mean
    return len(groups) > 0


size, low, high = map(int, input().split())
land = {}
for r in range(size):
    for c, v in enumerate(input().split()):
        land[r, c] = int(v)

answer = 0
while one_day():
    answer += 1
print(answer)
