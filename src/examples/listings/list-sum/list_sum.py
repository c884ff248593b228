from __future__ import annotations


def total(items: list[int], n: int) -> int:  # @enter
    if n == 0:  # @line-test
        return 0  # @base
    return total(items, n - 1) + items[n - 1]  # @smaller @end @last


numbers = [int(word) for word in input().split()]
print(total(numbers, len(numbers)))  # @start
