// The checker for Pushing Boxes. It plays the moves of the output and of the answer file, and
// compares their pushes and moves. It needs only C++14.
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

// How the judge calls the checker:
//   TESTLIB, LUOGU, DMOJ   checker INPUT OUTPUT ANSWER [REPORT]
//   HUSTOJ                 checker INPUT ANSWER OUTPUT
//   KATTIS                 checker INPUT ANSWER FEEDBACK_DIR < OUTPUT
enum Judge { TESTLIB, LUOGU, DMOJ, HUSTOJ, KATTIS };
const Judge JUDGE = TESTLIB;

enum Verdict { OK, WRONG, FORMAT, FAIL };
string report_path, place;

[[noreturn]] void finish(Verdict verdict, const string &cause) {
    // Luogu has no verdict for the format. HUSTOJ would show FAIL as the student's crash.
    if ((JUDGE == LUOGU && verdict == FORMAT) || (JUDGE == HUSTOJ && verdict == FAIL)) verdict = WRONG;
    const char *words[] = {"ok ", "wrong answer ", "wrong output format ", "FAIL "};
    cerr << words[verdict] << place << cause << endl;
    if (JUDGE == DMOJ) cout << place << cause << endl;
    if (!report_path.empty()) ofstream(report_path) << place << cause << endl;
    exit(JUDGE != KATTIS || verdict == FAIL ? verdict : verdict == OK ? 42 : 43);
}

typedef pair<long long, long long> Cost;  // Pushes, and then moves.
const Cost IMPOSSIBLE(1LL << 60, 0);

// The output or the answer file. A fault in it gives the verdict `on_fault`.
struct Answers {
    istream &in;
    Verdict on_fault;
    long long line_number = 0;
    string format_fault = "";

    // The next line that is not empty, without spaces at its end. It is empty at the end of the file.
    string next_line(int empty_lines_before) {
        string line;
        long long wanted = line_number + empty_lines_before + 1;
        while (line.empty() && getline(in, line)) {
            if (++line_number == 1 && line.compare(0, 3, "\xef\xbb\xbf") == 0) line.erase(0, 3);
            if (!line.empty() && line.back() == '\r') line.pop_back();
            line.erase(line.find_last_not_of(' ') + 1);
        }
        if (!line.empty() && line_number != wanted && format_fault.empty()) {
            format_fault = "an empty line is missing or extra before line " + to_string(line_number);
        }
        return line;
    }

    Cost play(const string &maze, int width, int number) {
        string heading = "Maze #" + to_string(number);
        if (next_line(number > 1) != heading) finish(on_fault, "expected the line " + heading);
        string moves = next_line(0);
        if (moves == "Impossible.") return IMPOSSIBLE;
        int player = maze.find('S'), box = maze.find('B'), steps[] = {-width, width, -1, 1};
        Cost cost(0, 0);
        for (char move : moves) {
            size_t letter = string("nsweNSWE").find(move);
            string name = "move " + to_string(++cost.second);
            if (letter == string::npos) finish(on_fault, name + " is not one of nsweNSWE");
            bool is_push = letter >= 4;
            player += steps[letter % 4];
            if (is_push != (player == box)) finish(on_fault, name + (is_push ? " pushes nothing" : " walks into the box"));
            if (is_push) box += steps[letter % 4], cost.first++;
            if (maze[player] == '#' || maze[box] == '#') finish(on_fault, name + " hits rock or leaves the maze");
        }
        if (maze[box] != 'T') finish(on_fault, "the box does not end on the target");
        return cost;
    }
};

string describe(Cost cost) {
    if (cost == IMPOSSIBLE) return "Impossible.";
    return to_string(cost.first) + " pushes and " + to_string(cost.second) + " moves";
}

int main(int argc, char **argv) {
    vector<string> args;
    for (int i = 1; i < argc; i++) {
        string word = argv[i];
        if (word == "--testset" || word == "--group") i++;
        else args.push_back(word);
    }
    if (args.size() < 3) finish(FAIL, "too few arguments");
    bool answer_is_second = JUDGE == HUSTOJ || JUDGE == KATTIS;
    if (JUDGE == KATTIS) report_path = args[2] + "/judgemessage.txt";
    else if (args.size() > 3) report_path = args[3];
    ifstream input(args[0]), answer_file(args[answer_is_second ? 1 : 2], ios::binary), output_file;
    if (JUDGE != KATTIS) output_file.open(args[answer_is_second ? 2 : 1], ios::binary);
    if (!input || !answer_file) finish(FAIL, "cannot open the input or the answer file");
    Answers answer{answer_file, FAIL}, output{JUDGE == KATTIS ? cin : output_file, WRONG};

    int rows, cols, number = 0;
    while (input >> rows >> cols && rows > 0) {
        // The maze is one string, with a border of rock.
        string maze(cols + 2, '#'), row;
        while (rows-- > 0 && input >> row) maze += "#" + row + "#";
        maze += string(cols + 2, '#');
        place = "maze " + to_string(++number) + ": ";
        Cost best = answer.play(maze, cols + 2, number), cost = output.play(maze, cols + 2, number);
        if (cost < best) finish(FAIL, "the output is better than the answer file");
        if (cost > best) finish(WRONG, describe(cost) + ", but the best is " + describe(best));
    }
    place = "";
    if (!output.next_line(0).empty()) finish(WRONG, "extra text after the last answer");
    if (!output.format_fault.empty()) finish(FORMAT, output.format_fault);
    finish(OK, to_string(number) + " mazes");
}
