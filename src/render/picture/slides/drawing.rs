//! Where each part of a slide goes.

use itertools::Itertools;

use super::code::CodePane;
use super::tree::TreePane;
use super::{Deck, Slide};
use crate::render::Look;
use crate::render::picture::canvas::{ACCENT, Canvas, Drawing, Font, INK, Rect};
use crate::text::{shortened, tr, width, wrap};

pub const SIZE: (f64, f64) = (1280.0, 720.0);
const MARGIN: f64 = 28.0;
/// Between the title and the words below.
const BODY: Rect = Rect { x: MARGIN, y: 70.0, width: SIZE.0 - 2.0 * MARGIN, height: 530.0 };
const FAINT: &str = "#555555";

const TITLE: Font = Font { size: 24.0, bold: true };
const LABEL: Font = Font { size: 16.0, bold: true };
const FRAME: Font = Font { size: 19.0, bold: false };
const EVENT: Font = Font { size: 27.0, bold: true };
const REASON: Font = Font { size: 24.0, bold: false };
const FRAME_HEIGHT: f64 = 30.0;
const OUTPUT_HEIGHT: f64 = 34.0;

/// Below this scale, a tree's text cannot be read from the back of a room.
const LEAST_TREE_SCALE: f64 = 0.85;
/// A tree that would be smaller leaves its room to the scene.
const LEAST_SCALE_BESIDE_A_SCENE: f64 = 1.1;
const MOST_SCENE_SCALE: f64 = 2.2;
/// Of the pane that it shares with the tree.
const SCENE_SHARE: f64 = 0.46;

pub struct Designer<'d> {
    deck: &'d Deck,
    look: Look,
    code: CodePane<'d>,
    stack: Rect,
    tree: Option<TreePane>,
    /// Each slide's, and the corner and the scale of them all.
    scenes: Vec<Option<Drawing>>,
    scene_at: ((f64, f64), f64),
    right: Rect,
}

impl<'d> Designer<'d> {
    pub fn new(deck: &'d Deck, look: Look) -> Self {
        let frames = || deck.slides.iter().flat_map(|slide| &slide.stack);
        let deepest = deck.slides.iter().map(|slide| slide.stack.len()).max().unwrap_or(0);
        let widest_frame = frames().map(|(_, call)| width(call) + 6).max().unwrap_or(0);
        let stack_height = FRAME_HEIGHT * (deepest.min(5) + 1) as f64;
        let code_room = Rect { width: 590.0, height: BODY.height - stack_height - 16.0, ..BODY };
        let code = CodePane::new(&deck.code, code_room, 12.0 * widest_frame as f64);
        let top = code.place.y + code.place.height + 16.0;
        let stack = Rect { y: top, height: BODY.y + BODY.height - top, ..code.place };
        let left = code.place.width + MARGIN;
        let right = Rect { x: BODY.x + left, width: BODY.width - left, ..BODY };
        let prints = deck.slides.iter().any(|slide| slide.output.is_some());
        let pane =
            Rect { height: right.height - if prints { OUTPUT_HEIGHT } else { 0.0 }, ..right };

        let scenes =
            deck.slides.iter().map(|slide| Some(slide.scene.as_ref()?.svg(look))).collect_vec();
        let sizes = scenes.iter().flatten().map(|scene| scene.size);
        let scene_size = sizes.reduce(|(w, h), (width, height)| (w.max(width), h.max(height)));
        let lower =
            scene_size.map_or(0.0, |(_, height)| (1.6 * height).min(SCENE_SHARE * pane.height));
        let tree = TreePane::new(&deck.calls, Rect { height: pane.height - lower, ..pane }, look);
        let is_legible = |size| {
            tree.scale >= LEAST_SCALE_BESIDE_A_SCENE
                && Rect { height: lower, ..pane }.scale_for(size) >= 1.0
        };
        let tree = scene_size.is_none_or(is_legible).then_some(tree);
        let room = match tree {
            Some(_) => Rect { y: pane.y + pane.height - lower, height: lower, ..pane },
            None => pane,
        };
        let size = scene_size.unwrap_or(SIZE);
        let scale = room.scale_for(size).min(MOST_SCENE_SCALE);
        let corner = (
            room.x + (room.width - scale * size.0) / 2.0,
            room.y + (room.height - scale * size.1) / 2.0,
        );
        Self { deck, look, code, stack, tree, scenes, scene_at: (corner, scale), right }
    }

