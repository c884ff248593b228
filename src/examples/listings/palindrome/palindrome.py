def palindrome(word: str, lo: int, hi: int) -> bool:  # @enter
    if lo >= hi:  # @line-test
        return True  # @base
    if word[lo] != word[hi]:  # @line-ends
        return False  # @differ
    return palindrome(word, lo + 1, hi - 1)  # @inner @last


def is_palindrome(word: str) -> bool:
    return palindrome(word, 0, len(word) - 1)  # @start


print(is_palindrome(input().strip()))
