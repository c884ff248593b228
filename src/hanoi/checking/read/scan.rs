//! Goes through a whole list, a block at a time.

use std::io::{self, Read};
use std::ops::ControlFlow;

use indexmap::IndexSet;

use super::lexicon;
use super::pegs::UNKNOWN;
use super::reading::{Layout, Reading};
use super::tokens::{self, Token, shape};
use super::wording::{Extras, Wording, Written};

const BLOCK_BYTES: usize = 64 * 1024;
/// No line with more tokens is compared with a wording.
const LONGEST_COMPARED: usize = 100;

pub struct Item<'t> {
    pub line: usize,
    pub text: &'t str,
    /// The move, with its number if the list gives one; else how much the text is like a move.
    pub content: Result<(Written, Option<i64>), MoveLikeness>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MoveLikeness {
    None,
    /// Among the moves it would be a damaged one; before or after them it may be a title or a count.
    Some,
    /// It is a damaged move wherever it stands.
    Strong,
}

type Visit<'v> = &'v mut dyn FnMut(Item) -> ControlFlow<()>;

struct Scanner<'r> {
    reading: &'r Reading,
    line: usize,
    has_begun: bool,
    tokens_seen: usize,
    /// The discs that are named by words, smallest first.
    disc_words: IndexSet<String>,
}

impl Reading {
    /// For each move of a text that fits in memory: its line, from 0.
    pub fn lines_with_moves(&self, text: &str) -> io::Result<Vec<usize>> {
        let mut lines = Vec::new();
        self.scan(text.as_bytes(), &mut |item| {
            lines.extend(item.content.is_ok().then_some(item.line - 1));
            ControlFlow::Continue(())
        })?;
        Ok(lines)
    }

    /// `input` is UTF-8. Blank lines are passed over.
    pub fn scan(&self, mut input: impl Read, visit: Visit) -> io::Result<()> {
        let mut scanner = Scanner {
            reading: self,
            line: 1,
            has_begun: false,
            tokens_seen: 0,
            disc_words: IndexSet::new(),
        };
        let mut block = Vec::new();
        input.by_ref().take(BLOCK_BYTES as u64).read_to_end(&mut block)?;
        let heading = Vec::from_iter(block.drain(..self.heading.length(&block)));
        let text = String::from_utf8_lossy(&heading);
        scanner.line += text.matches('\n').count();
        let item = Item { line: scanner.line, text: &text, content: Err(MoveLikeness::None) };
        if !text.trim().is_empty() && visit(item).is_break() {
            return Ok(());
        }
        loop {
            let is_last = input.by_ref().take(BLOCK_BYTES as u64).read_to_end(&mut block)? == 0;
            let whole =
                if is_last { block.len() } else { end_of_last_piece(&block, self.is_in_lines()) };
            mark_stray_bytes(&mut block[..whole]);
            let text = str::from_utf8(&block[..whole]).unwrap_or_default();
            let used = match self.layout {
                Layout::Lines { .. } => scanner.lines(text, visit),
                Layout::Stream { lead } => scanner.stream(text, lead, is_last, visit),
            };
            match used {
                ControlFlow::Continue(used) if !is_last => drop(block.drain(..used)),
                _ => return Ok(()),
            }
        }
    }
}

