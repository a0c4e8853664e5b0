import java.io.*;
import java.util.*;

public class Main {
    static int[] parent;

    static int find(int a) {
        return parent[a] == a ? a : (parent[a] = find(parent[a]));
    }

    public static void main(String[] args) throws IOException {
        StreamTokenizer st = new StreamTokenizer(new BufferedInputStream(System.in));
        st.nextToken(); int n = (int) st.nval;
        st.nextToken(); int l = (int) st.nval;
        st.nextToken(); int r = (int) st.nval;
        int[] pop = new int[n * n];
        for (int i = 0; i < n * n; i++) {
            st.nextToken();
            pop[i] = (int) st.nval;
        }
        parent = new int[n * n];
        int t;
        for (t = 0; t < 2000; t++) {
            Arrays.setAll(parent, i -> i);
            int edges = 0;
            for (int i = 0; i < n * n; i++) {
                for (int j : new int[]{i % n == n - 1 ? -1 : i + 1, i + n}) {
                    if (j < 0 || j >= n * n) continue;
                    int gap = Math.abs(pop[i] - pop[j]);
                    if (gap < l || gap > r) continue;
                    int a = find(i), b = find(j);
                    parent[Math.max(a, b)] = Math.min(a, b);
                    edges++;
                }
            }
            if (edges == 0) break;
            int[] sum = new int[n * n], size = new int[n * n];
            for (int i = 0; i < n * n; i++) {
                sum[find(i)] += pop[i];
                size[find(i)]++;
            }
            for (int i = 0; i < n * n; i++) pop[i] = sum[find(i)] / size[find(i)];
        }
        System.out.println(t);
    }
}
