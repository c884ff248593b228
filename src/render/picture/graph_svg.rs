//! A graph as SVG: its boxes, its arrows and its legend.

use super::canvas::{ANSWER_INK, Canvas, Drawing, Font, INK, Rect};
use super::graph::{Answered, Edge, Graph, Node, State};
use super::graph_layout::{Layout, Point, lanes};
use crate::render::Look;
use crate::text::{Problem, grouped, problem, wrap};

const HEADING: Font = Font { size: 10.0, bold: false };
const TITLE: Font = Font { size: 12.0, bold: true };
const DETAIL: Font = Font { size: 12.0, bold: false };
const LEGEND: Font = Font { size: 11.0, bold: false };
const LINE_SPACING: f64 = 1.25;
const PADDING: Point = (8.0, 5.0);
const MARGIN: f64 = 14.0;
const NUMBER_RADIUS: f64 = 7.0;
const NARROWEST: f64 = 380.0;

/// An arrow has one piece for each layer that it goes down.
const MAX_ARROW_PIECES: usize = 50_000;

/// What an A4 sheet has room for, in CSS pixels.
const PAGE: Point = (720.0, 1000.0);

pub fn draw(graph: &Graph, look: Look) -> Result<Drawing, Problem> {
    if graph.edges.len() + lanes(graph.nodes.len(), &graph.edges) > MAX_ARROW_PIECES {
        return Err(problem!("picture-too-tangled", most = grouped(MAX_ARROW_PIECES as u128)));
    }
    let mut canvas = Canvas::new(look);
    let layout = arrange(graph, &canvas);
    let width = layout.width.max(NARROWEST);
    canvas.raw(&format!(
        r#"<defs><marker id="arrow" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="8" markerHeight="8" markerUnits="userSpaceOnUse" orient="auto"><path d="M0 1L8 4L0 7z" fill="{INK}"/></marker></defs>"#
    ));
    let left = MARGIN + (width - layout.width) / 2.0;
    let shift = |&(x, y): &Point| (x + left, y + MARGIN);
    let routes: Vec<Vec<Point>> =
        layout.routes.iter().map(|r| r.iter().map(shift).collect()).collect();
    for (edge, route) in graph.edges.iter().zip(&routes) {
        draw_edge(&mut canvas, edge, graph.nodes[edge.to].state, route);
    }
    for (node, rect) in graph.nodes.iter().zip(&layout.boxes) {
        let place = Rect { x: rect.x + left, y: rect.y + MARGIN, ..*rect };
        draw_node(&mut canvas, node, place, graph.is_to_fill);
    }
    for (edge, route) in graph.edges.iter().zip(&routes) {
        draw_number(&mut canvas, edge, route);
    }
    let mut bottom = MARGIN + layout.height + 10.0;
    let columns = (width.min(PAGE.0) / canvas.text_width("m", LEGEND)) as usize;
    for line in graph.legend.iter().flat_map(|text| wrap(&look.spell(text), columns, "")) {
        canvas.caption(&line, (MARGIN, bottom + LEGEND.size), LEGEND, INK);
        bottom += LEGEND.size * 1.4;
    }
    Ok(canvas.finish(&graph.title, width + 2.0 * MARGIN, bottom + MARGIN))
}

fn arrange(graph: &Graph, canvas: &Canvas) -> Layout {
    let sizes: Vec<Point> = graph.nodes.iter().map(|node| size_of(node, canvas)).collect();
    let is_numbered = graph.edges.iter().any(|edge| edge.number.is_some());
    let is_one_line = graph.nodes.iter().all(|node| node.lines().count() == 1);
    let gap = match (is_numbered, is_one_line) {
        (true, _) => 44.0,
        (false, false) => 28.0,
        (false, true) => 14.0,
    };
    let upright = Layout::top_down(&sizes, &graph.edges, gap);
    let sideways = Layout::left_to_right(&sizes, &graph.edges, gap.max(36.0));
    let scale = |layout: &Layout| (PAGE.0 / layout.width).min(PAGE.1 / layout.height).min(1.0);
    let lies_flat = graph.lies_flat && scale(&sideways) >= 0.9;
    if lies_flat { sideways } else { Layout::better_of(upright, sideways, scale) }
}

