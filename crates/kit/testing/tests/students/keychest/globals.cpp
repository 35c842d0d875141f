#include <cstring>
#include <iostream>
#include <queue>
using namespace std;

struct Node {
    int x, y, step;
};
int n, m;
char a[15][15];
bool vis[15][15];
int dx[4] = {0, 0, 1, -1};
int dy[4] = {1, -1, 0, 0};

int bfs(int sx, int sy, char goal) {
    memset(vis, 0, sizeof(vis));
    queue<Node> q;
    q.push({sx, sy, 0});
    vis[sx][sy] = true;
    while (!q.empty()) {
        Node u = q.front();
        q.pop();
        if (a[u.x][u.y] == goal) return u.step;
        for (int i = 0; i < 4; i++) {
            int x = u.x + dx[i], y = u.y + dy[i];
            if (x < 1 || x > n || y < 1 || y > m) continue;
            if (a[x][y] == '#' || vis[x][y]) continue;
            vis[x][y] = true;
            q.push({x, y, u.step + 1});
        }
    }
    return -1;
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        cin >> n >> m;
        int sx = 0, sy = 0, kx = 0, ky = 0;
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) {
                cin >> a[i][j];
                if (a[i][j] == 'S') sx = i, sy = j;
                if (a[i][j] == 'K') kx = i, ky = j;
            }
        int d1 = bfs(sx, sy, 'K');
        int d2 = bfs(kx, ky, 'B');
        if (d1 == -1 || d2 == -1) cout << -1 << endl;
        else cout << d1 + d2 << endl;
    }
    return 0;
}
