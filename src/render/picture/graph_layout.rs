//! Places a graph's boxes in layers, from the top down.
//!
//! Boxes in a layer keep apart, and an edge slants only in the gap between two layers: through a
//! layer it takes a lane of its own. So nothing can overlap a box.

use super::canvas::Rect;
use super::graph::Edge;
use crate::sorting::Order;

const BOX_GAP: f64 = 10.0;
const LANE_WIDTH: f64 = 16.0;

pub type Point = (f64, f64);

pub struct Layout {
    pub boxes: Vec<Rect>,
    /// For each edge, its corners from start to end.
    pub routes: Vec<Vec<Point>>,
    pub width: f64,
    pub height: f64,
}

/// A box, or an edge's lane through a layer.
struct LayerItem {
    layer: usize,
    width: f64,
    /// The places that lead here, each with the position of that edge among all edges.
    above: Vec<(usize, usize)>,
    middle: f64,
}

impl Layout {
    pub fn top_down(sizes: &[Point], edges: &[Edge], layer_gap: f64) -> Self {
        let layers = layers(sizes.len(), edges);
        let place = |layer, width| LayerItem { layer, width, above: Vec::new(), middle: 0.0 };
        let mut places: Vec<LayerItem> =
            sizes.iter().zip(&layers).map(|(s, &l)| place(l, s.0)).collect();
        let mut chains = Vec::new();
        for (index, edge) in edges.iter().enumerate() {
            let mut chain = vec![edge.from];
            for layer in layers[edge.from] + 1..layers[edge.to] {
                chain.push(places.len());
                places.push(place(layer, LANE_WIDTH));
            }
            chain.push(edge.to);
            chain.windows(2).for_each(|pair| places[pair[1]].above.push((pair[0], index)));
            chains.push(chain);
        }
        if edges.len() + 1 == sizes.len() && places.iter().all(|place| place.above.len() <= 1) {
            spread_tree(&mut places, edges);
        } else {
            spread_layers(&mut places);
        }

        let mut heights = vec![0f64; layers.iter().max().map_or(0, |last| last + 1)];
        for (size, &layer) in sizes.iter().zip(&layers) {
            heights[layer] = heights[layer].max(size.1);
        }
        let mut tops = vec![0.0];
        heights.iter().for_each(|height| tops.push(tops[tops.len() - 1] + height + layer_gap));
        let left = places.iter().map(|p| p.middle - p.width / 2.0).fold(f64::MAX, f64::min);
        let rects: Vec<Rect> = (places.iter())
            .map(|place| Rect {
                x: place.middle - place.width / 2.0 - left,
                y: tops[place.layer],
                width: place.width,
                height: heights[place.layer],
            })
            .collect();
        Self {
            routes: route(&chains, &rects),
            width: rects.iter().map(|rect| rect.x + rect.width).fold(0.0, f64::max),
            height: tops[tops.len() - 1] - layer_gap,
            boxes: rects[..sizes.len()].to_vec(),
        }
    }

    /// The same on its side, which suits wide labels.
    pub fn left_to_right(sizes: &[Point], edges: &[Edge], layer_gap: f64) -> Self {
        let flip = |&(x, y): &Point| (y, x);
        let upright = Self::top_down(&Vec::from_iter(sizes.iter().map(flip)), edges, layer_gap);
        let flip_box = |b: &Rect| Rect { x: b.y, y: b.x, width: b.height, height: b.width };
        Self {
            boxes: upright.boxes.iter().map(flip_box).collect(),
            routes: upright.routes.iter().map(|route| route.iter().map(flip).collect()).collect(),
            width: upright.height,
            height: upright.width,
        }
    }

    /// Upright, as textbooks draw a tree, unless it can be shown much larger on its side.
    pub fn better_of(upright: Self, sideways: Self, scale: impl Fn(&Self) -> f64) -> Self {
        if scale(&upright) >= 0.8 * scale(&sideways) { upright } else { sideways }
    }
}

/// How many lanes a layout would need: what its time and memory grow with.
pub fn lanes(nodes: usize, edges: &[Edge]) -> usize {
    let layers = layers(nodes, edges);
    edges.iter().map(|edge| layers[edge.to] - layers[edge.from] - 1).sum()
}

