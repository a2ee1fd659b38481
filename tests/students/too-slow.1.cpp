#include <bits/stdc++.h>
using namespace std;
string g[8];
int n, m, t, sx, sy;
bool ok;

void dfs(int x, int y, int s) {
    if (ok || x < 0 || y < 0 || x >= n || y >= m || g[x][y] == 'X') return;
    if (g[x][y] == 'D') {
        if (s == t) ok = true;
        return;
    }
    g[x][y] = 'X';
    dfs(x + 1, y, s + 1);
    dfs(x - 1, y, s + 1);
    dfs(x, y + 1, s + 1);
    dfs(x, y - 1, s + 1);
    g[x][y] = '.';
}

int main() {
    while (cin >> n >> m >> t, n) {
        for (int i = 0; i < n; i++) {
            cin >> g[i];
            for (int j = 0; j < m; j++) {
                if (g[i][j] == 'S') sx = i, sy = j;
            }
        }
        ok = false;
        dfs(sx, sy, 0);
        cout << (ok ? "YES\n" : "NO\n");
    }
}
