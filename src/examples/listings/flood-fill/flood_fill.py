grid = [list(word) for word in input().split()]
rows, cols = len(grid), len(grid[0])


def fill(r: int, c: int) -> None:  # @enter
    if r < 0 or r >= rows or c < 0 or c >= cols:  # @line-test
        return  # @outside
    if grid[r][c] != ".":  # @line-open
        return  # @blocked
    grid[r][c] = "o"  # @line-paint
    print(r, c)  # @print
    fill(r + 1, c)  # @down
    fill(r, c + 1)  # @right
    fill(r - 1, c)  # @up
    fill(r, c - 1)  # @left
    return  # @end @last


fill(0, 0)  # @start
