const data = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const [N, L, R] = data;
const cells = Uint8Array.from(data.slice(3));
const queue = new Int16Array(N * N);

function move() {
  const done = new Uint8Array(N * N);
  let moved = false;
  for (let s = 0; s < N * N; s++) {
    if (done[s]) continue;
    let tail = 0, sum = 0;
    const push = (p) => { done[p] = 1; queue[tail++] = p; sum += cells[p]; };
    push(s);
    for (let head = 0; head < tail; head++) {
      const p = queue[head];
      for (const q of [p - N, p + N, p % N ? p - 1 : -1, (p + 1) % N ? p + 1 : -1]) {
        const d = Math.abs(cells[p] - cells[q]);
        if (done[q] === 0 && d >= L && d <= R) push(q);
      }
    }
    for (let i = 0; i < tail; i++) cells[queue[i]] = (sum / tail) | 0;
    if (tail > 1) moved = true;
  }
  return moved;
}

let days = 0;
while (move()) days++;
console.log(days);
