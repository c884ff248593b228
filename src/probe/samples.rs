//! Small values for a call that we suggest, as C, C++ and Java all write them.

/// `is_several` asks for the items of an array or a list, without its brackets.
pub fn of_type(type_name: &str, is_several: bool) -> String {
    let (one, several) = match type_name.rsplit([' ', ':']).next().unwrap_or_default() {
        "TreeNode" => return "tree(3, 9, 20, null, null, 15, 7)".into(),
        "ListNode" => return "linked(1, 2, 3)".into(),
        "char" | "Character" => ("'A'", "'a', 'b', 'c'"),
        "string" | "String" => ("\"abc\"", "\"a\", \"b\", \"c\""),
        "bool" | "boolean" | "Boolean" => ("false", "false, false, false"),
        _ => ("3", "1, 2, 3"),
    };
    if is_several { several } else { one }.into()
}
