import java.util.Scanner;

public class Main {
    static boolean palindrome(String word, int lo, int hi) { // @enter
        if (lo >= hi) // @line-test
            return true; // @base
        if (word.charAt(lo) != word.charAt(hi)) // @line-ends
            return false; // @differ
        return palindrome(word, lo + 1, hi - 1); // @inner
    } // @last

    static boolean isPalindrome(String word) {
        return palindrome(word, 0, word.length() - 1); // @start
    }

    public static void main(String[] args) {
        System.out.println(isPalindrome(new Scanner(System.in).next()));
    }
}
