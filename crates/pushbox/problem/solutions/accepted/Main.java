// Breadth-first search over pushes. A state is (box, player), just after a push.
// Layer k has the states that need exactly k pushes, each with its shortest string of moves.
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Scanner;

public class Main {
    // The maze is one array with a border of rock. Cell (r, c) has the index r * WIDTH + c.
    static final int WIDTH = 22, CELLS = WIDTH * WIDTH;
    static final int[] STEP = {1, -1, WIDTH, -WIDTH};
    static final char[] maze = new char[CELLS];
    static final int[] cameBy = new int[CELLS], queue = new int[CELLS + 1];
    // A state is the number box * CELLS + player.
    static final boolean[] visited = new boolean[CELLS * CELLS];

    // Returns a shortest walk that avoids the box, or null if there is none.
    static String findWalk(int from, int to, int box) {
        Arrays.fill(cameBy, -1); // The direction of the step into each cell.
        queue[0] = from;
        for (int head = 0, tail = 1; head < tail; head++) {
            int cell = queue[head];
            if (cell == to) {
                StringBuilder walk = new StringBuilder();
                for (; cell != from; cell -= STEP[cameBy[cell]]) {
                    walk.append("ewsn".charAt(cameBy[cell]));
                }
                return walk.reverse().toString();
            }
            for (int d = 0; d < 4; d++) {
                int next = cell + STEP[d];
                if (maze[next] != '#' && next != box && cameBy[next] == -1) {
                    cameBy[next] = d;
                    queue[tail++] = next;
                }
            }
        }
        return null;
    }

    static String solve() {
        String text = new String(maze);
        int target = text.indexOf('T');
        Arrays.fill(visited, false);
        Map<Integer, String> layer = new HashMap<>();
        layer.put(text.indexOf('B') * CELLS + text.indexOf('S'), "");
        while (!layer.isEmpty()) {
            String best = null;
            for (int state : layer.keySet()) {
                visited[state] = true;
                boolean isShorter = best == null || layer.get(state).length() < best.length();
                if (state / CELLS == target && isShorter) best = layer.get(state);
            }
            if (best != null) return best;

            Map<Integer, String> nextLayer = new HashMap<>();
            for (int state : layer.keySet()) {
                int box = state / CELLS, player = state % CELLS;
                for (int d = 0; d < 4; d++) {
                    int ahead = box + STEP[d], behind = box - STEP[d], next = ahead * CELLS + box;
                    if (maze[ahead] == '#' || maze[behind] == '#' || visited[next]) continue;
                    String walk = findWalk(player, behind, box);
                    if (walk == null) continue;
                    // A later arrival with fewer moves replaces an earlier one.
                    String before = layer.get(state), old = nextLayer.get(next);
                    if (old == null || before.length() + walk.length() + 1 < old.length()) {
                        nextLayer.put(next, before.concat(walk).concat("EWSN".substring(d, d + 1)));
                    }
                }
            }
            layer = nextLayer;
        }
        return "Impossible.";
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        StringBuilder out = new StringBuilder();
        for (int number = 1; ; number++) {
            int rows = in.nextInt(), cols = in.nextInt();
            if (rows == 0) break;
            Arrays.fill(maze, '#');
            for (int r = 1; r <= rows; r++) in.next().getChars(0, cols, maze, r * WIDTH + 1);
            out.append("Maze #").append(number).append('\n').append(solve()).append("\n\n");
        }
        System.out.print(out);
    }
}
