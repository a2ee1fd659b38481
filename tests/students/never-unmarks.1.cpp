#include <stdio.h>
#include <stdlib.h>
char map[10][10];
int n, m, t, si, sj, di, dj, flag;
int dir[4][2] = {{0, -1}, {0, 1}, {1, 0}, {-1, 0}};

void dfs(int i, int j, int cnt) {
    if (i == di && j == dj) {
        if (cnt == t) flag = 1;
        return;
    }
    int tmp = t - cnt - abs(i - di) - abs(j - dj);
    if (tmp < 0 || tmp & 1) return;
    map[i][j] = 'X';
    for (int k = 0; k < 4 && !flag; k++) {
        int x = i + dir[k][0], y = j + dir[k][1];
        if (x >= 1 && x <= n && y >= 1 && y <= m && map[x][y] != 'X')
            dfs(x, y, cnt + 1);
    }
}

int main() {
    while (scanf("%d %d %d", &n, &m, &t) != EOF && n + m + t) {
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) {
                scanf(" %c", &map[i][j]);
                if (map[i][j] == 'S') si = i, sj = j;
                if (map[i][j] == 'D') di = i, dj = j;
            }
        flag = 0;
        dfs(si, sj, 0);
        printf(flag ? "YES\n" : "NO\n");
    }
    return 0;
}
