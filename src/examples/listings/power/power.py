def power(x: int, n: int) -> int:  # @enter
    if n == 0:  # @line-test
        return 1  # @base
    half = power(x, n // 2)  # @half
    if n % 2 == 0:  # @line-even
        return half * half  # @even
    return x * half * half  # @odd @last


x, n = map(int, input().split())
print(power(x, n))  # @start
