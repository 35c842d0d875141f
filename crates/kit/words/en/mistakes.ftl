## Each mistake has a name, advice, and an explanation for `explain`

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
not-reset = Something is not reset between cases
not-reset-advice = Reset every array, queue and counter at the start of each case.
not-reset-why = One input has many cases. A global array keeps its marks from the case before, and a search that ends early leaves cells in its queue. The first case is right, and later ones are not.
stops-early = The program stops before the last case
stops-early-advice = Check the loop over the cases. After a special answer, use `continue`, and not `return` or `break`.
stops-early-why = Every case needs its answer. A `return 0` in main ends the whole program. A loop may also run once too few, or its counter may be changed inside it.
end-marker = The program does not stop at `0 0`
end-marker-advice = The line `0 0` ends the input. It is not a case, so print nothing for it.
end-marker-why = A loop that reads until the end of the file takes `0 0` for the size of one more map. Test the two numbers right after you read them.
reads-characters = A line end or a space is read as part of the map
reads-characters-advice = Read each row as one word: `cin >> row`, `scanf("%s", row)`, `next()` in Java, or `input().strip()` in Python.
reads-characters-why = `scanf("%c")`, `getchar` and `getline` do not skip white space. After the numbers, they read the line end that is left, and the map is shifted. One extra `getchar` is not enough: a line may end in a space, or in two characters.
out-of-bounds = An index is out of bounds
out-of-bounds-advice = Check the size of the array and the range of the index. Leave room for the largest map and for a border. A string in C also needs room for its final zero.
out-of-bounds-why = C and C++ do not check an index. An access outside an array reads or changes some other variable, so the program may pass at home and fail on the judge. Test the bounds before you use the cell, and make a queue as large as the number of states.
uninitialised = A variable is read before it is set
uninitialised-advice = Give every local variable and array a value where you declare it.
uninitialised-why = In C and C++, only global variables start at zero. A local one has whatever was in that memory, which differs between compilers and between runs.
no-return = A function does not return its value
no-return-advice = A function that returns a value must return one on every path, also after the loop. If it has no value, make it `void`.
no-return-why = A search often returns the distance inside its loop, and nothing when the queue is empty. With -O2, C++ may then crash or run for ever, even if the value is never used. Python returns None.
mixed-io = C and C++ streams are mixed after `sync_with_stdio(false)`
mixed-io-advice = Use only cin and cout, or only scanf and printf. Or remove `sync_with_stdio(false)`.
mixed-io-why = After that call, each family has its own buffer. One takes a large piece of the input, so the other misses it, and their outputs come in the wrong order. At a keyboard it seems to work, because the input comes line by line.
shared-rows = All rows of a table are the same list
shared-rows-advice = Make a new list for each row: `[[0] * cols for _ in range(rows)]`.
shared-rows-why = `[[0] * cols] * rows` repeats one list, and does not copy it. A mark in one row then shows in every row. In Java, `Arrays.fill` on a table does the same.
no-ampersand = `scanf` is given a value, and not an address
no-ampersand-advice = Put `&` before each number or character that `scanf` reads: `scanf("%d", &n)`.
no-ampersand-why = `scanf` must be told where to store what it reads. Without `&`, it takes the value of the variable for an address, and the program usually crashes. An array of characters is an address already, so `%s` needs no `&`.
windows-format = `%I64d` works only on Windows
windows-format-advice = Write `%lld` for a `long long`, and `%d` for an `int`.
windows-format-why = Most judges run Linux. There, `%I64d` means an `int` that is printed 64 characters wide.
early-close = The output is closed before `cout` has written it
early-close-advice = Remove `fclose(stdout)`. The files are closed when the program ends.
early-close-why = After `sync_with_stdio(false)`, `cout` keeps its text in a buffer of its own until the program ends. If `fclose(stdout)` has closed the file by then, that text is lost.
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
wrong-text = The answers are right, but their text is not
wrong-text-advice = Copy the words from the statement. Check capitals, punctuation, spaces and the numbering, and type them in English mode.
wrong-text-why = A judge compares the text exactly. A missing full stop, a full-width mark, or a statement's odd spelling that you have corrected, makes a right answer wrong.
empty-lines = The empty lines are wrong
empty-lines-advice = Read in the statement where a line end or an empty line must be printed.
empty-lines-why = "After each case" and "between two cases" differ at the end of the output. Some judges call this Presentation Error, and others Wrong Answer.
exit-code = The program fails after its last answer
exit-code-advice = The program must end with exit code 0, and must stop reading at the end of the input.
exit-code-why = A judge takes any exit code but 0 for a crash, and does not look at the output. `return 1`, `void main`, and an exception at the end of the input all give such a code.
endless = An endless loop
endless-advice = Each round of a loop must bring it nearer to its end. Check its condition, and what changes in it. Stop at the end of the input, and do not sleep or pause.
endless-search-advice = Mark each state as visited, and never remove the mark. Remove it from the queue when you take it.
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

