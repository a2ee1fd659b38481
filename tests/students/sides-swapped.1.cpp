#include <bits/stdc++.h>
using namespace std;
char g[10][10];
int n, m, t, sx, sy, ex, ey;

bool go(int x, int y, int left) {
    if (x < 1 || x > m || y < 1 || y > n || g[x][y] == 'X') return false;
    if (g[x][y] == 'D') return left == 0;
    int r = left - abs(x - ex) - abs(y - ey);
    if (r < 0 || r % 2) return false;
    g[x][y] = 'X';
    bool ok = go(x - 1, y, left - 1) || go(x, y - 1, left - 1) ||
              go(x + 1, y, left - 1) || go(x, y + 1, left - 1);
    g[x][y] = '.';
    return ok;
}

int main() {
    while (cin >> n >> m >> t && n) {
        memset(g, 'X', sizeof g);
        int dots = 0;
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) {
                cin >> g[i][j];
                if (g[i][j] == 'S') sx = i, sy = j;
                if (g[i][j] == 'D') ex = i, ey = j;
                dots += g[i][j] == '.';
            }
        puts(dots + 1 >= t && go(sx, sy, t) ? "YES" : "NO");
    }
}
