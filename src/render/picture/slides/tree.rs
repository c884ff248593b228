//! The call tree on a slide. It is laid out whole, and each slide draws the calls that have begun.

use itertools::Itertools;

use crate::render::Look;
use crate::render::picture::canvas::{Canvas, INK, Rect};
use crate::render::picture::graph_layout::Layout;
use crate::render::picture::graph_svg::{draw_node, size_of};
use crate::render::picture::{Edge, Node, State};

const MOST_SCALE: f64 = 1.9;
const LAYER_GAP: f64 = 16.0;
/// So that a box can be seen whole, with its border.
const INSET: f64 = 6.0;

pub struct TreePane {
    pub scale: f64,
    corner: (f64, f64),
    layout: Layout,
    edges: Vec<Edge>,
}

impl TreePane {
    pub fn new(calls: &[(Node, Option<usize>)], room: Rect, look: Look) -> Self {
        let edge = |(to, (_, caller)): (usize, &(Node, Option<usize>))| {
            Some(Edge { from: (*caller)?, to, number: None, on_stack: false })
        };
        let edges = calls.iter().enumerate().filter_map(edge).collect_vec();
        let sizes = calls.iter().map(|(node, _)| size_of(node, &Canvas::new(look))).collect_vec();
        let room = room.inset(INSET);
        let scale_of = |layout: &Layout| {
            room.scale_for((layout.width.max(1.0), layout.height.max(1.0))).min(MOST_SCALE)
        };
        let upright = Layout::top_down(&sizes, &edges, LAYER_GAP);
        let sideways = Layout::left_to_right(&sizes, &edges, LAYER_GAP);
        let layout = Layout::better_of(upright, sideways, scale_of);
        let scale = scale_of(&layout);
        Self {
            scale,
            corner: (room.x + (room.width - scale * layout.width) / 2.0, room.y),
            layout,
            edges,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, begun: &[Node]) {
        let (x, y) = self.corner;
        canvas
            .raw(&format!(r#"<g transform="translate({x:.1} {y:.1}) scale({:.3})">"#, self.scale));
        for (edge, route) in
            self.edges.iter().zip(&self.layout.routes).filter(|(edge, _)| edge.to < begun.len())
        {
            let points = route.iter().map(|(x, y)| format!("{x:.1},{y:.1}")).join(" ");
            let width = if begun[edge.to].state == State::Finished { 1 } else { 3 };
            canvas.raw(&format!(
                r#"<polyline points="{points}" fill="none" stroke="{INK}" stroke-width="{width}"/>"#
            ));
        }
        begun
            .iter()
            .zip(&self.layout.boxes)
            .for_each(|(node, place)| draw_node(canvas, node, *place, false));
        canvas.raw("</g>");
    }
}
