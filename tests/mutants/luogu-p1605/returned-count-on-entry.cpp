#include <iostream>
using namespace std;

int n, m, endX, endY;
bool closed[7][7];

int countWalks(int x, int y) {
    if (x < 1 || y < 1 || x > n || y > m) return 0;
    if (closed[x][y]) return 0;
    if (x == endX && y == endY) return 1;
    closed[x][y] = true;
    int ways = 0;
    ways += countWalks(x + 1, y);
    ways += countWalks(x - 1, y);
    ways += countWalks(x, y + 1);
    ways += countWalks(x, y - 1);
    closed[x][y] = false;
    return ways;
}

int main() {
    int walls, startX, startY;
    cin >> n >> m >> walls;
    cin >> startX >> startY >> endX >> endY;
    while (walls--) {
        int a, b;
        cin >> a >> b;
        closed[a][b] = true;
    }
    cout << countWalks(startX, startY) << endl;
    return 0;
}
