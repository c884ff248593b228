/** Its members are put on one line of the learner's file, so they can have no line comment. */
class ListBuilder {
    static ListNode linked(int... items) {
        ListNode head = null;
        for (int i = items.length - 1; i >= 0; i--) {
            ListNode node = new ListNode(items[i]);
            node.next = head;
            head = node;
        }
        return head;
    }
}
