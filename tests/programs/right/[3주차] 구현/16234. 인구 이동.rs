use std::io::{self, Read};

fn find(parent: &mut [usize], mut x: usize) -> usize {
    while parent[x] != x {
        parent[x] = parent[parent[x]];
        x = parent[x];
    }
    x
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let nums: Vec<i32> = text.split_whitespace().map(|s| s.parse().unwrap()).collect();
    let (n, l, r) = (nums[0] as usize, nums[1], nums[2]);
    let mut a = nums[3..].to_vec();
    let mut day = 0;
    loop {
        let mut parent: Vec<usize> = (0..n * n).collect();
        let mut moved = false;
        for i in 0..n * n {
            // 오른쪽, 아래 국경
            for (j, inside) in [(i + 1, i % n + 1 < n), (i + n, i + n < n * n)] {
                if inside && (l..=r).contains(&(a[i] - a[j]).abs()) {
                    let (x, y) = (find(&mut parent, i), find(&mut parent, j));
                    parent[y] = x;
                    moved = true;
                }
            }
        }
        if !moved {
            break;
        }
        let mut sum = vec![(0, 0); n * n];
        for i in 0..n * n {
            let root = find(&mut parent, i);
            sum[root].0 += a[i];
            sum[root].1 += 1;
        }
        for i in 0..n * n {
            let (total, size) = sum[find(&mut parent, i)];
            a[i] = total / size;
        }
        day += 1;
    }
    println!("{}", day);
}
