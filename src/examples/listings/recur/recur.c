#include <stdio.h>

void recur(int n) { // @enter
    if (n > 0) { // @line-test
        recur(n - 1); // @first
        printf("%d\n", n); // @print
        recur(n - 2); // @second
    }
} // @base @end @last

int main(void) {
    int n;
    if (scanf("%d", &n) != 1) return 1;
    recur(n); // @start
    return 0;
}
