//! Everything about words: the message catalogue, numbers as people type them, and decoding.

mod catalogue;
mod decode;
mod display;
mod keyboard;
mod language;
mod names;
mod number;
mod problem;
mod shell;
mod text_file;
mod written_call;

pub(crate) use catalogue::tr;
pub use catalogue::{has_message, message, messages_named, speak_as_the_site};
pub use decode::{
    decode, decode_lossily, encoding_of, guess_note, with_plain_line_ends, without_editor_marks,
};
pub use display::{
    before_cut, closest, first_of, grouped, is_unprintable, printable, shortened, width, wrap,
};
pub use keyboard::as_latin_keys;
pub use language::Language;
pub use names::{has_call, is_among, is_in_name, names_in};
pub use number::{NumberError, normalise_digits, parse_number};
pub use problem::Problem;
pub(crate) use problem::problem;
pub use shell::{Shell, quoted};
pub use text_file::{MAX_TEXT_BYTES, SavedAs, TextFile};
pub use written_call::WrittenCall;
