use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_KR, Encoding};

use super::tr;

/// Of the old encodings, our users have CP949. Without this hint, a short Korean text is misread.
const LIKELY_COUNTRY: &[u8] = b"kr";

/// `None` for bytes that are no text.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let (text, ..) = encoding_of(bytes).0.decode(bytes);
    (!text.contains('\0')).then(|| text.into_owned())
}

/// What a program wrote. It is read by the line, so that one broken character spoils no other line.
pub fn decode_lossily(bytes: &[u8]) -> String {
    let lines = bytes.split_inclusive(|&byte| byte == b'\n');
    let decoded = |line| encoding_of(line).0.decode(line).0;
    lines.map(|line| str::from_utf8(line).map_or_else(|_| decoded(line), Into::into)).collect()
}

/// The encoding, and the length of the BOM.
pub fn encoding_of(bytes: &[u8]) -> (&'static Encoding, usize) {
    Encoding::for_bom(bytes).unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        (detector.guess(Some(LIKELY_COUNTRY), Utf8Detection::Allow), 0)
    })
}

/// Tells the user that an encoding is only a guess.
pub fn guess_note(encoding: &'static Encoding) -> String {
    // The web's EUC-KR is the superset that Windows calls CP949.
    tr!("encoding-guessed", encoding = if encoding == EUC_KR { "CP949" } else { encoding.name() })
}

/// Drops stray BOMs and the Ctrl-Z that old Windows tools end a file with, and makes no-break
/// spaces plain.
pub fn without_editor_marks(text: &str) -> String {
    text.replace(['\u{feff}', '\u{1a}'], "").replace('\u{a0}', " ")
}

/// Every line then ends in `\n` alone.
pub fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

#[cfg(test)]
mod tests {
    use super::{decode, decode_lossily};

    #[test]
    fn every_usual_encoding_gives_the_same_text() {
        let saved: [&[u8]; 5] = [
            b"3\xEA\xB0\x9C",
            b"\xEF\xBB\xBF3\xEA\xB0\x9C",
            b"\xFF\xFE3\x00\x1C\xAC",
            b"\xFE\xFF\x003\xAC\x1C",
            b"3\xB0\xB3",
        ];
        for bytes in saved {
            assert_eq!(decode(bytes).as_deref(), Some("3개"), "{bytes:?}");
        }
    }

    #[test]
    fn a_western_sentence_is_not_taken_for_hangul() {
        assert_eq!(decode(b"It\x92s a caf\xE9.").as_deref(), Some("It’s a café."));
        assert_eq!(decode(b"fun\xE7\xE3o \xE9").as_deref(), Some("função é"));
    }

    #[test]
    fn binary_data_is_not_text() {
        assert_eq!(decode(b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR"), None);
    }

    #[test]
    fn a_line_that_was_cut_inside_a_character_leaves_the_others_whole() {
        assert!(decode_lossily(b"\xEA\xB0\n\xEA\xB0\x9C").ends_with("\n개"));
    }
}
