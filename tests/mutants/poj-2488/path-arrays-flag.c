#include <stdio.h>
#include <string.h>

int dl[8] = {-2, -2, -1, -1, 1, 1, 2, 2};
int dn[8] = {-1, 1, -2, 2, -2, 2, -1, 1};
int p, q, done;
int vis[30][30], letter[30], number[30];

void dfs(int l, int n, int depth) {
    letter[depth] = l;
    number[depth] = n;
    if (depth == p * q) {
        done = 1;
        return;
    }
    vis[l][n] = 1;
    for (int i = 0; i < 8 && !done; i++) {
        int a = l + dl[i], b = n + dn[i];
        if (a >= 1 && a <= q && b >= 1 && b <= p && !vis[a][b]) dfs(a, b, depth + 1);
    }
    vis[l][n] = 0;
}

int main(void) {
    int cases;
    scanf("%d", &cases);
    for (int k = 1; k <= cases; k++) {
        scanf("%d %d", &p, &q);
        memset(vis, 0, sizeof(vis));
        done = 0;
        for (int l = 1; l <= q && !done; l++)
            for (int n = 1; n <= p && !done; n++) dfs(l, n, 1);
        printf("Scenario #%d:\n", k);
        if (done) {
            for (int i = 1; i <= p * q; i++) printf("%c%d", 'A' + letter[i] - 1, number[i]);
        } else {
            printf("impossible");
        }
        printf("\n\n");
    }
    return 0;
}
