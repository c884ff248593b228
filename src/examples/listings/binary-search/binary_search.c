#include <stdio.h>

int search(const int items[], int target, int lo, int hi) { // @enter
    if (lo > hi) // @line-test
        return -1; // @base
    int mid = (lo + hi) / 2; // @line-middle
    if (items[mid] == target) // @line-found
        return mid; // @found
    if (items[mid] < target) // @line-side
        return search(items, target, mid + 1, hi); // @right
    return search(items, target, lo, mid - 1); // @left
} // @last

int main(void) {
    int target, numbers[100] = {0}, n = 0;
    char after = ' ';
    if (scanf("%d", &target) != 1) return 1;
    while (n < 100 && after != '\n' && scanf("%d%c", &numbers[n], &after) > 0) n++;
    printf("%d\n", search(numbers, target, 0, n - 1)); // @start
    return 0;
}
