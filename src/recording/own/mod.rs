//! A learner's own program as a subject.

mod commentary;

use std::collections::BTreeSet;
use std::rc::Rc;

use itertools::Itertools;

use self::commentary::Commentary;
use super::{Function, Listing, Notation, Origin, PASTED_NOTHINGS, PASTED_SPACES, Recording, Run};
use crate::sorting::InOrder;
use crate::text::tr;
use crate::tree::{Site, Tree};

const TAB: &str = "    ";

impl Recording {
    pub fn of_run(tree: Tree, run: Run) -> Self {
        let run = Rc::new(run);
        let shown = shown_functions(&tree, &run);
        let notation = Rc::new(Notation::of(&tree));
        Self {
            narrator: Box::new(Commentary::new(
                Rc::clone(&run),
                Rc::clone(&notation),
                &tree,
                &shown,
            )),
            notation,
            origin: Origin::Own(Rc::clone(&run), listing(&tree, &run, &shown)),
            spelling: run.invocation.spelling(),
            tree,
            title: run.source.name.clone(),
            scene: None,
            stack_version: None,
        }
    }
}

fn shown_functions<'r>(tree: &Tree, run: &'r Run) -> Vec<&'r Function> {
    let functions = tree.calls().filter_map(|call| run.facts.function_of(call));
    functions
        .unique_by(|function| (function.line, &function.name))
        .in_order_of(|function| function.first_line)
        .collect()
}

fn listing(tree: &Tree, run: &Run, shown: &[&Function]) -> Listing {
    let cells = run.source.cells();
    let shown_as = |(number, line): (usize, &str)| {
        if let Some(cell) = cells.headed_by(number) {
            return format!("# {}", tr!("notebook-cell", cell = cell));
        }
        let line = line.replace('\t', TAB).replace(PASTED_SPACES, " ");
        line.replace(PASTED_NOTHINGS, "").trim_end().to_owned()
    };
    let lines: Vec<String> = (1..).zip(run.source.text.lines()).map(shown_as).collect();
    let mut busy: BTreeSet<usize> = shown.iter().map(|function| function.line).collect();
    for call in tree.calls().chain([tree.root()]) {
        let sites = call.slots().map(|slot| slot.site()).dedup().chain([call.ending_site()]);
        busy.extend(sites.filter_map(Site::line));
    }
    let sites = busy.range(1..).filter(|&&line| line <= lines.len());
    let sites = sites.map(|&line| (Site::Line(line), line)).collect();
    let functions =
        shown.iter().map(|function| function.first_line.max(1)..=function.last_line).collect();
    let mut listing = Listing::new(run.source.language.name.into(), lines, sites, functions);
    listing.cells = cells;
    listing
}
