#include <stdio.h>
#include <string.h>

char map[10][10];
int vis[10][10];
int dx[4] = {0, 0, 1, -1};
int dy[4] = {1, -1, 0, 0};
int n, m, t;

int walk(int x, int y, int time) {
    int k;
    if (map[x][y] == 'D') return time == t;
    if (time >= t) return 0;
    for (k = 0; k < 4; k++) {
        int nx = x + dx[k];
        int ny = y + dy[k];
        if (nx < 1 || nx > n || ny < 1 || ny > m) continue;
        if (map[nx][ny] == 'X' || vis[nx][ny]) continue;
        vis[nx][ny] = 1;
        if (walk(nx, ny, time + 1)) return 1;
        vis[nx][ny] = 0;
    }
    return 0;
}

int main() {
    int i, j, si = 0, sj = 0, di = 0, dj = 0;
    while (scanf("%d%d%d", &n, &m, &t) != EOF && n != 0) {
        int open = 0;
        memset(vis, 0, sizeof(vis));
        for (i = 1; i <= n; i++) {
            for (j = 1; j <= m; j++) {
                scanf(" %c", &map[i][j]);
                if (map[i][j] == 'S') {
                    si = i;
                    sj = j;
                }
                if (map[i][j] == 'D') {
                    di = i;
                    dj = j;
                }
                if (map[i][j] == '.') open++;
            }
        }
        vis[si][sj] = 1;
        if (open + 1 >= t && (si + sj + di + dj) % 2 == t % 2 && walk(si, sj, 0))
            puts("YES");
        else
            puts("NO");
    }
    return 0;
}
