const input = require("fs").readFileSync(0).toString().trim().split("\n");
const [n, l, r] = input.shift().split(" ").map(Number);
const map = input.map((v) => v.split(" ").map(Number));
const dx = [0, 0, -1, 1];
const dy = [-1, 1, 0, 0];

const move = () => {
  const visited = map.map((row) => row.map(() => false));
  let moved = false;
  for (let i = 0; i < n; i++) {
    for (let j = 0; j < n; j++) {
      if (visited[i][j]) continue;
      visited[i][j] = true;
      const stack = [[i, j]];
      const union = [];
      let sum = 0;
      while (stack.length) {
        const [x, y] = stack.pop();
        union.push([x, y]);
        sum += map[x][y];
        for (let k = 0; k < dx.length; k++) {
          const nx = x + dx[k];
          const ny = y + dy[k];
          if (nx < 0 || nx >= n || ny < 0 || ny >= n || visited[nx][ny]) continue;
          const diff = Math.abs(Math.floor(sum / union.length) - map[nx][ny]);
          if (diff >= l && diff <= r) {
            visited[nx][ny] = true;
            stack.push([nx, ny]);
          }
        }
      }
      if (union.length === 1) continue;
      moved = true;
      const avg = Math.floor(sum / union.length);
      for (const [x, y] of union) map[x][y] = avg;
    }
  }
  return moved;
};

let answer = 0;
while (move()) answer++;
console.log(answer);
