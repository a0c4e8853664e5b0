import java.io.*;
import java.util.*;

class Node {
    int x, y;
    Node(int x, int y) { this.x = x; this.y = y; }
}

public class Main {
    static int n, l, r, day;
    static int[][] board, stamp;
    static int[] dx = {0, 1, 0, -1}, dy = {-1, 0, 1, 0};

    static boolean bfs(Node start) {
        ArrayDeque<Node> q = new ArrayDeque<>();
        ArrayList<Node> list = new ArrayList<>();
        q.add(start);
        stamp[start.x][start.y] = day;
        int total = 0;
        while (!q.isEmpty()) {
            Node now = q.poll();
            list.add(now);
            total += board[now.x][now.y];
            for (int i = 0; i < 4; i++) {
                int nx = now.x + dx[i], ny = now.y + dy[i];
                if (nx < 0 || ny < 0 || nx >= n || ny >= n || stamp[nx][ny] == day) continue;
                int diff = Math.abs(board[start.x][start.y] - board[nx][ny]);
                if (l <= diff && diff <= r) {
                    stamp[nx][ny] = day;
                    q.add(new Node(nx, ny));
                }
            }
        }
        for (Node p : list) board[p.x][p.y] = total / list.size();
        return list.size() > 1;
    }

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] s = br.readLine().split(" ");
        n = Integer.parseInt(s[0]); l = Integer.parseInt(s[1]); r = Integer.parseInt(s[2]);
        board = new int[n][];
        stamp = new int[n][n];
        for (int i = 0; i < n; i++)
            board[i] = Arrays.stream(br.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
        boolean moved = true;
        while (moved) {
            day++;
            moved = false;
            // 격자 모양으로 절반만 탐색
            for (int i = 0; i < n; i++)
                for (int j = i % 2; j < n; j += 2)
                    if (stamp[i][j] != day) moved |= bfs(new Node(i, j));
        }
        System.out.println(day - 1);
    }
}
