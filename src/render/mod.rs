//! What a view produces (a document for people, data for programs, a picture) and the formats
//! that these are written in. It knows no subject and no run.

mod data;
mod document;
mod excerpt;
mod extension;
mod format;
mod inks;
mod look;
mod markdown;
mod markdown_escape;
mod paper;
pub mod picture;
mod prose;
mod rendering;
mod row;
mod table;
mod text;

pub use data::{Data, Field, Record};
pub use document::{Block, Column, Content, Gist, Page, Paper, Point, Table};
pub use excerpt::{Excerpt, Gap};
pub use extension::Extension;
pub use format::Format;
pub use look::Look;
pub use paper::{html_of, html_to_print};
pub use prose::{Image, Marker, Nesting, Prose, Span};
pub use rendering::Rendering;
pub use row::{Label, Row, Tone};
pub use text::TextPage;
