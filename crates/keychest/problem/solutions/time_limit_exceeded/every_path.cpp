// Wrong on purpose. A depth-first search tries every path, which takes exponential time.
// It scores 30 points.
#include <iostream>
#include <string>
using namespace std;

const int ROW_STEP[4] = {-1, 1, 0, 0}, COL_STEP[4] = {0, 0, -1, 1}, NO_ROUTE = 1000;
int rows, cols;
string room[10];
bool is_on_path[10][10];

int fewest_steps(int row, int col, char goal) {
    if (row < 0 || row >= rows || col < 0 || col >= cols) return NO_ROUTE;
    if (room[row][col] == '#' || is_on_path[row][col]) return NO_ROUTE;
    if (room[row][col] == goal) return 0;
    int best = NO_ROUTE;
    is_on_path[row][col] = true;
    for (int d = 0; d < 4; d++) {
        best = min(best, 1 + fewest_steps(row + ROW_STEP[d], col + COL_STEP[d], goal));
    }
    is_on_path[row][col] = false;
    return best;
}

int main() {
    int count;
    cin >> count;
    while (count-- > 0) {
        cin >> rows >> cols;
        for (int r = 0; r < rows; r++) cin >> room[r];
        int steps = 0;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (room[r][c] == 'S') steps += fewest_steps(r, c, 'K');
                if (room[r][c] == 'K') steps += fewest_steps(r, c, 'B');
            }
        }
        cout << (steps < NO_ROUTE ? steps : -1) << "\n";
    }
    return 0;
}
