#include <cstdio>
#include <cstdlib>
char a[8][8];
int n, m, t, sx, sy, ex, ey;
int dx[] = {-1, 0, 1, 0}, dy[] = {0, 1, 0, -1};
bool over, ok;

void dfs(int x, int y, int s) {
    if (a[x][y] == 'D') {
        over = true;
        ok = s == t;
        return;
    }
    int r = t - s - abs(x - ex) - abs(y - ey);
    if (r < 0 || r % 2) return;
    a[x][y] = 'X';
    for (int i = 0; i < 4 && !over; i++) {
        int p = x + dx[i], q = y + dy[i];
        if (p >= 0 && p < n && q >= 0 && q < m && a[p][q] != 'X') dfs(p, q, s + 1);
    }
    a[x][y] = '.';
}

int main() {
    while (scanf("%d%d%d", &n, &m, &t) == 3 && n) {
        for (int i = 0; i < n; i++) {
            scanf("%s", a[i]);
            for (int j = 0; j < m; j++) {
                if (a[i][j] == 'S') sx = i, sy = j;
                if (a[i][j] == 'D') ex = i, ey = j;
            }
        }
        over = ok = false;
        dfs(sx, sy, 0);
        puts(ok ? "YES" : "NO");
    }
}
