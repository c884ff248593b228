#include <iostream>

int main() {
    int discs;
    std::cin >> discs;
    std::streambuf *output = std::cout.rdbuf(nullptr);
    auto moves = solution(discs);
    std::cout.rdbuf(output);
    const char *comma = "";
    std::cout << '[';
    for (const auto &move : moves) {
        std::cout << comma << '[';
        comma = "";
        for (const auto &peg : move) {
            std::cout << comma << peg;
            comma = ",";
        }
        std::cout << ']';
        comma = ",";
    }
    std::cout << "]\n";
}
