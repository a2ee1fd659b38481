#include <iostream>
#include <cstdlib>
using namespace std;
char g[8][8];
int n, m, t, sx, sy, ex, ey;
int dx[] = {-1, 1, 0, 0}, dy[] = {0, 0, -1, 1};
bool found = false;

void dfs(int x, int y, int s) {
    if (x == ex && y == ey) {
        if (s == t) found = true;
        return;
    }
    int r = t - s - abs(x - ex) - abs(y - ey);
    if (found || r < 0 || r % 2 != 0) return;
    g[x][y] = 'X';
    for (int i = 0; i < 4; i++) {
        int a = x + dx[i], b = y + dy[i];
        if (a >= 0 && a < n && b >= 0 && b < m && g[a][b] != 'X') dfs(a, b, s + 1);
    }
    g[x][y] = '.';
}

int main() {
    while (cin >> n >> m >> t && n) {
        int room = 0;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) {
                cin >> g[i][j];
                if (g[i][j] == 'S') sx = i, sy = j;
                if (g[i][j] == 'D') ex = i, ey = j;
                if (g[i][j] != 'X') room++;
            }
        if (room > t) dfs(sx, sy, 0);
        cout << (found ? "YES" : "NO") << endl;
    }
}
