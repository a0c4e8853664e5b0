# en: Population Movement by bfs-labels: each union gets a number, and all averages are written after the scan.
# ko: 인구 이동(bfs-labels): 연합마다 번호를 붙여 두고, 격자를 다 훑은 뒤에 평균을 한꺼번에 적는다.
from __future__ import annotations

from collections import deque

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
n, low, high = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]


# en: Gives the start's union its label, and returns its total and its size.
# ko: 시작한 나라가 속한 연합에 번호를 붙이고, 인구 합과 나라 수를 돌려준다.
def search(
    row: int, column: int, labels: list[list[int]], label: int
) -> tuple[int, int]:
    labels[row][column] = label
    queue = deque([(row, column)])
    total = size = 0
    while queue:
        row, column = queue.popleft()
        total += grid[row][column]
        size += 1
        for down, right in STEPS:
            r, c = row + down, column + right
            if not (0 <= r < n and 0 <= c < n) or labels[r][c] != -1:
                continue
            if low <= abs(grid[row][column] - grid[r][c]) <= high:
                # en: The label is the visited mark too, so it is given on entering the queue.
                # ko: 번호가 방문 표시를 겸하므로 큐에 넣을 때 붙인다.
                labels[r][c] = label
                queue.append((r, c))
    return total, size


# en: One day. Returns whether anybody moved.
# ko: 하루를 진행하고, 인구 이동이 있었는지 돌려준다.
def move_people() -> bool:
    # en: Labels count from 0, so -1 means that a country has none yet.
    # ko: 번호는 0부터 붙이므로, 아직 번호가 없는 나라는 -1로 둔다.
    labels = [[-1] * n for _ in range(n)]
    averages: list[int] = []
    for row in range(n):
        for column in range(n):
            if labels[row][column] == -1:
                total, size = search(row, column, labels, len(averages))
                averages.append(total // size)
    # en: A lone country is a union of one, whose average is its own population.
    # ko: 혼자인 나라는 평균이 자기 인구와 같으므로 그대로 남는다.
    for row in range(n):
        for column in range(n):
            grid[row][column] = averages[labels[row][column]]
    # en: With fewer labels than countries, some union has two or more.
    # ko: 번호가 나라 수보다 적으면 두 나라 이상인 연합이 있다.
    return len(averages) < n * n


days = 0
while move_people():
    days += 1
print(days)
