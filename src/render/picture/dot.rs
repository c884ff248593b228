//! Graphviz's DOT language.

use itertools::Itertools;

use super::canvas::escape;
use super::graph::{Graph, State};
use super::pegs::{MOST_DRAWN_ROWS, Pegs};
use crate::render::Look;
use crate::text::{printable, wrap};

pub fn graph(graph: &Graph, look: Look) -> String {
    let legend = graph.legend.iter().flat_map(|text| wrap(text, 72, ""));
    let mut lines = vec![
        "digraph calls {".to_owned(),
        format!(
            "  graph [ordering=out, fontname=monospace, fontsize=10, label={}];",
            quoted(legend, look)
        ),
        "  node [shape=box, fontname=monospace, fontsize=12];".into(),
        "  edge [fontname=monospace, fontsize=12];".into(),
    ];
    for (index, node) in graph.nodes.iter().enumerate() {
        let pen = node.pen();
        lines.push(format!(
            r#"  n{index} [label={}, style="rounded,filled{}", fillcolor="{}", fontcolor="{}", penwidth={}, peripheries={}];"#,
            quoted(node.lines(), look),
            if pen.dashed { ",dashed" } else { "" },
            pen.fill,
            pen.ink,
            pen.border,
            1 + u8::from(node.repeated),
        ));
    }
    for edge in &graph.edges {
        let attributes = [
            edge.number.map(|number| format!("label=\" {number}\"")),
            edge.on_stack.then(|| "penwidth=3".into()),
            (graph.nodes[edge.to].state == State::ToCome).then(|| "style=dashed".into()),
        ];
        let attributes = attributes.into_iter().flatten().join(", ");
        lines.push(format!("  n{} -> n{} [{attributes}];", edge.from, edge.to));
    }
    lines.join("\n") + "\n}\n"
}

/// Each moment is a table whose cells hold the discs.
pub fn pegs(moments: &[Pegs], look: Look) -> String {
    let text = |text: &str| escape(&look.spell(text));
    let row = |cells: [String; 3]| format!("<tr>{}</tr>", cells.concat());
    let mut dot = "digraph pegs {\n  node [shape=plain, fontname=monospace];\n".to_owned();
    for (index, pegs) in moments.iter().enumerate() {
        let rows = pegs.discs.clamp(1, MOST_DRAWN_ROWS);
        let layers = pegs.layers(rows);
        let mut table = vec![format!(r#"<tr><td colspan="3">{}</td></tr>"#, text(&pegs.caption))];
        for level in (0..rows).rev() {
            table.push(row(layers.each_ref().map(|peg| match peg.get(level) {
                None => "<td>|</td>".into(),
                Some(layer) => format!(
                    r#"<td border="{}" style="rounded" fixedsize="true" width="{}" height="28">{}</td>"#,
                    if pegs.moved == Some(layer.smallest) { 3 } else { 1 },
                    20 + 12 * layer.reach(&layers, pegs.discs, 10).max(layer.label().chars().count()),
                    text(&layer.label()),
                ),
            })));
        }
        table.push(row(pegs.pegs.each_ref().map(|peg| {
            format!(
                r#"<td width="150" border="2" sides="t">{}<br/>{}</td>"#,
                text(&peg.name),
                text(&peg.role)
            )
        })));
        dot += &format!(
            "  m{index} [label=<<table border=\"0\" cellspacing=\"0\" cellpadding=\"0\">\n    {}\n  </table>>];\n",
            table.join("\n    ")
        );
        if index > 0 {
            dot += &format!("  m{} -> m{index};\n", index - 1);
        }
    }
    dot + "}\n"
}

fn quoted(lines: impl Iterator<Item = impl AsRef<str>>, look: Look) -> String {
    let escaped = lines.map(|line| {
        let line = printable(&look.spell(line.as_ref())).replace('\\', r"\\");
        line.replace('"', "\\\"").replace('&', "&amp;")
    });
    format!("\"{}\"", Vec::from_iter(escaped).join(r"\n"))
}
