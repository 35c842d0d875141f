/* A right solution to keychest: it relaxes the distances from the key until nothing changes. */
#include <stdio.h>

enum { FAR = 1000 };
char room[10][11];
int steps[12][12];

int main(void) {
    int count, rows, cols;
    if (scanf("%d", &count) != 1) return 1;
    while (count-- > 0 && scanf("%d %d", &rows, &cols) == 2) {
        int total = 0, changed = 1;
        for (int r = 0; r < rows; r++)
            if (scanf("%s", room[r]) != 1) return 1;
        for (int cell = 0; cell < 12 * 12; cell++) steps[cell / 12][cell % 12] = FAR;
        while (changed) {
            changed = total = 0;
            for (int r = 1; r <= rows; r++) {
                for (int c = 1; c <= cols; c++) {
                    int around[4] = {steps[r - 1][c], steps[r + 1][c], steps[r][c - 1], steps[r][c + 1]};
                    char cell = room[r - 1][c - 1];
                    int best = cell == 'K' ? 0 : FAR;
                    for (int d = 0; d < 4; d++)
                        if (cell != '#' && around[d] + 1 < best) best = around[d] + 1;
                    changed |= best != steps[r][c];
                    steps[r][c] = best;
                    if (cell == 'S' || cell == 'B') total += best;
                }
            }
        }
        printf("%d\n", total < FAR ? total : -1);
    }
    return 0;
}
