#include <stdio.h>
#define N 1005

struct node { int x, y, time, pre; } que[N * N];
char map[N][N], book[N][N];
int next[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
int n, m;

/* returns the place of the exit in the queue, or -1 */
int bfs(int sx, int sy)
{
    int head = 0, tail = 0, k;
    que[tail++] = (struct node){sx, sy, 0, -1};
    book[sx][sy] = 1;
    for (; head < tail; head++) {
        int x = que[head].x, y = que[head].y;
        if (x == 0 || x == n - 1 || y == 0 || y == m - 1) return head;
        for (k = 0; k < 4; k++) {
            int tx = x + next[k][0], ty = y + next[k][1];
            if (map[tx][ty] == '#' || map[tx][ty] == 'P' || book[tx][ty]) continue;
            book[tx][ty] = 1;
            que[tail++] = (struct node){tx, ty, que[head].time + 1, head};
        }
    }
    return -1;
}

int main(void)
{
    int i, j, end, sx = 0, sy = 0, count = 0;
    while (scanf("%d%d", &n, &m) == 2 && n > 0) {
        for (i = 0; i < n; i++) {
            scanf("%s", map[i]);
            for (j = 0; j < m; j++) {
                book[i][j] = 0;
                if (map[i][j] == 'X') { sx = i; sy = j; }
            }
        }
        if (count++) printf("\n");
        end = bfs(sx, sy);
        if (end == -1) {
            printf("My good friend, may God bless you!\n");
            continue;
        }
        printf("You can escaped in %d minute(s).\n", que[end].time);
        for (i = end; i > 0; i = que[i].pre) map[que[i].x][que[i].y] = 'w';
        for (i = 0; i < n; i++) puts(map[i]);
    }
    return 0;
}
