import java.util.*;

public class Main {
    static class Node implements Comparable<Node> {
        int x, y, bx, by, pushes, moves;
        char letter;
        Node prev;

        public int compareTo(Node o) {
            return pushes != o.pushes ? pushes - o.pushes : moves - o.moves;
        }
    }

    static int n, m;
    static String[] maze;
    static int[] dx = {-1, 0, 1, 0}, dy = {0, 1, 0, -1};

    static boolean free(int x, int y) {
        return x >= 0 && x < n && y >= 0 && y < m && maze[x].charAt(y) != '#';
    }

    static String search(Node start) {
        boolean[][] closed = new boolean[n * m][n * m];
        Queue<Node> open = new PriorityQueue<>();
        open.add(start);
        while (!open.isEmpty()) {
            Node a = open.poll();
            if (closed[a.x * m + a.y][a.bx * m + a.by]) continue;
            closed[a.x * m + a.y][a.bx * m + a.by] = true;
            if (maze[a.bx].charAt(a.by) == 'T') {
                StringBuilder sb = new StringBuilder();
                for (; a != start; a = a.prev) sb.append(a.letter);
                return sb.reverse().toString();
            }
            for (int d = 0; d < 4; d++) {
                Node b = new Node();
                b.x = a.x + dx[d];
                b.y = a.y + dy[d];
                boolean push = b.x == a.bx && b.y == a.by;
                b.bx = push ? a.bx + dx[d] : a.bx;
                b.by = push ? a.by + dy[d] : a.by;
                b.pushes = push ? a.pushes + 1 : a.pushes;
                b.moves = a.moves + 1;
                b.letter = (push ? "NESW" : "nesw").charAt(d);
                b.prev = a;
                if (free(b.x, b.y) && free(b.bx, b.by)) open.add(b);
            }
        }
        return "Impossible.";
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        for (int k = 1; ; k++) {
            n = sc.nextInt();
            m = sc.nextInt();
            if (n == 0) break;
            maze = new String[n];
            Node start = new Node();
            for (int i = 0; i < n; i++) {
                maze[i] = sc.next();
                for (int j = 0; j < m; j++) {
                    if (maze[i].charAt(j) == 'S') { start.x = i; start.y = j; }
                    if (maze[i].charAt(j) == 'B') { start.bx = i; start.by = j; }
                }
            }
            System.out.println("Maze #" + k);
            System.out.println(search(start));
            System.out.println();
        }
    }
}
