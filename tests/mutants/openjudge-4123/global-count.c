#include <stdio.h>
#include <string.h>

int n, m, ans;
int vis[12][12];
int dx[8] = {1, 1, -1, -1, 2, 2, -2, -2};
int dy[8] = {2, -2, 2, -2, 1, -1, 1, -1};

void dfs(int x, int y, int step) {
    if (step == n * m) {
        ans++;
        return;
    }
    for (int i = 0; i < 8; i++) {
        int tx = x + dx[i];
        int ty = y + dy[i];
        if (tx >= 0 && tx < n && ty >= 0 && ty < m && vis[tx][ty] == 0) {
            vis[tx][ty] = 1;
            dfs(tx, ty, step + 1);
            vis[tx][ty] = 0;
        }
    }
}

int main(void) {
    int t, x, y;
    scanf("%d", &t);
    while (t--) {
        scanf("%d%d%d%d", &n, &m, &x, &y);
        memset(vis, 0, sizeof(vis));
        ans = 0;
        vis[x][y] = 1;
        dfs(x, y, 1);
        printf("%d\n", ans);
    }
    return 0;
}
