# en: Population Movement: a breadth-first search from every unvisited country, day after day.
# ko: 인구 이동: 매일, 아직 방문하지 않은 나라마다 너비 우선 탐색(BFS)을 한다.
from __future__ import annotations

from collections import deque

n, low, high = map(int, input().split())
people = [list(map(int, input().split())) for _ in range(n)]


# en: The countries that open borders join to this one, itself included.
# ko: 이 나라와 열린 국경으로 이어진 나라들을 자기 자신까지 모아 돌려준다.
def find_union(
    row: int, column: int, visited: list[list[bool]]
) -> list[tuple[int, int]]:
    visited[row][column] = True
    union = [(row, column)]
    queue = deque(union)
    while queue:
        row, column = queue.popleft()
        for down, right in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            r, c = row + down, column + right
            if not (0 <= r < n and 0 <= c < n) or visited[r][c]:
                continue
            if low <= abs(people[row][column] - people[r][c]) <= high:
                # en: Mark on joining, and only after the border has opened.
                # ko: 국경이 열린 것을 확인한 뒤, 큐에 넣을 때 방문 표시를 한다.
                visited[r][c] = True
                union.append((r, c))
                queue.append((r, c))
    return union


# en: Simulates one day and tells whether anybody moved.
# ko: 하루를 진행하고, 인구 이동이 있었는지 돌려준다.
def move_people() -> bool:
    visited = [[False] * n for _ in range(n)]
    moved = False
    for row in range(n):
        for column in range(n):
            if visited[row][column]:
                continue
            union = find_union(row, column, visited)
            if len(union) > 1:
                # en: Writing at once is safe: visited countries join nothing else today.
                # ko: 방문한 나라는 오늘 다시 보지 않으므로 바로 써도 된다.
                average = sum(people[r][c] for r, c in union) // len(union)
                for r, c in union:
                    people[r][c] = average
                moved = True
    return moved


days = 0
while move_people():
    days += 1
print(days)
