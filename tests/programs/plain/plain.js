const text = require("fs").readFileSync(0, "utf8");
const [[n, low, high], ...people] = text.trim().split("\n").map((line) => line.split(" ").map(Number));
const steps = [[-1, 0], [1, 0], [0, -1], [0, 1]];

function search(row, column, visited, union) {
  visited[row][column] = true;
  union.push([row, column]);
  for (let way = 0; way < 4; way++) {
    const r = row + steps[way][0], c = column + steps[way][1];
    if (r < 0 || r >= n || c < 0 || c >= n || visited[r][c]) continue;
    const gap = Math.abs(people[row][column] - people[r][c]);
    if (low <= gap && gap <= high) search(r, c, visited, union);
  }
}

let days = 0;
while (true) {
  const visited = people.map(() => new Array(n).fill(false));
  let moved = false;
  for (let row = 0; row < n; row++) {
    for (let column = 0; column < n; column++) {
      if (visited[row][column]) continue;
      const union = [];
      search(row, column, visited, union);
      if (union.length === 1) continue;
      let total = 0;
      for (const [r, c] of union) total += people[r][c];
      const average = Math.floor(total / union.length);
      union.forEach(([r, c]) => (people[r][c] = average));
      moved = true;
    }
  }
  if (!moved) break;
  days++;
}
console.log(days);
