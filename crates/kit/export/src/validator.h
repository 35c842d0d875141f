// Reads an input strictly: single spaces, line feeds, and numbers without a sign or a leading zero.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>
using namespace std;

const int MOST_SIDE = {{side}}, MOST_CASES = {{cases}};
const int VALID = 42, INVALID = 43;
int line_number = 1;

void require(bool condition, const char *cause) {
    if (condition) return;
    fprintf(stderr, "line %d: %s\n", line_number, cause);
    exit(INVALID);
}

// Reads a number from 0 to `most`, and the character `end` after it.
int read_number(int most, char end) {
    int value = 0, digits = 0, next;
    for (; (next = getchar()) >= '0' && next <= '9'; digits++) {
        require(digits == 0 || value > 0, "a number has a leading zero");
        value = 10 * value + next - '0';
        require(value <= most, "a number is too large");
    }
    require(digits > 0 && next == end, "expected a number, and then one space or line feed");
    line_number += end == '\n';
    return value;
}

// Reads the rows of a map as one string. Each of `markers` must occur exactly once.
string read_map(int rows, int cols, const string &terrain, const string &markers) {
    require(rows > 0 && cols > 0, "the numbers of rows and columns must be at least 1");
    string map, cells = terrain + markers;
    for (int r = 0; r < rows; r++, line_number++) {
        for (int c = 0; c < cols; c++) {
            map += (char)getchar();
            require(cells.find(map.back()) != string::npos, "expected a cell");
        }
        require(getchar() == '\n', "expected a line feed");
    }
    for (char marker : markers) {
        require(count(map.begin(), map.end(), marker) == 1, "a marker is missing or repeated");
    }
    return map;
}

int read_end() {
    require(getchar() == EOF, "nothing may follow the end of the input");
    return VALID;
}
