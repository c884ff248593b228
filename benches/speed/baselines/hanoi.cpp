#include <iostream>

void hanoi(int n, int from, int to, int via) {
    if (n == 1) {
        std::cout << from << ' ' << to << '\n';
        return;
    }
    hanoi(n - 1, from, via, to);
    std::cout << from << ' ' << to << '\n';
    hanoi(n - 1, via, to, from);
}

int main() {
    int n;
    std::cin >> n;
    std::cout << (1ULL << n) - 1 << '\n';
    hanoi(n, 1, 3, 2);
}
