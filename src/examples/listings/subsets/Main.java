import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static void subsets(int k, int n, List<Integer> chosen) { // @enter
        if (k > n) { // @line-test
            System.out.println(chosen); // @print
            return; // @base
        }
        chosen.add(k); // @line-choose
        subsets(k + 1, n, chosen); // @with
        chosen.remove(chosen.size() - 1); // @line-undo
        subsets(k + 1, n, chosen); // @without
    } // @end @last

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        subsets(1, n, new ArrayList<>()); // @start
    }
}
