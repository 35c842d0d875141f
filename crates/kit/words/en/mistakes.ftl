### The diagnosis: the mistakes that any problem can have, their proofs, and the symptoms.
###
### A mistake has a name (`ID`), advice (`ID-advice`) and an explanation for `explain` (`ID-why`).
### `ID-advice-in` is its advice for one family of programming languages.

## Mistakes

direction = A move is missing or wrong
direction-advice = Check your table of moves. It must have exactly (-1, 0), (1, 0), (0, -1) and (0, 1), and the loop must try all four.
direction-why = The two arrays dx and dy are read in pairs. One wrong sign repeats a move and loses another, and a loop from 1 to 3 loses one too. The sample often passes, because its route does not need that move.
depth-first = The search is not breadth-first
depth-first-advice = The first route that a depth-first search finds is not always the shortest. Use a queue: add at the back, and take from the front.
depth-first-why = A queue gives the cells in the order of their distance, so the first visit to a cell is by a shortest route. A stack or a recursion follows one route as far as it goes. It marks cells that a shorter route needs later.
rows-columns = Rows and columns are mixed up
rows-columns-advice = The first number is the rows, and the second is the columns. Check how you read them, each loop, and each test of a bound.
rows-columns-why = On a square map the two numbers are equal, so it does not matter which one you use. On any other map, a test against the wrong one cuts off a part of the map, or lets the search leave it. Name them rows and cols, and test on a map of 2 by 5.
edge = The edge of the map is wrong
edge-advice = Check each comparison with the first and the last row and column. Indices go from 0 to n - 1, or from 1 to n: use one form everywhere.
edge-why = A test such as `x > 0`, where `x >= 0` is right, closes a whole row. This often happens when the map is read from index 0, and tested as if it started at 1. Put the test in one function, and use it everywhere.
wraps = The search leaves the map on one side, and comes back on the other
wraps-advice = Before you use a cell, test that `row >= 0` and `row < rows`, and the same for its column.
wraps-why = In Python, index -1 is the last element, so a step off the top arrives at the bottom with no error. In one long array, a step off the end of a row arrives at the start of the next.
markers-block = A letter on the map is treated as a wall
markers-block-advice = A cell with a start, a goal or an object is floor too. Test that a cell is not an obstacle, and not that it is floor.
markers-block-why = The map shows a letter in place of the floor below it. A search that enters only cells with the floor's character cannot cross those cells, or even enter its goal.
ignores-walls = The search walks through walls
ignores-walls-advice = Before a cell enters the queue, test that the new cell is not a wall.
ignores-walls-why = The test for a wall is missing, has the wrong character, or looks at the old cell in place of the new one.
off-by-one = The count is off by a fixed number
off-by-one-advice = The start is at distance 0, and each step adds 1. Count steps, not cells.
off-by-one-why = A route of n steps has n + 1 cells. If 0 means "not visited" in your array, and the start gets 1, you must subtract that 1 from the result of each search.
not-reset = Something is left over from an earlier case or search
not-reset-advice = Reset every array, queue and counter before each search. Do not read cells outside the current map: they still hold an earlier one.
not-reset-why = One input has many cases. A global array keeps its marks from the case before, and a search that ends early leaves cells in its queue. The first case is right, and later ones are not.
stops-early = The output ends before the last case is answered
stops-early-advice = Check the loop over the cases. After a special answer, use `continue`, and not `return` or `break`.
stops-early-why = Every case needs its answer. A `return 0` in main ends the whole program. A loop may also run once too few, or its counter may be changed inside it.
end-marker = The program does not stop at `0 0`
end-marker-advice = The line `0 0` ends the input. It is not a case, so print nothing for it.
end-marker-why = A loop that reads until the end of the file takes `0 0` for the size of one more map. Test the two numbers right after you read them.
reads-characters = A line end or a space is read as data
reads-characters-advice = Read each row as one word: `cin >> row`, `scanf("%s", row)`, `next()` in Java, or `input().strip()` in Python.
reads-characters-advice-in =
    Read each row as one word{ $family ->
        [c] : `cin >> row` or `scanf("%s", row)`.
        [java] , with `next()`.
        [py] , with `input().strip()`.
       *[other] , and remove the white space around it.
    }
