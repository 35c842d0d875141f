// Breadth-first search from the prisoner. The first border cell that it reaches is the nearest.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.util.Arrays;

public class Main {
    // The map is one array. Cell (r, c) has the index r * cols + c.
    static final int MOST_CELLS = 1000 * 1000;
    static final char[] prison = new char[MOST_CELLS];
    static final int[] parent = new int[MOST_CELLS], queue = new int[MOST_CELLS];

    // Returns the nearest exit, or -1 if there is none.
    static int findExit(int rows, int cols, int start) {
        int[] steps = {-cols, cols, -1, 1};
        Arrays.fill(parent, 0, rows * cols, -1); // -1 means not visited.
        queue[0] = start;
        for (int head = 0, tail = 1; head < tail; head++) {
            int cell = queue[head], r = cell / cols, c = cell % cols;
            if (r == 0 || r == rows - 1 || c == 0 || c == cols - 1) return cell;
            // The cell is not on the border, so all four neighbours are on the map.
            for (int step : steps) {
                int next = cell + step;
                if (prison[next] == '.' && parent[next] == -1) {
                    parent[next] = cell;
                    queue[tail++] = next;
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        PrintWriter out = new PrintWriter(System.out);
        for (int number = 1; ; number++) {
            String[] header = in.readLine().trim().split(" ");
            int rows = Integer.parseInt(header[0]), cols = Integer.parseInt(header[1]);
            if (rows == 0) break;
            for (int r = 0; r < rows; r++) in.readLine().getChars(0, cols, prison, r * cols);
            int start = 0, minutes = 0;
            while (prison[start] != 'X') start++;
            int cell = findExit(rows, cols, start);
            if (number > 1) out.println();
            if (cell == -1) {
                out.println("My good friend, may God bless you!");
                continue;
            }
            for (; cell != start; cell = parent[cell], minutes++) prison[cell] = 'w';
            out.println("You can escaped in " + minutes + " minute(s).");
            for (int r = 0; r < rows; r++) out.println(new String(prison, r * cols, cols));
        }
        out.flush();
    }
}
