import java.util.Scanner;

public class 인구이동 {
	static int N, L, R;
	static int[][] arr, group;
	static int[] sum, size;
	static int[] di = { 0, 0, 1, -1 }, dj = { 1, -1, 0, 0 };

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		N = sc.nextInt();
		L = sc.nextInt();
		R = sc.nextInt();
		arr = new int[N][N];
		for (int i = 0; i < N; i++)
			for (int j = 0; j < N; j++)
				arr[i][j] = sc.nextInt();
		int result = 0;
		while (result < N * N) { // 무한루프 방지
			group = new int[N][N];
			sum = new int[N * N + 1];
			size = new int[N * N + 1];
			int no = 0;
			for (int i = 0; i < N; i++)
				for (int j = 0; j < N; j++)
					if (group[i][j] == 0) dfs(i, j, ++no);
			if (no == N * N) break;
			for (int i = 0; i < N; i++)
				for (int j = 0; j < N; j++)
					arr[i][j] = sum[group[i][j]] / size[group[i][j]];
			result++;
		}
		System.out.println(result);
		sc.close();
	}

	private static void dfs(int i, int j, int no) {
		group[i][j] = no;
		sum[no] += arr[i][j];
		size[no]++;
		for (int d = 0; d < 4; d++) {
			int ni = i + di[d], nj = j + dj[d];
			if (ni >= 0 && nj >= 0 && ni < N && nj < N && group[ni][nj] == 0) {
				int sub = Math.abs(arr[i][j] - arr[ni][nj]);
				if (sub >= L && sub <= R) dfs(ni, nj, no);
			}
		}
	}
}
