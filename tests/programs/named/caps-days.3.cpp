#include <iostream>
#include <cstdlib>
using namespace std;
const int MAX_DAY = 2000;
int N, L, R, A[2500], par[2500], sz[2500], sm[2500];

int Find(int x) { return par[x] == x ? x : par[x] = Find(par[x]); }
bool Union(int a, int b) {
    int d = abs(A[a] - A[b]);
    if (d < L || R < d) return false;
    a = Find(a); b = Find(b);
    if (a != b) { par[b] = a; sz[a] += sz[b]; sm[a] += sm[b]; }
    return true;
}
int main() {
    cin >> N >> L >> R;
    for (int i = 0; i < N * N; i++) cin >> A[i];
    int ans = 0;
    for (int day = 1; day < MAX_DAY; day++) {
        for (int i = 0; i < N * N; i++) par[i] = i, sz[i] = 1, sm[i] = A[i];
        bool open = false;
        for (int i = 0; i < N * N; i++) {
            if (i % N != N - 1) open |= Union(i, i + 1);
            if (i + N < N * N) open |= Union(i, i + N);
        }
        if (!open) break;
        for (int i = 0; i < N * N; i++) A[i] = sm[Find(i)] / sz[Find(i)];
        ans = day;
    }
    cout << ans << '\n';
}
