//! Small values for a call that we suggest, as C, C++ and Java all write them.

/// `levels` of arrays or lists are around it, each in braces. A grid is square, with an island.
pub fn sample(type_name: &str, levels: usize) -> String {
    let (one, row, [land, sea]) = match type_name.rsplit([' ', ':']).next().unwrap_or_default() {
        "TreeNode" if levels == 0 => return "tree(3, 9, 20, null, null, 15, 7)".into(),
        "ListNode" if levels == 0 => return "linked(1, 2, 3)".into(),
        "char" | "Character" => ("'A'", "'a', 'b', 'c'", ["'1'", "'0'"]),
        "string" | "String" => ("\"abc\"", "\"a\", \"b\", \"c\"", ["\"a\"", "\"b\""]),
        "bool" | "boolean" | "Boolean" => ("false", "false, false, false", ["false"; 2]),
        name if name.starts_with(char::is_uppercase) && !matches!(name, "Integer" | "T") => {
            ("null", "", [""; 2])
        }
        _ => ("3", "1, 2, 3", ["1", "0"]),
    };
    match levels {
        0 => one.into(),
        1 => format!("{{{row}}}"),
        2 if !land.is_empty() => {
            let coast = format!("{{{land}, {land}, {sea}}}");
            format!("{{{coast}, {coast}, {{{sea}, {sea}, {land}}}}}")
        }
        _ => "{}".into(),
    }
}
