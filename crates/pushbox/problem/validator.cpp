// The input validator for the Kattis formats.
#include "validator.h"

int main() {
    for (int mazes = 0;; mazes++) {
        int rows = read_number(MOST_SIDE, ' '), cols = read_number(MOST_SIDE, '\n');
        if (rows == 0 && cols == 0 && mazes > 0) return read_end();
        read_map(rows, cols, ".#", "SBT");
    }
}
