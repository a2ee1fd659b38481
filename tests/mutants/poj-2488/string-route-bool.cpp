#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Jump {
    int col, row;
};

const Jump jumps[8] = {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}};
int rows, cols;
vector<vector<bool>> taken;
string answer;

bool tour(int col, int row, int left, string route) {
    if (col < 0 || col >= cols || row < 0 || row >= rows) return false;
    if (taken[col][row]) return false;
    route += char('A' + col);
    route += to_string(row + 1);
    if (left == 1) {
        answer = route;
        return true;
    }
    taken[col][row] = true;
    for (const Jump &j : jumps)
        if (tour(col + j.col, row + j.row, left - 1, route)) return true;
    taken[col][row] = false;
    return false;
}

int main() {
    int count;
    cin >> count;
    for (int id = 1; id <= count; id++) {
        cin >> rows >> cols;
        taken.assign(cols, vector<bool>(rows, false));
        answer = "impossible";
        for (int s = 0; s < rows * cols; s++)
            if (tour(s / rows, s % rows, rows * cols, "")) break;
        cout << "Scenario #" << id << ":" << endl;
        cout << answer << endl << endl;
    }
    return 0;
}
