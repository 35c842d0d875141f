#include <stdio.h>
#include <string.h>
#define W 22       /* the maze has a frame of rock */
#define M (W * W)
#define Q (M * M)
#define PUSH 1000000 /* one push is worse than any number of walks */

char g[M], inq[Q], how[Q];
long long cost[Q];
int pre[Q], q[Q];
int delta[4] = {-W, W, -1, 1};

void print_path(int s)
{
    if (pre[s] < 0) return;
    print_path(pre[s]);
    putchar(how[s]);
}

int solve(int man, int box)
{
    int head = 0, tail = 1, best = -1, d;
    memset(cost, -1, sizeof(cost));
    q[0] = box * M + man;
    cost[q[0]] = 0;
    pre[q[0]] = -1;
    while (head != tail) {
        int s = q[head];
        head = (head + 1) % Q;
        inq[s] = 0;
        if (g[s / M] == 'T') {
            if (best < 0 || cost[s] < cost[best]) best = s;
            continue;
        }
        for (d = 0; d < 4; d++) {
            int p = s % M + delta[d], b = s / M, push = p == b, t;
            long long w = cost[s] + (push ? PUSH + 1 : 1);
            if (push) b += delta[d];
            if (g[p] == '#' || g[b] == '#') continue;
            t = b * M + p;
            if (cost[t] >= 0 && cost[t] <= w) continue;
            cost[t] = w;
            pre[t] = s;
            how[t] = push ? "NSWE"[d] : "nswe"[d];
            if (!inq[t]) {
                inq[t] = 1;
                q[tail] = t;
                tail = (tail + 1) % Q;
            }
        }
    }
    return best;
}

int main(void)
{
    int r, c, i, j, k = 1;
    while (scanf("%d %d", &r, &c) == 2 && r != 0) {
        int man = 0, box = 0, end;
        memset(g, '#', sizeof(g));
        for (i = 1; i <= r; i++)
            for (j = 1; j <= c; j++) {
                scanf(" %c", &g[i * W + j]);
                if (g[i * W + j] == 'S') man = i * W + j;
                if (g[i * W + j] == 'B') box = i * W + j;
            }
        printf("Maze #%d\n", k++);
        end = solve(man, box);
        if (end < 0) printf("Impossible.");
        else print_path(end);
        printf("\n\n");
    }
    return 0;
}
