import kotlin.math.abs

val dx = intArrayOf(1, -1, 0, 0)
val dy = intArrayOf(0, 0, 1, -1)

fun main() {
    val br = System.`in`.bufferedReader()
    val (n, l, r) = br.readLine().split(" ").map { it.toInt() }
    val map = Array(n) { br.readLine().split(" ").map { it.toInt() }.toIntArray() }
    var day = 0
    while (true) {
        val visited = Array(n) { BooleanArray(n) }
        var moved = false
        for (i in 0 until n) for (j in 0 until n) {
            if (visited[i][j]) continue
            visited[i][j] = true
            val union = arrayListOf(Pair(i, j))
            var head = 0
            var sum = 0
            while (head < union.size) {
                val (x, y) = union[head++]
                sum += map[x][y]
                for (d in 0..3) {
                    val nx = x + dx[d]
                    val ny = y + dy[d]
                    if (nx !in 0 until n || ny !in 0 until n || visited[nx][ny]) continue
                    if (abs(map[x][y] - map[nx][ny]) in l..r) {
                        visited[nx][ny] = true
                        union.add(Pair(nx, ny))
                    }
                }
            }
            for ((x, y) in union) map[x][y] = sum / union.size
            if (union.size > 1) moved = true
        }
        if (!moved) break
        day++
    }
    println(day)
}
