// Stores each answer under the count of rooms that are left, so the last room is printed first.
#include <bits/stdc++.h>
using namespace std;
int r, c, d[12][12];
char g[12][12];
int dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};
int bfs(char from, char to) {
    memset(d, -1, sizeof d);
    queue<pair<int, int>> q;
    for (int i = 0; i < r; i++)
        for (int j = 0; j < c; j++)
            if (g[i][j] == from) d[i][j] = 0, q.push({i, j});
    while (!q.empty()) {
        int x = q.front().first, y = q.front().second;
        q.pop();
        if (g[x][y] == to) return d[x][y];
        for (int k = 0; k < 4; k++) {
            int u = x + dx[k], v = y + dy[k];
            if (u < 0 || v < 0 || u >= r || v >= c || g[u][v] == '#' || d[u][v] >= 0) continue;
            d[u][v] = d[x][y] + 1;
            q.push({u, v});
        }
    }
    return -1;
}
int main() {
    int t;
    cin >> t;
    vector<int> answers(t);
    while (t--) {
        cin >> r >> c;
        for (int i = 0; i < r; i++) cin >> g[i];
        int a = bfs('S', 'K'), b = bfs('K', 'B');
        answers[t] = a < 0 || b < 0 ? -1 : a + b;
    }
    for (int answer : answers) cout << answer << endl;
}
