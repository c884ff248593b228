#include <stdio.h>

int total(const int items[], int n) { // @enter
    if (n == 0) // @line-test
        return 0; // @base
    return total(items, n - 1) + items[n - 1]; // @smaller @end
} // @last

int main(void) {
    int numbers[100] = {0}, n = 0;
    char after = ' ';
    while (n < 100 && after != '\n' && scanf("%d%c", &numbers[n], &after) > 0) n++;
    printf("%d\n", total(numbers, n)); // @start
    return 0;
}
