import java.util.*;

public class Main {
	static int n, l, r, sum;
	static int[][] map, gate;
	static int[] dr = { 0, 1, 0, -1 }, dc = { 1, 0, -1, 0 };
	static List<int[]> list = new ArrayList<>();

	static void dfs(int y, int x) {
		gate[y][x] = 2;
		sum += map[y][x];
		list.add(new int[] { y, x });
		for (int d = 0; d < 4; d++)
			if (gate[y + dr[d]][x + dc[d]] == 1)
				dfs(y + dr[d], x + dc[d]);
	}

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		n = sc.nextInt();
		l = sc.nextInt();
		r = sc.nextInt();
		map = new int[n + 2][n + 2];
		for (int i = 1; i <= n; i++)
			for (int j = 1; j <= n; j++)
				map[i][j] = sc.nextInt();

		int ans = 0;
		while (true) {
			gate = new int[n + 2][n + 2];
			int open = 0;
			for (int i = 1; i <= n; i++) {
				for (int j = 1; j <= n; j++) {
					for (int d = 0; d < 4; d++) {
						int ni = i + dr[d], nj = j + dc[d];
						if (ni < 1 || nj < 1 || ni > n || nj > n) continue;
						int gap = Math.abs(map[i][j] - map[ni][nj]);
						if (l <= gap && gap <= r) {
							gate[i][j] = 1;
							open++;
						}
					}
				}
			}
			if (open == 0) break;
			for (int i = 1; i <= n; i++) {
				for (int j = 1; j <= n; j++) {
					if (gate[i][j] != 1) continue;
					sum = 0;
					list.clear();
					dfs(i, j);
					for (int[] p : list) map[p[0]][p[1]] = sum / list.size();
				}
			}
			ans++;
		}
		System.out.println(ans);
	}
}
