import java.util.Scanner;

public class Main {
    static class TreeNode {
        int val; TreeNode left, right;
        TreeNode(int val) { this.val = val; }
    }

    static int height(TreeNode node) { // @enter
        if (node == null) // @line-test
            return 0; // @base
        int left = height(node.left); // @left
        int right = height(node.right); // @right
        return 1 + Math.max(left, right); // @end
    } // @last

    public static void main(String[] args) {
        TreeNode root = null;
        for (String word : new Scanner(System.in).nextLine().trim().split("\\s+")) {
            TreeNode added = new TreeNode(Integer.parseInt(word)), above = null;
            for (TreeNode node = root; node != null; node = added.val < node.val ? node.left : node.right)
                above = node;
            if (above == null) root = added;
            else if (added.val < above.val) above.left = added;
            else above.right = added;
        }
        System.out.println(height(root)); // @start
    }
}
