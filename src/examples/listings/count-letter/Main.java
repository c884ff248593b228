import java.util.Scanner;

public class Main {
    static int count(char letter, String word, int i) { // @enter
        if (i == word.length()) // @line-test
            return 0; // @base
        int rest = count(letter, word, i + 1); // @rest
        if (word.charAt(i) == letter) // @line-match
            return 1 + rest; // @match
        return rest; // @end
    } // @last

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        char letter = in.next().charAt(0);
        System.out.println(count(letter, in.next(), 0)); // @start
    }
}
