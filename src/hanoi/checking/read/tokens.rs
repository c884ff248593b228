//! A line as its words and numbers. Spaces mean nothing, and punctuation is only the gap between.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::peg_words;

/// How finely text is cut. The finer grains are for lists with nothing between a peg and its
/// neighbours: `fromlefttoright`, `AC`, `从左移到右`, `13`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grain {
    Words,
    /// A word is cut around each word of the lexicon that is inside it.
    KnownWords,
    Letters,
    Characters,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'t> {
    pub text: &'t str,
    pub is_number: bool,
    /// A digest of the punctuation before it, in which `--->` is `->`; 0 for none.
    pub gap: u32,
    /// Where it is written, in bytes. A particle may be longer there than its `text` is.
    pub start: usize,
    pub end: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Space,
    Mark,
    Digit,
    Lower,
    Upper,
    /// Scripts that need no space to part from their neighbours, each with a number of its own.
    Script(u8),
    Field,
}

/// The characters that stand for a template's fields.
pub const FIELDS: std::ops::RangeInclusive<char> = '\u{e000}'..='\u{e003}';

/// In bytes. It keeps the cutting of one endless word linear.
const LONGEST_PART: usize = 64;
const HANGUL: Class = Class::Script(0);
const ORDINAL_ENDINGS: [&str; 4] = ["st", "nd", "rd", "th"];
/// Korean particles that follow a peg, each with the one spelling that it is known by.
const PARTICLES: [(&str, &str); 7] = [
    ("에서", "에서"),
    ("으로", "로"),
    ("로", "로"),
    ("부터", "부터"),
    ("까지", "까지"),
    ("을", "를"),
    ("를", "를"),
];

impl Grain {
    pub fn keeps_words(self) -> bool {
        matches!(self, Self::Words | Self::KnownWords)
    }
}

impl Token<'_> {
    /// A number, or a single letter's place in its alphabet.
    pub fn ordinal(&self) -> Option<i64> {
        if self.is_number {
            let digits = self.text.bytes().filter(u8::is_ascii_digit);
            return Some(digits.take(18).fold(0, |sum, digit| 10 * sum + i64::from(digit - b'0')));
        }
        let mut letters = self.text.chars();
        letters.next().filter(|_| letters.next().is_none()).map(|letter| letter as i64)
    }
}

pub fn of(text: &str, grain: Grain) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    split(text, grain, &mut tokens);
    tokens
}

/// The same into a vector that is used again, for a pass over a whole list.
pub fn split<'t>(text: &'t str, grain: Grain, tokens: &mut Vec<Token<'t>>) {
    tokens.clear();
    let (mut at, mut gap, mut last_mark) = (0, 0u32, ' ');
    while let Some(character) = char_at(text, at) {
        let (start, class) = (at, class_of(character));
        at += character.len_utf8();
        let is_sign = character == '-' && grain != Grain::Characters && is_minus(text, start);
        match class {
            Class::Mark if character == '\u{1b}' => at += colour_code_length(&text[at..]),
            Class::Mark if !is_sign && character != last_mark => {
                (gap, last_mark) = (gap.wrapping_mul(31).wrapping_add(character as u32), character);
            }
            Class::Space => {}
            Class::Mark if !is_sign => {}
            _ => {
                let is_number = is_sign || class == Class::Digit;
                at = match (is_number, grain) {
                    (_, Grain::Characters) | (false, Grain::Letters) => at,
                    (true, _) => end_of_number(text, at),
                    (false, Grain::Words) => end_of_word(text, at, class),
                    (false, Grain::KnownWords) => {
                        let near = &text[..text.ceil_char_boundary(at + LONGEST_PART)];
                        start + first_part(&text[start..end_of_word(near, at, class)])
                    }
                };
                let token = Token { text: &text[start..at], is_number, gap, start, end: at };
                (gap, last_mark) = (0, ' ');
                if class == HANGUL && grain.keeps_words() {
                    push_with_particle(token, tokens);
                } else {
                    tokens.push(token);
                }
                if is_number && is_ordinal_ending(&text[at..]) {
                    at += 2;
                }
            }
        }
    }
}

