n, l, r = map(int, input().split())

def bfs(x, y)
    # 여기부터 다시
