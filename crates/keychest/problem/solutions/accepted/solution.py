"""Two breadth-first searches: from the start to the key, and from the key to the chest."""

import sys
from collections import deque


def find(room: "list[str]", marker: str) -> "tuple[int, int]":
    row = next(r for r, line in enumerate(room) if marker in line)
    return row, room[row].index(marker)


def fewest_steps(room: "list[str]", source: str, goal: str) -> int:
    """The fewest steps between two markers, or -1 if there is no route."""
    start = find(room, source)
    steps = {start: 0}  # A cell is visited if it is a key of this dictionary.
    queue = deque([start])
    while queue:
        row, col = queue.popleft()
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            is_inside = 0 <= r < len(room) and 0 <= c < len(room[0])
            if is_inside and room[r][c] != "#" and (r, c) not in steps:
                steps[r, c] = steps[row, col] + 1
                queue.append((r, c))
    return steps.get(find(room, goal), -1)


def main() -> None:
    words = iter(sys.stdin.read().split())
    for _ in range(int(next(words))):
        rows, _ = int(next(words)), int(next(words))
        room = [next(words) for _ in range(rows)]
        first, second = fewest_steps(room, "S", "K"), fewest_steps(room, "K", "B")
        print(-1 if first == -1 or second == -1 else first + second)


main()