reads-characters-why = `scanf("%c")`, `getchar` and `getline` do not skip white space. After the numbers, they read the line end that is left, and the map is shifted. One extra `getchar` is not enough: a line may end in a space, or in two characters.
out-of-bounds = An index is out of bounds
out-of-bounds-advice = Test that a cell is on the map before you use it. Check the size of each array: it needs room for the largest map, and for anything that you store around it.
out-of-bounds-why = Python and Java stop at such an index, but C and C++ do not check it. There, the access reads or changes some other variable, so the program may pass at home and fail on the judge. A string in C needs room for its final zero, and a queue needs room for every state.
uninitialised = A variable is read before it is set
uninitialised-advice = Give every variable and array a value before you read it, on every path through the program.
uninitialised-why = In C and C++, only global variables start at zero. A local one has whatever was in that memory, which differs between compilers and between runs.
no-return = A function does not return its value
no-return-advice = A function that returns a value must return one on every path, also after the loop. If it has no value, make it `void`.
no-return-advice-in =
    { $family ->
        [c] { no-return-advice }
       *[other] A function must return a value on every path, also after its loop. Test that value before you use it.
    }
no-return-why = A search often returns the distance inside its loop, and nothing when the queue is empty. With -O2, C++ may then crash or run for ever, even if the value is never used. Python returns None.
mixed-io = C and C++ streams are mixed after `sync_with_stdio(false)`
mixed-io-advice = Use only cin and cout, or only scanf and printf. Or remove `sync_with_stdio(false)`.
mixed-io-why = After that call, each family has its own buffer. One takes a large piece of the input, so the other misses it, and their outputs come in the wrong order. At a keyboard it seems to work, because the input comes line by line.
shared-rows = All rows of a table are the same list
shared-rows-advice = Make a new list for each row: `[[0] * cols for _ in range(rows)]`.
shared-rows-advice-in =
    { $family ->
        [java] Fill each row by itself: `for (int[] row : table) Arrays.fill(row, 0);`.
       *[other] { shared-rows-advice }
    }
shared-rows-why = `[[0] * cols] * rows` repeats one list, and does not copy it. A mark in one row then shows in every row. In Java, `Arrays.fill` on a table does the same.
no-ampersand = `scanf` is given a value, and not an address
no-ampersand-advice = Put `&` before each number or character that `scanf` reads: `scanf("%d", &n)`.
no-ampersand-why = `scanf` must be told where to store what it reads. Without `&`, it takes the value of the variable for an address, and the program usually crashes. An array of characters is an address already, so `%s` needs no `&`.
windows-format = `%I64d` works only on Windows
windows-format-advice = Write `%lld` for a `long long`, and `%d` for an `int`.
windows-format-why = Most judges run Linux. There, `%I64d` means an `int` that is printed 64 characters wide.
early-close = A file is closed while it is still needed
early-close-advice = Remove the calls that close your files. The files are closed when the program ends.
early-close-why = Whatever is written to a closed file is lost. That happens if it is closed inside the loop over the cases. It also happens after `sync_with_stdio(false)`, because `cout` then keeps its text in a buffer of its own until the program ends.
no-main = The source has no main program
no-main-advice = The program must start in a function that is named exactly `main`. Check its spelling.
no-main-why = A function with another name, such as `mian`, compiles, but the program then has no place to start. The same happens if you hand in a file that you have not saved.
file-io = The input or the output goes to the wrong place
file-io-advice = On an online judge, read standard input and write standard output, and open no file. Under NOIP's rules, open exactly the two files that the statement names.
file-io-noip-advice =
    Read { $tool }.in and write { $tool }.out, with no folder in their names. { $kind ->
        [c] Start main with `freopen("{ $tool }.in", "r", stdin);` and `freopen("{ $tool }.out", "w", stdout);`.
        [py] Start with `sys.stdin = open("{ $tool }.in")` and `sys.stdout = open("{ $tool }.out", "w")`.
       *[other] {""}
    }
