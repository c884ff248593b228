from __future__ import annotations


def search(items: list[int], target: int, lo: int, hi: int) -> int:  # @enter
    if lo > hi:  # @line-test
        return -1  # @base
    mid = (lo + hi) // 2  # @line-middle
    if items[mid] == target:  # @line-found
        return mid  # @found
    if items[mid] < target:  # @line-side
        return search(items, target, mid + 1, hi)  # @right
    return search(items, target, lo, mid - 1)  # @left @last


target, *numbers = [int(word) for word in input().split()]
print(search(numbers, target, 0, len(numbers) - 1))  # @start
