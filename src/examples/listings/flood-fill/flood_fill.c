#include <stdio.h>
#include <string.h>

char grid[20][21];
int rows, cols;

void fill(int r, int c) { // @enter
    if (r < 0 || r >= rows || c < 0 || c >= cols) // @line-test
        return; // @outside
    if (grid[r][c] != '.') // @line-open
        return; // @blocked
    grid[r][c] = 'o'; // @line-paint
    printf("%d %d\n", r, c); // @print
    fill(r + 1, c); // @down
    fill(r, c + 1); // @right
    fill(r - 1, c); // @up
    fill(r, c - 1); // @left
} // @end @last

int main(void) {
    char after = ' ';
    while (rows < 20 && after != '\n' && scanf("%20s%c", grid[rows], &after) > 0) rows++;
    cols = (int)strlen(grid[0]);
    fill(0, 0); // @start
    return 0;
}
