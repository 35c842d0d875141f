title = The Key and the Chest
about =
    Fetch the key, then reach the chest, in the fewest steps.

    A room has walls (#), floor (*), the start (S), one key (K) and one chest (B).
    The chest never blocks the way. The input is the number of rooms, and then each
    room as `rows cols` and its rows. The answer is the number of steps, or -1.

    Example:
      $ echo '1  2 4  S*#B  K***' | keychest
      5

## The map

noun = room
wall = wall
start = start
key = key
chest = chest

## Shapes of generated maps

shape-chest-in-the-way = The only way to the key leads over the chest
shape-backtrack = The way to the chest leads back over the start; finds visited marks that are not reset

## The checker

a-number = a number of steps or -1
no-route =
    { $claim } { $claim ->
        [one] step
       *[other] steps
    }, but there is no route: the answer is -1
missed-route = -1, but there is a route of { $fewest } steps
too-many = { $claim } steps where { $fewest } are enough
too-few =
    { $claim } { $claim ->
        [one] step
       *[other] steps
    }, but the shortest route takes { $fewest }

## Pictures

walker = you
to-key = to the key
to-chest = to the chest
step-to-key = Go { $way }, on the way to the key.
step-to-chest = Go { $way }, on the way to the chest.
steps =
    { $count } { $count ->
        [one] step
       *[other] steps
    }
both-parts = { $total } steps: { $first } to the key, { $second } to the chest
no-chest = -1: the chest cannot be reached
no-key = -1: the key cannot be reached

## The search

first-search = The first search looks for the key. The start is in the queue, at distance 0.
second-search = The second search looks for the chest. The key is in the queue, at distance 0.
search-from-key = This search goes from the key to the start. The key is in the queue, at distance 0.
answer = The answer is { $steps }.
answer-is-sum = The two distances add up: { $first } + { $second } = { $steps }. The answer is { $steps }.
no-answer = The answer is -1.

## Mistakes

chest-blocks = The chest is treated as a wall
chest-blocks-advice = The chest does not block the way. You may walk over it before you have the key.
old-marks = The second search cannot use cells of the first
old-marks-advice = The way to the chest may lead back over the start. Reset the visited marks before the second search.
adds-no-route = A missing route does not give -1
adds-no-route-advice = Test both distances before you add them. If either route is missing, the answer is -1.
skips-key = The route does not go from the start to the key and then to the chest
skips-key-advice = Add two distances: from S to K, and from K to B.

## What a wrong search does. Each completes "a search that"

like-chest-blocks = cannot cross the chest on the way to the key
like-old-marks = keeps its visited marks after it finds the key
like-adds-number = adds { $number } for a part of the route that does not exist
like-adds-infinity = adds a huge number for a part of the route that does not exist
like-skips-key = measures { $legs }, and not S-K + K-B

## Special properties

property-chest-aside = If the key can be reached, then some shortest route to it does not cross the chest.
property-no-walls = There are no walls.
