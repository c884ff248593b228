//! Slides as a GIF. It is small because all frames share a few colours, and each holds only the
//! pixels that have changed.

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::drawing::SIZE;
use crate::render::picture::Rasteriser;
use crate::sorting::InOrder;
use crate::text::{Problem, problem};

/// 960×540
const SCALE: f32 = 0.75;
const COLOURS: usize = 63;
/// The index of a pixel that stays as it was.
const UNCHANGED: u8 = COLOURS as u8;
/// In hundredths of a second. The last slide stays longer.
const DELAY: u16 = 130;

type Colour = [u8; 3];

pub fn gif(pictures: &[String]) -> Result<Vec<u8>, Problem> {
    let rasteriser = Rasteriser::for_text(&pictures.concat());
    let pixels = |svg: &String| {
        let pixmap = rasteriser.pixels(svg, SCALE);
        pixmap.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).collect_vec()
    };
    let palette =
        palette(pictures.iter().step_by(pictures.len().div_ceil(4).max(1)).flat_map(pixels));
    let (width, height) = ((SIZE.0 as f32 * SCALE) as u16, (SIZE.1 as f32 * SCALE) as u16);
    let failed = |error: gif::EncodingError| problem!("io-other", reason = error);
    let mut table = palette.concat();
    table.resize(3 * (COLOURS + 1), 0);
    let mut encoder = Encoder::new(Vec::new(), width, height, &table).map_err(failed)?;
    encoder.set_repeat(Repeat::Infinite).map_err(failed)?;
    let (mut nearest, mut before) = (FxHashMap::default(), Vec::new());
    for (index, picture) in pictures.iter().enumerate() {
        let now = pixels(picture);
        let changed =
            now.iter().enumerate().map(|(at, colour)| match before.get(at) == Some(colour) {
                true => UNCHANGED,
                false => *nearest.entry(*colour).or_insert_with(|| nearest_in(&palette, *colour)),
            });
        let frame =
            Frame::from_indexed_pixels(width, height, changed.collect_vec(), Some(UNCHANGED));
        let delay = if index + 1 == pictures.len() { 3 * DELAY } else { DELAY };
        encoder
            .write_frame(&Frame { delay, dispose: DisposalMethod::Keep, ..frame })
            .map_err(failed)?;
        before = now;
    }
    match rasteriser.first_missing() {
        Some(character) => Err(problem!("png-no-font", character = character)),
        None => encoder.into_inner().map_err(failed),
    }
}

/// The most frequent colours that can be told apart, so that a plain area keeps its own exactly.
fn palette(pixels: impl Iterator<Item = Colour>) -> Vec<Colour> {
    const JUST_VISIBLE: u32 = 120;
    let mut counts = FxHashMap::<Colour, usize>::default();
    pixels
        .dedup_with_count()
        .for_each(|(count, colour)| *counts.entry(colour).or_default() += count);
    let mut palette = Vec::new();
    for (colour, _) in
        counts.into_iter().in_order_of(|&(colour, count)| (std::cmp::Reverse(count), colour))
    {
        let least = JUST_VISIBLE * (1 + palette.len() as u32 / 8);
        if palette.len() < COLOURS && palette.iter().all(|known| distance(*known, colour) > least) {
            palette.push(colour);
        }
    }
    palette
}

fn nearest_in(palette: &[Colour], colour: Colour) -> u8 {
    palette.iter().position_min_by_key(|known| distance(**known, colour)).unwrap_or(0) as u8
}

fn distance(one: Colour, other: Colour) -> u32 {
    one.iter().zip(other).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}
