### The text in drawings and web pages: those of `show`, of a failure, and of a class.

## The `lang` attribute of every page

html-language = en

## Pictures

case-title = { $noun } { $number } ({ $rows }×{ $cols })
best-panel = Best: { $summary }
your-panel = Yours: { $summary }
answer-is-right = Your answer is right.
wrong-before-text = Wrong:{" "}
first-mistake = first mistake
can-be-reached = can be reached
both-routes = both
picture-too-large = { $title } is over a picture's limit of { $most } cells or steps
north = north
south = south
west = west
east = east

## The controls of the page

page-cases = Case
page-search = The search
page-searches = The two searches
page-route = The route
page-back = Back
page-forward = Forward
page-play = Play
page-pause = Pause
page-step = Step
page-speed = Speed
page-replacement = Next replacement
page-difference = First difference
page-first-mistake = First wrong move
page-next-wrong = Next wrong case
page-empty = It is empty.
page-inspect = Point at a cell, or tap it, to see its best route so far. A cell is (row, column).
page-frontier = in the queue
page-visited = visited
page-current = the current route
page-earlier = the route that it replaces
page-closed = closed for the search with this mistake
page-ready = Press Play, or use the arrow keys.
page-parted = The two searches parted at step { $step }.
page-parting = the first difference
page-move = Move { $number }. { $step }
page-right-search = The right search
page-model-search = A search with this mistake (a model, not your program)

## An input that does not fit on a page

page-too-large = a page holds at most { $cases } cases with { $cells } cells in all, and { $side } rows or columns; draw a picture with --svg
page-is-full = a page holds at most { $cases } cases with { $cells } cells in all, and { $side } rows or columns; choose one case with --case, or draw a picture with --svg

## The conclusion about a whole output

all-answers-right =
    Your output is right: { $count } { $count ->
        [one] case
       *[other] cases
    }.
some-answers-wrong =
    Your output is wrong on { $wrong } of { $count } { $count ->
        [one] case
       *[other] cases
    }.
output-is-wrong = Your output is wrong: { $cause }
answers-unmatched = Your output is wrong, and has too many or too few answers. For { $unmatched } of the { $count } cases, we cannot tell which lines are meant for them, so those are not marked.
has-extra-lines =
    Your output is wrong, because it has { $count } extra { $count ->
        [one] line
       *[other] lines
    }.
extra-line = Line { $line } is extra: { $text }

## The steps of a search

cell-state = { $cell }
distance = distance { $steps }
state-with-cost = { $state } at { $cost }
queue-of-cells = The queue: (row, column) and distance
number-is-distance = the distance
search-begins = A search begins. Its start is in the queue, at distance 0.
step-expands =
    Out of the queue: { $state }. It adds { $count } { $count ->
        [one] new state
       *[other] new states
    }.
entries-dropped =
    Before that, { $count } { $count ->
        [one] entry was
       *[other] entries were
    } taken out and dropped.
step-replaces = A shorter arrival at { $state }! The old route has { $old }. This later one has { $new }, so it replaces the old one.
layer-done =
    Layer { $layer } is in the queue, with { $count } { $count ->
        [one] state
       *[other] states
    }.
goal-found = The search reaches its goal: { $state }.
search-exhausted = The queue is empty, and the goal was not reached.

## Where a search with a mistake leaves the right one

differs-missing = Here the right search adds { $state }. A search with this mistake does not.
differs-extra = Here a search with this mistake adds { $state }. The right search does not.
differs-keeps-first = Here the right search finds a better route, and keeps { $state }. A search with this mistake keeps the first route.
differs-in-cost = Here both searches add { $state }: the right one at { $right }, and the one with this mistake at { $wrong }.
differs-in-order = Here the right search takes { $right }. A search with this mistake takes { $wrong }.
differs-in-start = The right search starts at { $right }. A search with this mistake starts at { $wrong }.
differs-goes-on = Here the right search takes { $right }, which is its goal, and ends. A search with this mistake takes { $wrong }, and goes on.
differs-stops = Here a search with this mistake ends, at { $wrong }. The right search takes { $right }, and goes on.
differs-in-adding = Here both searches add the same states, in another order. The right search adds { $right } where a search with this mistake adds { $wrong }.
differs-wrong-runs-out = Here the right search takes { $right }. A search with this mistake has nothing left in its queue.
differs-right-runs-out = Here a search with this mistake takes { $wrong }. The right search has nothing left in its queue.
differs-searches-again = So far both are the same, and the right one has finished. { $answer } With this mistake, another search begins.
differs-searches-no-more = So far both are the same. The right one now begins another search, but the one with this mistake has finished. { $answer }
differs-in-end = Both searches end here: the right one at { $right }, and the one with this mistake at { $wrong }.
differs-in-answer = The two searches take the same steps, and differ only in the answer. Right: { $right } With this mistake: { $wrong }
because-closed = That needs the cell { $cell }, which it takes for closed (crossed out).
because-jumps = The search with this mistake steps from { $from } to { $to }, which are not neighbours.
because-enters-obstacle = The search with this mistake steps onto { $cell }, which is an obstacle.
because-walks-through = In the search with this mistake, the walk goes through { $cell }, which is not free.

## The overview of a class

class-title = Results of the class
class-rank = Rank
class-student = Student
class-total = Total
class-limits = The limits for C++ are { $seconds } s and { $megabytes } MB.
class-noip = NOIP's rules apply: a program reads { $tool }.in and writes { $tool }.out.
class-seed = The seed of the tests is { $seed }.
class-incomplete = Some sources were not judged (NJ), so the totals and the ranks are not final.
class-group =
    { $title } ({ $count } { $count ->
        [one] student
       *[other] students
    })
class-hardest-tests = What most students failed
class-test-failed = { $about } Of the programs that ran, it stopped { $failed } of { $judged }.
class-not-compiled = not compiled
class-breaks-rule = breaks a rule
class-misnamed = misnamed
class-absent = absent
class-our-solution = our own solution
class-test-group = Group { $number }: { $about }
class-test = Test { $name }.
class-equal-sources = Sources that are the same, apart from names, comments, layout and the opening of files

## A student's page

student-total = Your total is { $total } of { $most }.
student-score = { $tool }: { $score } of 100
not-judged-yet = This problem has not been judged for you yet.
student-no-score = { $tool }: not judged
student-picture = The case that went wrong, with both answers
verdict-codes = AC: accepted. WA: wrong answer. PE: wrong empty lines. TLE: over the time limit. MLE: over the memory limit. OLE: too much output. RE: crashed. CE: not compiled. NS: no source with the right name. NJ: not judged.
download-input = Download this input (failure.zip).
how-to-run-download = Unpack it, and give `failure.in` to your program, or run `stress --input failure.in SOURCE`.
student-source = Your source
tests-give-no-points = The tests below were run all the same, but they give no points.
