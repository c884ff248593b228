/* The judge's output, as a learner would print it. */
#include <stdio.h>
#include <stdlib.h>

static void hanoi(int n, int from, int to, int via) {
    if (n > 1) hanoi(n - 1, from, via, to);
    printf("%d %d\n", from, to);
    if (n > 1) hanoi(n - 1, via, to, from);
}

int main(int argc, char **argv) {
    int n = argc > 1 ? atoi(argv[1]) : 3;
    printf("%llu\n", (1ULL << n) - 1);
    hanoi(n, 1, 3, 2);
}
