#include <stdio.h>

int count(char letter, const char *word, int i) { // @enter
    if (word[i] == '\0') // @line-test
        return 0; // @base
    int rest = count(letter, word, i + 1); // @rest
    if (word[i] == letter) // @line-match
        return 1 + rest; // @match
    return rest; // @end
} // @last

int main(void) {
    char letter, word[200];
    if (scanf(" %c %199s", &letter, word) != 2) return 1;
    printf("%d\n", count(letter, word, 0)); // @start
    return 0;
}
