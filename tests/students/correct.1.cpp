#include <cstdio>
#include <cstdlib>
char s[8][8];
int n, m, t, sx, sy, ex, ey;

bool dfs(int x, int y, int k) {
    if (x < 0 || x >= n || y < 0 || y >= m || s[x][y] == 'X') return false;
    if (s[x][y] == 'D') return k == t;
    if (k + abs(x - ex) + abs(y - ey) > t) return false;
    s[x][y] = 'X';
    if (dfs(x, y + 1, k + 1) || dfs(x + 1, y, k + 1)) return true;
    if (dfs(x, y - 1, k + 1) || dfs(x - 1, y, k + 1)) return true;
    s[x][y] = '.';
    return false;
}

int main() {
    while (scanf("%d%d%d", &n, &m, &t), n) {
        int cells = 0;
        for (int i = 0; i < n; i++) {
            scanf("%s", s[i]);
            for (int j = 0; j < m; j++) {
                if (s[i][j] == 'S') sx = i, sy = j;
                if (s[i][j] == 'D') ex = i, ey = j;
                if (s[i][j] != 'X') cells++;
            }
        }
        bool oddWay = (abs(ex - sx) + abs(ey - sy)) % 2 == 1;
        bool oddTime = t % 2 == 1;
        puts(oddWay == oddTime && cells > t && dfs(sx, sy, 0) ? "YES" : "NO");
    }
}
