package main

import (
	"bufio"
	"fmt"
	"os"
)

type pos struct{ y, x int }

func main() {
	reader := bufio.NewReader(os.Stdin)
	var n, l, r int
	var a [50][50]int
	fmt.Fscan(reader, &n, &l, &r)
	for i := 0; i < n; i++ {
		for j := 0; j < n; j++ {
			fmt.Fscan(reader, &a[i][j])
		}
	}
	var q []pos
	for day := 0; ; day++ {
		var seen [50][50]bool
		moved := false
		for k := 0; k < n*n; k++ {
			if seen[k/n][k%n] {
				continue
			}
			seen[k/n][k%n] = true
			q = append(q[:0], pos{k / n, k % n})
			sum := 0
			for head := 0; head < len(q); head++ {
				c := q[head]
				sum += a[c.y][c.x]
				for _, p := range [4]pos{{c.y - 1, c.x}, {c.y + 1, c.x}, {c.y, c.x - 1}, {c.y, c.x + 1}} {
					if p.y < 0 || p.x < 0 || p.y >= n || p.x >= n || seen[p.y][p.x] {
						continue
					}
					gap := a[c.y][c.x] - a[p.y][p.x]
					if gap < 0 {
						gap = -gap
					}
					if l <= gap && gap <= r {
						seen[p.y][p.x] = true
						q = append(q, p)
					}
				}
			}
			for _, p := range q {
				a[p.y][p.x] = sum / len(q)
			}
			moved = moved || len(q) > 1
		}
		if !moved {
			fmt.Println(day)
			return
		}
	}
}
