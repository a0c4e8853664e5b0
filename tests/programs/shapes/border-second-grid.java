import java.util.*;

class Main {
    static int N, L, R, hap, gaesu;
    static int[][] A, label;

    static void paint(int i, int j, int from, int no) {
        int d = Math.abs(A[i][j] - from);
        if (label[i][j] != 0 || d < L || d > R) return;
        label[i][j] = no;
        hap += A[i][j];
        gaesu++;
        paint(i - 1, j, A[i][j], no);
        paint(i + 1, j, A[i][j], no);
        paint(i, j - 1, A[i][j], no);
        paint(i, j + 1, A[i][j], no);
    }

    static int[][] blank() {
        int[][] b = new int[N + 2][N + 2];
        for (int[] row : b) Arrays.fill(row, -1000); // 벽
        return b;
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        N = s.nextInt(); L = s.nextInt(); R = s.nextInt();
        A = blank();
        for (int i = 1; i <= N; i++) for (int j = 1; j <= N; j++) A[i][j] = s.nextInt();
        for (int day = 0; ; day++) {
            label = new int[N + 2][N + 2];
            int[][] B = blank();
            int[] value = new int[N * N + 1];
            int no = 0;
            for (int i = 1; i <= N; i++) for (int j = 1; j <= N; j++) {
                if (label[i][j] == 0) {
                    hap = gaesu = 0;
                    paint(i, j, A[i][j] + L, ++no);
                    value[no] = hap / gaesu;
                }
                B[i][j] = value[label[i][j]];
            }
            if (no == N * N) { System.out.println(day); return; }
            A = B;
        }
    }
}
