// Wrong on purpose. This is the usual solution: a search over pushes, in which the first visit
// to a state is kept. That gives the fewest pushes, but not always the fewest moves.
// It scores 55 points.
#include <iostream>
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
    struct State { int box, player; string moves; };
    set<pair<int, int>> visited;
    queue<State> states;
    states.push({(int)maze.find('B'), (int)maze.find('S'), ""});
    for (; !states.empty(); states.pop()) {
        State state = states.front();
        if (maze[state.box] == 'T') return state.moves;
        for (int d = 0; d < 4; d++) {
            int ahead = state.box + STEP[d], behind = state.box - STEP[d];
            string walk;
            if (maze[ahead] == '#' || visited.count({ahead, d})) continue;
            if (!find_walk(state.player, behind, state.box, walk)) continue;
            visited.insert({ahead, d});
            states.push({ahead, state.box, state.moves + walk + PUSH[d]});
        }
    }
    return "Impossible.";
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
