//! The pegs of a learner's own Hanoi, as the moves that it prints leave them.

use super::count::Claims;
use super::log::Log;
use super::read::{HanoiLikeness, Sample, Written};
use super::setting::{self, GivenSetting};
use super::spool::Spool;
use super::{referee, runs};
use crate::hanoi::{Board, MAX_DISCS, Peg, Pegs, Tower, find_peg};
use crate::recording::{Recording, Scene};
use crate::render::picture::Illustration;
use crate::text::{Problem, tr};
use crate::tree::{Call, Cursor, Event, Symbol, Symbols, Value};

/// Of what a longer run prints, the pegs are not drawn.
const MOST_PRINTS: u128 = 70_000;

pub struct PrintedPegs {
    tower: Tower,
    names: Symbols,
    /// The legal moves, each with its step.
    moves: Vec<(u128, Written)>,
    illegal: Option<(u128, String)>,
}

impl PrintedPegs {
    /// `None` unless the run's first outermost call that prints gives what is clearly a list of moves.
    pub fn of(recording: &Recording) -> Option<Self> {
        let tree = &recording.tree;
        let first = tree
            .root()
            .slots()
            .find(|slot| slot.callee().is_some_and(|call| call.size().prints > 0))?;
        let (before, call) = (
            first.size_before().prints,
            first.callee().filter(|call| call.size().prints <= MOST_PRINTS)?,
        );
        // For each line of the text, the step that ends it.
        let (mut text, mut steps) = (String::new(), Vec::new());
        for cursor in (1..=call.size().prints)
            .filter_map(|number| Cursor::seek(tree, before + number, |size| size.prints))
        {
            let Event::Print(print) = cursor.event() else { continue };
            text += &print.text.replace('\r', "");
            text.extend(print.newline.then_some('\n'));
            steps.extend(print.newline.then_some(cursor.number()));
        }
        let spool = Spool::of_stream(text.as_bytes()).ok()??;
        let sample = Sample {
            text: &spool.sample,
            is_whole: spool.is_sample_whole,
            template: None,
            pegs: None,
        };
        let reading = sample.reading().ok().filter(|reading| reading.is_in_lines())?;
        let numbers =
            Vec::from_iter(call.frame().args.iter().filter_map(|(_, value)| value.as_integer()));
        let depth = u8::try_from(call.height()).ok();
        let discs = numbers.iter().filter_map(|number| u8::try_from(number).ok());
        let discs = discs
            .filter(|&discs| (1..=MAX_DISCS).contains(&discs))
            .find(|&discs| [Some(discs), discs.checked_add(1)].contains(&depth));
        let least = if call.frame().args.len() >= 3 && discs.is_some() {
            HanoiLikeness::Fair
        } else {
            HanoiLikeness::Strong
        };
        let log = Log::of(&spool, &reading)
            .ok()
            .filter(|log| reading.likeness >= least && log.moves > 0)?;
        let run = runs::run(&log, 0..log.moves);
        let names = reading.pegs.shown.clone();
        let from =
            pegs_of(call, &names).first().map(|(_, peg)| *peg).filter(|&peg| peg == Peg::Left);
        let known = GivenSetting { discs, from, to: None, is_ordered: reading.pegs.is_ordered };
        let tower = setting::infer(&run, &Claims::of(&[], log.moves, discs, false), known);
        let lines = reading.lines_with_moves(&text).ok()?;
        let at = lines.into_iter().filter_map(|line| steps.get(line).copied());
        let mut moves = Vec::from_iter(at.zip(run.moves(tower.from)));
        let played = referee::play(tower, moves.iter().map(|(_, written)| *written));
        let illegal = played.first_illegal.map(|illegal| {
            let (step, written) = moves.split_off(illegal.number as usize - 1)[0];
            let how = match illegal.rule.zip(written.pegs()) {
                Some((rule, (from, to))) => rule.explain(&played.board, from, to, &names),
                None => tr!("debug-no-such-peg"),
            };
            (step, how)
        });
        Some(Self { tower, names, moves, illegal })
    }

    fn after(&self, step: u128, caption: String) -> Pegs {
        let (mut board, mut moved) = (Board::after(self.tower, 0), None);
        for &(at, Written { from, to, .. }) in self.moves.iter().take_while(|(at, _)| *at <= step) {
            let [from, to] = [from, to].map(|peg| Peg::ALL[usize::from(peg)]);
            moved = board.discs(from).last().copied().filter(|_| at == step);
            let _ = board.take_turn(from, to);
        }
        let stuck = self.illegal.as_ref().filter(|(at, _)| *at <= step);
        let caption = stuck.map_or(caption, |(at, _)| tr!("debug-pegs-stuck", step = at));
        Pegs { moved, caption, ..Pegs::new(&board, &self.names, None) }
    }
}

impl Scene for PrintedPegs {
    /// Under each peg stands the parameter that names it.
    fn at(&self, cursor: &Cursor, focus: Option<Call>, _: bool) -> Box<dyn Illustration> {
        let mut pegs = self.after(cursor.number(), String::new());
        for (name, peg) in focus.iter().flat_map(|&call| pegs_of(call, &self.names)) {
            pegs.pegs[peg as usize].role = name.into();
        }
        Box::new([pegs])
    }

    fn around(&self, cursor: &Cursor, caption: Option<String>) -> Box<dyn Illustration> {
        let step = cursor.number();
        match self.moves.iter().any(|(at, _)| *at == step) {
            true => Box::new([
                self.after(step - 1, tr!("pegs-before")),
                self.after(step, caption.unwrap_or(tr!("pegs-after"))),
            ]),
            false => Box::new([self.after(step, caption.unwrap_or(tr!("pegs-now")))]),
        }
    }

    fn symbol_named(&self, text: &str) -> Result<Symbol, Problem> {
        find_peg(text, &self.names).map(Symbol::from)
    }

    fn first_illegal(&self) -> Option<(u128, String)> {
        self.illegal.clone()
    }
}

/// The parameters that name pegs. If the pegs are numbers, the first number is taken for the discs.
fn pegs_of<'t>(call: Call<'t>, names: &Symbols) -> Vec<(&'t str, Peg)> {
    let mut arguments = call.frame().args;
    let discs = ["n", "no", "num", "disks", "discs"]
        .iter()
        .find_map(|known| arguments.iter().position(|(name, _)| name.eq_ignore_ascii_case(known)));
    if let Some(place) =
        discs.or(arguments.iter().position(|(_, value)| matches!(value, Value::Integer(_))))
    {
        arguments.remove(place);
    }
    let peg = |value| {
        let text = call.tree().spell(value);
        Peg::ALL.into_iter().find(|&peg| names.name(peg.into()) == text.trim_matches(['\'', '"']))
    };
    arguments.into_iter().filter_map(|(name, value)| Some((name, peg(value)?))).collect()
}
