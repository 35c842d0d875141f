title = Prison Break
about =
    Find the prisoner's shortest way out, and mark it on the map.

    A map has walls (#), guards (P), floor (.) and the prisoner (X), who escapes
    when he reaches any cell of the border. The input is maps, each as `rows cols`
    and its rows, and then `0 0`. The answer is the number of minutes, and the map
    with the way marked by w.

    Example:
      $ echo '3 4  ####  #X..  #P##  0 0' | prisonbreak
      You can escaped in 2 minute(s).
      ####
      #Xww
      #P##

## The map

noun = map
wall = wall
guard = guard
prisoner = prisoner
second-way = a second shortest way out uses this cell, but the statement allows only one

## Shapes of generated maps

shape-guards = Guards on the ways that would be shortest
shape-rival-gates = Many exits at similar distances; finds a forgotten side or a wrong exit
shape-closed-yard = An empty yard with no exit; finds searches that try every path

## The checker

a-first-line = "{ $escape }" or "{ $failure }"
a-row =
    row { $row } of the map, with { $cols } { $cols ->
        [one] cell
       *[other] cells
    }
ends-in-map = the output ends before the end of this map
missed-way =
    says there is no way out, but there is a way that takes { $fewest } { $fewest ->
        [one] minute
       *[other] minutes
    }
there-is-no-way = there is no way out, and { $cause }
too-long = the marked way takes { $marked } minutes, but the shortest takes { $fewest }
wrong-minutes =
    says { $claim } { $claim ->
        [one] minute
       *[other] minutes
    }, but the marked way takes { $marked }
way-breaks = the marked way breaks at row { $row }, column { $col }
mark-not-needed = row { $row }, column { $col } is marked, but is not needed on the way
through-wall = the marked way goes through a wall at row { $row }, column { $col }
through-guard = the marked way goes through a guard at row { $row }, column { $col }
map-changed = the map is changed at row { $row }, column { $col }: { $old } became { $new }

## Pictures

walker = where the prisoner is now
way-out = the way out
other-marks = other marks
step = Go { $way }.
minutes =
    { $count } { $count ->
        [one] minute
       *[other] minutes
    }
no-way-out = no way out

## The search

search = The search looks for the nearest border cell. The start is in the queue, at distance 0.
answer =
    The way out takes { $count } { $count ->
        [one] minute
       *[other] minutes
    }.
no-answer = There is no way out.

## Mistakes

ignores-guards = Guards are treated as floor
ignores-guards-advice = A guard (P) blocks his cell, like a wall.
start-on-border = The start is not tested for the border
start-on-border-advice = A prisoner who starts on the border is free in 0 minutes, and the map is unchanged.
wrong-marks = The wrong cells are marked
wrong-marks-advice = Mark exactly the cells that the prisoner steps onto, the exit too. The X stays, and so does every other cell.

## What a wrong search does. Each completes "a search that"

like-ignores-guards = walks over guards
like-start-is-no-exit = does not test whether the start is on the border
like-no-exit = sees no exit in { $lines }
like-early-exit = takes the cells next to { $lines } for exits

## Symptoms

symptom-at-border = The answer is wrong on a map where the prisoner starts on the border
symptom-over-guard = The marked way goes over a guard
symptom-through-wall = The marked way goes through a wall
symptom-wrong-marks = The minutes are right, but the printed map is not
symptom-miscounted = The marked way is right, but the number of minutes is not

## Special properties

property-inside = The start is not on the border.
property-no-guards = There are no guards.
