import java.util.Arrays;
import java.util.Scanner;

public class Main {
    static int n;
    static char[][] board;

    static boolean safe(int row, int col) {
        for (int r = 0; r < row; r++)
            for (int c = 0; c < n; c++)
                if (board[r][c] == 'Q' && (c == col || Math.abs(c - col) == row - r))
                    return false;
        return true;
    }

    static int queens(int row) { // @enter
        if (row == n) // @line-test
            return 1; // @base
        int found = 0; // @line-found
        for (int col = 0; col < n; col++) { // @line-loop
            if (safe(row, col)) { // @line-safe
                board[row][col] = 'Q'; // @line-choose
                found += queens(row + 1); // @explore
                board[row][col] = '.'; // @line-undo
            }
        }
        return found; // @end @dead-end
    } // @last

    public static void main(String[] args) {
        n = new Scanner(System.in).nextInt();
        board = new char[n][n];
        for (char[] line : board) Arrays.fill(line, '.');
        System.out.println(queens(0)); // @start
    }
}
