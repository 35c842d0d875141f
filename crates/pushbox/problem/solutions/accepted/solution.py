"""Breadth-first search over pushes. A state is (box, player), just after a push.

Layer k has the states that need exactly k pushes, each with its shortest string of moves.
"""

import sys

# The maze is one string with a border of rock. Cell (r, c) has the index r * WIDTH + c.
WIDTH = 22
STEPS = [(1, "e"), (-1, "w"), (WIDTH, "s"), (-WIDTH, "n")]


def find_walks(maze: str, player: int, box: int, goals: "set[int]") -> "dict[int, str]":
    """Returns shortest walks that avoid the box. It stops when every goal has one."""
    walks = {player: "", box: ""}
    queue = [player]
    missing = len(goals - {player})
    for cell in queue:  # The loop also visits the cells that are appended.
        if missing == 0:
            break
        for step, letter in STEPS:
            neighbour = cell + step
            if neighbour not in walks and maze[neighbour] != "#":
                walks[neighbour] = walks[cell] + letter
                queue.append(neighbour)
                if neighbour in goals:
                    missing -= 1
    return walks


def solve(maze: str) -> str:
    target = maze.index("T")
    layer = {(maze.index("B"), maze.index("S")): ""}
    visited: set[tuple[int, int]] = set()
    while layer:
        finished = [moves for (box, _), moves in layer.items() if box == target]
        if finished:
            return min(finished, key=len)
        visited.update(layer)

        next_layer: dict[tuple[int, int], str] = {}
        for (box, player), moves in layer.items():
            pushes = [
                (step, letter)
                for step, letter in STEPS
                if maze[box + step] != "#" != maze[box - step] and (box + step, box) not in visited
            ]
            walks = find_walks(maze, player, box, {box - step for step, _ in pushes})
            for step, letter in pushes:
                if box - step in walks:
                    # A later arrival with fewer moves replaces an earlier one.
                    state = (box + step, box)
                    new = moves + walks[box - step] + letter.upper()
                    if state not in next_layer or len(new) < len(next_layer[state]):
                        next_layer[state] = new
        layer = next_layer
    return "Impossible."


def main() -> None:
    words = iter(sys.stdin.read().split())
    number = 0
    while True:
        rows, _ = int(next(words)), int(next(words))
        if rows == 0:
            break
        lines = [""] + [next(words) for _ in range(rows)] + [""]
        maze = "".join(("#" + line).ljust(WIDTH, "#") for line in lines)
        number += 1
        print(f"Maze #{number}\n{solve(maze)}\n")


main()
