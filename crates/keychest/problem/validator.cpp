// The input validator for the Kattis formats.
#include "validator.h"

int main() {
    int rooms = read_number(MOST_CASES, '\n');
    require(rooms > 0, "there must be at least one room");
    while (rooms-- > 0) {
        int rows = read_number(MOST_SIDE, ' '), cols = read_number(MOST_SIDE, '\n');
        read_map(rows, cols, "*#", "SKB");
    }
    return read_end();
}
