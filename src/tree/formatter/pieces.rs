//! A value's text, with the places where it may be shortened.

use itertools::Itertools;

use crate::sorting::InOrder;
use crate::text::shortened;
use crate::tree::Rest;

pub(super) const GAP: &str = "…";

/// A string with less room than this is left out, since its two ends would say nothing.
const SHORTEST_QUOTE: usize = 12;
/// With less room for each field, the first ones say more than a part of all.
const SHORTEST_FIELD: usize = 10;

pub(super) enum Piece {
    Word(String),
    Group(Group),
}

#[derive(Default)]
pub(super) struct Group {
    pub opening: String,
    pub parts: Vec<Piece>,
    pub separator: &'static str,
    pub closing: &'static str,
    pub rest: Rest,
    /// Whether each part says something of its own, as fields do, so that all should get some room.
    pub is_record: bool,
}

impl Piece {
    pub fn named(name: &str, value: Piece) -> Self {
        let (opening, parts) = (format!("{name}="), vec![value]);
        Self::Group(Group { opening, parts, is_record: true, ..Group::default() })
    }

    pub fn within(&self, room: usize) -> String {
        match self {
            Self::Word(word) if length(word) <= room => word.clone(),
            Self::Word(word) if word.ends_with(['\'', '"']) && room >= SHORTEST_QUOTE => {
                shortened(word, room).into_owned()
            }
            Self::Word(_) => GAP.into(),
            Self::Group(group) => match group.within(room) {
                text if length(&text) > room && !group.closing.is_empty() => GAP.into(),
                text => text,
            },
        }
    }

    fn length(&self) -> usize {
        match self {
            Self::Word(word) => length(word),
            Self::Group(group) => {
                let parts = group.parts.iter().map(Self::length).sum::<usize>();
                group.frame_length(group.parts.len(), group.gap(0).as_deref()) + parts
            }
        }
    }
}

impl Group {
    fn within(&self, room: usize) -> String {
        let gap = self.gap(0);
        let free = room.saturating_sub(self.frame_length(self.parts.len(), gap.as_deref()));
        let lengths = match room {
            usize::MAX => Vec::new(),
            _ => self.parts.iter().map(Piece::length).collect(),
        };
        let has_room_for_each =
            lengths.iter().map(|&length| length.min(SHORTEST_FIELD)).sum::<usize>() <= free;
        let parts = if lengths.iter().sum::<usize>() <= free {
            self.parts.iter().map(|part| part.within(usize::MAX)).chain(gap).collect()
        } else if self.is_record && (has_room_for_each || self.closing.is_empty()) {
            self.sharing(free, &lengths).into_iter().chain(gap).collect()
        } else {
            self.ends(room, &lengths)
        };
        format!("{}{}{}", self.opening, parts.join(self.separator), self.closing)
    }

    /// The short parts stay whole, and the long ones share what is left.
    fn sharing(&self, mut room: usize, lengths: &[usize]) -> Vec<String> {
        let mut texts = vec![String::new(); lengths.len()];
        let shortest_first = (0..lengths.len()).in_order_of(|&index| lengths[index]);
        for (done, index) in shortest_first.enumerate() {
            texts[index] = self.parts[index].within(room / (lengths.len() - done));
            room = room.saturating_sub(length(&texts[index]));
        }
        texts
    }

    /// Whole items from the start, and from the end too if that was recorded.
    fn ends(&self, room: usize, lengths: &[usize]) -> Vec<String> {
        let count = lengths.len();
        let mut room = room.saturating_sub(self.frame_length(0, self.gap(count).as_deref()));
        let (mut front, mut back) = (0, 0);
        while front + back < count {
            let takes_back = self.rest == Rest::Nothing && !self.is_record && back < front;
            let index = if takes_back { count - 1 - back } else { front };
            let Some(left) = room.checked_sub(lengths[index] + length(self.separator)) else {
                break;
            };
            room = left;
            *(if takes_back { &mut back } else { &mut front }) += 1;
        }
        let whole = |part: &Piece| part.within(usize::MAX);
        let mut texts = self.parts[..front].iter().map(whole).collect_vec();
        if front == 0 && room >= SHORTEST_QUOTE {
            let first = self.parts[0].within(room.saturating_sub(length(self.separator)));
            texts.extend((first != GAP).then_some(first));
        }
        texts.extend(self.gap(count - texts.len() - back));
        texts.extend(self.parts[count - back..].iter().map(whole));
        texts
    }

    /// What stands for `hidden` parts, and for those that were never recorded.
    fn gap(&self, hidden: usize) -> Option<String> {
        match self.rest {
            Rest::Nothing if hidden == 0 => None,
            Rest::Nothing | Rest::Unknown => Some(GAP.into()),
            Rest::Counted(count) => Some(format!("{GAP} +{}", count.saturating_add(hidden as u64))),
        }
    }

    /// The length of all but the parts themselves.
    fn frame_length(&self, parts: usize, gap: Option<&str>) -> usize {
        let separators = (parts + usize::from(gap.is_some())).saturating_sub(1);
        let fixed = length(&self.opening) + length(self.closing) + gap.map_or(0, length);
        fixed + separators * length(self.separator)
    }
}

fn length(text: &str) -> usize {
    text.chars().count()
}