/// Equal for lines with numbers, words and punctuation in the same places.
pub fn shape(unit: &[Token]) -> u64 {
    let gap = |index: usize, token: &Token| if index == 0 { 0 } else { token.gap };
    let each = unit.iter().enumerate().map(|(index, token)| (gap(index, token), token.is_number));
    each.fold(0, |digest: u64, token| FxBuildHasher.hash_one((digest, token, 1)))
}

#[inline]
fn char_at(text: &str, at: usize) -> Option<char> {
    match *text.as_bytes().get(at)? {
        byte @ ..0x80 => Some(byte.into()),
        _ => text[at..].chars().next(),
    }
}

#[inline]
fn class_of(character: char) -> Class {
    match character {
        'a'..='z' => Class::Lower,
        'A'..='Z' => Class::Upper,
        '0'..='9' => Class::Digit,
        ' ' | '\t' | '\r' | '\n' | '\u{1a}' | '\u{feff}' | '\u{200b}' => Class::Space,
        '\0'..='\u{7f}' => Class::Mark,
        '가'..='힣' => HANGUL,
        'ぁ'..='ゟ' => Class::Script(1),
        '゠'..='ヿ' => Class::Script(2),
        '㐀'..='鿿' => Class::Script(3),
        // Indic scripts and Thai, whose vowel signs are not all letters to Unicode.
        '\u{900}'..='\u{eff}' => Class::Script(4),
        _ if FIELDS.contains(&character) => Class::Field,
        _ if character.is_whitespace() => Class::Space,
        _ if character.is_uppercase() => Class::Upper,
        _ if character.is_alphanumeric() => Class::Lower,
        // A coloured square or a fruit can name a peg.
        '\u{1f300}'..='\u{1faff}' => Class::Field,
        _ => Class::Mark,
    }
}

/// `pegA` and `AtoC` part before the capital.
fn end_of_word(text: &str, mut at: usize, mut class: Class) -> usize {
    while let Some(character) = char_at(text, at).filter(|_| class != Class::Field) {
        let next = class_of(character);
        if next != class && (class, next) != (Class::Upper, Class::Lower) {
            break;
        }
        (at, class) = (at + character.len_utf8(), next);
    }
    at
}

/// The length of the known word that this one starts with, or else of what comes before one.
fn first_part(word: &str) -> usize {
    let known_at = |at: usize| peg_words::known_start(&word[at..]);
    let next_known = || word.char_indices().map(|(at, _)| at).find(|&at| known_at(at).is_some());
    known_at(0).or_else(next_known).unwrap_or(word.len())
}

/// With its groups of three, as in `1,024`.
fn end_of_number(text: &str, mut at: usize) -> usize {
    let digits =
        |from: usize| text.as_bytes()[from..].iter().take_while(|b| b.is_ascii_digit()).count();
    at += digits(at);
    while text.as_bytes().get(at) == Some(&b',') && digits(at + 1) == 3 {
        at += 4;
    }
    at
}

fn is_minus(text: &str, at: usize) -> bool {
    let bytes = text.as_bytes();
    bytes.get(at + 1).is_some_and(u8::is_ascii_digit)
        && (at == 0 || b" \n([,=".contains(&bytes[at - 1]))
}

#[inline]
fn is_ordinal_ending(rest: &str) -> bool {
    rest.get(..2).is_some_and(|ending| ORDINAL_ENDINGS.contains(&ending))
        && !rest[2..].starts_with(|c: char| c.is_ascii_lowercase())
}

fn colour_code_length(rest: &str) -> usize {
    let Some(code) = rest.strip_prefix('[') else { return 0 };
    code.bytes().take(20).position(|byte| byte.is_ascii_alphabetic()).map_or(0, |last| last + 2)
}

fn push_with_particle<'t>(word: Token<'t>, tokens: &mut Vec<Token<'t>>) {
    let split = |(ending, spelling)| Some((word.text.strip_suffix(ending)?, spelling));
    match PARTICLES.into_iter().find_map(split) {
        None => tokens.push(word),
        Some(("", particle)) => tokens.push(Token { text: particle, ..word }),
        Some((stem, particle)) => tokens.extend([
            Token { text: stem, end: word.start + stem.len(), ..word },
            Token { text: particle, gap: 0, start: word.start + stem.len(), ..word },
        ]),
    }
}
