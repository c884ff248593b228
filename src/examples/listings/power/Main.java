import java.util.Scanner;

public class Main {
    static long power(long x, int n) { // @enter
        if (n == 0) // @line-test
            return 1; // @base
        long half = power(x, n / 2); // @half
        if (n % 2 == 0) // @line-even
            return half * half; // @even
        return x * half * half; // @odd
    } // @last

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        long x = in.nextLong();
        System.out.println(power(x, in.nextInt())); // @start
    }
}
