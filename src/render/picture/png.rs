//! PNG, drawn from the SVG by resvg.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::fontdb::{Database, Source};
use resvg::usvg::{self, Font, FontData, FontKey, FontResolver, FontdbResolver};

use crate::text::{Problem, problem, width};

/// Twice the SVG's size, to stay sharp on a slide; less only where that would be too large.
const SCALE: f32 = 2.0;
const MOST_PIXELS: f32 = 50e6;

pub fn from_svg(svg: &str) -> Result<Vec<u8>, Problem> {
    let fonts = Fonts::new(svg);
    let resolvers = usvg::Resolvers { font: &fonts, ..usvg::Resolvers::default() };
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers)
        .expect("the canvas writes well-formed SVG");
    if let Some(character) = fonts.first_missing() {
        return Err(problem!("png-no-font", character = character));
    }
    let (width, height) = (tree.size().width(), tree.size().height());
    let scale = (MOST_PIXELS / (width * height)).sqrt().min(SCALE);
    let too_large = || problem!("png-too-large", width = width, height = height);
    let blank = || Pixmap::new((width * scale) as u32, (height * scale) as u32);
    let mut pixmap = (scale >= 1.0).then(blank).flatten().ok_or_else(too_large)?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    pixmap.encode_png().map_err(|_| too_large())
}

/// A built-in font, so that a picture looks the same everywhere, and the system's for the rest.
struct Fonts {
    installed: FontdbResolver,
    /// The search through every font is slow; this also shows what no font has.
    fallbacks: Mutex<BTreeMap<char, Option<FontKey>>>,
}

impl Fonts {
    fn new(svg: &str) -> Self {
        let is_built_in = |c: char| c.is_ascii() || "→×…□–·".contains(c);
        let needs_system_fonts = !svg.chars().all(is_built_in);
        let installed = FontdbResolver::new(move || {
            let mut database = Database::new();
            for font in [dejavu::sans_mono::regular(), dejavu::sans_mono::bold()] {
                database.load_font_source(Source::Binary(Arc::new(font)));
            }
            if needs_system_fonts {
                database.load_system_fonts();
                prefer_plain_faces(&mut database);
            }
            database
        });
        Self { installed, fallbacks: Mutex::default() }
    }

    fn first_missing(&self) -> Option<char> {
        let fallbacks = self.fallbacks.lock().ok()?;
        let is_visible = |character: &char| width(&character.to_string()) > 0;
        fallbacks.iter().filter(|(_, font)| font.is_none()).map(|(&c, _)| c).find(is_visible)
    }
}

/// The first face that has a character is taken, so bold and serif ones go to the back.
fn prefer_plain_faces(database: &mut Database) {
    let is_plain = |face: &usvg::fontdb::FaceInfo| {
        let is_serif = ["Serif", "Batang", "Gungsuh", "Myeongjo", "Myungjo"];
        face.weight == usvg::fontdb::Weight::NORMAL
            && !is_serif.iter().any(|name| face.post_script_name.contains(name))
    };
    let mut faces: Vec<_> = database.faces().cloned().collect();
    faces[2..].sort_by_key(|face| !is_plain(face));
    *database = Database::new();
    faces.into_iter().for_each(|face| _ = database.push_face_info(face));
}

impl FontResolver for Fonts {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        self.installed.select_font(font)
    }

    fn select_fallback(&self, character: char, font: &Font, used: &[FontKey]) -> Option<FontKey> {
        let mut fallbacks = self.fallbacks.lock().ok()?;
        let search = || self.installed.select_fallback(character, font, used);
        *fallbacks.entry(character).or_insert_with(search)
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        self.installed.load(key)
    }
}