impl Scanner<'_> {
    /// Returns how many bytes it has used.
    fn lines(&mut self, text: &str, visit: Visit) -> ControlFlow<(), usize> {
        let (bytes, mut all, mut start) = (text.as_bytes(), Vec::new(), 0);
        while start < bytes.len() {
            let length = bytes[start..].iter().position(|&byte| byte == b'\n' || byte == b'\r');
            let end = length.map_or(bytes.len(), |length| start + length);
            let text = &text[start..end];
            tokens::split(text, self.reading.grain, &mut all);
            if !all.is_empty()
                || !text.trim_matches(|c: char| c.is_whitespace() || c == '\u{1a}').is_empty()
            {
                let content = self.read_line(&all).ok_or_else(|| self.likeness(text, &all));
                visit(Item { line: self.line, text, content })?;
            }
            start = end + 1 + usize::from(bytes[end..].starts_with(b"\r\n"));
            self.line += usize::from(length.is_some());
        }
        ControlFlow::Continue(text.len())
    }

    #[inline]
    fn read_line(&mut self, all: &[Token]) -> Option<(Written, Option<i64>)> {
        let Reading { wordings, pegs, .. } = self.reading;
        let found = wordings.iter().find_map(|wording| wording.read(all, pegs)).or_else(|| {
            // The last move may have a word stuck to it: `1 3None`.
            let is_word = |token: &Token| {
                !token.is_number && token.text.len() > 1 && pegs.number_of(token.text) == UNKNOWN
            };
            let (start, rest) = all.split_at_checked(wordings.first()?.len())?;
            let is_tail = self.has_begun && rest.iter().all(is_word) && !self.is_chatter(all);
            wordings[0]
                .read(start, pegs)
                .filter(|(written, _)| is_tail && written.to != UNKNOWN && written.from != UNKNOWN)
        });
        Some(self.complete(found?))
    }

    fn complete(&mut self, (mut written, extras): (Written, Extras)) -> (Written, Option<i64>) {
        self.has_begun = true;
        if let Some(word) = extras.disc_word.filter(|_| self.disc_words.len() < 200) {
            let known = self.disc_words.get_index_of(word);
            written.disc =
                known.unwrap_or_else(|| self.disc_words.insert_full(word.into()).0) as u8 + 1;
        }
        (written, extras.step)
    }

    fn is_chatter(&self, all: &[Token]) -> bool {
        matches!(&self.reading.layout, Layout::Lines { chatter } if chatter.contains(&shape(all)))
    }

    fn likeness(&self, text: &str, all: &[Token]) -> MoveLikeness {
        let Reading { wordings, pegs, .. } = self.reading;
        if wordings.is_empty() || all.len() > LONGEST_COMPARED || self.is_chatter(all) {
            return MoveLikeness::None;
        }
        let named = all.iter().filter(|token| pegs.number_of(token.text) != UNKNOWN).count();
        let is_near = wordings
            .iter()
            .any(|wording| wording.distance(all, pegs) <= (wording.len() / 3).max(1));
        let shares_words = is_near && wordings[0].fixed_words() > 1;
        let has_arrow =
            lexicon::has_arrow(text) && lexicon::has_arrow(wordings[0].between(None, None));
        match named {
            _ if !is_near => MoveLikeness::None,
            0 | 1 if shares_words && !pegs.are_numbers() => MoveLikeness::Strong,
            1 if has_arrow => MoveLikeness::Strong,
            0 if !shares_words && !has_arrow => MoveLikeness::None,
            _ => MoveLikeness::Some,
        }
    }

    /// Leaves the last tokens, which may be the start of a move, for the next block.
    fn stream(
        &mut self,
        text: &str,
        lead: usize,
        is_last: bool,
        visit: Visit,
    ) -> ControlFlow<(), usize> {
        let Reading { wordings, pegs, grain, .. } = self.reading;
        let longest = wordings.iter().map(|wording| wording.len()).max().unwrap_or(1);
        let all = tokens::of(text, *grain);
        let (mut at, mut other_since, mut counted) = (0, 0, 0);
        loop {
            // No move is spread over a whole block, so such a rest need not wait for more.
            let may_go_on = |first: &Token| {
                !is_last && at + longest > all.len() && text.len() - first.start < BLOCK_BYTES
            };
            let is_over = all.get(at).is_none_or(may_go_on);
            let read = |wording: &Wording| {
                Some((wording.len(), wording.read(all.get(at..at + wording.len())?, pegs)?))
            };
            let found = wordings
                .iter()
                .find_map(read)
                .filter(|_| !is_over && self.tokens_seen + at >= lead);
            if found.is_none() && !is_over {
                at += 1;
                continue;
            }
            let mut item = |scanner: &mut Self, part: &[Token], content| {
                let (start, end) = (part[0].start, part[part.len() - 1].end);
                scanner.line += text[counted..start].bytes().filter(|&byte| byte == b'\n').count();
                counted = start;
                visit(Item { line: scanner.line, text: &text[start..end], content })
            };
            let on_one_line = |a: &Token, b: &Token| !text[a.end..b.start].contains('\n');
            for other in all[other_since..at].chunk_by(on_one_line) {
                let names_a_peg = other.iter().any(|token| pegs.number_of(token.text) != UNKNOWN);
                item(
                    self,
                    other,
                    Err(if names_a_peg { MoveLikeness::Some } else { MoveLikeness::None }),
                )?;
            }
            let Some((length, found)) = found else { break };
            let content = Ok(self.complete(found));
            item(self, &all[at..at + length], content)?;
            at += length;
            other_since = at;
        }
        self.tokens_seen += at;
        let used = all.get(at).map_or(text.len(), |token| token.start);
        self.line += text[counted..used].bytes().filter(|&byte| byte == b'\n').count();
        ControlFlow::Continue(used)
    }
}

/// Where the block can be cut without cutting a line, or else a word.
fn end_of_last_piece(block: &[u8], in_lines: bool) -> usize {
    // A CR at the very end may be half of a CRLF.
    let searched = block.strip_suffix(b"\r").unwrap_or(block);
    let last = |is_end: fn(&u8) -> bool| {
        searched.iter().rposition(is_end).filter(|at| block.len() - at <= BLOCK_BYTES)
    };
    let line_end = last(|&byte| byte == b'\n' || byte == b'\r').filter(|_| in_lines);
    let word_end = || last(|&byte| b" \t\n;])>:".contains(&byte)).filter(|_| !in_lines);
    let character_start = || last(|&byte| byte & 0xC0 != 0x80);
    match line_end.or_else(word_end) {
        Some(at) => at + 1,
        None if block.len() < BLOCK_BYTES => 0,
        None => character_start().unwrap_or(block.len()),
    }
}

/// Each becomes one mark, so that a place in the text is still that place in the block.
fn mark_stray_bytes(mut bytes: &mut [u8]) {
    while let Err(error) = str::from_utf8(bytes) {
        bytes = &mut bytes[error.valid_up_to()..];
        bytes[0] = b'?';
    }
}
