//! A scene for a recording that offers none: its data, chosen and marked by the values themselves.

mod collections;
mod indices;
mod nodes;

use itertools::Itertools;

use self::collections::{by_depth, figure_of};
pub use self::indices::{subscripts, sum};
use super::lines;
use crate::recording::{Code, Recording};
use crate::render::picture::Illustration;
use crate::render::picture::data::DataPicture;
use crate::sorting::InOrder;
use crate::tree::{Call, Change, Event, LiveVariable, Moment, Role, Scope, Tree};

const MOST_FIGURES: usize = 6;
/// Of a deeper stack, only the innermost frames and the outermost are looked at.
const MOST_FRAMES: usize = 200;

/// All that the figures of one moment are made from.
struct Stage<'r> {
    tree: &'r Tree,
    selected: Frame<'r>,
    /// The outermost first.
    others: Vec<Frame<'r>>,
    /// The code of the selected frame's function.
    source: String,
    /// What this line has changed, or this return has left changed.
    changes: Vec<Change<'r>>,
    /// As the outermost call began.
    beginning: Option<Scope<'r>>,
}

struct Frame<'r> {
    depth: usize,
    call: Call<'r>,
    variables: Vec<LiveVariable<'r>>,
}

/// The recording's own scene if it has one, as the frame at this depth sees it.
pub fn any(
    recording: &Recording,
    moment: &Moment,
    depth: usize,
    is_beside_stack: bool,
) -> Option<Box<dyn Illustration>> {
    match &recording.scene {
        Some(scene) => Some(scene.at(
            moment.cursor(),
            moment.frame_at(depth).map(|(call, _)| call),
            is_beside_stack,
        )),
        None => Some(Box::new(of_data(recording, moment, depth)?)),
    }
}

/// `None` if the frame at this depth has nothing to draw.
pub fn of_data(recording: &Recording, moment: &Moment, depth: usize) -> Option<DataPicture> {
    let (tree, listing) = (moment.cursor().tree(), recording.listing(Code::default()));
    let frame = |depth: usize| {
        let call = moment.frame_at(depth).map_or(tree.root(), |(call, _)| call);
        Some(Frame { depth, call, variables: moment.scope_at(depth)?.variables() })
    };
    let selected = frame(depth)?;
    let depths =
        [1].into_iter().chain(moment.depth().saturating_sub(MOST_FRAMES).max(2)..=moment.depth());
    let function = recording.function_of(selected.call);
    let code = function
        .map_or(1..=listing.lines.len(), |function| function.first_line..=function.last_line);
    let step = moment.cursor().step();
    let stage = Stage {
        tree,
        others: depths
            .filter(|&other| other != depth && other <= moment.depth())
            .filter_map(frame)
            .collect(),
        selected,
        source: code.map(|line| listing.code_on(line)).join("\n"),
        changes: match (moment.line(), step.event()) {
            (Some(line), _) => lines::changes(line, &listing),
            (None, Event::End(_)) => step.slot.left_changed(),
            _ => Vec::new(),
        },
        beginning: moment.frame_at(1).and_then(|(call, _)| call.opening_scope()),
    };
    let variables = stage.selected.variables.iter().unique_by(|one| one.place.ok_or(one.name));
    let collections = variables.filter_map(|variable| {
        let figure = figure_of(variable, &stage)?;
        let is_fixed = variable.role == Role::Outside
            && variable.place.is_some_and(|place| tree.history(place).nth(1).is_none());
        let rank = (!figure.is_grid(), is_fixed);
        let levels = (!figure.is_grid()).then(|| by_depth(variable, &stage)).flatten();
        Some((rank, [Some(figure).filter(|figure| levels.is_none() || figure.has_marks()), levels]))
    });
    let collections =
        collections.in_order_of(|(rank, _)| *rank).flat_map(|(_, both)| both).flatten();
    let figures =
        nodes::figures(&stage).into_iter().chain(collections).take(MOST_FIGURES).collect_vec();
    (!figures.is_empty()).then_some(DataPicture { caption: String::new(), figures })
}
