#include <cstdio>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};
int rows, cols;
vector<string> grid;
vector<vector<int>> from;

int drawPath(int r, int c) {
    int minutes = 0;
    while (grid[r][c] != 'X') {
        grid[r][c] = 'w';
        int d = from[r][c];
        r -= DR[d];
        c -= DC[d];
        minutes++;
    }
    return minutes;
}

int escape() {
    from.assign(rows, vector<int>(cols, -1));
    queue<pair<int, int>> q;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++)
            if (grid[r][c] == 'X') q.push({r, c});
    while (!q.empty()) {
        int r = q.front().first, c = q.front().second;
        q.pop();
        if (r == 0 || c == 0 || r == rows - 1 || c == cols - 1) return drawPath(r, c);
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (grid[nr][nc] == '.' && from[nr][nc] == -1) {
                from[nr][nc] = d;
                q.push({nr, nc});
            }
        }
    }
    return -1;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    bool first = true;
    while (cin >> rows >> cols && rows != 0) {
        grid.resize(rows);
        for (string &line : grid) cin >> line;
        if (!first) cout << "\n";
        first = false;
        int minutes = escape();
        if (minutes < 0) {
            cout << "My good friend, may God bless you!\n";
        } else {
            cout << "You can escaped in " << minutes << " minute(s).\n";
            for (const string &line : grid) cout << line << "\n";
        }
    }
    return 0;
}
