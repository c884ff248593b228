//! Whether two pieces of code mean the same: `lo >= hi`, `hi <= lo` and `not lo < hi` do.
//!
//! Both are worked out for many small values of their names. What cannot be worked out, such as a
//! call or an item, counts as a function of its parts that nothing is known of.

use std::cell::Cell;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use itertools::Itertools;

use crate::syntax::{Grammar, Kind, Parsed, Syntax};

const TRIALS: u64 = 400;
/// A name has a value below this, or next to a number in the code. Unless the code tests for
/// that, none is negative, so `n <= 0` is `n == 0`.
const SMALL: i64 = 7;
/// Our own stack is safe with any expression that fits in a gap.
const LONGEST: usize = 300;

pub enum Likeness {
    Same,
    /// With the values of the names for which they differ, if nothing else decides that.
    Differs(Option<String>),
    NotCode,
}

/// What `+` does in a function. Only where it adds can its sides change places.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Plus {
    Adds,
    Joins,
}

impl Plus {
    /// A function that handles text or lists joins them, unless it returns a plain number somewhere.
    pub fn in_code(code: Syntax) -> Self {
        let returned = code
            .descendants()
            .filter(|node| node.kind() == Kind::Return)
            .filter_map(Syntax::operand);
        let is_a_sequence = |node: Syntax| node.is_any("slice list string string_literal");
        match returned.clone().all(|operand| operand.kind() != Kind::Number)
            && returned.flat_map(Syntax::descendants).any(is_a_sequence)
        {
            true => Self::Joins,
            false => Self::Adds,
        }
    }
}

pub fn compare_code(typed: &str, expected: &str, grammar: Grammar, plus: Plus) -> Likeness {
    let typed = typed
        .trim()
        .trim_end_matches([';', ':'])
        .replace(['“', '”'], "\"")
        .replace(['‘', '’'], "'");
    if typed.split_whitespace().join("") == expected.split_whitespace().join("") {
        return Likeness::Same;
    }
    let parsed = |text: &str| match grammar {
        Grammar::Python => Parsed::new(text.into(), grammar),
        _ => Parsed::new(format!("void f() {{ f({text}); }}"), grammar),
    };
    if typed.len() > LONGEST {
        return Likeness::NotCode;
    }
    let both = [&*typed, expected].map(parsed);
    let [typed, expected] = both.each_ref().map(|parsed| {
        let holder = parsed.root().descendants().find(|node| {
            node.is(if grammar == Grammar::Python { "module" } else { "argument_list" })
        });
        holder.filter(|_| !parsed.root().has_error())
    });
    let Some((typed, expected)) = typed.zip(expected) else {
        return if expected.is_some() { Likeness::NotCode } else { Likeness::Differs(None) };
    };
    let nodes = || [expected, typed].into_iter().flat_map(Syntax::descendants);
    let numbers = nodes().filter_map(|node| node.text().parse::<u32>().ok()).map(i64::from);
    let near = numbers.flat_map(|number| [number - 1, number, number + 1, 2 * number + 3]);
    let guards_below_zero =
        ["< 0", ">= 0", "0 >", "0 <="].iter().any(|test| expected.compact_text().contains(test));
    let values = (0..SMALL).chain(near.filter(|&near| near >= SMALL));
    let values = values.chain(guards_below_zero.then_some(-1)).unique().collect_vec();
    let has_guessed = &Cell::new(false);
    let mut trials = (0..TRIALS).map(|number| Trial { number, values: &values, plus, has_guessed });
    let Some(trial) = trials.find(|&trial| value(typed, trial) != value(expected, trial)) else {
        return Likeness::Same;
    };
    let names = nodes().filter(|node| node.kind() == Kind::Name).unique_by(|name| name.text());
    let values = names.map(|name| format!("{} = {}", name.text(), value(name, trial))).join(", ");
    Likeness::Differs(Some(values).filter(|values| !values.is_empty() && !has_guessed.get()))
}

