import java.util.Scanner;

public class Solution {
    int n, low, high;
    int[][] people, label;
    int[] sum, size;

    void dfs(int r, int c, int from, int id) {
        if (r < 0 || c < 0 || r >= n || c >= n || label[r][c] != 0) return;
        if (from >= 0) {
            int d = Math.abs(from - people[r][c]);
            if (d < low || d > high) return;
        }
        label[r][c] = id;
        sum[id] += people[r][c];
        size[id]++;
        dfs(r - 1, c, people[r][c], id);
        dfs(r + 1, c, people[r][c], id);
        dfs(r, c - 1, people[r][c], id);
        dfs(r, c + 1, people[r][c], id);
    }

    boolean nextDay() {
        sum = new int[n * n + 1];
        size = new int[n * n + 1];
        int id = 0;
        boolean moved = false;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                if (label[r][c] == 0) {
                    dfs(r, c, -1, ++id);
                    if (size[id] > 1) moved = true;
                }
        if (!moved) return false;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) people[r][c] = sum[label[r][c]] / size[label[r][c]];
        return true;
    }

    void run() {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        low = sc.nextInt();
        high = sc.nextInt();
        people = new int[n][n];
        label = new int[n][n];
        for (int i = 0; i < n * n; i++) people[i / n][i % n] = sc.nextInt();
        int days = 0;
        while (nextDay()) days++;
        System.out.println(days);
    }

    public static void main(String[] args) {
        new Solution().run();
    }
}