file-io-why = An online judge gives the input on standard input, and reads standard output. A NOIP-style contest uses two files, named after the problem. A program for one kind reads nothing on the other, and scores 0. Add `--noip` to test by the contest's rules.
extra-text = The output has text that is not part of the answers
extra-text-advice = Print only the answers, each once. Remove prompts, and send debugging text to standard error.
extra-text-why = A judge is a program that compares your output with the answer. It cannot tell a prompt from a wrong answer.
wrong-text = The text of an answer differs from the statement's
wrong-text-advice = Copy the words from the statement. Check capitals, punctuation, spaces and the numbering, and type them in English mode.
wrong-text-why = A judge compares the text exactly. A missing full stop, a full-width mark, or a statement's odd spelling that you have corrected, makes a right answer wrong.
empty-lines = The line ends or empty lines are wrong
empty-lines-advice = Read in the statement where a line end or an empty line must be printed.
empty-lines-why = "After each case" and "between two cases" differ at the end of the output. Some judges call this Presentation Error, and others Wrong Answer.
exit-code = The program fails after its last answer
exit-code-advice = The program must end with exit code 0, and must stop reading at the end of the input.
exit-code-why = A judge takes any exit code but 0 for a crash, and does not look at the output. `return 1`, `void main`, and an exception at the end of the input all give such a code.
endless = An endless loop
endless-advice = Each round of a loop must bring it nearer to its end. In a search, mark each state as visited, and remove it from the queue when you take it. Do not sleep or pause.
endless-why = Without visited marks, two neighbours put each other in the queue for ever. A loop that never removes the front of the queue, or that waits for more input, does not end either.
too-slow = The program is too slow
too-slow-advice = Visit each state once: mark it when it enters the queue, and never remove the mark. Store its parent, and not its whole route. A judge adds up the times of all cases in a file.
too-slow-why = A search should do a fixed amount of work for each state. If a state is marked only when it leaves the queue, it can enter many times. If each state copies its route, a long route costs the square of its length.
memory = The program needs too much memory
memory-advice = Multiply the sizes of your arrays. Put each state in the queue only once, and store its parent in place of its whole route.
memory-why = A million `int`s need 4 MB. The usual causes are an array that is far too large, a state that enters the queue many times, and a route that is stored in every state.
recursion = The recursion is too deep
recursion-advice = Use a loop in place of the recursion. If the map is small, the recursion is probably endless.
recursion-why = Each call takes room on the stack, and a route may pass through most cells of the map. Python allows only about 1000 calls unless you raise its limit.
estimate = A guess at the distance chooses the route
estimate-advice = The goal that looks nearest may be far away, because of the walls. Use a plain breadth-first search. In A*, the estimate must never be larger than the true distance.
estimate-why = A search that prefers cells near the goal stops at the first route that it finds. That route is the shortest only if the estimate is never too large. An exit that is chosen before the search may lie behind a wall.
trace-back = The route is traced back wrongly
trace-back-advice = Store the parent of a state whenever you store its distance. When you follow the parents, read the whole parent before you change the current state, and stop exactly at the start.
trace-back-why = After `x = px[x][y];`, the line `y = py[x][y];` uses the new x, so the walk leaves the route, and may never reach the start. A loop with `x != sx && y != sy` stops as soon as one of the two is equal.
small-limit = A fixed number is too small
small-limit-advice = Check the number of rounds in each loop, the value that stands for infinity, the weights in a cost, and the range of each type. A route may visit nearly every cell.
small-limit-why = A number that is enough for the sample may not be enough for the largest map. A route that winds is much longer than the rows plus the columns, and a `char` or a `short` soon overflows.
input-format = The input is read in another format than the statement's
input-format-advice = Compare your reading with the sample, line by line. A row is one word, with no spaces between its cells. Check how the input says where its cases end.
input-format-why = `input().split()` gives a list with one word in it, and not a list of cells. A program that expects a count of cases where there is none, or none where there is one, takes every later value for something else.
missing-branch = A special case is not handled
missing-branch-advice = Decide what your program does if there is no route, and if the start is already the goal. Each case must print exactly one whole answer.
missing-branch-why = A search that finds nothing leaves its result unset. The code after it then prints nothing, prints an old value, or follows a parent that does not exist.
not-flushed = The output stays in a buffer
not-flushed-advice = Print everything in one way, and flush your output before the program ends.
not-flushed-why = A `PrintWriter` or a `BufferedWriter` collects its text, and writes it only when it is full or flushed. Text that is printed directly comes out before it.
use-after-free = Memory is used after it has been freed
use-after-free-advice = Copy the first state of the queue before you remove it. Do not keep a reference or a pointer into a container that changes.
use-after-free-why = `auto &state = q.front(); q.pop();` leaves a reference to nothing. A `vector` that grows moves all its elements. The old bytes often stay as they were, so the program may pass at home.
exception = The program stops with an exception
exception-advice = Read the exception's message, and look at the values that are used on that line.
exception-why = Python and Java find a misspelt name, a wrong type or a division by zero only when that line runs. The sample may never reach it.
random = The answer depends on chance or on the clock
random-advice = Remove the random numbers and the clock. A breadth-first search is fast enough without them.
random-why = A program that guesses, or that gives up after some time, may pass one run and fail the next. A judge runs each test only once.

## A program that answers as a wrong search does. Each `like-` completes `acts-like`

