import sys
from collections import deque
sys.setrecursionlimit(10 ** 5)

def solution(n, l, r, board):
    def simulate(cur):
        nxt = [row[:] for row in cur]
        seen = [[False] * n for _ in range(n)]
        moved = False
        for k in range(n * n):
            sx, sy = divmod(k, n)
            if seen[sx][sy]:
                continue
            seen[sx][sy] = True
            dq, team, people = deque([(sx, sy)]), [], 0
            while dq:
                x, y = dq.popleft()
                team.append((x, y))
                people += cur[x][y]
                for dx, dy in zip([0, 0, 1, -1], [1, -1, 0, 0]):
                    nx, ny = x + dx, y + dy
                    if nx < 0 or ny < 0 or nx >= n or ny >= n or seen[nx][ny]:
                        continue
                    if l <= abs(cur[x][y] - cur[nx][ny]) <= r:
                        seen[nx][ny] = True
                        dq.append((nx, ny))
            if len(team) > 1:
                moved = True
                for x, y in team:
                    nxt[x][y] = people // len(team)
        return 1 + simulate(nxt) if moved else 0
    return simulate(board)

if __name__ == '__main__':
    a, b, c = map(int, input().split())
    print(solution(a, b, c, [list(map(int, input().split())) for _ in range(a)]))
