n = int(input())
board = [["."] * n for _ in range(n)]


def safe(row: int, col: int) -> bool:
    for r in range(row):
        for c in range(n):
            if board[r][c] == "Q" and abs(c - col) in (0, row - r):
                return False
    return True


def queens(row: int) -> int:  # @enter
    if row == n:  # @line-test
        return 1  # @base
    found = 0  # @line-found
    for col in range(n):  # @line-loop
        if safe(row, col):  # @line-safe
            board[row][col] = "Q"  # @line-choose
            found += queens(row + 1)  # @explore
            board[row][col] = "."  # @line-undo
    return found  # @end @dead-end @last


print(queens(0))  # @start
