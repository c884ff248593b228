#include <stdbool.h>
#include <stdio.h>
#include <string.h>

bool palindrome(const char *word, int lo, int hi) { // @enter
    if (lo >= hi) // @line-test
        return true; // @base
    if (word[lo] != word[hi]) // @line-ends
        return false; // @differ
    return palindrome(word, lo + 1, hi - 1); // @inner
} // @last

bool is_palindrome(const char *word) {
    return palindrome(word, 0, (int)strlen(word) - 1); // @start
}

int main(void) {
    char word[200];
    if (scanf("%199s", word) != 1) return 1;
    puts(is_palindrome(word) ? "true" : "false");
    return 0;
}
