//! recursee in a browser. All is worked out here; the scripts of `viewer` only show it, and
//! `viewer/model.js` describes what they are given.

mod bundle;
mod calls;
mod moment;
mod packing;
mod page;
mod part;
mod run;
mod scene;
mod words;

pub use page::page;
pub use part::part;
pub use run::ShownRun;
pub use scene::scene;
pub use words::viewer_words;
