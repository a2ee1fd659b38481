#include <cstdio>
#include <cstdlib>
#include <cstring>
char a[9][9];
bool vis[9][9];
int n, m, t, sx, sy, ex, ey;
int dx[4] = {0, 0, 1, -1}, dy[4] = {1, -1, 0, 0};

bool dfs(int x, int y, int s) {
    if (x == ex && y == ey) return s == t;
    int r = t - s - abs(x - ex) - abs(y - ey);
    if (r < 0 || r % 2) return false;
    for (int i = 0; i < 4; i++) {
        int p = x + dx[i], q = y + dy[i];
        if (p < 0 || q < 0 || p >= n || q >= m) continue;
        if (a[p][q] == 'X' || vis[p][q]) continue;
        vis[p][q] = true;
        if (dfs(p, q, s + 1)) return true;
        vis[p][q] = false;
    }
    return false;
}

int main() {
    if (scanf("%d%d%d", &n, &m, &t) == 3 && n) {
        int wall = 0;
        for (int i = 0; i < n; i++) {
            scanf("%s", a[i]);
            for (int j = 0; j < m; j++) {
                if (a[i][j] == 'S') sx = i, sy = j;
                if (a[i][j] == 'D') ex = i, ey = j;
                if (a[i][j] == 'X') wall++;
            }
        }
        memset(vis, 0, sizeof vis);
        vis[sx][sy] = true;
        puts(n * m - wall > t && dfs(sx, sy, 0) ? "YES" : "NO");
    }
    return 0;
}
