#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int r, c;
} Cell;

static const int moves[4][2] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
static int rows, cols, blocked[8][8];
static Cell door;

static int next_symbol(void) {
    int ch = getchar();
    while (ch == ' ' || ch == '\n' || ch == '\r') ch = getchar();
    return ch;
}

static int escape(Cell at, int left) {
    int need = abs(at.r - door.r) + abs(at.c - door.c);
    if (need == 0) return left == 0;
    if (need > left) return 0;
    if ((left - need) % 2 == 1) return 0;
    int ok = 0;
    blocked[at.r][at.c] = 1;
    for (int d = 0; d < 4 && !ok; d++) {
        Cell to = {at.r + moves[d][0], at.c + moves[d][1]};
        if (to.r >= 0 && to.r < rows && to.c >= 0 && to.c < cols && !blocked[to.r][to.c])
            ok = escape(to, left - 1);
    }
    blocked[at.r][at.c] = 0;
    return ok;
}

int main(void) {
    int limit;
    while (scanf("%d %d %d", &rows, &cols, &limit) == 3 && rows > 0) {
        Cell dog = {0, 0};
        int room = rows * cols;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                int ch = next_symbol();
                blocked[r][c] = ch == 'X';
                room -= blocked[r][c];
                if (ch == 'S') dog = (Cell){r, c};
                if (ch == 'D') door = (Cell){r, c};
            }
        }
        int ok = limit < room && escape(dog, limit);
        printf(ok ? "YES\n" : "NO\n");
    }
    return 0;
}
