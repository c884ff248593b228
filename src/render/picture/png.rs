//! PNG, drawn from the SVG by resvg.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::fontdb::{Database, ID, Source};
use resvg::usvg::{self, FontResolver};

use super::canvas::FONTS;
use crate::sorting::Order;
use crate::text::{Problem, problem, width};

/// Twice the SVG's size, to stay sharp on a slide; less only where that would be too large.
const SCALE: f32 = 2.0;
const MOST_PIXELS: f32 = 50e6;

pub fn from_svg(svg: &str) -> Result<Vec<u8>, Problem> {
    let rasteriser = Rasteriser::for_text(svg);
    let png = rasteriser.png(svg)?;
    rasteriser
        .first_missing()
        .map_or(Ok(png), |character| Err(problem!("png-no-font", character = character)))
}

/// `None` if the bytes are not an SVG.
pub fn svg_size(bytes: &[u8]) -> Option<(f64, f64)> {
    let size = Rasteriser::new(false).parse(bytes)?.size();
    Some((size.width().into(), size.height().into()))
}

pub fn installed_fonts_have(character: char) -> bool {
    let rasteriser = Rasteriser::new(true);
    let text = format!("<text font-family=\"{FONTS}\">{character}</text>");
    rasteriser.parse(format!("<svg xmlns=\"http://www.w3.org/2000/svg\">{text}</svg>").as_bytes());
    rasteriser.first_missing().is_none()
}

/// It has a built-in font, so that a picture looks the same everywhere, and the system's for the rest.
pub struct Rasteriser {
    fonts: Arc<Database>,
    /// The search through every font is slow; this also shows what no font has.
    fallbacks: Mutex<BTreeMap<char, Option<ID>>>,
}

impl Rasteriser {
    pub(super) fn for_text(text: &str) -> Self {
        Self::new(!text.chars().all(|c| c.is_ascii() || "→×…□–·▶".contains(c)))
    }

    pub fn new(needs_system_fonts: bool) -> Self {
        let mut database = Database::new();
        for font in [dejavu::sans_mono::regular(), dejavu::sans_mono::bold()] {
            database.load_font_source(Source::Binary(Arc::new(font)));
        }
        if needs_system_fonts {
            database.load_system_fonts();
            prefer_plain_faces(&mut database);
        }
        // What is drawn with when a teacher's SVG asks for a font that is not there.
        database.set_serif_family("DejaVu Sans Mono");
        Self { fonts: Arc::new(database), fallbacks: Mutex::default() }
    }

    pub fn png(&self, svg: &str) -> Result<Vec<u8>, Problem> {
        let tree = self.parse(svg.as_bytes()).expect("we write well-formed SVG");
        let (width, height) = (tree.size().width(), tree.size().height());
        let scale = (MOST_PIXELS / (width * height)).sqrt().min(SCALE);
        let too_large = || problem!("png-too-large", width = width, height = height);
        let blank = || Pixmap::new((width * scale) as u32, (height * scale) as u32);
        let mut pixmap = (scale >= 1.0).then(blank).flatten().ok_or_else(too_large)?;
        resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        pixmap.encode_png().map_err(|_| too_large())
    }

    /// At this scale, with no limit: for drawings of our own whose size is fixed.
    pub(super) fn pixels(&self, svg: &str, scale: f32) -> Pixmap {
        let tree = self.parse(svg.as_bytes()).expect("we write well-formed SVG");
        let size = tree.size().to_int_size().scale_by(scale).expect("it has a size");
        let mut pixmap = Pixmap::new(size.width(), size.height()).expect("it has a size");
        resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        pixmap
    }

    fn parse(&self, svg: &[u8]) -> Option<usvg::Tree> {
        let search = FontResolver::default_fallback_selector();
        let select_fallback = move |character, used: &[ID], fonts: &mut Arc<Database>| {
            let mut fallbacks = self.fallbacks.lock().ok()?;
            let found =
                fallbacks.entry(character).or_insert_with(|| search(character, used, fonts));
            found.filter(|font| !used.contains(font))
        };
        let mut options = usvg::Options { fontdb: Arc::clone(&self.fonts), ..Default::default() };
        options.font_resolver.select_fallback = Box::new(select_fallback);
        // A teacher's SVG may name other files; they are not read.
        options.image_href_resolver.resolve_string = Box::new(|_, _| None);
        usvg::Tree::from_data(svg, &options).ok()
    }

    pub fn first_missing(&self) -> Option<char> {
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
    faces[2..].order_of(|face| !is_plain(face));
    *database = Database::new();
    faces.into_iter().for_each(|face| _ = database.push_face_info(face));
}
