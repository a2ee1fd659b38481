#include <stdio.h>
#include <stdlib.h>

char maze[8][8];
int n, m, t, ex, ey, found;

void dfs(int x, int y, int step) {
    if (found) return;
    if (x < 0 || x >= n || y < 0 || y >= m) return;
    if (maze[x][y] == 'X') return;
    if (x == ex && y == ey) {
        if (step == t) found = 1;
        return;
    }
    int dist = abs(x - ex) + abs(y - ey);
    if (t - step < dist) return;
    maze[x][y] = 'X';
    dfs(x + 1, y, step + 1);
    dfs(x - 1, y, step + 1);
    dfs(x, y + 1, step + 1);
    dfs(x, y - 1, step + 1);
    maze[x][y] = '.';
}

int main(void) {
    int sx = 0, sy = 0, walls = 0;
    while (scanf("%d %d %d", &n, &m, &t) == 3) {
        if (n == 0 && m == 0 && t == 0) break;
        walls = 0;
        for (int i = 0; i < n; i++) {
            scanf("%s", maze[i]);
            for (int j = 0; j < m; j++) {
                if (maze[i][j] == 'S') {
                    sx = i;
                    sy = j;
                } else if (maze[i][j] == 'D') {
                    ex = i;
                    ey = j;
                } else if (maze[i][j] == 'X') {
                    walls++;
                }
            }
        }
        if (n * m - walls <= t || (sx + sy + ex + ey + t) % 2 != 0) {
            printf("NO\n");
            continue;
        }
        found = 0;
        dfs(sx, sy, 0);
        printf("%s\n", found ? "YES" : "NO");
    }
    return 0;
}
