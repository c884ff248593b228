#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int n;
char board[12][12];

bool safe(int row, int col) {
    for (int r = 0; r < row; r++)
        for (int c = 0; c < n; c++)
            if (board[r][c] == 'Q' && (c == col || abs(c - col) == row - r))
                return false;
    return true;
}

int queens(int row) { // @enter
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

int main(void) {
    if (scanf("%d", &n) != 1) return 1;
    if (n < 1 || n > 12) {
        fputs("1 <= n <= 12\n", stderr);
        return 1;
    }
    memset(board, '.', sizeof board);
    printf("%d\n", queens(0)); // @start
    return 0;
}
