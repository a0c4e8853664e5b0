# en: Population Movement: a breadth-first search that starts only where something changed.
# ko: 인구 이동: 인구가 바뀐 나라에서만 탐색을 시작하는 너비 우선 탐색(BFS)
import sys


def main() -> None:
    n, low, high, *numbers = map(int, sys.stdin.read().split())
    # en: One flat list. A wall ends each row and lies below the last, so no bounds are checked;
    # ko: 격자를 1차원 리스트로 펴고 각 줄 끝과 맨 아래에 벽을 두어 범위 검사를 없앤다.
    # en: a negative index lands in the bottom wall.
    # ko: 음수 인덱스는 맨 아래 벽에 닿는다.
    width, wall = n + 1, 1000
    people = [wall] * (width * width)
    starts = [row * width + column for row in range(n) for column in range(n)]
    for country, number in zip(starts, numbers):
        people[country] = number

    # en: The day on which each country was last visited, so that nothing needs clearing.
    # ko: 마지막으로 방문한 날을 적어 두면 매일 방문 표시를 지울 필요가 없다.
    visited = [-1] * len(people)
    days = 0
    while True:
        moved = []
        for start in starts:
            if visited[start] == days:
                continue
            visited[start] = days
            # en: The list of members is also the queue.
            # ko: 연합 목록을 큐로도 쓴다.
            union = [start]
            for here in union:
                for near in (here + 1, here + width, here - 1, here - width):
                    gap = abs(people[here] - people[near])
                    if visited[near] != days and low <= gap <= high:
                        visited[near] = days
                        union.append(near)
            if len(union) > 1:
                # en: Writing at once is safe: visited countries join nothing else today.
                # ko: 방문한 나라는 오늘 다시 보지 않으므로 바로 써도 된다.
                average = sum(people[member] for member in union) // len(union)
                for member in union:
                    people[member] = average
                moved += union
        if not moved:
            break
        days += 1
        # en: A border can open tomorrow only beside a country that moved today.
        # ko: 내일 열릴 국경은 오늘 인구가 이동한 나라 옆에만 있다.
        starts = moved
    print(days)


main()
