// Wrong on purpose. A start on the border is taken for no way out.
// It scores 60 points.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

// The map is one string. Cell (r, c) has the index r * cols + c.
int rows, cols;
string prison;
vector<int> parent;  // The cell before each visited cell, or -1.

bool is_border(int cell) {
    int r = cell / cols, c = cell % cols;
    return r == 0 || r == rows - 1 || c == 0 || c == cols - 1;
}

// Returns the nearest exit, or -1 if there is none.
int find_exit(int start) {
    queue<int> cells;
    cells.push(start);
    while (!cells.empty()) {
        int cell = cells.front();
        cells.pop();
        if (is_border(cell)) return cell;
        // The cell is not on the border, so all four neighbours are on the map.
        for (int next : {cell - cols, cell + cols, cell - 1, cell + 1}) {
            if (prison[next] == '.' && parent[next] == -1) {
                parent[next] = cell;
                cells.push(next);
            }
        }
    }
    return -1;
}

int main() {
    ios::sync_with_stdio(false);
    for (int number = 1; cin >> rows >> cols && rows > 0; number++) {
        prison = "";
        for (int r = 0; r < rows; r++) {
            string line;
            cin >> line;
            prison += line;
        }
        parent.assign(rows * cols, -1);
        int start = prison.find('X'), cell = find_exit(start), minutes = 0;
        if (number > 1) cout << "\n";
        if (cell == -1 || cell == start) {
            cout << "My good friend, may God bless you!\n";
            continue;
        }
        for (; cell != start; cell = parent[cell], minutes++) prison[cell] = 'w';
        cout << "You can escaped in " << minutes << " minute(s).\n";
        for (int r = 0; r < rows; r++) cout << prison.substr(r * cols, cols) << "\n";
    }
    return 0;
}
