def recur(n: int) -> None:  # @enter
    if n > 0:  # @line-test
        recur(n - 1)  # @first
        print(n)  # @print
        recur(n - 2)  # @second
    return  # @base @end @last


n = int(input())
recur(n)  # @start
