from __future__ import annotations


class TreeNode:
    def __init__(self, val: int) -> None:
        self.val = val
        self.left: TreeNode | None = None
        self.right: TreeNode | None = None


def height(node: TreeNode | None) -> int:  # @enter
    if node is None:  # @line-test
        return 0  # @base
    left = height(node.left)  # @left
    right = height(node.right)  # @right
    return 1 + max(left, right)  # @end @last


def planted(values: list[int]) -> TreeNode:
    root = TreeNode(values[0])
    for val in values[1:]:
        node = root
        while below := node.left if val < node.val else node.right:
            node = below
        if val < node.val:
            node.left = TreeNode(val)
        else:
            node.right = TreeNode(val)
    return root


root = planted([int(word) for word in input().split()])
print(height(root))  # @start
