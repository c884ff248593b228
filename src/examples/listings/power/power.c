#include <stdio.h>

long long power(long long x, int n) { // @enter
    if (n == 0) // @line-test
        return 1; // @base
    long long half = power(x, n / 2); // @half
    if (n % 2 == 0) // @line-even
        return half * half; // @even
    return x * half * half; // @odd
} // @last

int main(void) {
    long long x;
    int n;
    if (scanf("%lld %d", &x, &n) != 2) return 1;
    printf("%lld\n", power(x, n)); // @start
    return 0;
}