/// Each node goes one layer below the lowest of its callers.
fn layers(count: usize, edges: &[Edge]) -> Vec<usize> {
    let mut layers = vec![0; count];
    let mut has_moved = true;
    while std::mem::take(&mut has_moved) {
        for edge in edges {
            if layers[edge.to] <= layers[edge.from] {
                layers[edge.to] = layers[edge.from] + 1;
                has_moved = true;
            }
        }
    }
    layers
}

/// Gives each subtree a strip of its own, with the caller over the middle of its callees.
fn spread_tree(places: &mut [LayerItem], edges: &[Edge]) {
    let mut callees = vec![Vec::new(); places.len()];
    edges.iter().for_each(|edge| callees[edge.from].push(edge.to));
    let mut top_first: Vec<usize> = (0..places.len()).collect();
    top_first.order_of(|&node| places[node].layer);
    let mut strips = vec![0.0; places.len()];
    let together = |nodes: &[usize], strips: &[f64]| nodes.iter().map(|&n| strips[n]).sum::<f64>();
    for &node in top_first.iter().rev() {
        strips[node] = together(&callees[node], &strips).max(places[node].width + BOX_GAP);
    }
    for &node in &top_first {
        let mut left = places[node].middle - together(&callees[node], &strips) / 2.0;
        for &callee in &callees[node] {
            places[callee].middle = left + strips[callee] / 2.0;
            left += strips[callee];
        }
    }
    for &node in top_first.iter().rev() {
        if let [first, .., last] = callees[node][..] {
            let (middle, room) =
                (places[node].middle, (strips[node] - places[node].width - BOX_GAP) / 2.0);
            let between = (places[first].middle + places[last].middle) / 2.0;
            places[node].middle = between.clamp(middle - room.max(0.0), middle + room.max(0.0));
        }
    }
}

/// Orders each layer by where its callers are, which keeps crossings few, and centres it.
fn spread_layers(places: &mut [LayerItem]) {
    let mut layers = vec![Vec::new(); places.iter().map(|p| p.layer + 1).max().unwrap_or(0)];
    places.iter().enumerate().for_each(|(index, place)| layers[place.layer].push(index));
    for mut layer in layers {
        let pull = |index: usize| {
            let above = &places[index].above;
            let sum: f64 = above.iter().map(|&(place, _)| places[place].middle).sum();
            (sum / above.len().max(1) as f64, above.first().map(|&(_, edge)| edge))
        };
        layer.order_by(|&a, &b| pull(a).0.total_cmp(&pull(b).0).then(pull(a).1.cmp(&pull(b).1)));
        let mut left = -layer.iter().map(|&index| places[index].width + BOX_GAP).sum::<f64>() / 2.0;
        for index in layer {
            places[index].middle = left + (places[index].width + BOX_GAP) / 2.0;
            left += places[index].width + BOX_GAP;
        }
    }
}

/// Edges leave and reach a box at points spread along its side, in the order of their other ends.
fn route(chains: &[Vec<usize>], rects: &[Rect]) -> Vec<Vec<Point>> {
    let (mut leaving, mut arriving) =
        (vec![Vec::new(); rects.len()], vec![Vec::new(); rects.len()]);
    for (edge, chain) in chains.iter().enumerate() {
        for pair in chain.windows(2) {
            leaving[pair[0]].push((rects[pair[1]].middle().0, edge));
            arriving[pair[1]].push((rects[pair[0]].middle().0, edge));
        }
    }
    let port = |place: usize, edge: usize, ends: &[(f64, usize)]| {
        let this_end = ends.iter().find(|end| end.1 == edge);
        let rank = ends.iter().filter(|&end| Some(end) < this_end).count();
        let share = (rank as f64 + 1.0) / (ends.len() as f64 + 1.0);
        rects[place].x + rects[place].width * (0.5 + (share - 0.5) * 1.3)
    };
    let corners = |(edge, chain): (usize, &Vec<usize>)| {
        let slants = chain.windows(2).flat_map(|pair| {
            let (from, to) = (pair[0], pair[1]);
            let start = (port(from, edge, &leaving[from]), rects[from].y + rects[from].height);
            [start, (port(to, edge, &arriving[to]), rects[to].y)]
        });
        slants.collect()
    };
    chains.iter().enumerate().map(corners).collect()
}
