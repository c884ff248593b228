//! What counts as the same answer, and what a case may not be spoiled by.

use super::*;
use crate::own::cases::desks;

#[test]
fn values_are_compared_by_what_they_hold() {
    let giving = |value: &str| format!("def f(n):\n    return {value}\n");
    for (own, right, verdict) in [
        ("(1, [2])", "[1, (2,)]", "correct"),
        ("{2: 'b', 1: 'a'}", "{1: 'a', 2: 'b'}", "correct"),
        ("{'b', 'a', 'c'}", "set('cab')", "correct"),
        ("(i for i in range(2))", "[0, 1]", "correct"),
        (
            "(a := TreeNode(1)) and TreeNode(0, a, a)",
            "TreeNode(0, TreeNode(1), TreeNode(1))",
            "correct",
        ),
        ("(a := ListNode(1)) and setattr(a, 'next', a) or a", "ListNode(1, ListNode(1))", "wrong"),
        ("0.1 + 0.2", "0.3", "correct"),
        ("16 / 2", "8", "correct"),
        ("0.3001", "0.3", "wrong"),
        ("'1'", "1", "wrong"),
        ("None", "0", "wrong"),
        ("10 ** 500 + 1", "10 ** 500", "wrong"),
        ("float(3 ** 40)", "3 ** 40", "wrong"),
        ("[0] * 9999 + [1]", "[0] * 10000", "wrong"),
        ("'a' * 5000 + 'b' + 'a' * 5000", "'a' * 10001", "wrong"),
    ] {
        if has_python("python3") {
            let found = against(&giving(own), &giving(right), "--call 'f(1)'");
            assert!(found.starts_with(verdict), "{own} beside {right}: {found}");
        }
    }
}

#[test]
fn the_tolerance_is_stated_and_can_be_changed() {
    if has_python("python3") {
        let desk = pair("def f(n): return 1.0001", "def f(n): return 1.0");
        let line = "my.py --against right.py --call 'f(1)'";
        assert_contains(&said(&desk, line), &["my.py: wrong", "within 1e-9"]);
        let looser = said(&desk, &format!("{line} --tolerance 0.001"));
        assert_contains(&looser, &["my.py: correct", "within 1e-3"]);
    }
}

#[test]
fn prints_prompts_and_trials_at_the_top_level_spoil_no_call() {
    for after in [
        "print('Powers!')\nb = int(input('Base? '))\nprint(power(b, int(input('n? '))))",
        "def main():\n    print(power(int(input()), 2))\nmain()",
        "while True:\n    line = input()\n    print(power(2, int(line)))",
        "assert power(2, 2) == 5\nexit()",
        "import sys\nfor line in sys.stdin:\n    print(power(*map(int, line.split())))",
    ] {
        if has_python("python3") {
            let own = format!("{POWER}{after}\n");
            assert_eq!(against(&own, POWER_LOOP, POWERS), "correct 12/12", "{after}");
        }
    }
}

#[test]
fn a_memo_is_empty_at_the_start_of_each_case() {
    let python = "\
memo = {}
def power(base, n):
    if n not in memo:
        memo[n] = base * power(base, n - 1) if n else 1
    return memo[n]
";
    let by_default = python.replace("memo = {}\n", "").replace("n):", "n, memo={}):");
    let body = "long power(int b, int n) { return memo[n] != 0 ? memo[n] : (memo[n] = n > 0 ? b * power(b, n - 1) : 1); }";
    let (c, java) = (
        format!("long memo[9]; {body}"),
        format!("class Main {{ static long[] memo = new long[9]; static {body} }}"),
    );
    let sources = [("my.py", python), ("my.py", &by_default), ("my.c", &c), ("Main.java", &java)];
    for (file, desk) in desks(&sources) {
        desk.add("right.py", POWER);
        assert_eq!(checked(&desk, &format!("{file} --against right.py {POWERS}")), "correct 12/12");
    }
}

#[test]
fn one_input_leaves_nothing_behind_for_the_next() {
    for spoiler in [
        "import math\nmath.runs = getattr(math, 'runs', 0) + 1\nprint(int(input()) * math.runs)",
        "import sys\nprint(sys.stdin.read().strip())\nsys.stdin.close()\nsys.stdout.close()",
        "import os\nos.write(1, os.read(0, 9))\nos._exit(0)",
        "import sys\nsys.stdout.buffer.write(sys.stdin.buffer.read())",
        "open(1, 'w').write(open(0).read())",
        "import atexit\natexit.register(print, input())",
    ] {
        if has_python("python3") {
            assert_eq!(against(spoiler, "print(input())", "--input '{1..6}'"), "correct 6/6");
            assert_eq!(against("print(input())", spoiler, "--input '{1..6}'"), "correct 6/6");
        }
    }
}

