#include <stdio.h>

int n, m, t, sx, sy, fx, fy, total;
int wall[8][8], vis[8][8];
int dx[4] = {-1, 1, 0, 0};
int dy[4] = {0, 0, -1, 1};

void dfs(int x, int y) {
    if (x == fx && y == fy) {
        total++;
        return;
    }
    for (int i = 0; i < 4; i++) {
        int nx = x + dx[i], ny = y + dy[i];
        if (nx < 1 || nx > n || ny < 1 || ny > m) continue;
        if (wall[nx][ny] || vis[nx][ny]) continue;
        vis[nx][ny] = 1;
        dfs(nx, ny);
        vis[nx][ny] = 0;
    }
}

int main(void) {
    scanf("%d %d %d", &n, &m, &t);
    scanf("%d %d %d %d", &sx, &sy, &fx, &fy);
    for (int i = 0; i < t; i++) {
        int x, y;
        scanf("%d %d", &x, &y);
        wall[x][y] = 1;
    }
    vis[sx][sy] = 1;
    dfs(sx, sy);
    printf("%d\n", total);
    return 0;
}