    pub fn warnings(&self) -> Vec<String> {
        let is_small = self.tree.as_ref().is_some_and(|tree| tree.scale < LEAST_TREE_SCALE);
        let warnings = [
            is_small.then(|| tr!("slides-small-tree")),
            self.code.is_small().then(|| tr!("slides-small-code")),
        ];
        warnings.into_iter().flatten().collect()
    }

    pub fn draw(&self, index: usize) -> Drawing {
        let (slide, mut canvas) = (&self.deck.slides[index], Canvas::new(self.look));
        canvas.caption(&shortened(&self.deck.title, 38), (BODY.x, 34.0), TITLE, ACCENT);
        canvas.caption(
            &shortened(&slide.progress, 44),
            (self.right.x, 34.0),
            Font { bold: false, ..TITLE },
            FAINT,
        );
        self.code.draw(&mut canvas, slide);
        self.draw_stack(&mut canvas, slide);
        if let Some(scene) = &self.scenes[index] {
            canvas.place(scene, self.scene_at.0, self.scene_at.1);
        }
        self.tree.iter().for_each(|tree| tree.draw(&mut canvas, &slide.calls));
        if let Some(output) = &slide.output {
            let y = self.right.y + self.right.height - OUTPUT_HEIGHT / 2.0;
            canvas.caption(&tr!("pane-output"), (self.right.x, y), LABEL, FAINT);
            let room = columns(self.right.width - 70.0, FRAME);
            let start =
                output.char_indices().map(|(at, _)| at).find(|&at| width(&output[at..]) < room);
            let cut = start
                .filter(|&at| at > 0)
                .map_or(output.clone(), |at| format!("…{}", &output[at..]));
            canvas.left_aligned(&cut, (self.right.x + 70.0, y), FRAME);
        }
        draw_words(&mut canvas, slide);
        canvas.finish(
            &format!("{}: {}. {}", slide.progress, slide.event, slide.reason),
            SIZE.0,
            SIZE.1,
        )
    }

    /// A stack that is too deep shows its outermost call and its innermost ones.
    fn draw_stack(&self, canvas: &mut Canvas, slide: &Slide) {
        let Rect { x, y, width, height } = self.stack;
        canvas.caption(&tr!("slides-stack"), (x, y + FRAME_HEIGHT / 2.0), LABEL, FAINT);
        let rows = (height / FRAME_HEIGHT + 0.01) as usize - 1;
        let inner = slide.stack.iter().skip(1).tail(rows.saturating_sub(1));
        for (row, frame @ (depth, call)) in (1..).zip(slide.stack.first().into_iter().chain(inner))
        {
            let place =
                Rect { x, y: y + f64::from(row) * FRAME_HEIGHT, width, height: FRAME_HEIGHT - 3.0 };
            let is_running = slide.stack.last() == Some(frame);
            let (fill, ink) = if is_running { (ACCENT, "#ffffff") } else { ("#e3eefc", INK) };
            canvas.rect(place, &format!(r#"rx="5" fill="{fill}""#));
            let text = format!("{depth:>2} {call}");
            canvas.inked(
                &shortened(&text, columns(width - 12.0, FRAME)),
                (x + 6.0, place.middle().1),
                FRAME,
                ink,
            );
        }
    }
}

fn draw_words(canvas: &mut Canvas, slide: &Slide) {
    let top = BODY.y + BODY.height + 10.0;
    canvas
        .rect(Rect { x: 0.0, y: top, width: SIZE.0, height: SIZE.1 - top }, r##"fill="#f3f5f8""##);
    canvas.left_aligned(
        &shortened(&slide.event, columns(BODY.width, EVENT)),
        (BODY.x, top + 25.0),
        EVENT,
    );
    let room = columns(BODY.width, REASON);
    for (line, row) in wrap(&shortened(&slide.reason, 2 * room - 20), room, "").iter().zip(0..2) {
        canvas.caption(line, (BODY.x, top + 60.0 + 29.0 * f64::from(row)), REASON, ACCENT);
    }
}

fn columns(width: f64, font: Font) -> usize {
    (width / font.column_width()) as usize
}
