def total(low: int, high: int) -> int:
    if high - low == 1:
        return low
    middle = (low + high) // 2
    return total(low, middle) + total(middle, high)


def main() -> None:
    print(total(0, int(input())))


main()
