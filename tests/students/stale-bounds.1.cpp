#include <cstdio>
#include <cstdlib>
char a[10][10];
int n, m, t, sx, sy, ex, ey;
int dx[4] = {1, 0, -1, 0}, dy[4] = {0, 1, 0, -1};

bool dfs(int x, int y, int s) {
    if (s + abs(x - ex) + abs(y - ey) > t) return false;
    for (int i = 0; i < 4; i++) {
        int p = x + dx[i], q = y + dy[i];
        if (p < 0 || q < 0 || p > n || q > m) continue;
        if (p == ex && q == ey && s + 1 == t) return true;
        if (a[p][q] == '.') {
            a[p][q] = 'X';
            bool r = dfs(p, q, s + 1);
            a[p][q] = '.';
            if (r) return true;
        }
    }
    return false;
}

int main() {
    while (scanf("%d%d%d", &n, &m, &t) == 3 && n) {
        int wall = 0;
        for (int i = 0; i < n; i++) {
            scanf("%s", a[i]);
            for (int j = 0; j < m; j++) {
                if (a[i][j] == 'S') sx = i, sy = j;
                if (a[i][j] == 'D') ex = i, ey = j;
                if (a[i][j] == 'X') wall++;
            }
        }
        if ((sx + sy + ex + ey + t) % 2 || n * m - wall <= t) puts("NO");
        else puts(dfs(sx, sy, 0) ? "YES" : "NO");
    }
}
