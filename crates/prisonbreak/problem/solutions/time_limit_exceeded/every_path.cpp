// Wrong on purpose. A depth-first search tries every path, which takes exponential time.
// It scores 25 points.
#include <iostream>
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

vector<int> path, best;

void search(int cell) {
    if (!best.empty() && path.size() + 1 >= best.size()) return;
    path.push_back(cell);
    if (is_border(cell)) {
        best = path;
    } else {
        char old = prison[cell];
        prison[cell] = '#';
        for (int next : {cell - cols, cell + cols, cell - 1, cell + 1}) {
            if (prison[next] == '.') search(next);
        }
        prison[cell] = old;
    }
    path.pop_back();
}

// Returns the nearest exit, or -1 if there is none.
int find_exit(int start) {
    best.clear();
    search(start);
    for (size_t i = 1; i < best.size(); i++) parent[best[i]] = best[i - 1];
    return best.empty() ? -1 : best.back();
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
        if (cell == -1) {
            cout << "My good friend, may God bless you!\n";
            continue;
        }
        for (; cell != start; cell = parent[cell], minutes++) prison[cell] = 'w';
        cout << "You can escaped in " << minutes << " minute(s).\n";
        for (int r = 0; r < rows; r++) cout << prison.substr(r * cols, cols) << "\n";
    }
    return 0;
}
