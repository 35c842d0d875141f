// Wrong on purpose. Only the first distance is tested for -1 before the two are added.
// It scores 60 points.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

typedef pair<int, int> Cell;
const int ROW_STEP[4] = {-1, 1, 0, 0}, COL_STEP[4] = {0, 0, -1, 1};
int rows, cols;
char room[10][10];

// The fewest steps between two cells, or -1 if there is no route.
int fewest_steps(Cell from, Cell to) {
    vector<vector<int>> steps(10, vector<int>(10, -1));  // -1 means not visited.
    queue<Cell> cells;
    steps[from.first][from.second] = 0;
    cells.push(from);
    while (!cells.empty()) {
        int row = cells.front().first, col = cells.front().second;
        cells.pop();
        for (int d = 0; d < 4; d++) {
            int r = row + ROW_STEP[d], c = col + COL_STEP[d];
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            if (room[r][c] == '#' || steps[r][c] != -1) continue;
            steps[r][c] = steps[row][col] + 1;
            cells.push(Cell(r, c));
        }
    }
    return steps[to.first][to.second];
}

int main() {
    int count;
    cin >> count;
    while (count-- > 0) {
        Cell start, key, chest;
        cin >> rows >> cols;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                cin >> room[r][c];
                if (room[r][c] == 'S') start = Cell(r, c);
                if (room[r][c] == 'K') key = Cell(r, c);
                if (room[r][c] == 'B') chest = Cell(r, c);
            }
        }
        int first = fewest_steps(start, key), second = fewest_steps(key, chest);
        cout << (first == -1 ? -1 : first + second) << "\n";
    }
    return 0;
}
