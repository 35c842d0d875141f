#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

struct State {
    int pushes, moves, man, box, parent;
    char letter;
    bool operator<(const State &o) const {
        if (pushes != o.pushes) return pushes > o.pushes;
        return moves > o.moves;
    }
};
int R, C;
string maze[20];
const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, 1, -1};

// the cell next to p, or -1 if there is no floor
int step(int p, int d) {
    int r = p / C + dr[d], c = p % C + dc[d];
    if (r < 0 || r >= R || c < 0 || c >= C) return -1;
    if (maze[r][c] == '#') return -1;
    return r * C + c;
}

string solve(int man, int box, int target) {
    vector<vector<bool>> done(R * C, vector<bool>(R * C));
    vector<State> history;
    priority_queue<State> pq;
    pq.push({0, 0, man, box, -1, ' '});
    while (!pq.empty()) {
        State s = pq.top();
        pq.pop();
        if (done[s.box][s.man]) continue;
        done[s.box][s.man] = true;
        int id = history.size();
        history.push_back(s);
        if (s.box == target) {
            string path;
            for (int i = id; i > 0; i = history[i].parent) path += history[i].letter;
            reverse(path.begin(), path.end());
            return path;
        }
        for (int d = 0; d < 4; d++) {
            int to = step(s.man, d);
            if (to < 0) continue;
            if (to != s.box) pq.push({s.pushes, s.moves + 1, to, s.box, id, "nsew"[d]});
            else if (step(to, d) >= 0) pq.push({s.pushes + 1, s.moves + 1, to, step(to, d), id, "NSEW"[d]});
        }
    }
    return "Impossible.";
}

int main() {
    int k = 0;
    while (cin >> R >> C && R) {
        string all;
        for (int i = 0; i < R; i++) {
            cin >> maze[i];
            all += maze[i];
        }
        cout << "Maze #" << ++k << "\n";
        cout << solve(all.find('S'), all.find('B'), all.find('T')) << "\n\n";
    }
    return 0;
}
