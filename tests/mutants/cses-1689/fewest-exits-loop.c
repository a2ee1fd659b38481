#include <stdio.h>

int board[8][8];
int dr[8] = {-2, -1, 1, 2, 2, 1, -1, -2};
int dc[8] = {1, 2, 2, 1, -1, -2, -2, -1};

int is_free(int r, int c) {
    return r >= 0 && r < 8 && c >= 0 && c < 8 && board[r][c] == 0;
}

int exits(int r, int c) {
    int count = 0;
    for (int k = 0; k < 8; k++) count += is_free(r + dr[k], c + dc[k]);
    return count;
}

int solve(int r, int c, int step) {
    board[r][c] = step;
    if (step == 64) return 1;
    for (int want = 0; want <= 8; want++) {
        for (int i = 0; i < 8; i++) {
            int nr = r + dr[i], nc = c + dc[i];
            if (is_free(nr, nc) && exits(nr, nc) == want && solve(nr, nc, step + 1)) return 1;
        }
    }
    board[r][c] = 0;
    return 0;
}

int main(void) {
    int x, y;
    scanf("%d %d", &x, &y);
    solve(y - 1, x - 1, 1);
    for (int r = 0; r < 8; r++) {
        for (int c = 0; c < 8; c++) printf("%d ", board[r][c]);
        printf("\n");
    }
    return 0;
}
