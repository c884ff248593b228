/* The rows of `recursee trace`, one printf each, for 16 to 18 discs. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char bars[128];
static long step;

/* Each "│ " is four bytes. */
static void hanoi(int n, char from, char to, char via, int depth) {
    printf("%6ld  %.*s%shanoi(n=%d, from=%c, to=%c, via=%c)\n", ++step,
           depth ? 4 * (depth - 1) : 0, bars, depth ? "├ " : "", n, from, to, via);
    if (n > 1) hanoi(n - 1, from, via, to, depth + 1);
    printf("%6ld  %.*s├ move disc %d: %c → %c\n", ++step, 4 * depth, bars, n, from, to);
    if (n > 1) hanoi(n - 1, via, to, from, depth + 1);
    printf("%6ld  %.*s└ return\n", ++step, 4 * depth, bars);
}

int main(int argc, char **argv) {
    for (int level = 0; level < 20; level++) strcat(bars, "│ ");
    puts("  step  call");
    hanoi(argc > 1 ? atoi(argv[1]) : 18, 'A', 'C', 'B', 0);
}