#[test]
fn a_short_input_holds_nothing_of_a_longer_one_before_it() {
    if has_python("python3") {
        // With `os` in it, a program gets a new process for each input.
        let desk = pair("import os\nprint(input().split())", "print(open(0).read().split())");
        // They run in this order. The last one is tried again in a process of its own.
        for input in ["0001", "2", "3", "4", "50000"] {
            desk.add(&format!("{input}.in"), input);
        }
        assert_eq!(checked(&desk, "my.py --against right.py --cases ."), "correct 5/5");
    }
}

#[test]
fn one_call_with_a_list_serves_every_language() {
    let python = "def total(a, n):\n    return a[n - 1] + total(a, n - 1) if n else 0";
    let rest = "{ return n == 0 ? 0 : a[n - 1] + total(a, n - 1); }";
    let sources = [
        ("my.c", &*format!("int total(const int *a, int n) {rest}")),
        ("my.cpp", &format!("#include <vector>\nint total(std::vector<int>& a, int n) {rest}")),
        ("Main.java", &format!("class Main {{ int total(int[] a, int n) {rest} }}")),
    ];
    for (file, desk) in desks(&sources) {
        desk.add("right.py", python);
        let line = format!("{file} --against right.py --call 'total([4, 5, 6], {{0..3}})'");
        assert_eq!(checked(&desk, &line), "correct 4/4", "{file}");
    }
}

#[test]
fn a_crash_or_a_hang_costs_only_its_own_case() {
    for (trouble, code) in [("1 // 0", "crashed"), ("while True: pass", "too-slow")] {
        if has_python("python3") {
            let own = format!("def f(n):\n    if n == 2:\n        {trouble}\n    return n");
            let found = against(&own, "def f(n): return n", "--call 'f({1..4})' --timeout 3");
            assert!(found.starts_with(&format!("wrong 3/4 f(2) {code}")), "{found}");
        }
    }
}

#[test]
fn a_leetcode_call_may_be_written_for_either_language_or_for_none() {
    let python = "\
class Solution:
    def size(self, root: Optional[TreeNode], counts: bool) -> int:
        return counts + self.size(root.left, True) + self.size(root.right, True) if root else 0
";
    let java = "class Solution { int size(TreeNode root, boolean counts) {
        return root == null ? 0 : (counts ? 1 : 0) + size(root.left, true) + size(root.right, true); } }";
    for (file, desk) in
        desks(&[("Solution.java", java)]).into_iter().filter(|_| has_python("python3"))
    {
        desk.add("my.py", python);
        desk.add("cases.txt", "size([1,null,2], false)\nSolution().size(tree([1,None,2]), True)\nnew Solution().size(tree(1, 2), true)");
        for line in [format!("my.py --against {file}"), format!("{file} --against my.py")] {
            assert_eq!(checked(&desk, &format!("{line} --cases cases.txt")), "correct 3/3");
        }
    }
}

#[test]
fn an_empty_tree_is_null_or_none_in_c_too() {
    let c = "int height(struct TreeNode *t) { return t ? 1 + height(t->left) : 0; }";
    for (file, desk) in desks(&[("my.c", c)]) {
        let line = format!("{file} --against tree-height --call height(null) --call height(None)");
        assert!(checked(&desk, &line).starts_with("correct"));
    }
}

#[test]
fn only_another_order_is_said_to_be_that_but_not_of_a_sort() {
    for (own, right, is_said) in [("[[2], []]", "[[], [2]]", true), ("a", "sorted(a)", false)] {
        if has_python("python3") {
            let desk =
                pair(&format!("def f(a): return {own}"), &format!("def f(a): return {right}"));
            let report = said(&desk, "my.py --against right.py --call 'f([2, 1])'");
            assert_eq!(report.contains("in another order"), is_said, "{report}");
        }
    }
}

#[test]
fn a_right_function_is_told_that_its_own_trial_was_not_run() {
    if has_python("python3") {
        let line = format!("my.py --against right.py {POWERS}");
        let with_a_slip = pair(&format!("{POWER}\nprint(powr(2, 3))\n"), POWER_LOOP);
        assert_contains(
            &said(&with_a_slip, &line),
            &["correct", "were not run; the first is line 6"],
        );
        assert!(!said(&pair(POWER, POWER_LOOP), &line).contains("not run"));
    }
}
