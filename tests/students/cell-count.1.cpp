#include <iostream>
#include <cstdlib>
using namespace std;
char g[8][8];
int n, m, t, sx, sy, ex, ey;
int mv[5] = {0, 1, 0, -1, 0};

bool dfs(int x, int y, int s) {
    if (x == ex && y == ey) return s == t;
    int r = t - s - abs(x - ex) - abs(y - ey);
    if (r < 0 || (r & 1)) return false;
    g[x][y] = 'X';
    for (int i = 0; i < 4; i++) {
        int a = x + mv[i], b = y + mv[i + 1];
        if (a < 0 || b < 0 || a >= n || b >= m || g[a][b] == 'X') continue;
        if (dfs(a, b, s + 1)) return true;
    }
    g[x][y] = '.';
    return false;
}

int main() {
    while (cin >> n >> m >> t && n) {
        int road = 0;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) {
                cin >> g[i][j];
                if (g[i][j] == 'S') sx = i, sy = j;
                else if (g[i][j] == 'D') ex = i, ey = j;
                else if (g[i][j] == '.') road++;
            }
        if (road < t) cout << "NO" << endl;
        else cout << (dfs(sx, sy, 0) ? "YES" : "NO") << endl;
    }
}
