// Two breadth-first searches: from the start to the key, and from the key to the chest.
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    static final int[] ROW_STEP = {-1, 1, 0, 0}, COL_STEP = {0, 0, -1, 1};

    // The fewest steps between two markers, or -1 if there is no route.
    // The room is one string. Cell (r, c) has the index r * cols + c.
    static int fewestSteps(String room, int rows, int cols, char from, char to) {
        int[] steps = new int[rows * cols];
        Arrays.fill(steps, -1); // -1 means not visited.
        Queue<Integer> cells = new ArrayDeque<>();
        steps[room.indexOf(from)] = 0;
        cells.add(room.indexOf(from));
        while (!cells.isEmpty()) {
            int cell = cells.remove();
            for (int d = 0; d < 4; d++) {
                int r = cell / cols + ROW_STEP[d], c = cell % cols + COL_STEP[d];
                int next = r * cols + c;
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (room.charAt(next) == '#' || steps[next] != -1) continue;
                steps[next] = steps[cell] + 1;
                cells.add(next);
            }
        }
        return steps[room.indexOf(to)];
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int count = in.nextInt(); count > 0; count--) {
            int rows = in.nextInt(), cols = in.nextInt();
            String room = "";
            for (int r = 0; r < rows; r++) room = room.concat(in.next());
            int first = fewestSteps(room, rows, cols, 'S', 'K');
            int second = fewestSteps(room, rows, cols, 'K', 'B');
            System.out.println(first == -1 || second == -1 ? -1 : first + second);
        }
    }
}