#[derive(Clone, Copy)]
struct Trial<'v> {
    number: u64,
    values: &'v [i64],
    plus: Plus,
    /// Whether anything but a name has been given a value.
    has_guessed: &'v Cell<bool>,
}

impl Trial<'_> {
    fn value_of(self, unknown: impl Hash) -> i64 {
        let digest = BuildHasherDefault::<DefaultHasher>::new().hash_one((self.number, unknown));
        self.values[(digest % self.values.len() as u64) as usize]
    }

    fn guess(self, value: i64) -> i64 {
        self.has_guessed.set(true);
        value
    }
}

fn value(node: Syntax, trial: Trial) -> i64 {
    let parts = node.parts().map(|part| value(part, trial)).collect_vec();
    let is_a_wrapper = node.kind() == Kind::Parentheses
        || node.is_any("module expression_statement argument_list");
    let signs =
        node.children().filter(|child| child.kind() == Kind::Token).map(Syntax::text).join(" ");
    let joins = trial.plus == Plus::Joins && node.parts().all(|part| part.kind() != Kind::Number);
    let known = match (&parts[..], node.text()) {
        (_, name) if node.kind() == Kind::Name => Some(trial.value_of(name)),
        (_, "True" | "true") => Some(1),
        (_, "False" | "false" | "None" | "null" | "NULL") => Some(0),
        (_, "\"\"" | "''" | "[]") => Some(trial.guess(0)),
        ([], digits) if node.kind() == Kind::Number => digits.parse().ok(),
        ([only], _) if is_a_wrapper => Some(*only),
        ([only], _) if matches!(&*signs, "not" | "!") => Some(i64::from(*only == 0)),
        ([only], _) if signs == "-" => only.checked_neg(),
        ([only], text) if node.kind() == Kind::Update => {
            only.checked_add(i64::from(text.starts_with('+')) - i64::from(text.starts_with('-')))
        }
        // Only what is empty has no length.
        (&[_, of], _) if node.called() == Some("len") => {
            Some(trial.guess(i64::from(of != 0) * (1 + trial.value_of(("len", of)).abs())))
        }
        ([_, _], _) if signs == "+" && joins => None,
        (&[left, right], _) => apply_operator(left, &signs, right, node.is("binary_operator")),
        _ if node.is("comparison_operator") => (parts.iter().tuple_windows().zip(signs.split(' ')))
            .map(|((&left, &right), sign)| apply_operator(left, sign, right, false))
            .product(),
        _ => None,
    };
    known.unwrap_or_else(|| {
        let is_a_list = is_a_wrapper || node.is_any("tuple expression_list");
        let shape = match node.is("slice") {
            true => bounds(node, trial),
            false if is_a_list => format!("{parts:?}"),
            false if parts.is_empty() => node.text().replace('\'', "\""),
            false => format!("{} {parts:?}", signs.replace('\'', "\"")),
        };
        trial.guess(trial.value_of(shape))
    })
}

/// `[1:]` is not `[:1]`, but `[0:n]` is `[:n]`.
fn bounds(slice: Syntax, trial: Trial) -> String {
    let bound = |part: Syntax| match part.kind() {
        Kind::Token => part.text().into(),
        _ => value(part, trial).to_string(),
    };
    slice.children().skip_while(|part| part.text() == "0").map(bound).collect()
}

