from itertools import count

N, L, R = map(int, input().split())
나라 = {}
for i in range(N):
    for j, v in enumerate(input().split()):
        나라[i, j] = int(v)

for 날짜 in count():
    남은곳 = set(나라)
    연합들 = []
    while 남은곳:
        스택 = [남은곳.pop()]
        연합 = []
        while 스택:
            i, j = p = 스택.pop()
            연합.append(p)
            for q in (i+1, j), (i-1, j), (i, j+1), (i, j-1):
                if q in 남은곳 and L <= abs(나라[p] - 나라[q]) <= R:
                    남은곳.remove(q)
                    스택.append(q)
        if len(연합) > 1:
            연합들.append(연합)
    if not 연합들:
        print(날짜)
        break
    for 연합 in 연합들:
        나라.update(dict.fromkeys(연합, sum(나라[p] for p in 연합) // len(연합)))
