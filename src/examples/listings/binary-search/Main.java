import java.util.Arrays;
import java.util.Scanner;

public class Main {
    static int search(int[] items, int target, int lo, int hi) { // @enter
        if (lo > hi) // @line-test
            return -1; // @base
        int mid = (lo + hi) / 2; // @line-middle
        if (items[mid] == target) // @line-found
            return mid; // @found
        if (items[mid] < target) // @line-side
            return search(items, target, mid + 1, hi); // @right
        return search(items, target, lo, mid - 1); // @left
    } // @last

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int target = in.nextInt();
        String[] words = in.nextLine().trim().split("\\s+");
        int[] numbers = Arrays.stream(words).mapToInt(Integer::parseInt).toArray();
        System.out.println(search(numbers, target, 0, numbers.length - 1)); // @start
    }
}
