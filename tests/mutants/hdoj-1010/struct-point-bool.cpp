#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Point {
    int x, y;
};

int N, M, T;
vector<string> board;
vector<vector<bool>> used;
Point src, dst;

int manhattan(Point a, Point b) {
    return abs(a.x - b.x) + abs(a.y - b.y);
}

bool solve(Point p, int steps) {
    if (p.x < 0 || p.y < 0 || p.x >= N || p.y >= M) return false;
    if (used[p.x][p.y] || board[p.x][p.y] == 'X') return false;
    if (p.x == dst.x && p.y == dst.y) return steps == T;
    if (steps + manhattan(p, dst) > T) return false;
    used[p.x][p.y] = true;
    bool ok = solve({p.x - 1, p.y}, steps + 1) || solve({p.x + 1, p.y}, steps + 1) ||
              solve({p.x, p.y - 1}, steps + 1) || solve({p.x, p.y + 1}, steps + 1);
    used[p.x][p.y] = false;
    return ok;
}

int main() {
    while (cin >> N >> M >> T && N) {
        board.assign(N, "");
        used.assign(N, vector<bool>(M, false));
        int freeCells = 0;
        for (int i = 0; i < N; i++) {
            cin >> board[i];
            for (int j = 0; j < M; j++) {
                if (board[i][j] == 'S') src = {i, j};
                if (board[i][j] == 'D') dst = {i, j};
                if (board[i][j] != 'X') freeCells++;
            }
        }
        int extra = T - manhattan(src, dst);
        bool possible = (extra & 1) == 0 && freeCells > T;
        if (possible && solve(src, 0))
            cout << "YES\n";
        else
            cout << "NO\n";
    }
}
