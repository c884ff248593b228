#include <stdio.h>

struct TreeNode { int val; struct TreeNode *left, *right; };

int height(struct TreeNode *node) { // @enter
    if (node == NULL) // @line-test
        return 0; // @base
    int left = height(node->left); // @left
    int right = height(node->right); // @right
    return 1 + (left > right ? left : right); // @end
} // @last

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
    printf("%d\n", height(root)); // @start
    return 0;
}
