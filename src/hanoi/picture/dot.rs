use super::pegs::Pegs;
use crate::render::Look;
use crate::render::picture::canvas::escape;

/// Each moment is a table whose cells hold the discs.
pub fn draw(moments: &[Pegs], look: Look) -> String {
    let text = |text: &str| escape(&look.spell(text));
    let row = |cells: [String; 3]| format!("<tr>{}</tr>", cells.concat());
    let mut dot = "digraph pegs {\n  node [shape=plain, fontname=monospace];\n".to_owned();
    for (index, pegs) in moments.iter().enumerate() {
        let rows = pegs.drawn_rows();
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
