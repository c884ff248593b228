//! Numbers that a learner has left as a sum: `5*24`, `2^4 - 1`, `84 % 60`.

use num_bigint::{BigInt, Sign};

use crate::text::{is_in_name, normalise_digits};

/// Bounds on the work, and on the depth of parentheses, that one typed line can ask for.
const LONGEST_TEXT: usize = 600;
const MOST_BITS: u64 = 10_000;

/// Each operator's other spellings.
const OPERATORS: [(&str, &[&str]); 6] = [
    ("^", &["**"]),
    ("*", &["×", "·", "⋅", "∗", " times ", "곱하기"]),
    ("/", &["÷", " divided by ", "나누기"]),
    ("+", &[" plus ", "더하기"]),
    ("-", &["−", "–", " minus ", "빼기"]),
    ("%", &[" mod "]),
];

/// Exact, whatever its size. The denominator is never zero.
#[derive(Clone, Debug)]
pub struct Fraction(BigInt, BigInt);

impl PartialEq for Fraction {
    fn eq(&self, other: &Self) -> bool {
        &self.0 * &other.1 == &other.0 * &self.1
    }
}

impl Fraction {
    fn whole(&self) -> Option<BigInt> {
        (&self.0 % &self.1 == BigInt::ZERO).then(|| &self.0 / &self.1)
    }

    /// Languages disagree on dividing a negative number, so `//` and `%` take none.
    fn natural(&self) -> Option<BigInt> {
        self.whole().filter(|number| number.sign() != Sign::Minus)
    }

    fn apply(self, operator: &str, other: Self) -> Option<Self> {
        let Self(top, bottom) = &self;
        let divisor = || other.natural().filter(|number| *number != BigInt::ZERO);
        let result = match operator {
            "+" => Self(top * &other.1 + &other.0 * bottom, bottom * &other.1),
            "-" => Self(top * &other.1 - &other.0 * bottom, bottom * &other.1),
            "*" | "x" => Self(top * &other.0, bottom * &other.1),
            "/" => Self(top * &other.1, bottom * &other.0),
            "//" => Self(self.natural()? / divisor()?, 1.into()),
            "%" => Self(self.natural()? % divisor()?, 1.into()),
            _ => {
                let power = u32::try_from(other.natural()?).ok()?;
                let fits = top.bits().max(bottom.bits()) * u64::from(power) <= MOST_BITS;
                fits.then(|| Self(top.pow(power), bottom.pow(power)))?
            }
        };
        (result.1 != BigInt::ZERO).then_some(result)
    }
}

/// In lower case, with each operator in the one spelling that is read here.
pub fn respelled(text: &str) -> String {
    let spellings =
        OPERATORS.iter().flat_map(|(operator, all)| all.iter().map(move |one| (one, operator)));
    let text = normalise_digits(text).to_lowercase();
    spellings.fold(text, |text, (other, operator)| text.replace(other, operator))
}

/// The value of a respelled text that is one number or one sum, and nothing else.
pub fn value(text: &str) -> Option<Fraction> {
    let mut reader = Reader(Some(text).filter(|text| text.len() <= LONGEST_TEXT)?);
    reader.sum().filter(|_| reader.0.trim().is_empty())
}

/// The text with each sum in it replaced by its value: `gcd(60, 84 % 60)` as `gcd(60, 24)`.
pub fn worked_out(text: &str) -> String {
    if text.len() > LONGEST_TEXT {
        return text.into();
    }
    let text = respelled(text);
    let (mut done, mut rest) = (String::new(), &*text);
    while let Some(next) = rest.chars().next() {
        let is_in_a_word = done.ends_with(|c: char| is_in_name(c) || c == '.');
        let may_start = !is_in_a_word && (next.is_ascii_digit() || "(-".contains(next));
        let mut reader = Reader(rest);
        match may_start.then(|| reader.sum()?.whole()).flatten() {
            Some(number) => {
                done += &number.to_string();
                rest = reader.0;
            }
            None => {
                done.push(next);
                rest = &rest[next.len_utf8()..];
            }
        }
    }
    done
}

/// What is left to read.
#[derive(Clone, Copy)]
struct Reader<'t>(&'t str);

impl Reader<'_> {
    fn sum(&mut self) -> Option<Fraction> {
        self.chain(&["+", "-"], Self::product)
    }

    fn product(&mut self) -> Option<Fraction> {
        self.chain(&["*", "x", "//", "/", "%"], Self::signed)
    }

    /// Stops before an operator that no number follows.
    fn chain(
        &mut self,
        operators: &[&'static str],
        operand: fn(&mut Self) -> Option<Fraction>,
    ) -> Option<Fraction> {
        let mut result = operand(self)?;
        loop {
            let mut ahead = *self;
            let Some((operator, other)) =
                ahead.take(operators).and_then(|operator| Some((operator, operand(&mut ahead)?)))
            else {
                return Some(result);
            };
            result = result.apply(operator, other)?;
            *self = ahead;
        }
    }

    fn signed(&mut self) -> Option<Fraction> {
        if self.take(&["-"]).is_some() {
            return self.signed().map(|Fraction(top, bottom)| Fraction(-top, bottom));
        }
        let base = match self.take(&["("]) {
            Some(_) => self.sum().filter(|_| self.take(&[")"]).is_some())?,
            None => self.number()?,
        };
        match self.take(&["^"]) {
            Some(operator) => base.apply(operator, self.signed()?),
            None => Some(base),
        }
    }

    fn number(&mut self) -> Option<Fraction> {
        let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
        let text = self.0.trim_start();
        let (whole, rest) = text.split_at(digits(text));
        let (decimals, rest) = match rest.strip_prefix('.') {
            Some(after) if digits(after) > 0 => after.split_at(digits(after)),
            _ => ("", rest),
        };
        let top = format!("{whole}{decimals}").parse().ok()?;
        self.0 = rest;
        Some(Fraction(top, BigInt::from(10).pow(decimals.len() as u32)))
    }

    fn take(&mut self, symbols: &[&'static str]) -> Option<&'static str> {
        let text = self.0.trim_start();
        let symbol = symbols.iter().find(|symbol| text.starts_with(**symbol))?;
        self.0 = &text[symbol.len()..];
        Some(symbol)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sums_have_the_values_that_python_gives_them() {
        for (sum, expected) in [
            ("5 × 24", "120"),
            ("5x4x3x2x1", "120"),
            ("2 * (3 + 4) + 1", "15"),
            ("10 - 3 - 2", "5"),
            ("2**3**2", "512"),
            ("-2^2", "-4"),
            ("84 % 60", "24"),
            ("7 // 2", "3"),
            ("7 / 2", "3.50"),
            ("５ 곱하기 ２４", "120"),
            ("2^130 - 1", "1361129467683753853853498429727072845823"),
        ] {
            assert_eq!(value(&respelled(sum)).unwrap(), value(expected).unwrap(), "{sum}");
        }
    }

    #[test]
    fn what_is_no_sum_or_too_large_has_no_value() {
        let deep = "(".repeat(LONGEST_TEXT);
        for text in ["", "5 *", "n + 1", "(1", "3 4", "1/0", "1 % 0", "9^9^9", "5!", &deep] {
            assert_eq!(value(text), None, "{text}");
        }
    }

    #[test]
    fn sums_within_a_text_are_replaced_and_names_are_left() {
        assert_eq!(worked_out("gcd(60, 84 % 60)"), "gcd(60, 24)");
        assert_eq!(worked_out("f2(n=3-1, x=(1+1)*2, n-1)"), "f2(n=2, x=4, n-1)");
    }
}
