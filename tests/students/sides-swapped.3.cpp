#include <cstdio>
#include <cstdlib>
#include <cstring>
char a[8][8];
int n, m, t, sx, sy, ex, ey;

bool dfs(int x, int y, int left) {
    if (x < 0 || y < 0 || x >= m || y >= n || a[x][y] == 'X') return false;
    if (x == ex && y == ey) return left == 0;
    if (abs(x - ex) + abs(y - ey) > left) return false;
    a[x][y] = 'X';
    if (dfs(x + 1, y, left - 1) || dfs(x, y + 1, left - 1)) return true;
    if (dfs(x - 1, y, left - 1) || dfs(x, y - 1, left - 1)) return true;
    a[x][y] = '.';
    return false;
}

int main() {
    while (scanf("%d%d%d", &n, &m, &t) == 3 && n) {
        memset(a, 0, sizeof a);
        int wall = 0;
        for (int i = 0; i < n; i++) {
            scanf("%s", a[i]);
            for (int j = 0; j < m; j++) {
                if (a[i][j] == 'S') sx = i, sy = j;
                if (a[i][j] == 'D') ex = i, ey = j;
                if (a[i][j] == 'X') wall++;
            }
        }
        if ((sx + sy + ex + ey + t) & 1 || t >= n * m - wall) puts("NO");
        else puts(dfs(sx, sy, t) ? "YES" : "NO");
    }
}
