// en: Population Movement: a breadth-first search from every unvisited country, day after day.
// ko: 인구 이동: 매일, 아직 방문하지 않은 나라마다 너비 우선 탐색(BFS)을 한다.
import java.util.Scanner;

public class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static int n, low, high;
    // en: The country at (row, column) is number row * n + column.
    // ko: (row, column)에 있는 나라의 번호는 row * n + column이다.
    static int[] people;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        low = in.nextInt();
        high = in.nextInt();
        people = new int[n * n];
        for (int country = 0; country < n * n; country++) people[country] = in.nextInt();
        int days = 0;
        while (movePeople()) days++;
        System.out.println(days);
    }

    // en: Simulates one day and tells whether anybody moved.
    // ko: 하루를 진행하고, 인구 이동이 있었는지 돌려준다.
    static boolean movePeople() {
        boolean[] visited = new boolean[n * n];
        // en: The list of members is also the queue. One array serves every union.
        // ko: 연합 목록을 큐로도 쓴다. 배열 하나를 모든 연합이 돌려 쓴다.
        int[] members = new int[n * n];
        boolean moved = false;
        for (int start = 0; start < n * n; start++) {
            if (visited[start]) continue;
            visited[start] = true;
            members[0] = start;
            int size = 1, total = 0;
            for (int head = 0; head < size; head++) {
                int here = members[head];
                total += people[here];
                for (int[] step : STEPS) {
                    int row = here / n + step[0], column = here % n + step[1];
                    if (row < 0 || row >= n || column < 0 || column >= n) continue;
                    int next = row * n + column;
                    int gap = Math.abs(people[here] - people[next]);
                    if (visited[next] || gap < low || gap > high) continue;
                    visited[next] = true;
                    members[size++] = next;
                }
            }
            // en: Writing at once is safe: visited countries join nothing else today.
            // ko: 방문한 나라는 오늘 다시 보지 않으므로 바로 써도 된다.
            for (int i = 0; i < size; i++) people[members[i]] = total / size;
            moved |= size > 1;
        }
        return moved;
    }
}
