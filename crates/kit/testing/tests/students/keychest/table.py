from collections import deque


def find(room, letter):
    for i, row in enumerate(room):
        if letter in row:
            return i, row.index(letter)


def distance(room, start, goal):
    r, c = len(room), len(room[0])
    dist = [[-1] * c for _ in range(r)]
    dist[start[0]][start[1]] = 0
    q = deque([start])
    while q:
        x, y = q.popleft()
        for nx, ny in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            inside = 0 <= nx < r and 0 <= ny < c
            if inside and room[nx][ny] != "#" and dist[nx][ny] == -1:
                dist[nx][ny] = dist[x][y] + 1
                q.append((nx, ny))
    return dist[goal[0]][goal[1]]


t = int(input())
for _ in range(t):
    n, m = map(int, input().split())
    room = [input() for _ in range(n)]
    s, k, b = find(room, "S"), find(room, "K"), find(room, "B")
    first = distance(room, s, k)
    second = distance(room, k, b)
    if first == -1 or second == -1:
        print(-1)
    else:
        print(first + second)
