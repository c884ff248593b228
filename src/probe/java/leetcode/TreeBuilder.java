/** Its members are put on one line of the learner's file, so they can have no line comment. */
class TreeBuilder {
    /** Level by level. */
    static TreeNode tree(Integer... items) {
        java.util.List<TreeNode> nodes = new java.util.ArrayList<>();
        for (int i = 0; items != null && i < items.length && i <= 2 * nodes.size(); i++) {
            if (items[i] == null) {
                continue;
            }
            TreeNode node = new TreeNode(items[i]);
            if (i % 2 == 1) {
                nodes.get(i / 2).left = node;
            } else if (i > 0) {
                nodes.get(i / 2 - 1).right = node;
            }
            nodes.add(node);
        }
        return nodes.isEmpty() ? null : nodes.get(0);
    }
}