## Proofs by a model

up = up
down = down
left = left
right = right
first-row = the first row
last-row = the last row
first-column = the first column
last-column = the last column
proof-never-moves = On all { $maps } maps, your answers are those of a search that never moves { $ways }.
proof-wrong-move = On all { $maps } maps, your answers are those of a search that has a wrong move in place of { $ways }.
proof-diagonal = On all { $maps } maps, your answers are those of a search that also moves diagonally.
proof-ignores-walls = On all { $maps } maps, your answers are those of a search that walks through walls.
proof-edge = On all { $maps } maps, your answers are those of a search that never enters { $lines }.
proof-wraps = On all { $maps } maps, your answers are those of a search that steps off the map and comes back on the opposite side.
proof-depth-first = On all { $maps } maps, your answers are those of a depth-first search.
proof-marker-blocks = On all { $maps } maps, your answers are those of a search that cannot cross the cell of { $markers }.
proof-only-floor = On all { $maps } maps, your answers are those of a search that walks only on floor and onto its goal.
proof-too-many = On { $maps } maps, your answer is right but for a count that is { $extra } too large.
proof-too-few = On { $maps } maps, your answer is right but for a count that is { $missing } too small.

## Proofs by an experiment

proof-repair = With { $edits }, your program answers this input.
one-edit = `{ $old }` changed to `{ $new }` on line { $line }
more-edits = and { $count } more such changes
proof-separate-rows = When each row of the table is a copy of its own, your program answers this input.
proof-passes-alone = Your program answers a case rightly when it is alone, and fails on it among other cases.
proof-stops-after = Of { $cases } cases, your program answers the first { $answered } rightly, and then ends.
proof-one-more = Your program answers every case only when the input has one more.
proof-without-end = Your program passes when the input has no `0 0`, and fails when it has.
proof-without-crlf = This input has CRLF line ends, and passes without.
proof-without-spaces = This input has extra white space, and passes without.
proof-without-line-ends = Your program passes when we remove line ends from the input, and fails on the real format.
proof-with-spaces = Your program passes when we add white space to the input, and fails on the real format.
proof-reads-nothing = Your program opens a file, and reads none of its standard input.
proof-writes-file = Your program printed nothing, and wrote its answers to the file { $name }.
proof-noip-files = Your program reads { $tool }.in, and not its standard input. If that is what you want, add --noip.
proof-reads-standard-input = Your program reads standard input. In a contest that is empty, and the input is in { $tool }.in.
proof-writes-elsewhere = Your program prints its answer, but not to { $tool }.out.
proof-other-files = Your program answers on other files or on the standard streams, but not from { $tool }.in to { $tool }.out.
proof-found = A build with checks stops at { $finding }.
proof-index-checked = A build with checks finds an index outside its array on this input.
proof-exception = On this input, your program ends with "{ $name }".
proof-smaller = Your program passes small maps, and maps of { $smaller } rows or columns, and fails with { $side }.
proof-starting-values = When its unset local variables start at 0, your program answers this input.
proof-optimisation = The compiler warns about this, and your program behaves differently with -O0 and with -O2.
proof-falls-off-end = On this input, a function that should return a value reaches its end without one.
proof-apart-from-lines = Your answer is right apart from line ends and empty lines.
proof-apart-from-words = The right answer is in your output, but the text around it differs from the statement's.
proof-odd-character = The right answer is in your output, but so is { $character }, which is not ASCII text.
proof-extra-text = Your output has the right answer, and also { $text }.
proof-right-then-fails = Your program prints all its answers, and fails only afterwards.
proof-never-ends =
    Your program does not end within the limits even on an input of { $cells } { $cells ->
        [one] cell
       *[other] cells
    }.
proof-waits = Your program waits instead of working: it uses almost no CPU time, and does not end.
proof-ends-on-small-maps = Your program ends in time on tiny maps, and goes over the limit on this larger input.
proof-times-add-up = Cases of this input pass alone, but their times add up to more than the limit.
proof-with-memory = With a higher limit, your program passes a tiny map, but uses { $megabytes } MB for it.
proof-static-memory = Your global variables take { $megabytes } MB. NOIP counts an array in full, even if you use only a part of it.
proof-stack-overflow = On this input, the stack overflows.
proof-large-stack = On this input, your program goes over the memory limit with a large stack, and crashes with a small one.

## Twins

proof-twin = { $relation }, so both have the same answer. Your program is right on the second, and fails on the first.
twin-square = The second map is the first with walls that make it square
twin-ring = The second map is the first inside a ring of walls
twin-turned = The second map is the first turned upside down
twin-transposed = The second map is the first with its rows as columns
twin-moves-advice = Your search depends on how the map is turned. If a route is lost, check the table of moves and the tests for the edge. If only its cost changes, check that the search takes the cheapest state first, and keeps the best route to each state.
