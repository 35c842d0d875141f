import java.io.*;
import java.util.*;

public class Main {
    static class Cell {
        int row, col, time;
        Cell before;

        Cell(int row, int col, int time, Cell before) {
            this.row = row;
            this.col = col;
            this.time = time;
            this.before = before;
        }
    }

    static int[] dr = {1, -1, 0, 0};
    static int[] dc = {0, 0, 1, -1};

    static Cell findExit(char[][] prison, int h, int w, Cell start) {
        boolean[][] visited = new boolean[h][w];
        ArrayDeque<Cell> queue = new ArrayDeque<>();
        queue.add(start);
        while (!queue.isEmpty()) {
            Cell p = queue.poll();
            if (p.row == 0 || p.row == h - 1 || p.col == 0 || p.col == w - 1) return p;
            for (int i = 0; i < 4; i++) {
                int r = p.row + dr[i], c = p.col + dc[i];
                if (prison[r][c] != '.' || visited[r][c]) continue;
                visited[r][c] = true;
                queue.add(new Cell(r, c, p.time + 1, p));
            }
        }
        return null;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        PrintWriter out = new PrintWriter(System.out);
        for (int test = 0; ; test++) {
            String[] size = in.readLine().split(" ");
            int h = Integer.parseInt(size[0]), w = Integer.parseInt(size[1]);
            if (h == 0) break;
            char[][] prison = new char[h][];
            Cell start = null;
            for (int i = 0; i < h; i++) {
                String line = in.readLine();
                prison[i] = line.toCharArray();
                if (line.contains("X")) start = new Cell(i, line.indexOf('X'), 0, null);
            }
            if (test > 0) out.println();
            Cell exit = findExit(prison, h, w, start);
            if (exit == null) {
                out.println("My good friend, may God bless you!");
                continue;
            }
            out.println("You can escaped in " + exit.time + " minute(s).");
            for (Cell p = exit; p != start; p = p.before) prison[p.row][p.col] = 'w';
            for (char[] row : prison) out.println(row);
        }
        out.flush();
    }
}
