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

## The solver's limits

over-moves = the answer is over the limit of { $most } moves
over-work = there are too many long walks: searching them is over the limit of { $most } cells

## Shapes of generated maps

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

first-visit = The first route to a state is kept, although a later one is shorter
first-visit-advice = A later route can reach the same state, or the target, with the same pushes and fewer moves. Compare (pushes, moves), and keep the smaller pair.
moves-first = Moves are minimised before pushes
moves-first-advice = The fewest pushes come first, even if the walks are then much longer. Compare (pushes, moves), in that order.
no-side = The state does not include the player's side
no-side-advice = The box may have to cross its own track, with the player on another side. Mark (box, side) as visited, not only the box's cell.
long-walk = A walk is not a shortest path
long-walk-advice = Find each walk between two pushes with a breadth-first search.
through-box = The player walks through the box
through-box-advice = While the player walks, the box's current cell is an obstacle.
letters = The letters are wrong
letters-advice = Check that each letter matches its move: n is up, s is down, w is left, e is right, and a push is a capital. A route that is built from its end must be reversed.
queue-order = The queue does not give the cheapest state first
queue-order-advice = The queue must give the state with the least (pushes, moves) first. Check whether yours gives the least or the largest. If you choose among several states at the target, compare both numbers there too.

## What a wrong search does. Each completes "a search that"

like-marks-early = keeps the first route to each state, although a later one is shorter
like-stops-early = stops as soon as the box reaches the target, before that state leaves the queue
like-moves-first = takes the fewest moves, even where another route has fewer pushes
like-no-side = marks only the box's cell as visited, and not the player's side
like-depth-first-walk = finds each walk depth-first
like-through-box = lets the player walk through the box
like-most-pushes = takes the state with the most pushes first
like-most-moves = takes the state with the most moves first when the pushes are equal
like-only-pushes = orders its queue by pushes alone, and not by moves
like-by-sum = orders its queue by the sum of pushes and moves
like-push-at-front = puts a push at the front of its queue, and a step of a walk at the back

## Symptoms

symptom-too-many-pushes = The route is legal, but has too many pushes
symptom-too-many-moves = The route has the fewest pushes, but too many moves
symptom-long-walk = The route has the fewest pushes, but one of its walks is longer than it needs to be
symptom-backwards = The route is legal only when it is read backwards
symptom-wrong-letters = The numbers of pushes and moves are right, but the letters are not
symptom-off-target = The route does not bring the box to the target
symptom-into-box = The player walks into the box
symptom-off-map = The route leaves the map
symptom-into-rock = The route runs into rock
symptom-illegal-move = The route has a move that cannot be made

## Special properties

property-one-track = All the answers with the fewest pushes move the box along the same track.
property-moves-suffice = Every answer with the fewest moves also has the fewest pushes.
property-line = Every maze has only one row or only one column.
