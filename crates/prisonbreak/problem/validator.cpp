// The input validator for the Kattis formats.
#include "validator.h"

// Counts the shortest ways out by breadth-first search. A count stops at 2.
int count_shortest_ways(const string &map, int rows, int cols) {
    vector<int> minutes(map.size(), -1), ways(map.size()), queue(1, map.find('X'));
    minutes[queue[0]] = 0, ways[queue[0]] = 1;
    int total = 0, fewest = map.size();
    for (size_t head = 0; head < queue.size() && minutes[queue[head]] <= fewest; head++) {
        int cell = queue[head], r = cell / cols, c = cell % cols;
        if (r == 0 || r == rows - 1 || c == 0 || c == cols - 1) {
            total += ways[cell], fewest = minutes[cell];
            continue;
        }
        for (int next : {cell - cols, cell + cols, cell - 1, cell + 1}) {
            if (map[next] != '.') continue;
            if (minutes[next] == -1) minutes[next] = minutes[cell] + 1, queue.push_back(next);
            if (minutes[next] == minutes[cell] + 1) ways[next] = min(2, ways[next] + ways[cell]);
        }
    }
    return total;
}

int main() {
    for (int maps = 0;; maps++) {
        int rows = read_number(MOST_SIDE, ' '), cols = read_number(MOST_SIDE, '\n');
        if (rows == 0 && cols == 0 && maps > 0) return read_end();
        string map = read_map(rows, cols, ".#P", "X");
        require(count_shortest_ways(map, rows, cols) <= 1, "there is a second shortest way out");
    }
}
