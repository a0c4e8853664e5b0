import java.io.*;
import java.util.*;
import java.util.stream.*;

public class Main {
    record Pos(int y, int x) {
        List<Pos> around() { return List.of(new Pos(y + 1, x), new Pos(y - 1, x), new Pos(y, x + 1), new Pos(y, x - 1)); }
    }

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int[] head = Arrays.stream(br.readLine().trim().split(" ")).mapToInt(Integer::parseInt).toArray();
        List<List<Integer>> land = new ArrayList<>();
        for (int i = 0; i < head[0]; i++)
            land.add(Arrays.stream(br.readLine().trim().split(" ")).map(Integer::valueOf).collect(Collectors.toList()));
        int answer = -1;
        do {
            answer++;
        } while (migrate(land, head[1], head[2]) > 0);
        System.out.print(answer);
    }

    private static int migrate(List<List<Integer>> land, int l, int r) {
        int n = land.size(), unions = 0;
        boolean[][] used = new boolean[n][n];
        for (int k = 0; k < n * n; k++) {
            if (used[k / n][k % n]) continue;
            used[k / n][k % n] = true;
            List<Pos> members = new ArrayList<>(List.of(new Pos(k / n, k % n)));
            int sum = 0;
            for (int i = 0; i < members.size(); i++) {
                Pos now = members.get(i);
                int here = land.get(now.y).get(now.x);
                sum += here;
                for (Pos p : now.around()) {
                    if (p.y < 0 || p.x < 0 || p.y >= n || p.x >= n || used[p.y][p.x]) continue;
                    int d = Math.abs(here - land.get(p.y).get(p.x));
                    if (d >= l && d <= r) { used[p.y][p.x] = true; members.add(p); }
                }
            }
            if (members.size() == 1) continue;
            unions++;
            for (Pos p : members) land.get(p.y).set(p.x, sum / members.size());
        }
        return unions;
    }
}
