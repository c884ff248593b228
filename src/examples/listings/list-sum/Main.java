import java.util.Arrays;
import java.util.Scanner;

public class Main {
    static int total(int[] items, int n) { // @enter
        if (n == 0) // @line-test
            return 0; // @base
        return total(items, n - 1) + items[n - 1]; // @smaller @end
    } // @last

    public static void main(String[] args) {
        String[] words = new Scanner(System.in).nextLine().trim().split("\\s+");
        int[] numbers = Arrays.stream(words).mapToInt(Integer::parseInt).toArray();
        System.out.println(total(numbers, numbers.length)); // @start
    }
}