pub(super) fn size_of(node: &Node, canvas: &Canvas) -> Point {
    let widest =
        lines(node).map(|(text, font, _)| canvas.text_width(text, font)).fold(0.0, f64::max);
    (widest + 2.0 * PADDING.0, text_height(node) + 2.0 * PADDING.1)
}

fn lines(node: &Node) -> impl Iterator<Item = (&str, Font, Answered)> {
    let headings = node.heading.lines().map(|line| (line, HEADING, Answered::Whole));
    let others =
        [(&*node.title, TITLE, Answered::Title), (&*node.detail, DETAIL, Answered::Detail)];
    headings.chain(others).filter(|(text, ..)| !text.is_empty())
}

fn text_height(node: &Node) -> f64 {
    lines(node).map(|(_, font, _)| font.size * LINE_SPACING).sum()
}

fn dashes(dashed: bool) -> &'static str {
    if dashed { r#" stroke-dasharray="4 3""# } else { "" }
}

/// In a tree to fill in, only an answer is bold.
pub(super) fn draw_node(canvas: &mut Canvas, node: &Node, rect: Rect, is_to_fill: bool) {
    let pen = node.pen();
    let dashes = dashes(pen.dashed);
    canvas.raw(r#"<g class="call">"#);
    let (stroke, width) =
        if node.answered.is_some() { (ANSWER_INK, 2.5) } else { (INK, pen.border) };
    let border = format!(r#"stroke="{stroke}" stroke-width="{width}"{dashes}"#);
    canvas.rect(rect, &format!(r#"rx="5" fill="{}" {border}"#, pen.fill));
    if node.repeated {
        let inner = format!(r#"rx="3" fill="none" stroke="{}"{dashes}"#, pen.ink);
        canvas.rect(rect.inset(2.0 + pen.border / 2.0), &inner);
    }
    let (middle, mut top) = (rect.middle().0, rect.middle().1 - text_height(node) / 2.0);
    for (text, font, part) in lines(node) {
        let is_answer = [Some(part), Some(Answered::Whole)].contains(&node.answered);
        let font = Font { bold: is_answer || font.bold && !is_to_fill, ..font };
        let ink = if is_answer { ANSWER_INK } else { pen.ink };
        canvas.centred(text, (middle, top + font.size * LINE_SPACING / 2.0), font, ink);
        top += font.size * LINE_SPACING;
    }
    canvas.raw("</g>");
}

fn draw_edge(canvas: &mut Canvas, edge: &Edge, callee: State, route: &[Point]) {
    let points: Vec<String> = route.iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect();
    canvas.raw(&format!(
        r#"<polyline points="{}" fill="none" stroke="{INK}" stroke-width="{}"{} marker-end="url(#arrow)"/>"#,
        points.join(" "),
        if edge.on_stack { 3 } else { 1 },
        dashes(callee == State::ToCome),
    ));
}

/// At the edge's start, just clear of the box, where no two numbers can meet.
fn draw_number(canvas: &mut Canvas, edge: &Edge, route: &[Point]) {
    let Some(number) = edge.number else { return };
    let (start, next) = (route[0], route[1]);
    let reach = NUMBER_RADIUS / (next.0 - start.0).hypot(next.1 - start.1);
    let (x, y) = (start.0 + (next.0 - start.0) * reach, start.1 + (next.1 - start.1) * reach);
    canvas.raw(&format!(
        r##"<circle cx="{x:.1}" cy="{y:.1}" r="{NUMBER_RADIUS}" fill="#ffffff" stroke="{INK}"/>"##
    ));
    canvas.centred(&number.to_string(), (x, y), Font { bold: true, ..HEADING }, INK);
}
