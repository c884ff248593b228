from __future__ import annotations


def subsets(k: int, n: int, chosen: list[int]) -> None:  # @enter
    if k > n:  # @line-test
        print(chosen)  # @print
        return  # @base
    chosen.append(k)  # @line-choose
    subsets(k + 1, n, chosen)  # @with
    chosen.pop()  # @line-undo
    subsets(k + 1, n, chosen)  # @without
    return  # @end @last


n = int(input())
subsets(1, n, [])  # @start
