const rl = require("readline").createInterface({ input: process.stdin });
const lines = [];
rl.on("line", (line) => lines.push(line.trim().split(" ").map(Number))).on("close", () => {
  const [n, l, r] = lines.shift();
  console.log(solution(l, r, lines.slice(0, n)));
  process.exit();
});

const solution = (l, r, board) => {
  for (let answer = 0; answer <= 2000; answer++) {
    const owner = board.map((row) => row.map(() => null));
    let opened = 0;
    board.forEach((row, i) => row.forEach((_, j) => {
      if (owner[i][j]) return;
      const u = (owner[i][j] = { sum: 0, size: 0 });
      const stack = [[i, j]];
      while (stack.length) {
        const [y, x] = stack.pop();
        u.sum += board[y][x];
        u.size += 1;
        [[y - 1, x], [y + 1, x], [y, x - 1], [y, x + 1]].forEach(([a, b]) => {
          if (owner[a]?.[b] !== null) return;
          const gap = Math.abs(board[a][b] - board[y][x]);
          if (gap < l || gap > r) return;
          owner[a][b] = u;
          opened++;
          stack.push([a, b]);
        });
      }
    }));
    if (!opened) return answer;
    board = owner.map((row) => row.map(({ sum, size }) => Math.floor(sum / size)));
  }
};
