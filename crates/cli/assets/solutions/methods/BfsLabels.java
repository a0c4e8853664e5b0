// en: Population Movement by bfs-labels: each union gets a number, and all averages are written after the scan.
// ko: 인구 이동(bfs-labels): 연합마다 번호를 붙여 두고, 격자를 다 훑은 뒤에 평균을 한꺼번에 적는다.
import java.util.*;

public class Main {
    static final int[] DOWN = {-1, 1, 0, 0}, RIGHT = {0, 0, -1, 1};
    static int n, low, high;
    static int[][] grid, labels;

    static class Country {
        final int row, column;

        Country(int row, int column) {
            this.row = row;
            this.column = column;
        }
    }

    // en: Gives the start's union its label, and returns its average.
    // ko: 시작한 나라가 속한 연합에 번호를 붙이고, 평균을 돌려준다.
    static int search(int row, int column, int label) {
        labels[row][column] = label;
        Queue<Country> queue = new ArrayDeque<>();
        queue.add(new Country(row, column));
        int total = 0, size = 0;
        while (!queue.isEmpty()) {
            Country here = queue.remove();
            total += grid[here.row][here.column];
            size++;
            for (int way = 0; way < 4; way++) {
                int r = here.row + DOWN[way], c = here.column + RIGHT[way];
                if (r < 0 || r >= n || c < 0 || c >= n || labels[r][c] != -1) continue;
                int difference = Math.abs(grid[here.row][here.column] - grid[r][c]);
                if (low <= difference && difference <= high) {
                    // en: The label is the visited mark too, so it is given on entering the queue.
                    // ko: 번호가 방문 표시를 겸하므로 큐에 넣을 때 붙인다.
                    labels[r][c] = label;
                    queue.add(new Country(r, c));
                }
            }
        }
        return total / size;
    }

    // en: One day. Returns whether anybody moved.
    // ko: 하루를 진행하고, 인구 이동이 있었는지 돌려준다.
    static boolean movePeople() {
        // en: Labels count from 0, so -1 means that a country has none yet.
        // ko: 번호는 0부터 붙이므로, 아직 번호가 없는 나라는 -1로 둔다.
        for (int[] line : labels) Arrays.fill(line, -1);
        int[] averages = new int[n * n];
        int label = 0;
        for (int row = 0; row < n; row++) {
            for (int column = 0; column < n; column++) {
                if (labels[row][column] != -1) continue;
                averages[label] = search(row, column, label);
                label++;
            }
        }
        // en: A lone country is a union of one, whose average is its own population.
        // ko: 혼자인 나라는 평균이 자기 인구와 같으므로 그대로 남는다.
        for (int row = 0; row < n; row++) {
            for (int column = 0; column < n; column++) {
                grid[row][column] = averages[labels[row][column]];
            }
        }
        // en: With fewer labels than countries, some union has two or more.
        // ko: 번호가 나라 수보다 적으면 두 나라 이상인 연합이 있다.
        return label < n * n;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        low = in.nextInt();
        high = in.nextInt();
        grid = new int[n][n];
        labels = new int[n][n];
        for (int row = 0; row < n; row++) {
            for (int column = 0; column < n; column++) grid[row][column] = in.nextInt();
        }
        int days = 0;
        while (movePeople()) days++;
        System.out.println(days);
    }
}
