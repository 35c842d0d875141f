// Wrong on purpose. With no route, it prints an empty one.
// It scores 70 points.
#include <iostream>
#include <map>
#include <queue>
#include <set>
#include <string>
#include <vector>
using namespace std;

// The maze is one string with a border of rock. Cell (r, c) has the index r * WIDTH + c.
const int WIDTH = 22;
const int STEP[4] = {1, -1, WIDTH, -WIDTH};
const char WALK[] = "ewsn", PUSH[] = "EWSN";
string maze;

// Finds a shortest walk that avoids the box. Returns false if there is none.
bool find_walk(int from, int to, int box, string &walk) {
    vector<int> came_by(maze.size(), -1);  // The direction of the step into each cell.
    queue<int> cells;
    cells.push(from);
    while (!cells.empty()) {
        int cell = cells.front();
        cells.pop();
        if (cell == to) {
            walk = "";
            for (; cell != from; cell -= STEP[came_by[cell]]) walk = WALK[came_by[cell]] + walk;
            return true;
        }
        for (int d = 0; d < 4; d++) {
            int next = cell + STEP[d];
            if (maze[next] != '#' && next != box && came_by[next] == -1) {
                came_by[next] = d;
                cells.push(next);
            }
        }
    }
    return false;
}

string solve() {
    typedef pair<int, int> State;
    int target = maze.find('T');
    map<State, string> layer;
    set<State> visited;
    layer[State(maze.find('B'), maze.find('S'))] = "";
    while (!layer.empty()) {
        string best;
        for (const auto &entry : layer) {
            visited.insert(entry.first);
            bool is_shorter = best.empty() || entry.second.size() < best.size();
            if (entry.first.first == target && is_shorter) best = entry.second;
        }
        if (!best.empty()) return best;

        map<State, string> next_layer;
        for (const auto &entry : layer) {
            int box = entry.first.first, player = entry.first.second;
            for (int d = 0; d < 4; d++) {
                int ahead = box + STEP[d], behind = box - STEP[d];
                State next(ahead, box);
                string walk;
                if (maze[ahead] == '#' || maze[behind] == '#' || visited.count(next)) continue;
                if (!find_walk(player, behind, box, walk)) continue;
                // A later arrival with fewer moves replaces an earlier one.
                string moves = entry.second + walk + PUSH[d];
                string &old = next_layer[next];
                if (old.empty() || moves.size() < old.size()) old = moves;
            }
        }
        layer.swap(next_layer);
    }
    return "";
}

int main() {
    int rows, cols;
    for (int number = 1; cin >> rows >> cols && rows > 0; number++) {
        maze.assign((rows + 2) * WIDTH, '#');
        for (int r = 1; r <= rows; r++) {
            for (int c = 1; c <= cols; c++) cin >> maze[r * WIDTH + c];
        }
        cout << "Maze #" << number << "\n" << solve() << "\n\n";
    }
    return 0;
}
