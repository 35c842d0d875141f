"""Breadth-first search from the prisoner. The first border cell that it reaches is the nearest.

A map has up to a million cells, so it is one bytearray: cell (r, c) has the index r * cols + c.
"""

import sys
from array import array

FLOOR, WAY = ord("."), ord("w")


def search(prison: bytearray, cols: int, start: int) -> "tuple[array[int], bytearray]":
    """Returns the reachable cells, nearest first, and the direction of the step into each."""
    # free[cell] is 1 for floor that is not visited yet. The zeros at the end keep every index
    # valid. A step off the map may reach a wrong cell, but only after the first exit is found.
    free = prison.translate(bytes(byte == FLOOR for byte in range(256))) + bytes(cols)
    came_by = bytearray(len(prison))
    queue = array("i", [start])  # A list would need ten times the memory.
    for cell in queue:  # The loop also visits the cells that are appended.
        # A loop over the four directions would be twice as slow.
        near = cell - cols
        if free[near]:
            free[near] = 0
            came_by[near] = 0
            queue.append(near)
        near = cell + cols
        if free[near]:
            free[near] = 0
            came_by[near] = 1
            queue.append(near)
        near = cell - 1
        if free[near]:
            free[near] = 0
            came_by[near] = 2
            queue.append(near)
        near = cell + 1
        if free[near]:
            free[near] = 0
            came_by[near] = 3
            queue.append(near)
    return queue, came_by


def solve(prison: bytearray, rows: int, cols: int) -> str:
    start = prison.index(b"X")
    reached, came_by = search(prison, cols, start)
    is_border = bytearray(rows * cols)
    is_border[:cols] = is_border[-cols:] = [1] * cols
    is_border[::cols] = is_border[cols - 1 :: cols] = [1] * rows
    cell = next((cell for cell in reached if is_border[cell]), -1)
    if cell == -1:
        return "My good friend, may God bless you!"
    steps, minutes = [-cols, cols, -1, 1], 0
    while cell != start:
        prison[cell] = WAY
        cell -= steps[came_by[cell]]
        minutes += 1
    lines = [prison[r * cols : (r + 1) * cols].decode() for r in range(rows)]
    return f"You can escaped in {minutes} minute(s).\n" + "\n".join(lines)


def main() -> None:
    words = iter(sys.stdin.buffer.read().split())
    answers = []
    while True:
        rows, cols = int(next(words)), int(next(words))
        if rows == 0:
            break
        prison = bytearray().join(next(words) for _ in range(rows))
        answers.append(solve(prison, rows, cols))
    print("\n\n".join(answers))


main()
