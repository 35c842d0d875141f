from collections import deque


def search(grid, r, c, start):
    parent = [[None] * c for _ in range(r)]
    todo = deque([start])
    while todo:
        cell = todo.popleft()
        y, x = cell
        if y == 0 or x == 0 or y == r - 1 or x == c - 1:
            return cell, parent
        for ny, nx in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
            if grid[ny][nx] == "." and parent[ny][nx] is None:
                parent[ny][nx] = cell
                todo.append((ny, nx))
    return None, parent


def mark(grid, parent, cell):
    minutes = 0
    while grid[cell[0]][cell[1]] != "X":
        grid[cell[0]][cell[1]] = "w"
        cell = parent[cell[0]][cell[1]]
        minutes += 1
    return minutes


answers = []
while True:
    r, c = map(int, input().split())
    if r == 0:
        break
    grid = [list(input()) for _ in range(r)]
    for i in range(r):
        if "X" in grid[i]:
            start = (i, grid[i].index("X"))
    end, parent = search(grid, r, c, start)
    if end is None:
        answers.append("My good friend, may God bless you!")
    else:
        n = mark(grid, parent, end)
        lines = [f"You can escaped in {n} minute(s)."]
        lines += ["".join(row) for row in grid]
        answers.append("\n".join(lines))
print("\n\n".join(answers))
