// en: Population Movement by bfs: a breadth-first search lists each union's members, and their average is written at once.
// ko: 인구 이동(bfs): 너비 우선 탐색으로 연합에 속한 나라를 모으고, 평균을 곧바로 적는다.
import java.util.*;

public class Main {
    static final int[] DOWN = {-1, 1, 0, 0}, RIGHT = {0, 0, -1, 1};
    static int n, low, high;
    static int[][] grid;
    static boolean[][] visited;

    static class Country {
        final int row, column;

        Country(int row, int column) {
            this.row = row;
            this.column = column;
        }
    }

    // en: Lists the members of the start's union, and returns their total.
    // ko: 시작한 나라와 같은 연합인 나라를 members에 모으고, 인구 합을 돌려준다.
    static int search(int row, int column, List<Country> members) {
        visited[row][column] = true;
        Queue<Country> queue = new ArrayDeque<>();
        queue.add(new Country(row, column));
        int total = 0;
        while (!queue.isEmpty()) {
            Country here = queue.remove();
            members.add(here);
            total += grid[here.row][here.column];
            for (int way = 0; way < 4; way++) {
                int r = here.row + DOWN[way], c = here.column + RIGHT[way];
                if (r < 0 || r >= n || c < 0 || c >= n || visited[r][c]) continue;
                int difference = Math.abs(grid[here.row][here.column] - grid[r][c]);
                if (low <= difference && difference <= high) {
                    // en: Mark it as it enters the queue, so that it cannot enter twice.
                    // ko: 큐에 넣을 때 표시해야 같은 나라가 두 번 들어가지 않는다.
                    visited[r][c] = true;
                    queue.add(new Country(r, c));
                }
            }
        }
        return total;
    }

    // en: One day. Returns whether anybody moved.
    // ko: 하루를 진행하고, 인구 이동이 있었는지 돌려준다.
    static boolean movePeople() {
        visited = new boolean[n][n];
        boolean moved = false;
        for (int row = 0; row < n; row++) {
            for (int column = 0; column < n; column++) {
                if (visited[row][column]) continue;
                List<Country> members = new ArrayList<>();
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

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        low = in.nextInt();
        high = in.nextInt();
        grid = new int[n][n];
        for (int row = 0; row < n; row++) {
            for (int column = 0; column < n; column++) grid[row][column] = in.nextInt();
        }
        int days = 0;
        while (movePeople()) days++;
        System.out.println(days);
    }
}
