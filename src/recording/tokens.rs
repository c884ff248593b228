//! A value as a probe sends it: tokens, with the byte 0x1F between them.
//!
//! | Token | Meaning |
//! |---|---|
//! | `12`, `True`, `'a'`, `=TEXT` | A scalar, in its language's spelling. `=` protects a text that starts with a mark |
//! | `~TEXT` | A scalar that is not whole, so that equal texts do not prove equal values |
//! | `[`, `(`, `{`, `:` | Opens a sequence, a tuple, a set or a map. A type may follow: `[deque`, `(tuple`, `{set` |
//! | `<CLASS` | Opens an object. `#N` before it is its number in its class |
//! | `.NAME`, `>NAME` | The field that the next value is in. `>` is for one that is declared as a link |
//! | `)` | Closes what is open |
//! | `^K` | The Kth object of this value, met again |
//! | `+N`, `+` | N more items, or an unknown number, are left out |
//! | `?`, `?freed` | A pointer to no object, or to a freed one |
//! | `?unset` | Memory that has not been given a value |

use crate::tree::{Compound, CompoundKind, Item, Recorder, Rest, Value};

const SEPARATOR: char = '\x1f';

/// Stores what is inside the value. A damaged field gives one that is not whole.
#[inline]
pub fn read<'f>(field: &'f str, recorder: &mut Recorder) -> Value<'f> {
    if is_integer(field) { Value::Integer(field.into()) } else { read_tokens(field, recorder) }
}

fn read_tokens<'f>(field: &'f str, recorder: &mut Recorder) -> Value<'f> {
    // Labels would keep the tails of two lists from being stored as one.
    let needs_labels = field.contains("\x1f^");
    // Each with the field of the object around it that it is in.
    let mut open: Vec<(&str, Compound)> = Vec::new();
    let (mut name, mut number, mut objects) = ("", None, 0);
    let mut tokens = field.split(SEPARATOR);
    loop {
        let token = tokens.next().unwrap_or_else(|| {
            open.last_mut().into_iter().for_each(|(_, cut)| cut.rest = Rest::Unknown);
            ")"
        });
        let (mark, text) = token.split_at_checked(1).unwrap_or(("", token));
        if let Some(kind) = kind_opened_by(mark) {
            let is_object = kind == CompoundKind::Object;
            objects += u32::from(is_object);
            let label = (is_object && needs_labels).then_some(objects);
            let compound = Compound { kind, name: text, number, label, ..Compound::default() };
            open.push((std::mem::take(&mut name), compound));
            number = None;
            continue;
        }
        let value = match (mark, open.last_mut()) {
            ("." | ">", Some(_)) => {
                name = token;
                continue;
            }
            ("#", _) => {
                number = text.parse().ok();
                continue;
            }
            ("+", Some((_, compound))) if name.is_empty() && !awaits_a_value(compound) => {
                compound.rest = text.parse().map_or(Rest::Unknown, Rest::Counted);
                continue;
            }
            (")", Some((outer_name, compound))) => {
                let value = recorder.compound(compound);
                name = outer_name;
                open.pop();
                value
            }
            _ => scalar(token, mark, text),
        };
        let Some((_, compound)) = open.last_mut() else { return value };
        let field = name.get(1..).unwrap_or_default();
        compound.items.push(Item { field, is_link: name.starts_with('>'), value });
        name = "";
    }
}

fn kind_opened_by(mark: &str) -> Option<CompoundKind> {
    Some(match mark {
        "[" => CompoundKind::Sequence,
        "(" => CompoundKind::Tuple,
        "{" => CompoundKind::Set,
        ":" => CompoundKind::Map,
        "<" => CompoundKind::Object,
        _ => return None,
    })
}

fn awaits_a_value(compound: &Compound) -> bool {
    compound.kind == CompoundKind::Map && compound.items.len() % 2 == 1
}

fn scalar<'f>(token: &'f str, mark: &str, text: &'f str) -> Value<'f> {
    match mark {
        "=" => Value::text(text),
        "~" => Value::Text { text: text.into(), shortened: true },
        "?" if text == "unset" => Value::Unset,
        "?" => Value::Dangling { was_freed: text == "freed" },
        "^" if let Ok(label) = text.parse() => Value::Reference(label),
        "+" | ")" | "^" => Value::Text { text: "…".into(), shortened: true },
        _ if is_integer(token) => Value::Integer(token.into()),
        _ => Value::Text { text: token.into(), shortened: token.is_empty() },
    }
}

#[inline]
fn is_integer(token: &str) -> bool {
    let digits = token.strip_prefix('-').unwrap_or(token);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests;
