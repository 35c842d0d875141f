html-language = en

## Pictures

case-title = { $noun } { $number } ({ $rows }×{ $cols })
best-panel = Best: { $summary }
your-panel = Yours: { $summary }
answer-is-right = Your answer is right.
wrong-before-text = Wrong:{" "}
first-mistake = first mistake
can-be-reached = can be reached
both-lines = both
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
page-ready = Press Play, or use the arrow keys.
page-parted = The two searches parted at step { $step }.
page-parting = the first difference
page-move = Move { $number }. { $step }
page-right-search = The right search
page-model-search = A search with this mistake (a model, not your program)
page-too-large = a page holds at most { $cases } cases with { $cells } cells in all, and { $side } rows or columns; draw a picture with --svg
page-is-full = a page holds at most { $cases } cases with { $cells } cells in all, and { $side } rows or columns; choose one case with --case, or draw a picture with --svg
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
out-of-step = Your output has too many or too few answers, and they are not numbered. So after the first wrong one, we cannot tell which answer is meant for which case.

## The steps of a search

cell-state = { $cell }
distance = distance { $steps }
state-with-cost = { $state } at { $cost }
queue-of-cells = The queue: (row, column) and distance
number-is-distance = the distance
search-begins = A search begins. Its start is in the queue, at distance 0.
expansion =
    Out of the queue: { $state }. It adds { $count } { $count ->
        [one] new state
       *[other] new states
    }.
entries-dropped =
    Before that, { $count } { $count ->
        [one] entry was
       *[other] entries were
    } taken out and dropped.
replacement = A shorter arrival at { $state }! The old route has { $old }. This later one has { $new }, so it replaces the old one.
layer-done =
    Layer { $layer } is in the queue, with { $count } { $count ->
        [one] state
       *[other] states
    }.
goal-found = The search reaches its goal: { $state }.
search-exhausted = The queue is empty, and the goal was not reached.

## Where a search with a mistake leaves the right one

differs-never-moves = Here the right search goes { $way }. A search with this mistake never does.
differs-missing = Here the right search adds { $state }. A search with this mistake does not.
differs-extra = Here a search with this mistake adds { $state }. The right search does not.
differs-keeps-first = Here the right search finds a better route, and keeps { $state }. A search with this mistake keeps the first route.
differs-in-cost = Here both searches add { $state }: the right one at { $right }, and the one with this mistake at { $wrong }.
differs-in-order = Here the right search takes { $right }. A search with this mistake takes { $wrong }.
differs-in-start = The right search starts at { $right }. A search with this mistake starts at { $wrong }.
differs-goes-on = Here the right search ends, at { $state }. A search with this mistake goes on.
differs-stops = Here a search with this mistake ends, at { $state }. The right search does not end there.
differs-in-end = Both searches end here: the right one at { $right }, and the one with this mistake at { $wrong }.
differs-in-answer = The two searches take the same steps, and differ only in the answer. Right: { $right } With this mistake: { $wrong }
why-edge = The wrong search takes { $lines } for outside the map, and never steps there.
why-wraps = The wrong search steps off one side of the map, and comes back on the opposite side.
why-flat = The wrong search goes on from the end of one row to the start of the next, or the other way.
why-depth-first = The wrong search takes the newest entry, from the end of the queue, and not the oldest, from the front.

## The pages of a class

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
student-total = Your total is { $total } of { $most }.
student-score = { $tool }: { $score } of 100
not-judged-yet = This problem has not been judged for you yet.
student-no-score = { $tool }: not judged
student-picture = The case that went wrong, with both answers
verdict-codes = AC: accepted. WA: wrong answer. PE: wrong empty lines. TLE: over the time limit. MLE: over the memory limit. OLE: too much output. RE: crashed. CE: not compiled. NS: no source with the right name. NJ: not judged.
student-source = Your source
tests-give-no-points = The tests below were run all the same, but they give no points.
