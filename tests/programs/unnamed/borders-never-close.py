N, L, R = map(int, input().split())
people = []
for _ in range(N):
    people += map(int, input().split())

borders = [(k, k + 1) for k in range(N * N) if k % N < N - 1]
borders += [(k, k + N) for k in range(N * N - N)]
link = [set() for _ in people]

days = 0
while True:
    today = [(a, b) for a, b in borders if L <= abs(people[a] - people[b]) <= R]
    if not today:
        break
    for a, b in today:
        link[a].add(b)
        link[b].add(a)
    seen = set()
    for start, _ in today:
        if start in seen:
            continue
        seen.add(start)
        team = [start]
        for a in team:
            for b in link[a] - seen:
                seen.add(b)
                team.append(b)
        avg = sum(people[a] for a in team) // len(team)
        for a in team:
            people[a] = avg
    days += 1
print(days)
