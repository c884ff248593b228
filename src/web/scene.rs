//! A scene as its parts, which the viewer draws in its own type and colours.

use std::any::Any;

use itertools::Itertools;
use serde_json::{Value, json};

use crate::hanoi::Pegs;
use crate::render::picture::Illustration;
use crate::render::picture::data::{Branches, Cell, Cells, DataPicture, Emphasis, Figure};
use crate::text::printable;

/// A `Scene`, or null for a picture that the viewer cannot draw.
pub fn scene(picture: Box<dyn Illustration>) -> Value {
    let any: &dyn Any = &*picture;
    match (any.downcast_ref::<[Pegs; 1]>(), any.downcast_ref()) {
        (Some([drawn]), _) => pegs(drawn, picture.in_words()),
        (_, Some(drawn)) => data(drawn),
        _ => Value::Null,
    }
}

fn pegs(pegs: &Pegs, in_words: Option<String>) -> Value {
    let drawn = pegs.pegs.iter().zip(pegs.drawn_layers(pegs.drawn_rows())).map(|(peg, layers)| {
        let discs = layers.into_iter().map(|(layer, share)| {
            json!({
                "label": layer.label(),
                "percent": (100.0 * share).round() as u8,
                "disc": (layer.count == 1).then_some(layer.smallest),
            })
        });
        json!({"name": printable(&peg.name), "role": printable(&peg.role), "discs": discs.collect_vec()})
    });
    json!({
        "kind": "pegs",
        "caption": pegs.caption,
        "inWords": in_words,
        "rows": pegs.drawn_rows(),
        "pegs": drawn.collect_vec(),
        "moved": pegs.moved,
    })
}

fn data(picture: &DataPicture) -> Value {
    let figure = |figure: &Figure| match figure {
        Figure::Cells(drawn) => cells(drawn),
        Figure::Tree(drawn) => branches(drawn),
    };
    let legend = picture.legend().into_iter().map(|(sample, text)| cell(&Cell { text, ..sample }));
    json!({
        "kind": "data",
        "figures": picture.figures.iter().map(figure).collect_vec(),
        "legend": legend.collect_vec(),
    })
}

fn cells(cells: &Cells) -> Value {
    let (across, down) = cells.drawn_part();
    let row = |number: usize| {
        let shown = cells.rows[number].iter().take(across.end).skip(across.start);
        json!({"number": cells.row_number(number), "cells": shown.map(cell).collect_vec()})
    };
    let pointers = cells.names_by_column(&cells.pointers, &across).into_iter();
    let span = cells.span.into_iter().flat_map(|(low, high)| low..=high.min(across.end));
    let headings = cells.headings.get(across.clone()).unwrap_or_default();
    json!({
        "kind": if cells.is_chain { "chain" } else if cells.is_grid() { "grid" } else { "list" },
        "name": printable(&cells.name),
        "remark": printable(&cells.remark),
        "headings": headings.iter().map(|heading| printable(heading)).collect_vec(),
        "rows": down.map(row).collect_vec(),
        "pointers": pointers.map(|(column, names)| json!([column - across.start, printable(&names)])).collect_vec(),
        "span": span.filter_map(|column| column.checked_sub(across.start)).collect_vec(),
        "isCutBefore": across.start > 0,
        "isCutAfter": across.end < cells.column_count(),
    })
}

fn branches(tree: &Branches) -> Value {
    let drawn = tree.drawn_part();
    let place_of = |node: &usize| drawn.iter().position(|(other, _)| other == node);
    let node = |&(node, level): &(usize, usize)| {
        let branch = &tree.nodes[node];
        json!({
            "cell": cell(&branch.cell),
            "names": printable(&branch.names),
            "level": level,
            "children": branch.children.iter().flatten().filter_map(place_of).collect_vec(),
        })
    };
    json!({"kind": "tree", "nodes": drawn.iter().map(node).collect_vec()})
}

/// One string, since a grid has a thousand at every line: two marks, and then its text.
fn cell(cell: &Cell) -> String {
    let emphasis = match cell.emphasis {
        Emphasis::Plain => ' ',
        Emphasis::OnStack => 'w',
        Emphasis::Near => 'n',
        Emphasis::Current | Emphasis::Answer => 'c',
    };
    let mut marked = String::from_iter([emphasis, if cell.is_changed { '*' } else { ' ' }]);
    marked.push_str(&printable(&cell.text));
    marked
}
