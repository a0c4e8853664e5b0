/*
package old.version;
public class Population { public static void main(String[] args) {} }
*/
import java.util.*;

// class Node 대신 Country 사용
class Country {
    static final String TAG = "public class Decoy { public static void main(String[] a) { \" }";
    static final char OPEN = '{';
    int people, seenOn = -1;
    List<Country> near = new ArrayList<>();

    int gather(int day, int low, int high, List<Country> union) {
        seenOn = day;
        union.add(this);
        int sum = people;
        for (Country c : near) {
            int gap = Math.abs(people - c.people);
            if (c.seenOn != day && low <= gap && gap <= high) sum += c.gather(day, low, high, union);
        }
        return sum;
    }
}

class Main {
    static void link(Country a, Country b) {
        a.near.add(b);
        b.near.add(a);
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), low = sc.nextInt(), high = sc.nextInt();
        Country[] all = new Country[n * n];
        for (int i = 0; i < n * n; i++) {
            all[i] = new Country();
            all[i].people = sc.nextInt();
            if (i % n > 0) link(all[i], all[i - 1]);
            if (i >= n) link(all[i], all[i - n]);
        }
        List<Country> union = new ArrayList<>();
        for (int day = 0; ; day++) {
            boolean moved = false;
            for (Country c : all) {
                if (c.seenOn == day) continue;
                union.clear();
                int avg = c.gather(day, low, high, union) / union.size();
                for (Country member : union) member.people = avg;
                moved |= union.size() > 1;
            }
            if (!moved) {
                System.out.print(day);
                return;
            }
        }
    }
}
