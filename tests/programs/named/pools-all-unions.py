N, L, R = map(int, input().split())
arr = [list(map(int, input().split())) for _ in range(N)]

cnt = 0
while True:
    union = set()
    for i in range(N):
        for j in range(N):
            for ni, nj in ((i + 1, j), (i, j + 1)):
                if ni < N and nj < N and L <= abs(arr[i][j] - arr[ni][nj]) <= R:
                    union.add((i, j))
                    union.add((ni, nj))
    if not union:
        break
    # 인구 이동
    value = sum(arr[i][j] for i, j in union) // len(union)
    for i, j in union:
        arr[i][j] = value
    cnt += 1

print(cnt)
