#include <cstdlib>
#include <iostream>
using namespace std;

char g[9][9];
int n, m, t, doorX, doorY;
int dir[4][2] = {{0, -1}, {0, 1}, {1, 0}, {-1, 0}};
bool escaped;

void dfs(int x, int y, int cnt) {
    if (x == doorX && y == doorY && cnt == t) {
        escaped = true;
        return;
    }
    int slack = t - cnt - abs(x - doorX) - abs(y - doorY);
    if (slack < 0 || (slack & 1)) return;
    for (int i = 0; i < 4; i++) {
        int a = x + dir[i][0], b = y + dir[i][1];
        if (a <= 0 || b <= 0 || a > n || b > m) continue;
        if (g[a][b] != 'X') {
            g[a][b] = 'X';
            dfs(a, b, cnt + 1);
            if (escaped) return;
            g[a][b] = '.';
        }
    }
}

int main() {
    cin >> n >> m >> t;
    while (n || m || t) {
        int startX = 0, startY = 0, wall = 0;
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) {
                cin >> g[i][j];
                if (g[i][j] == 'S') startX = i, startY = j;
                if (g[i][j] == 'D') doorX = i, doorY = j;
                if (g[i][j] == 'X') wall++;
            }
        if (n * m - wall <= t) {
            cout << "NO" << endl;
            cin >> n >> m >> t;
            continue;
        }
        escaped = false;
        g[startX][startY] = 'X';
        dfs(startX, startY, 0);
        cout << (escaped ? "YES" : "NO") << endl;
        cin >> n >> m >> t;
    }
    return 0;
}
