// en: Population Movement by dfs: a recursive search lists each union's members and returns their total.
// ko: 인구 이동(dfs): 재귀 탐색이 연합에 속한 나라를 모으면서 인구 합을 돌려준다.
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

    // en: Adds this country and all that it reaches to the members, and returns their total.
    // ko: 이 나라와 여기서 이어지는 나라를 모두 members에 넣고, 인구 합을 돌려준다.
    static int search(int row, int column, List<Country> members) {
        visited[row][column] = true;
        members.add(new Country(row, column));
        int total = grid[row][column];
        for (int way = 0; way < 4; way++) {
            int r = row + DOWN[way], c = column + RIGHT[way];
            if (r < 0 || r >= n || c < 0 || c >= n || visited[r][c]) continue;
            int difference = Math.abs(grid[row][column] - grid[r][c]);
            if (low <= difference && difference <= high) {
                total += search(r, c, members);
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
