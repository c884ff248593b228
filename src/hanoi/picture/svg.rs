use super::pegs::Pegs;
use crate::render::Look;
use crate::render::picture::canvas::{ACCENT, ANSWER_INK, Canvas, Drawing, Font, INK, Rect};

const CAPTION: Font = Font { size: 13.0, bold: true };
const LABEL: Font = Font { size: 12.0, bold: false };
const ROW_HEIGHT: f64 = 18.0;
const MARGIN: f64 = 14.0;
const PANEL_GAP: f64 = 28.0;

pub fn draw(moments: &[Pegs], look: Look) -> Drawing {
    let mut canvas = Canvas::new(look);
    let in_a_row = if moments.len() == 3 { 3 } else { 2 };
    let rows = moments[0].drawn_rows();
    let words = moments.iter().flat_map(|m| &m.pegs).flat_map(|peg| [&peg.name, &peg.role]);
    let captions = moments.iter().map(|pegs| canvas.text_width(&pegs.caption, CAPTION) / 3.0);
    let column = (words.map(|word| canvas.text_width(word, CAPTION) + 10.0).chain(captions))
        .fold(if rows > 5 { 140.0 } else { 100.0 }, f64::max);
    let has_roles = moments.iter().flat_map(|pegs| &pegs.pegs).any(|peg| !peg.role.is_empty());
    let (width, height) =
        (3.0 * column, ROW_HEIGHT * (rows as f64 + if has_roles { 4.5 } else { 3.5 }));
    for (index, pegs) in moments.iter().enumerate() {
        let x = MARGIN + (index % in_a_row) as f64 * (width + PANEL_GAP);
        let y = MARGIN + (index / in_a_row) as f64 * (height + PANEL_GAP);
        draw_panel(&mut canvas, pegs, rows, Rect { x, y, width, height });
    }
    let extent =
        |count: usize, size: f64| count as f64 * (size + PANEL_GAP) - PANEL_GAP + 2.0 * MARGIN;
    let captions: Vec<&str> = moments.iter().map(|pegs| &*pegs.caption).collect();
    let (across, down) = (moments.len().min(in_a_row), moments.len().div_ceil(in_a_row));
    canvas.finish(&captions.join("; "), extent(across, width), extent(down, height))
}

fn draw_panel(canvas: &mut Canvas, pegs: &Pegs, rows: usize, panel: Rect) {
    let column = panel.width / 3.0;
    let top = panel.y + 1.5 * ROW_HEIGHT;
    let floor = top + (rows as f64 + 0.5) * ROW_HEIGHT;
    let layers = pegs.drawn_layers(rows);
    canvas.caption(&pegs.caption, (panel.x, panel.y + ROW_HEIGHT / 2.0), CAPTION, INK);
    canvas.rect(Rect { y: floor, height: 3.0, ..panel }, &format!(r#"fill="{INK}""#));
    for (index, peg) in pegs.pegs.iter().enumerate() {
        let middle = panel.x + (index as f64 + 0.5) * column;
        let pole = Rect { x: middle - 2.0, y: top, width: 4.0, height: floor - top };
        canvas.rect(pole, r##"fill="#777777""##);
        canvas.raw(r#"<g class="peg">"#);
        for (row, (layer, share)) in layers[index].iter().enumerate() {
            let label = layer.label();
            let width =
                (22.0 + (column - 30.0) * share).max(canvas.text_width(&label, LABEL) + 8.0);
            let y = floor - (row + 1) as f64 * ROW_HEIGHT;
            let disc = Rect { x: middle - width / 2.0, y, width, height: ROW_HEIGHT };
            let has_moved = pegs.moved == Some(layer.smallest);
            let (fill, ink) = if has_moved { (ACCENT, "#ffffff") } else { ("#e3eefc", INK) };
            let (fill, ink, border) = match pegs.is_answer {
                true => {
                    ("#ffffff", ANSWER_INK, format!(r#"stroke="{ANSWER_INK}" stroke-width="2.5""#))
                }
                false => (fill, ink, format!(r#"stroke="{INK}""#)),
            };
            canvas.rect(disc, &format!(r#"rx="7" fill="{fill}" {border}"#));
            canvas.centred(&label, disc.middle(), Font { bold: pegs.is_answer, ..LABEL }, ink);
        }
        canvas.centred(&peg.name, (middle, floor + 0.9 * ROW_HEIGHT), CAPTION, INK);
        if !peg.role.is_empty() {
            canvas.centred(&peg.role, (middle, floor + 1.9 * ROW_HEIGHT), LABEL, INK);
        }
        canvas.raw("</g>");
    }
}
