#include <cstdio>
#include <cstring>
#include <functional>

const int DR[] = {1, 0, -1, 0};
const int DC[] = {0, 1, 0, -1};
char cell[8][8];
bool seen[8][8];

int main() {
    int h, w, goal;
    bool success = false;
    while (scanf("%d%d%d", &h, &w, &goal) == 3 && h + w + goal > 0) {
        memset(cell, 'X', sizeof cell);
        memset(seen, 0, sizeof seen);
        success = false;
        int sr = 1, sc = 1, colour = goal, floors = 0;
        for (int r = 1; r <= h; r++) {
            char line[16];
            scanf("%s", line);
            for (int c = 1; c <= w; c++) {
                char ch = cell[r][c] = line[c - 1];
                if (ch == 'S') sr = r, sc = c;
                if (ch == 'S' || ch == 'D') colour += r + c;
                if (ch == '.') floors++;
            }
        }

        std::function<void(int, int, int)> go = [&](int r, int c, int used) {
            for (int k = 0; k < 4 && !success; k++) {
                int nr = r + DR[k], nc = c + DC[k];
                if (cell[nr][nc] == 'D') {
                    if (used + 1 == goal) success = true;
                    continue;
                }
                if (cell[nr][nc] == 'X' || seen[nr][nc] || used + 1 >= goal) continue;
                seen[nr][nc] = true;
                go(nr, nc, used + 1);
                seen[nr][nc] = false;
            }
        };

        seen[sr][sc] = true;
        if (colour % 2 == 0 && floors >= goal - 1) go(sr, sc, 0);
        puts(success ? "YES" : "NO");
    }
    return 0;
}
