import java.util.Scanner;

public class Main {
    static char[][] grid;
    static int rows, cols;

    static void fill(int r, int c) { // @enter
        if (r < 0 || r >= rows || c < 0 || c >= cols) // @line-test
            return; // @outside
        if (grid[r][c] != '.') // @line-open
            return; // @blocked
        grid[r][c] = 'o'; // @line-paint
        System.out.println(r + " " + c); // @print
        fill(r + 1, c); // @down
        fill(r, c + 1); // @right
        fill(r - 1, c); // @up
        fill(r, c - 1); // @left
    } // @end @last

    public static void main(String[] args) {
        String[] words = new Scanner(System.in).nextLine().trim().split("\\s+");
        rows = words.length;
        cols = words[0].length();
        grid = new char[rows][];
        for (int r = 0; r < rows; r++) grid[r] = words[r].toCharArray();
        fill(0, 0); // @start
    }
}
