#include <algorithm>
#include <iostream>
#include <utility>
#include <vector>
using namespace std;

typedef pair<int, int> Square;
const int DY[8] = {-2, -1, 1, 2, 2, 1, -1, -2};
const int DX[8] = {1, 2, 2, 1, -1, -2, -2, -1};
int order[10][10];

vector<Square> neighbours(Square s) {
    vector<Square> result;
    for (int i = 0; i < 8; i++) {
        int y = s.first + DY[i], x = s.second + DX[i];
        if (y >= 1 && y <= 8 && x >= 1 && x <= 8 && !order[y][x]) result.push_back({y, x});
    }
    return result;
}

bool place(Square s, int number) {
    order[s.first][s.second] = number;
    if (number == 64) return true;
    vector<Square> options = neighbours(s);
    stable_sort(options.begin(), options.end(),
                [](Square a, Square b) { return neighbours(a).size() < neighbours(b).size(); });
    for (Square option : options)
        if (place(option, number + 1)) return true;
    order[s.first][s.second] = 0;
    return false;
}

int main() {
    int column, row;
    cin >> column >> row;
    place({row, column}, 1);
    for (int i = 1; i <= 8; i++) {
        for (int j = 1; j <= 8; j++) cout << order[i][j] << (j < 8 ? " " : "\n");
    }
    return 0;
}
