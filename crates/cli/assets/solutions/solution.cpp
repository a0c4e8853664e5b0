// en: Population Movement: a breadth-first search from every unvisited country, day after day.
// ko: 인구 이동: 매일, 아직 방문하지 않은 나라마다 너비 우선 탐색(BFS)을 한다.
#include <cstdlib>
#include <iostream>
#include <utility>
#include <vector>

int n, low, high;
int people[50][50];
const int DOWN[] = {-1, 1, 0, 0}, RIGHT[] = {0, 0, -1, 1};

// en: Simulates one day and tells whether anybody moved.
// ko: 하루를 진행하고, 인구 이동이 있었는지 돌려준다.
bool movePeople() {
    bool visited[50][50] = {}, moved = false;
    // en: The list of members is also the queue.
    // ko: 연합 목록을 큐로도 쓴다.
    std::vector<std::pair<int, int>> members;
    for (int start = 0; start < n * n; start++) {
        if (visited[start / n][start % n]) continue;
        visited[start / n][start % n] = true;
        members.assign(1, {start / n, start % n});
        int total = 0;
        for (std::size_t head = 0; head < members.size(); head++) {
            int row = members[head].first, column = members[head].second;
            total += people[row][column];
            for (int way = 0; way < 4; way++) {
                int r = row + DOWN[way], c = column + RIGHT[way];
                if (r < 0 || r >= n || c < 0 || c >= n || visited[r][c]) continue;
                int gap = std::abs(people[row][column] - people[r][c]);
                if (gap < low || gap > high) continue;
                // en: Mark on joining, and only after the border has opened.
                // ko: 국경이 열린 것을 확인한 뒤, 큐에 넣을 때 방문 표시를 한다.
                visited[r][c] = true;
                members.push_back({r, c});
            }
        }
        if (members.size() == 1) continue;
        // en: Writing at once is safe: visited countries join nothing else today.
        // ko: 방문한 나라는 오늘 다시 보지 않으므로 바로 써도 된다.
        int average = total / static_cast<int>(members.size());
        for (auto member : members) people[member.first][member.second] = average;
        moved = true;
    }
    return moved;
}

int main() {
    std::cin >> n >> low >> high;
    for (int at = 0; at < n * n; at++) std::cin >> people[at / n][at % n];
    int days = 0;
    while (movePeople()) days++;
    std::cout << days << '\n';
}
