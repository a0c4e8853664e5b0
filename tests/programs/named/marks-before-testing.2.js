const lines = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [N, L, R] = lines[0].split(' ').map(Number);
const land = lines.slice(1).map((line) => line.split(' ').map(Number));
const dirs = [[1, 0], [0, 1], [-1, 0], [0, -1]];

function dfs(y, x, visited, group) {
  group.push([y, x]);
  for (const [dy, dx] of dirs) {
    const ny = y + dy;
    const nx = x + dx;
    if (ny < 0 || nx < 0 || ny >= N || nx >= N || visited[ny][nx]) continue;
    visited[ny][nx] = true;
    const gap = Math.abs(land[y][x] - land[ny][nx]);
    if (L <= gap && gap <= R) dfs(ny, nx, visited, group);
  }
  return group;
}

let days = 0;
while (true) {
  const visited = Array.from({ length: N }, () => Array(N).fill(false));
  const groups = [];
  for (let y = 0; y < N; y++) {
    for (let x = 0; x < N; x++) {
      if (visited[y][x]) continue;
      visited[y][x] = true;
      const group = dfs(y, x, visited, []);
      if (group.length > 1) groups.push(group);
    }
  }
  if (groups.length === 0) break;
  for (const group of groups) {
    const avg = Math.floor(group.reduce((s, [y, x]) => s + land[y][x], 0) / group.length);
    group.forEach(([y, x]) => (land[y][x] = avg));
  }
  days++;
}
console.log(days);
