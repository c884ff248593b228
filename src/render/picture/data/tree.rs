//! A tree, with each node in a column of its own, between its left and its right children.

use itertools::Itertools;

use super::{BOX_HEIGHT, Cell, LABEL, LABEL_HEIGHT, TEXT, window};
use crate::render::picture::canvas::{Canvas, Rect};
use crate::text::width;

const LEVEL_HEIGHT: f64 = 58.0;
/// Of a picture, around the current node.
const MOST_DRAWN_NODES: usize = 63;

/// The first node is the root.
#[derive(Clone)]
pub struct Branches {
    pub nodes: Vec<Branch>,
}

#[derive(Clone)]
pub struct Branch {
    pub cell: Cell,
    /// The variables that lead to it.
    pub names: String,
    /// `None` keeps the place of a child that is missing.
    pub children: Vec<Option<usize>>,
}

impl Branches {
    /// Each node with its level, from left to right.
    fn in_order(&self) -> Vec<(usize, usize)> {
        let (mut order, mut pending) = (Vec::new(), vec![(0, 0, false)]);
        while let Some((node, level, is_due)) = pending.pop() {
            if is_due {
                order.push((node, level));
                continue;
            }
            let children = &self.nodes[node].children;
            let (left, right) = children.split_at(children.len() / 2);
            let below = |child: &Option<usize>| Some(((*child)?, level + 1, false));
            pending.extend(right.iter().rev().filter_map(below));
            pending.push((node, level, true));
            pending.extend(left.iter().rev().filter_map(below));
        }
        order
    }

    /// The nodes that a drawing has, from left to right, each with its level in the drawing.
    pub fn drawn_part(&self) -> Vec<(usize, usize)> {
        let all = self.in_order();
        let order = &all[window(all.len(), MOST_DRAWN_NODES, self.focus(&all))];
        let highest = order.iter().map(|(_, level)| *level).min().unwrap_or(0);
        order.iter().map(|&(node, level)| (node, level - highest)).collect()
    }

    /// The place in `order` of the node that matters most.
    fn focus(&self, order: &[(usize, usize)]) -> usize {
        let weight = |(node, level): &&(usize, usize)| {
            (self.nodes[*node].cell.emphasis, std::cmp::Reverse(*level))
        };
        order.iter().position_max_by_key(weight).unwrap_or(0)
    }

    pub(super) fn lines(&self, columns: usize, rows: usize) -> Vec<String> {
        let order = self.in_order();
        let texts = self.nodes.iter().map(|node| node.cell.padded(1)).collect_vec();
        // Neighbours in this order are on different levels, so their marks may share a column.
        let (mut starts, mut end) = (vec![0; texts.len()], 0);
        for &(node, _) in &order {
            starts[node] = end;
            end += width(&texts[node]) - 1;
        }
        let middle = |node: usize| starts[node] + width(&texts[node]) / 2;
        let levels = order.iter().map(|(_, level)| level + 1).max().unwrap_or(0);
        let (focus, focus_level) = order[self.focus(&order)];
        let (across, down) =
            (window(end + 1, columns, middle(focus)), window(levels, rows, focus_level));
        let line = |wanted: usize| {
            let mut line = vec![" "; end + 1];
            for &(node, _) in order.iter().filter(|(_, level)| *level == wanted) {
                let joints = self.nodes[node]
                    .children
                    .iter()
                    .flatten()
                    .map(|&child| middle(child))
                    .collect_vec();
                let (first, last) = joints
                    .iter()
                    .fold((middle(node), middle(node)), |(a, b), &at| (a.min(at), b.max(at)));
                line[first..=last].fill("─");
                for at in joints {
                    line[at] = if at == first {
                        "┌"
                    } else if at == last {
                        "┐"
                    } else {
                        "┬"
                    };
                }
                let text = texts[node].trim();
                let start = starts[node] + usize::from(texts[node].starts_with(' '));
                line[start..(start + width(text)).min(end + 1)].fill("");
                line[start] = text;
            }
            line[across.clone()].concat()
        };
        down.map(line).collect()
    }

    /// Gives its size.
    pub(super) fn draw(&self, canvas: &mut Canvas, (left, top): (f64, f64)) -> (f64, f64) {
        let (mut places, mut x, mut bottom) = (vec![None; self.nodes.len()], left, top);
        for (node, level) in self.drawn_part() {
            let width =
                (canvas.text_width(&self.nodes[node].cell.text, TEXT) + 14.0).max(BOX_HEIGHT);
            let y = top + LABEL_HEIGHT + level as f64 * LEVEL_HEIGHT;
            places[node] = Some(Rect { x, y, width, height: BOX_HEIGHT });
            (x, bottom) = (x + width + 4.0, bottom.max(y + BOX_HEIGHT));
        }
        let placed =
            || self.nodes.iter().zip(&places).filter_map(|(node, place)| Some((node, (*place)?)));
        for (node, place) in placed() {
            for child in node.children.iter().flatten().filter_map(|&child| places[child]) {
                canvas.line(place.middle(), child.middle());
            }
        }
        for (node, place) in placed() {
            node.cell.draw(canvas, place, BOX_HEIGHT / 2.0);
            let at = (place.x + place.width + 3.0, place.y - 3.0);
            canvas.left_aligned(&node.names, at, LABEL);
            x = x.max(at.0 + canvas.text_width(&node.names, LABEL));
        }
        (x - left, bottom - top)
    }
}
