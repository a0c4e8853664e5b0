# en: Population Movement by dfs: a recursive search lists each union's members and returns their total.
# ko: 인구 이동(dfs): 재귀 탐색이 연합에 속한 나라를 모으면서 인구 합을 돌려준다.
from __future__ import annotations

import sys

# en: One union can be a path through all 2,500 countries.
# ko: 나라 2,500개가 한 줄로 이어질 수도 있어서 재귀 한도를 늘린다.
sys.setrecursionlimit(10_000)

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
n, low, high = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]


# en: Adds this country and all that it reaches to the members, and returns their total.
# ko: 이 나라와 여기서 이어지는 나라를 모두 members에 넣고, 인구 합을 돌려준다.
def search(
    row: int, column: int, visited: list[list[bool]], members: list[tuple[int, int]]
) -> int:
    visited[row][column] = True
    members.append((row, column))
    total = grid[row][column]
    for down, right in STEPS:
        r, c = row + down, column + right
        if not (0 <= r < n and 0 <= c < n) or visited[r][c]:
            continue
        if low <= abs(grid[row][column] - grid[r][c]) <= high:
            total += search(r, c, visited, members)
    return total


# en: One day. Returns whether anybody moved.
# ko: 하루를 진행하고, 인구 이동이 있었는지 돌려준다.
def move_people() -> bool:
    visited = [[False] * n for _ in range(n)]
    moved = False
    for row in range(n):
        for column in range(n):
            if visited[row][column]:
                continue
            members: list[tuple[int, int]] = []
            total = search(row, column, visited, members)
            if len(members) > 1:
                # en: Writing at once is safe: a visited country joins nothing else today.
                # ko: 방문한 나라는 오늘 다시 보지 않으므로 바로 적어도 된다.
                for r, c in members:
                    grid[r][c] = total // len(members)
                moved = True
    return moved


days = 0
while move_people():
    days += 1
print(days)
