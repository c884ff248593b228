//! Whole numbers as people type them: `1000`, `1,000`, `1e27`, `2^63`, `１２`.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberError {
    NotAWholeNumber,
    TooLarge,
}

/// Reads a whole number exactly, never through a float.
pub fn parse_number(text: &str) -> Result<u128, NumberError> {
    let text = normalise_digits(text);
    let text = text.strip_prefix('+').unwrap_or(&text);
    if let Some((base, exponent)) = text.split_once('^') {
        return power(plain(base)?, plain(exponent)?);
    }
    let Some((mantissa, exponent)) = text.split_once(['e', 'E']) else {
        return plain(text);
    };
    let exponent = plain(exponent.strip_prefix('+').unwrap_or(exponent))?;
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let fraction = fraction.trim_end_matches('0');
    let zeros = exponent.checked_sub(fraction.len() as u128).ok_or(NumberError::NotAWholeNumber)?;
    plain(&format!("{whole}{fraction}"))?
        .checked_mul(power(10, zeros)?)
        .ok_or(NumberError::TooLarge)
}

/// Trims the text, and turns the full-width forms of an East Asian keyboard into ASCII.
pub fn normalise_digits(text: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = '０' as u32 - '0' as u32;
    text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
        .chars()
        .map(|c| match c {
            '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET).unwrap_or(c),
            _ => c,
        })
        .collect()
}

/// Digits, with commas only where they group thousands: `2,5` may mean two and a half.
fn plain(text: &str) -> Result<u128, NumberError> {
    let groups: Vec<&str> = text.split(',').collect();
    let all_digits = |group: &&str| !group.is_empty() && group.bytes().all(|b| b.is_ascii_digit());
    let well_grouped = match groups.as_slice() {
        [first, rest @ ..] if !rest.is_empty() => {
            first.len() <= 3 && rest.iter().all(|group| group.len() == 3)
        }
        _ => true,
    };
    if !well_grouped || !groups.iter().all(all_digits) {
        return Err(NumberError::NotAWholeNumber);
    }
    groups.concat().parse().map_err(|_| NumberError::TooLarge)
}

fn power(base: u128, exponent: u128) -> Result<u128, NumberError> {
    let exponent = u32::try_from(exponent).map_err(|_| NumberError::TooLarge)?;
    base.checked_pow(exponent).ok_or(NumberError::TooLarge)
}

#[cfg(test)]
mod tests {
    use super::NumberError::*;
    use super::parse_number;

    #[test]
    fn every_spelling_is_exact() {
        for (text, number) in [
            ("0", 0),
            (" 007\r\n", 7),
            ("+3", 3),
            ("1,000", 1000),
            ("１２", 12),
            ("1.5e3", 1500),
            ("1E+2", 100),
            ("1e27", 1_000_000_000_000_000_000_000_000_000),
            ("2^63", 9_223_372_036_854_775_808),
        ] {
            assert_eq!(parse_number(text), Ok(number), "{text}");
        }
    }

    #[test]
    fn anything_else_says_which_way_it_is_wrong() {
        for text in ["", "-1", "2.5", "2,5", "1,0000", "1.25e1", "1e-2", "e5", "2^", "3 4"] {
            assert_eq!(parse_number(text), Err(NotAWholeNumber), "{text}");
        }
        for text in ["1e39", "2^128", "9e99999999999", &"9".repeat(40)] {
            assert_eq!(parse_number(text), Err(TooLarge), "{text}");
        }
    }
}
