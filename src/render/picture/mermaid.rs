//! Mermaid flowcharts, which GitHub and many editors draw.

use super::graph::{Graph, State};
use super::pegs::{MOST_DRAWN_ROWS, Pegs};
use crate::render::Look;
use crate::text::printable;

pub fn graph(graph: &Graph, look: Look) -> String {
    let mut lines = vec!["flowchart TD".to_owned()];
    for (index, node) in graph.nodes.iter().enumerate() {
        let (open, close) = if node.repeated { ("[[", "]]") } else { ("(", ")") };
        lines.push(format!("  n{index}{open}{}{close}", quoted(node.lines(), look)));
        if node.state != State::Timeless {
            let pen = node.pen();
            let dashes = if pen.dashed { ",stroke-dasharray:4 3" } else { "" };
            let (fill, ink, border) = (pen.fill, pen.ink, pen.border);
            lines.push(format!(
                "  style n{index} fill:{fill},color:{ink},stroke-width:{border}px{dashes}"
            ));
        }
    }
    for edge in &graph.edges {
        let arrow = match graph.nodes[edge.to].state {
            _ if edge.on_stack => "==>",
            State::ToCome => "-.->",
            _ => "-->",
        };
        let label = edge.number.map_or(String::new(), |number| format!("|{number}|"));
        lines.push(format!("  n{} {arrow}{label} n{}", edge.from, edge.to));
    }
    // As a box, the legend would be squeezed into a tall column.
    let comment = |line: &String| format!("  %% {}", printable(&look.spell(line)).replace('%', ""));
    lines.extend(graph.legend.iter().map(comment));
    lines.join("\n") + "\n"
}

/// Each peg is a box that lists its discs from the top down.
pub fn pegs(moments: &[Pegs], look: Look) -> String {
    let mut chart = "flowchart TD\n".to_owned();
    for (index, pegs) in moments.iter().enumerate() {
        chart += &format!("  subgraph m{index}[{}]\n", quoted([&*pegs.caption].into_iter(), look));
        chart += "    direction LR\n";
        let rows = pegs.discs.min(MOST_DRAWN_ROWS);
        let layers = pegs.layers(rows);
        for (position, peg) in pegs.pegs.iter().enumerate() {
            let disc = |level: usize| match layers[position].get(level) {
                Some(layer) => {
                    let side = "=".repeat(layer.reach(&layers, pegs.discs, 10) - 1);
                    format!("({side}{}{side})", layer.label())
                }
                None => "│".into(),
            };
            let discs: Vec<String> = (0..rows).rev().map(disc).collect();
            let lines = discs.iter().chain([&peg.name, &peg.role]).map(|line| &**line);
            chart += &format!("    m{index}p{position}[{}]\n", quoted(lines, look));
        }
        chart += &format!("    m{index}p0 ~~~ m{index}p1 ~~~ m{index}p2\n  end\n");
        if index > 0 {
            chart += &format!("  m{} --> m{index}\n", index - 1);
        }
    }
    chart
}

/// What Mermaid could take for markup becomes one of its `#35;` codes.
fn quoted<'a>(lines: impl Iterator<Item = &'a str>, look: Look) -> String {
    let escape = |character: char| match character {
        '"' | '#' | '<' | '>' | '&' | '`' | '*' | '_' | '~' | '\\' | '$' | '%' | ';' | ':' => {
            format!("#{};", u32::from(character))
        }
        _ => character.to_string(),
    };
    let escaped =
        lines.map(|line| String::from_iter(printable(&look.spell(line)).chars().map(escape)));
    format!("\"{}\"", Vec::from_iter(escaped).join("<br/>"))
}
