/* As many rows as `recursee stack`, one printf each. It does less: the arrays are kept as
   ready-made strings, and nothing is marked. */
#include <stdio.h>
#include <stdlib.h>

static char xstk[128], ystk[128], sstk[128];
static int no, x = 1, y = 3, sw, ptr;
static long step;

static void row(const char *op) {
    printf("%6ld  %-5s  %2d  %d  %d  %2d  %3d  %-19s  %-19s  %s\n", ++step, op, no, x, y, sw, ptr,
           xstk, ystk, sstk);
}

static void push(void) {
    xstk[ptr] = '0' + x, ystk[ptr] = '0' + y, sstk[ptr] = '0' + sw;
    ptr++, no--, sw = 0;
}

int main(int argc, char **argv) {
    no = argc > 1 ? atoi(argv[1]) : 18;
    row("start");
    for (;;) {
        if (sw == 0 && no > 1) {
            push(), y = 6 - x - y, row("push");
            continue;
        }
        row("move");
        if (sw == 1 && no > 1) {
            push(), x = 6 - x - y, row("push");
            continue;
        }
        do {
            if (ptr == 0) return row("halt"), 0;
            ptr--, no++;
            x = xstk[ptr] - '0', y = ystk[ptr] - '0', sw = sstk[ptr] - '0' + 1;
            xstk[ptr] = ystk[ptr] = sstk[ptr] = 0;
            row("pop");
        } while (sw == 2);
    }
}