fn apply_operator(left: i64, sign: &str, right: i64, is_pythons: bool) -> Option<i64> {
    match sign {
        "+" => left.checked_add(right),
        "-" => left.checked_sub(right),
        "*" => left.checked_mul(right),
        "/" if is_pythons => None,
        "/" | "//" => left.checked_div_euclid(right),
        "%" => left.checked_rem_euclid(right),
        "**" => left.checked_pow(right.try_into().ok()?),
        ">>" => left.checked_shr(right.try_into().ok()?),
        "&" => Some(left & right),
        "==" | "is" => Some((left == right).into()),
        "!=" | "is not" => Some((left != right).into()),
        "<" => Some((left < right).into()),
        "<=" => Some((left <= right).into()),
        ">" => Some((left > right).into()),
        ">=" => Some((left >= right).into()),
        "and" | "&&" => Some((left != 0 && right != 0).into()),
        "or" | "||" => Some((left != 0 || right != 0).into()),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn marks(expected: &str, grammar: Grammar, answers: &[&str]) -> String {
        let plus = Plus::in_code(Parsed::new(format!("return {expected}"), Grammar::Python).root());
        let mark = |answer: &&str| match compare_code(answer, expected, grammar, plus) {
            Likeness::Same => 'y',
            Likeness::Differs(_) => 'n',
            Likeness::NotCode => '?',
        };
        answers.iter().map(mark).collect()
    }

    #[test]
    fn code_is_right_however_it_is_turned_and_wrong_if_a_value_can_tell() {
        use Grammar::{C, Java, Python};
        assert_eq!(
            marks(
                "lo >= hi",
                Python,
                &["hi<=lo", "not lo < hi:", "(lo + 1 > hi)", "lo == hi", "lo >=", "l >= hi"]
            ),
            "yyyn?n"
        );
        assert_eq!(
            marks(
                "w[lo] != w[hi]",
                Python,
                &["not w[hi] == w[lo]", "w[0] != w[-1]", "w[lo] == w[hi]"]
            ),
            "ynn"
        );
        assert_eq!(marks("n // 2", Python, &["n >> 1", "n / 2", "n - 2"]), "ynn");
        assert_eq!(
            marks("n < 100", Python, &["n <= 99", "n // 100 == 0", "n < 99", "True"]),
            "yynn"
        );
        assert_eq!(marks("n % 10", C, &["n - n / 10 * 10", "n", "n % 100"]), "ynn");
        assert_eq!(marks("1, n", Python, &["(1, n)", "n, 1", "1"]), "ynn");
        assert_eq!(
            marks("b[r][c] = \".\"", Python, &["b[r][c]='.'", "b[c][r] = '.'", "b[r][c] = 'Q'"]),
            "ynn"
        );
        assert_eq!(
            marks("node is None", Python, &["not node", "node == None", "node is not None"]),
            "yyn"
        );
        assert_eq!(marks("x * half * half", C, &["half*half*x;", "half * half", "x half"]), "yn?");
        assert_eq!(
            marks(
                "w.charAt(a) != w.charAt(b)",
                Java,
                &["!(w.charAt(b) == w.charAt(a))", "w.charAt(a) != w.charAt(a)"]
            ),
            "yn"
        );
    }

    #[test]
    fn order_bounds_and_signs_count_where_they_matter() {
        use Grammar::{Java, Python};
        assert_eq!(marks("a[:m]", Python, &["a[0:m]", "a[m:]", "a[:m + 1]"]), "ynn");
        assert_eq!(marks("r(s[1:]) + s[0]", Python, &["(r(s[1:])+s[0])", "s[0] + r(s[1:])"]), "yn");
        assert_eq!(marks("f(n - 1) + n", Python, &["n + f(n - 1)"]), "y");
        assert_eq!(marks("r < 0 or r >= n", Python, &["not 0 <= r < n", "r >= n"]), "yn");
        assert_eq!(marks("s == ''", Python, &["not s", "len(s) == 0", "len(s) == 1"]), "yyn");
        assert_eq!(marks("len(s) - 1", Python, &["s - 1"]), "n");
        assert_eq!(marks("lo + 1", Java, &["++lo", "lo++", "--lo"]), "ynn");
    }

    #[test]
    fn values_are_named_only_where_they_alone_show_the_difference() {
        let shown =
            |typed, expected| match compare_code(typed, expected, Grammar::Python, Plus::Adds) {
                Likeness::Differs(values) => values,
                _ => panic!("{typed} is not {expected}"),
            };
        assert_eq!(shown("n < 9", "n < 10").as_deref(), Some("n = 9"));
        assert_eq!([shown("s", "s == ''"), shown("n in m", "n < m")], [None, None]);
    }
}
