title = Pushing Boxes
about =
    Push the box to the target with the fewest pushes, and then the fewest moves.

    A maze has rock (#), floor (.), the player (S), the box (B) and the target (T).
    The input is mazes, each as `rows cols` and its rows, and then `0 0`. The answer
    has n, s, e, w for walks and N, S, E, W for pushes, or is `Impossible.`.

    Example:
      $ echo '2 4  S#..  .B.T  0 0' | pushbox
      Maze #1
      sEE

## The map

noun = maze
rock = rock
player = player
parcel = box
target = target
over-moves = the answer is over the limit of { $most } moves
over-work = there are too many long walks: searching them is over the limit of { $most } cells
shape-many-turns = Mazes with long answers; finds searches that forget the player's side
shape-push-back = The box must go out and come back over its own track
shape-winding = The most pushes; finds small queues and tables
shape-long-walks = Every turn needs a walk around the whole maze, which gives the longest answers
shape-trade-off = A very long walk saves two pushes; finds solutions that compare moves first
shape-idle-detours = Routes with equal pushes and different walks; finds searches that keep the first visit

## The checker

counts =
    { $pushes } { $pushes ->
        [one] push
       *[other] pushes
    }, { $moves } { $moves ->
        [one] move
       *[other] moves
    }
moves-or = moves or "{ $word }"
ends-before-moves = the output ends before the moves
not-a-move = { $letter } is not a move
walks-off-map = walks off the map
walks-into-rock = walks into rock
walks-into-box = walks into the box
pushes-nothing = is a push, but the box is not in front of the player
pushes-off-map = pushes the box off the map
pushes-into-rock = pushes the box into rock
missed-route = says it is impossible, but it can be done: { $best }
off-target = the box ends at row { $row }, column { $col }, not on the target
too-many-moves =
    { $pushes } { $pushes ->
        [one] push
       *[other] pushes
    } is right, but { $moves } moves where { $fewest } { $fewest ->
        [one] is
       *[other] are
    } enough
too-many-pushes =
    { $pushes } pushes where { $fewest } { $fewest ->
        [one] is
       *[other] are
    } enough

## Pictures

walks = the player's walks
track = the box's track
step-walk = Walk { $way }.
step-push = Push the box { $way }.
impossible = Impossible
box-is-stuck = Impossible: the box cannot be moved
box-range = where the box can get
player-range = where the player can get
first-mistake-at = { $counts }; first mistake at move { $number }
illegal-move = move { $number } is illegal

## The search

search = A state is the box's cell and the player's cell. The start is in the queue, with no push.
state = box { $parcel } with player { $player }
cost = pushes { $pushes }, moves { $moves }
queue-of-states = The queue: box, player, pushes and moves
side-is-state = a state, on the player's side; filled if in the queue
ring-is-player = the player in the current state
walk-before-push = the player's walk before this push
number-is-pushes = the fewest pushes to this cell
answer =
    The answer has { $pushes } { $pushes ->
        [one] push
       *[other] pushes
    } and { $moves } { $moves ->
        [one] move
       *[other] moves
    }.
no-answer = The answer is Impossible.

## Mistakes

first-visit = A route with the same pushes and fewer moves is lost
first-visit-advice = The usual cause is that the first visit to a state is kept. A later route can reach the same state with the same pushes and fewer moves. Compare (pushes, moves), and keep the smaller pair.
proof-marks-early = On all { $maps } maps, your pushes and moves are those of a search that marks a state when it enters the queue, and never replaces it.
proof-stops-early = On all { $maps } maps, your pushes and moves are those of a search that stops as soon as the box reaches the target. It must wait until that state leaves the queue.
proof-first-visit = On all { $maps } maps, your answer is legal, has the fewest pushes, and starts with a shortest walk. Only its total of moves can be too large.
moves-first = Moves are minimised before pushes
moves-first-advice = The fewest pushes come first, even if the walks are then much longer. Compare (pushes, moves), in that order.
proof-moves-first = On all { $maps } maps, your answer is legal and has the fewest moves, even where another has fewer pushes.
no-side = The state does not include the player's side
no-side-advice = The box may have to cross its own track, with the player on another side. Mark (box, side) as visited, not only the box's cell.
proof-no-side = On all { $maps } maps, your pushes are those of a search that marks only the box's cell as visited.
long-walk = A walk is not a shortest path
long-walk-advice = Find each walk between two pushes with a breadth-first search.
proof-long-walk = On all { $maps } maps, your answer is legal and has the fewest pushes, but some of its first walks are longer than they need to be.
why-long-walk = In the wrong search, the player takes the first walk that a depth-first search finds, and not a shortest one.
proof-depth-first-walk = On all { $maps } maps, your answer has the fewest pushes, and each walk is as long as the one that a depth-first search finds.
through-box = The player walks through the box
through-box-advice = While the player walks, the box's current cell is an obstacle.
proof-through-box = On all { $maps } maps, your answers are those of a search in which the player can walk through the box.
letters = The letters are wrong
letters-advice = Check that each letter matches its move: n is up, s is down, w is left, e is right, and a push is a capital. A route that is built from its end must be reversed.
proof-backwards = On { $maps } maps, your answer is a best answer when it is read backwards.
proof-letters = On { $maps } maps, your answer has exactly the best numbers of pushes and moves, and only its letters are wrong.
proof-letter-case = On { $maps } maps, your answer is a best answer, apart from which letters are capitals.
queue-order = The queue does not give the cheapest state first
queue-order-advice = The queue must give the state with the least (pushes, moves) first. Remember that `priority_queue` gives the largest first. If you choose among several states at the target, compare both numbers there too.
proof-most-pushes = On all { $maps } maps, your pushes and moves are those of a search whose queue gives the state with the most pushes first.
proof-most-moves = On all { $maps } maps, your pushes and moves are those of a search whose queue gives the state with the most moves first when the pushes are equal.
proof-only-pushes = On all { $maps } maps, your pushes and moves are those of a search whose queue is ordered by pushes alone, and not by moves.
proof-by-sum = On all { $maps } maps, your pushes and moves are those of a search whose queue is ordered by the sum of pushes and moves.
proof-push-at-front = On all { $maps } maps, your pushes and moves are those of a search whose queue takes a push at the front, and a step of a walk at the back.
property-one-track = All the answers with the fewest pushes move the box along the same track.
property-moves-suffice = Every answer with the fewest moves also has the fewest pushes.
property-line = Every maze has only one row or only one column.
