import java.util.Scanner;

public class Main {
    static void recur(int n) { // @enter
        if (n > 0) { // @line-test
            recur(n - 1); // @first
            System.out.println(n); // @print
            recur(n - 2); // @second
        }
    } // @base @end @last

    public static void main(String[] args) {
        recur(new Scanner(System.in).nextInt()); // @start
    }
}
