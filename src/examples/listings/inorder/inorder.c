#include <stdio.h>

struct TreeNode { int val; struct TreeNode *left, *right; };

void inorder(struct TreeNode *node) { // @enter
    if (node == NULL) // @line-test
        return; // @base
    inorder(node->left); // @left
    printf("%d\n", node->val); // @print
    inorder(node->right); // @right
} // @end @last

int main(void) {
    static struct TreeNode nodes[100];
    struct TreeNode *root = NULL;
    char after = ' ';
    for (int i = 0; i < 100 && after != '\n' && scanf("%d%c", &nodes[i].val, &after) > 0; i++) {
        struct TreeNode **link = &root;
        while (*link != NULL)
            link = nodes[i].val < (*link)->val ? &(*link)->left : &(*link)->right;
        *link = &nodes[i];
    }
    inorder(root); // @start
    return 0;
}
