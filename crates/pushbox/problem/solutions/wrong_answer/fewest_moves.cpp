// Wrong on purpose. It finds the fewest moves, not the fewest pushes.
// It scores 35 points.
#include <functional>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

// The maze is one string with a border of rock. Cell (r, c) has the index r * WIDTH + c.
const int WIDTH = 22;
const int STEP[4] = {1, -1, WIDTH, -WIDTH};
const int CELLS = WIDTH * WIDTH;
string maze;

string solve() {
    typedef pair<int, int> Cost;
    typedef pair<Cost, int> Entry;  // A state is the number box * CELLS + player.
    int start = maze.find('B') * CELLS + maze.find('S'), target = maze.find('T');
    vector<Cost> best(maze.size() * CELLS, Cost(1e9, 0));
    vector<int> parent(best.size());
    string letter(best.size(), ' ');
    priority_queue<Entry, vector<Entry>, greater<Entry>> heap;
    best[start] = Cost(0, 0);
    heap.push(Entry(best[start], start));
    while (!heap.empty()) {
        Cost cost = heap.top().first;
        int state = heap.top().second, box = state / CELLS, player = state % CELLS;
        heap.pop();
        if (cost > best[state]) continue;
        if (box == target) {
            string moves;
            for (; state != start; state = parent[state]) moves += letter[state];
            return string(moves.rbegin(), moves.rend());
        }
        for (int d = 0; d < 4; d++) {
            int new_player = player + STEP[d];
            bool is_push = new_player == box;
            int new_box = is_push ? box + STEP[d] : box, next = new_box * CELLS + new_player;
            if (maze[new_player] == '#' || maze[new_box] == '#') continue;
            Cost new_cost(cost.first + 1, cost.second + is_push);
            if (new_cost < best[next]) {
                best[next] = new_cost;
                parent[next] = state;
                letter[next] = (is_push ? "EWSN" : "ewsn")[d];
                heap.push(Entry(new_cost, next));
            }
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
