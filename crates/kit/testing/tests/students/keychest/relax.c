#include <stdio.h>
#define INF 1000000

char room[12][12];
int best[12][12];
int r, c;

/* go on only if this way is shorter than the one we know */
void go(int x, int y, int steps)
{
    if (x < 0 || y < 0 || x >= r || y >= c) return;
    if (room[x][y] == '#') return;
    if (steps >= best[x][y]) return;
    best[x][y] = steps;
    go(x + 1, y, steps + 1);
    go(x - 1, y, steps + 1);
    go(x, y + 1, steps + 1);
    go(x, y - 1, steps + 1);
}

int main(void)
{
    int t, i, j;
    scanf("%d", &t);
    while (t--) {
        int sum = 0;
        scanf("%d %d", &r, &c);
        for (i = 0; i < r; i++) scanf("%s", room[i]);
        for (i = 0; i < r; i++)
            for (j = 0; j < c; j++) best[i][j] = INF;
        for (i = 0; i < r; i++)
            for (j = 0; j < c; j++)
                if (room[i][j] == 'K') go(i, j, 0);
        for (i = 0; i < r; i++)
            for (j = 0; j < c; j++)
                if (room[i][j] == 'S' || room[i][j] == 'B') sum += best[i][j];
        if (sum >= INF) sum = -1;
        printf("%d\n", sum);
    }
    return 0;
}
