#include <stdio.h>

typedef struct { int items[20], length; } List;

void show(const List *list) {
    printf("[");
    for (int i = 0; i < list->length; i++)
        printf(i == 0 ? "%d" : ", %d", list->items[i]);
    printf("]\n");
}

void subsets(int k, int n, List *chosen) { // @enter
    if (k > n) { // @line-test
        show(chosen); // @print
        return; // @base
    }
    chosen->items[chosen->length++] = k; // @line-choose
    subsets(k + 1, n, chosen); // @with
    chosen->length--; // @line-undo
    subsets(k + 1, n, chosen); // @without
} // @end @last

int main(void) {
    int n;
    if (scanf("%d", &n) != 1) return 1;
    if (n < 0 || n > 20) {
        fputs("0 <= n <= 20\n", stderr);
        return 1;
    }
    List chosen = {{0}, 0};
    subsets(1, n, &chosen); // @start
    return 0;
}
