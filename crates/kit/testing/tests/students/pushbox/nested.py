import heapq
from collections import deque

MOVES = [(-1, 0, "n"), (1, 0, "s"), (0, 1, "e"), (0, -1, "w")]


def walks(floor, man, box):
    """The shortest walk to every cell that the man can reach."""
    way = {man: ""}
    q = deque([man])
    while q:
        y, x = q.popleft()
        for dy, dx, letter in MOVES:
            cell = (y + dy, x + dx)
            if cell in floor and cell != box and cell not in way:
                way[cell] = way[y, x] + letter
                q.append(cell)
    return way


def solve(floor, man, box, target):
    heap = [(0, 0, "", man, box)]
    seen = set()
    while heap:
        pushes, _, path, man, box = heapq.heappop(heap)
        if box == target:
            return path
        state = (man, box)
        if state in seen:
            continue
        seen.add(state)
        way = walks(floor, man, box)
        for dy, dx, letter in MOVES:
            behind = (box[0] - dy, box[1] - dx)
            ahead = (box[0] + dy, box[1] + dx)
            if behind in way and ahead in floor:
                new = path + way[behind] + letter.upper()
                heapq.heappush(heap, (pushes + 1, len(new), new, box, ahead))
    return "Impossible."


number = 0
while True:
    r, c = map(int, input().split())
    if r == 0:
        break
    number += 1
    floor = set()
    place = {}
    for i in range(r):
        for j, ch in enumerate(input()):
            place[ch] = (i, j)
            if ch != "#":
                floor.add((i, j))
    print(f"Maze #{number}")
    print(solve(floor, place["S"], place["B"], place["T"]))
    print()
