// en: Population Movement: a breadth-first search from every unvisited country, day after day.
// ko: 인구 이동: 매일, 아직 방문하지 않은 나라마다 너비 우선 탐색(BFS)을 한다.
use std::io::Read;
use std::ops::RangeInclusive;

fn main() {
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_whitespace().map(|word| word.parse().unwrap());
    let [n, low, high]: [usize; 3] = [(); 3].map(|()| numbers.next().unwrap());
    // en: The country at (row, column) is number row * n + column.
    // ko: (row, column)에 있는 나라의 번호는 row * n + column이다.
    let mut people: Vec<usize> = numbers.collect();
    let mut days = 0;
    while move_people(&mut people, n, low..=high) {
        days += 1;
    }
    println!("{days}");
}

// en: Simulates one day and tells whether anybody moved.
// ko: 하루를 진행하고, 인구 이동이 있었는지 돌려준다.
fn move_people(people: &mut [usize], n: usize, band: RangeInclusive<usize>) -> bool {
    let mut visited = vec![false; n * n];
    // en: The list of members is also the queue.
    // ko: 연합 목록을 큐로도 쓴다.
    let mut members = Vec::new();
    let mut moved = false;
    for start in 0..n * n {
        if visited[start] {
            continue;
        }
        visited[start] = true;
        members.clear();
        members.push(start);
        let (mut head, mut total) = (0, 0);
        while let Some(&here) = members.get(head) {
            head += 1;
            total += people[here];
            let neighbours = [
                (here >= n).then(|| here - n),
                (here + n < n * n).then(|| here + n),
                (here % n > 0).then(|| here - 1),
                (here % n + 1 < n).then(|| here + 1),
            ];
            for next in neighbours.into_iter().flatten() {
                if !visited[next] && band.contains(&people[here].abs_diff(people[next])) {
                    visited[next] = true;
                    members.push(next);
                }
            }
        }
        // en: Writing at once is safe: visited countries join nothing else today.
        // ko: 방문한 나라는 오늘 다시 보지 않으므로 바로 써도 된다.
        for &member in &members {
            people[member] = total / members.len();
        }
        moved |= members.len() > 1;
    }
    moved
}
