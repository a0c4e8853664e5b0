// en: Population Movement by dfs: a recursive search lists each union's members and returns their total.
// ko: 인구 이동(dfs): 재귀 탐색이 연합에 속한 나라를 모으면서 인구 합을 돌려준다.
#include <cstdlib>
#include <iostream>
#include <vector>

const int DOWN[] = {-1, 1, 0, 0}, RIGHT[] = {0, 0, -1, 1};
int n, low, high;
int grid[50][50];
std::vector<std::vector<bool>> visited;

struct Country {
    int row, column;
};

// en: Adds this country and all that it reaches to the members, and returns their total.
// ko: 이 나라와 여기서 이어지는 나라를 모두 members에 넣고, 인구 합을 돌려준다.
int search(int row, int column, std::vector<Country> &members) {
    visited[row][column] = true;
    members.push_back({row, column});
    int total = grid[row][column];
    for (int way = 0; way < 4; way++) {
        int r = row + DOWN[way], c = column + RIGHT[way];
        if (r < 0 || r >= n || c < 0 || c >= n || visited[r][c]) continue;
        int difference = std::abs(grid[row][column] - grid[r][c]);
        if (low <= difference && difference <= high) {
            total += search(r, c, members);
        }
    }
    return total;
}

// en: One day. Returns whether anybody moved.
// ko: 하루를 진행하고, 인구 이동이 있었는지 돌려준다.
bool movePeople() {
    visited.assign(n, std::vector<bool>(n, false));
    bool moved = false;
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < n; column++) {
            if (visited[row][column]) continue;
            std::vector<Country> members;
            int total = search(row, column, members);
            if (members.size() > 1) {
                // en: Writing at once is safe: a visited country joins nothing else today.
                // ko: 방문한 나라는 오늘 다시 보지 않으므로 바로 적어도 된다.
                int average = total / members.size();
                for (Country member : members) grid[member.row][member.column] = average;
                moved = true;
            }
        }
    }
    return moved;
}

int main() {
    std::cin >> n >> low >> high;
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < n; column++) std::cin >> grid[row][column];
    }
    int days = 0;
    while (movePeople()) days++;
    std::cout << days << '\n';
}
