//! Pictures, and their formats: SVG, PNG, Graphviz's DOT and Mermaid.

pub mod canvas;
pub mod data;
mod dot;
mod graph;
mod graph_layout;
mod graph_svg;
pub mod mermaid;
pub(super) mod pdf;
#[cfg_attr(target_family = "wasm", path = "no_png.rs")]
mod png;
#[cfg(not(target_family = "wasm"))]
pub mod slides;

use std::any::Any;

pub(super) use canvas::{Drawing, escape};
pub use graph::{Answered, Edge, Graph, Node, State};
#[cfg(not(target_family = "wasm"))]
pub(super) use png::Rasteriser;
pub(super) use png::svg_size;

use super::format::Encoded;
use super::{Format, Look};
use crate::text::Problem;

pub enum Picture {
    Graph(Graph),
    Illustration(Box<dyn Illustration>),
}

/// A picture that a subject draws of itself, such as a board.
pub trait Illustration: Any {
    fn svg(&self, look: Look) -> Drawing;
    fn dot(&self, look: Look) -> String;
    fn mermaid(&self, look: Look) -> String;
    fn text(&self, look: Look) -> Vec<String>;
    /// As text that keeps within a pane.
    fn fitted(&self, columns: usize, rows: usize, look: Look) -> Vec<String>;
    /// For a screen reader, unless its text can be read as it is.
    fn in_words(&self) -> Option<String> {
        None
    }
}

impl Picture {
    /// `None` for a format that is not a picture's.
    pub(super) fn encode(&self, format: Format, look: Look) -> Result<Option<Encoded>, Problem> {
        let text = match (format, self) {
            (Format::Svg, _) => self.draw(look)?.svg,
            (Format::Png, _) => {
                let bytes = png::from_svg(&self.draw(look)?.svg)?;
                return Ok(Some(Encoded { bytes, warning: None }));
            }
            (Format::Dot, Self::Graph(graph)) => dot::graph(graph, look),
            (Format::Dot, Self::Illustration(drawn)) => drawn.dot(look),
            (Format::Mermaid, Self::Graph(graph)) => mermaid::graph(graph, look),
            (Format::Mermaid, Self::Illustration(drawn)) => drawn.mermaid(look),
            _ => return Ok(None),
        };
        let warning = match (format, self) {
            (Format::Mermaid, Self::Graph(graph)) => mermaid::past_limits(&text, graph),
            _ => None,
        };
        Ok(Some(Encoded { bytes: text.into_bytes(), warning }))
    }

    pub(super) fn draw(&self, look: Look) -> Result<Drawing, Problem> {
        match self {
            Self::Graph(graph) => graph_svg::draw(graph, look),
            Self::Illustration(drawn) => Ok(drawn.svg(look)),
        }
    }
}
