#include <iostream>
#include <vector>
using namespace std;

struct Board {
    int rows, cols;
    vector<vector<int>> mark;

    Board(int n, int m) : rows(n), cols(m), mark(n, vector<int>(m, 0)) {}

    int tours(int r, int c, int remaining) {
        if (r < 0 || r >= rows || c < 0 || c >= cols || mark[r][c]) return 0;
        if (remaining == 1) return 1;
        mark[r][c] = 1;
        int sum = 0;
        for (int a = -2; a <= 2; a++)
            for (int b = -2; b <= 2; b++)
                if (a * a + b * b == 5) sum += tours(r + a, c + b, remaining - 1);
        mark[r][c] = 0;
        return sum;
    }
};

int main() {
    int cases;
    cin >> cases;
    for (int i = 0; i < cases; i++) {
        int n, m, x, y;
        cin >> n >> m >> x >> y;
        Board board(n, m);
        cout << board.tours(x, y, n * m) << endl;
    }
    return 0;
}
