import java.util.*;

public class Main {
    static final int[][] DIRS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    // A state is {row, column, has the key, steps}.
    static int solve(char[][] map, int rows, int cols) {
        boolean[][][] seen = new boolean[rows][cols][2];
        LinkedList<int[]> queue = new LinkedList<>();
        for (int i = 0; i < rows; i++)
            for (int j = 0; j < cols; j++)
                if (map[i][j] == 'S') queue.add(new int[] {i, j, 0, 0});
        while (!queue.isEmpty()) {
            int[] cur = queue.poll();
            if (map[cur[0]][cur[1]] == 'B' && cur[2] == 1) return cur[3];
            for (int[] d : DIRS) {
                int r = cur[0] + d[0], c = cur[1] + d[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (map[r][c] == '#') continue;
                int key = map[r][c] == 'K' ? 1 : cur[2];
                if (seen[r][c][key]) continue;
                seen[r][c][key] = true;
                queue.add(new int[] {r, c, key, cur[3] + 1});
            }
        }
        return -1;
    }

    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(System.in);
        int t = in.nextInt();
        for (int k = 0; k < t; k++) {
            int rows = in.nextInt();
            int cols = in.nextInt();
            char[][] map = new char[rows][];
            for (int i = 0; i < rows; i++) map[i] = in.next().toCharArray();
            System.out.println(solve(map, rows, cols));
        }
    }
}
