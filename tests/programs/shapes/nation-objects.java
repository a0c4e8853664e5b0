import java.util.*;

public class Main {
    static class Nation {
        int r, c, population;
        boolean checked;
        Nation(int r, int c, int population) { this.r = r; this.c = c; this.population = population; }
    }

    private Nation[][] nations;
    private int size, min, max;

    public static void main(String[] args) { new Main().run(); }

    void run() {
        Scanner sc = new Scanner(System.in);
        size = sc.nextInt(); min = sc.nextInt(); max = sc.nextInt();
        nations = new Nation[size][size];
        for (int r = 0; r < size; r++)
            for (int c = 0; c < size; c++) nations[r][c] = new Nation(r, c, sc.nextInt());
        int days = 0;
        while (move()) days++;
        System.out.println(days);
    }

    boolean move() {
        for (Nation[] row : nations) for (Nation x : row) x.checked = false;
        boolean any = false;
        for (Nation[] row : nations) for (Nation x : row) {
            if (x.checked) continue;
            List<Nation> union = new ArrayList<>();
            int avg = collect(x, union) / union.size();
            union.forEach(u -> u.population = avg);
            any |= union.size() > 1;
        }
        return any;
    }

    int collect(Nation x, List<Nation> union) {
        x.checked = true;
        union.add(x);
        int total = x.population;
        for (int d = 0; d < 4; d++) {
            int r = x.r + "0211".charAt(d) - '1', c = x.c + "1102".charAt(d) - '1';
            if (r < 0 || c < 0 || r == size || c == size || nations[r][c].checked) continue;
            int diff = Math.abs(x.population - nations[r][c].population);
            if (min <= diff && diff <= max) total += collect(nations[r][c], union);
        }
        return total;
    }
}