acts-like = The program acts like a search that { $behaviour }
up = up
down = down
left = left
right = right
first-row = the first row
last-row = the last row
first-column = the first column
last-column = the last column
like-never-moves = never moves { $ways }
like-wrong-move = makes another move in place of { $ways }
like-diagonal = also moves diagonally
like-ignores-walls = walks through walls
like-never-enters = never enters { $lines }
like-walks-outside = can walk outside the map, beside { $lines }
like-wraps = steps off the map, and comes back on the opposite side
like-exchanges-sizes = mixes up the numbers of rows and columns
like-depth-first = is depth-first, and not breadth-first
like-marker-blocks = cannot cross the cell of { $markers }
like-only-floor = walks only on floor and onto its goal
like-too-many = counts { $extra } too many
like-too-few = counts { $missing } too few
proof-same-answers = Proof: we tried { $maps } small maps. On each, your program counts what that search counts, whether it is right or wrong.
proof-right-counts = Proof: we tried { $maps } small maps. Your counts are right on all of them, but the rest of your answer is not always right.
in-this-example = In this example: { $symptom }.

## Other proofs, with the headings and the edits that go with them

negative-index = A negative index reaches the other end of a list
proof-repair-passes = Proof: with this edit, your program passes this input, and fails no small map that it passed before.
proof-repair-prints-more = Proof: with this edit, your program prints more for this input. So it writes after the file is closed.
one-edit = Line { $line }: change `{ $old }` to `{ $new }`.
more-edits =
    { $count ->
        [one] There is one more such change.
       *[other] There are { $count } more such changes.
    }
edit-copies-rows = `SeparateRows.fill` is ours. It gives each row a copy of its own.
proof-shared-rows = Proof: the table that line { $line } makes has one list for several rows, and on this input your program changes that list.
proof-negative-index = Proof: on this input, line { $line } assigns to an element whose index is negative.
proof-right-alone = Proof: the last case of this input is right when it is alone, and fails after the others. We ran both three times.
proof-no-last-answer = Proof: the last case of this input is right when it is alone. After the others, your program prints nothing for it, nor for any later case.
after-other-cases = A case is right alone, and wrong after another case
proof-answers-end-marker = Proof: your program prints an answer even for an input that is only `0 0`.
proof-without-crlf = Proof: this input has CRLF line ends, and your program passes it without them.
proof-without-spaces = Proof: this input has extra white space, and your program passes it without that.
proof-reads-nothing = Proof: your program reads none of its standard input. It prints something else when the input is in the file that it names.
proof-writes-file = Proof: your program printed nothing, and wrote its answers to the file { $name }.
proof-noip-files = Proof: your program reads { $tool }.in, and not its standard input. If that is what you want, add --noip.
proof-reads-standard-input = Proof: your program reads standard input. In a contest that is empty, and the input is in { $tool }.in.
proof-writes-elsewhere = Proof: your program writes its output, but not to { $tool }.out.
proof-sanitizer = Proof: on this input, a build with checks stops at { $finding }.
proof-index-checked = Proof: on this input, a build with checks finds an index outside its array.
proof-exception = On this input, it throws `{ $text }`.
proof-falls-off-end = Proof: on this input, a function that should return a value reaches its end without one.
proof-apart-from-lines = Proof: your output for this input is right apart from line ends and empty lines.
proof-other-text = Proof: line { $line } of your output has { $found } where the statement asks for { $wanted }.
proof-missing-line = Proof: your output lacks the line { $wanted }.
proof-odd-character = Proof: line { $line } of your output has the character { $character }, which no answer has.
proof-extra-text = Proof: line { $line } of your output has { $text }, which is not part of the answer.
proof-right-then-fails = Proof: your program prints the right output for this input, and fails only afterwards.
proof-static-memory = Proof: your global variables take { $megabytes } MB, which is over the limit.
proof-stack-overflow = Proof: on this input, the stack overflows with calls from line { $line }.

## Symptoms. Each says only what was seen

symptom-misses-route = The program says that there is no route, but there is one
symptom-invents-route = The program gives a route where there is none
symptom-too-long = The answer is too large
symptom-too-short = The answer is too small
symptom-no-output = The program ends, and has printed nothing
symptom-unreadable = The output does not have the form that the statement asks for
symptom-out-of-order = The output has the right lines, in another order
symptom-wrong-output = The output is wrong
symptom-unstable = The program does not always behave the same
symptom-crash = The program crashes
symptom-over-time = The program is over the time limit
symptom-waits = The program waits instead of working, and is over the time limit
symptom-over-memory = The program is over the memory limit
symptom-over-output = The program writes far too much

## Where a symptom was seen. Each `when-` completes `seen-right-when`

seen-on-maps = That happens on { $count } of the { $maps } small maps that we tried.
seen-on-no-small-map = That happens on none of the { $maps } small maps that we tried, but it does on this one.
seen-never-a-route = It gives no route on any of the { $maps } small maps that we tried.
seen-unstable = When we ran this input again, the result was different.
seen-ends-on-small-maps = It ends in time on each of the { $maps } small maps that we tried.
seen-right-when = It is right on this map when { $change }, although that does not change the answer.
when-square = walls make the map square
when-ringed = the map has a ring of walls around it
