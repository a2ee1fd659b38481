#include <iostream>
#include <queue>
#include <cstring>
using namespace std;
char g[8][8];
int d[8][8];
int dir[4][2] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

int main() {
    int n, m, t;
    while (cin >> n >> m >> t && n) {
        queue<pair<int, int>> q;
        memset(d, -1, sizeof d);
        int ex = 0, ey = 0;
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) {
                cin >> g[i][j];
                if (g[i][j] == 'S') q.push({i, j}), d[i][j] = 0;
                if (g[i][j] == 'D') ex = i, ey = j;
            }
        while (!q.empty()) {
            int x = q.front().first, y = q.front().second;
            q.pop();
            for (auto &k : dir) {
                int a = x + k[0], b = y + k[1];
                if (a < 1 || b < 1 || a > n || b > m) continue;
                if (g[a][b] == 'X' || d[a][b] >= 0) continue;
                d[a][b] = d[x][y] + 1;
                q.push({a, b});
            }
        }
        cout << (d[ex][ey] == t ? "YES" : "NO") << endl;
    }
}
