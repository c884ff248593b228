import java.util.Scanner;

public class Main {
    static class TreeNode {
        int val; TreeNode left, right;
        TreeNode(int val) { this.val = val; }
    }

    static void postorder(TreeNode node) { // @enter
        if (node == null) // @line-test
            return; // @base
        postorder(node.left); // @left
        postorder(node.right); // @right
        System.out.println(node.val); // @print
    } // @end @last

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
        postorder(root); // @start
    }
}
