# en: Population Movement by bfs: a breadth-first search lists each union's members, and their average is written at once.
# ko: 인구 이동(bfs): 너비 우선 탐색으로 연합에 속한 나라를 모으고, 평균을 곧바로 적는다.
from __future__ import annotations

from collections import deque

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
n, low, high = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]


# en: Lists the members of the start's union, and returns their total.
# ko: 시작한 나라와 같은 연합인 나라를 members에 모으고, 인구 합을 돌려준다.
def search(
    row: int, column: int, visited: list[list[bool]], members: list[tuple[int, int]]
) -> int:
    visited[row][column] = True
    queue = deque([(row, column)])
    total = 0
    while queue:
        row, column = queue.popleft()
        members.append((row, column))
        total += grid[row][column]
        for down, right in STEPS:
            r, c = row + down, column + right
            if not (0 <= r < n and 0 <= c < n) or visited[r][c]:
                continue
            if low <= abs(grid[row][column] - grid[r][c]) <= high:
                # en: Mark it as it enters the queue, so that it cannot enter twice.
                # ko: 큐에 넣을 때 표시해야 같은 나라가 두 번 들어가지 않는다.
                visited[r][c] = True
                queue.append((r, c))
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
