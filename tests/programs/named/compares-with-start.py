n, l, r = map(int, input().split())
arr = []
for _ in range(n):
    arr.append(list(map(int, input().split())))

# 상 우 하 좌
di = [-1, 0, 1, 0]
dj = [0, 1, 0, -1]

cnt = 0
while 1:
    v = [[0] * n for _ in range(n)]
    alliances = []
    for i in range(n):
        for j in range(n):
            if v[i][j] == 1:
                continue
            v[i][j] = 1
            lst = [[i, j]]
            for ci, cj in lst:
                for k in range(4):
                    ni = ci + di[k]
                    nj = cj + dj[k]
                    if ni < 0 or nj < 0 or ni >= n or nj >= n or v[ni][nj] == 1:
                        continue
                    diff = abs(arr[ni][nj] - arr[i][j])
                    if l <= diff <= r:
                        v[ni][nj] = 1
                        lst.append([ni, nj])
            if len(lst) >= 2:
                alliances.append(lst)
    if len(alliances) == 0:
        break
    for lst in alliances:
        sm = 0
        for a, b in lst:
            sm += arr[a][b]
        for a, b in lst:
            arr[a][b] = sm // len(lst)
    cnt += 1
print(cnt)
