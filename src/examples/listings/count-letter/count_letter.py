def count(letter: str, word: str, i: int) -> int:  # @enter
    if i == len(word):  # @line-test
        return 0  # @base
    rest = count(letter, word, i + 1)  # @rest
    if word[i] == letter:  # @line-match
        return 1 + rest  # @match
    return rest  # @end @last


letter, word = input().split()
print(count(letter, word, 0))  # @start
