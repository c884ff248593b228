//! The names that pegs usually have.

use crate::text::is_among;
use std::sync::LazyLock;

/// The names of the left or start peg, the middle or spare one, and the right or goal one.
const PLACES: [&str; 3] = [
    "left l src source start from first origin s origen izquierda links gauche 왼쪽 시작 출발 첫째 左 甲 가",
    "mid middle m center centre aux auxiliary tmp temp via spare helper buffer second auxiliar centro \
     medio mitte milieu 가운데 중간 중앙 보조 경유 둘째 中 中央 乙 나",
    "right r dst dest destination target end goal to third destino derecha rechts droite 오른쪽 목표 \
     목적 도착 끝 셋째 右 丙 다",
];
const FAMILIES: [[&str; 3]; 7] = [
    ["A", "B", "C"],
    ["1", "2", "3"],
    ["0", "1", "2"],
    ["a", "b", "c"],
    ["X", "Y", "Z"],
    ["x", "y", "z"],
    ["I", "II", "III"],
];

/// 0, 1 or 2, for a name that tells its place.
pub fn place(name: &str) -> Option<usize> {
    PLACES.iter().position(|names| is_among(names, &name.to_lowercase()))
}

/// The length of the longest name of a peg, or word between two, that the text starts with.
pub fn known_start(text: &str) -> Option<usize> {
    static KNOWN: LazyLock<Vec<&str>> = LazyLock::new(|| {
        let words = PLACES.iter().chain(&["에서 으로 부터 까지"]).flat_map(|list| list.split(' '));
        words.filter(|word| word.chars().count() > 1).collect()
    });
    let starts_with = |word: &&&str| {
        let start = text.as_bytes().get(..word.len());
        start.is_some_and(|start| start.eq_ignore_ascii_case(word.as_bytes()))
    };
    KNOWN.iter().filter(starts_with).map(|word| word.len()).max()
}

/// The usual three names that have most of these, if they have two or the only one.
pub fn family<'n>(names: impl Iterator<Item = &'n str> + Clone) -> Option<[&'static str; 3]> {
    let members = |family: &[&str; 3]| names.clone().filter(|name| family.contains(name)).count();
    let best = FAMILIES.into_iter().rev().max_by_key(members)?;
    (members(&best) >= names.count().clamp(1, 2)).then_some(best)
}
