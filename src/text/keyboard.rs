//! What was typed with the Korean input method left on by mistake.

/// The keys of the standard two-set layout, in Unicode's order of each part of a syllable.
const INITIALS: &str = "r R s e E f a q Q t T d w W c z x v g";
const VOWELS: &str = "k o i O j p u P h hk ho hl y n nj np nl b m ml l";
const FINALS: &str = " r R rt s sw sg e f fr fa fq ft fx fv fg a q qt t T d w c z x v g";
const LONE_CONSONANTS: &str =
    "r R rt s sw sg e E f fr fa fq ft fx fv fg a q Q qt t T d w W c z x v g";

/// The Latin letters on the keys that make this text: `ㅂ` is `q`, and `ㄴㅅ데` is `step`.
pub fn as_latin_keys(text: &str) -> String {
    let keys = |table: &'static str, index: u32| table.split(' ').nth(index as usize).unwrap_or("");
    let mut latin = String::new();
    for character in text.chars() {
        let after = |first: char| character as u32 - first as u32;
        match character {
            'ㄱ'..='ㅎ' => latin += keys(LONE_CONSONANTS, after('ㄱ')),
            'ㅏ'..='ㅣ' => latin += keys(VOWELS, after('ㅏ')),
            '가'..='힣' => {
                let index = after('가');
                latin += keys(INITIALS, index / (21 * 28));
                latin += keys(VOWELS, index / 28 % 21);
                latin += keys(FINALS, index % 28);
            }
            other => latin.push(other),
        }
    }
    latin
}

#[cfg(test)]
mod tests {
    use super::as_latin_keys;

    #[test]
    fn hangul_becomes_the_keys_that_typed_it() {
        assert_eq!(as_latin_keys("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ"), "qwertyuiop");
        assert_eq!(as_latin_keys("ㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ"), "asdfghjklzxcvbnm");
        assert_eq!(as_latin_keys("ㄴㅅ데 3"), "step 3");
        assert_eq!(as_latin_keys("한글 값 왜"), "gksrmf rkqt dho");
    }
}
