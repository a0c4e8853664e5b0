import java.io.*;
import java.util.*;

public class Main {
    static int N, L, R;
    static int[][] map;
    static boolean[][] visited;
    static int[] dx = {0, 1, 0, -1};
    static int[] dy = {1, 0, -1, 0};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        L = Integer.parseInt(st.nextToken());
        R = Integer.parseInt(st.nextToken());
        map = new int[N][N];
        for (int i = 0; i < N; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < N; j++) map[i][j] = Integer.parseInt(st.nextToken());
        }

        int day = 0;
        while (true) {
            visited = new boolean[N][N];
            boolean isMove = false;
            for (int i = 0; i < N; i++) {
                for (int j = 0; j < N; j++) {
                    if (!visited[i][j] && bfs(i, j)) isMove = true;
                }
            }
            if (!isMove) break;
            day++;
        }
        System.out.println(day);
    }

    // 연합을 찾고 인구를 나눈다
    static boolean bfs(int x, int y) {
        Queue<int[]> q = new LinkedList<>();
        List<int[]> union = new ArrayList<>();
        q.offer(new int[]{x, y});
        int sum = 0;
        while (!q.isEmpty()) {
            int[] cur = q.poll();
            visited[cur[0]][cur[1]] = true;
            union.add(cur);
            sum += map[cur[0]][cur[1]];
            for (int d = 0; d < 4; d++) {
                int nx = cur[0] + dx[d];
                int ny = cur[1] + dy[d];
                if (nx < 0 || ny < 0 || nx >= N || ny >= N || visited[nx][ny]) continue;
                int diff = Math.abs(map[cur[0]][cur[1]] - map[nx][ny]);
                if (L <= diff && diff <= R) {
                    q.offer(new int[]{nx, ny});
                }
            }
        }
        for (int[] p : union) map[p[0]][p[1]] = sum / union.size();
        return union.size() > 1;
    }
}
