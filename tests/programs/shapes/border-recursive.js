var tokens = require('fs').readFileSync('/dev/stdin').toString().trim().split(/\s+/);
var at = 0;
var n = +tokens[at++], L = +tokens[at++], R = +tokens[at++];
var arr = [];
for (var i = 0; i <= n + 1; i++) {
    arr[i] = [];
    for (var j = 0; j <= n + 1; j++) arr[i][j] = i < 1 || j < 1 || i > n || j > n ? Infinity : +tokens[at++];
}
var mv = [[0, 1], [1, 0], [0, -1], [-1, 0]];

function spread(r, c, check) {
    var list = [{ r: r, c: c }], total = 0;
    check[r * 100 + c] = true;
    for (var k = 0; k < list.length; k++) {
        var p = list[k];
        total += arr[p.r][p.c];
        for (var d = 0; d < 4; d++) {
            var nr = p.r + mv[d][0], nc = p.c + mv[d][1];
            var diff = Math.abs(arr[nr][nc] - arr[p.r][p.c]);
            if (!check[nr * 100 + nc] && L <= diff && diff <= R) {
                check[nr * 100 + nc] = true;
                list.push({ r: nr, c: nc });
            }
        }
    }
    for (k = 0; k < list.length; k++) arr[list[k].r][list[k].c] = Math.trunc(total / list.length);
    return list.length - 1;
}

(function play(day) {
    var check = {}, cnt = 0;
    for (var r = 1; r <= n; r++) for (var c = 1; c <= n; c++) if (!check[r * 100 + c]) cnt += spread(r, c, check);
    if (cnt === 0) console.log(day);
    else play(day + 1);
})(0);
