use proptest::prelude::*;

use super::*;
use crate::tree::tests::seeded;
use crate::tree::{Cursor, Event, Move, Recorder, Site, Symbol, Tree};

fn standard(n: u8) -> Tower {
    Tower::new(n, Peg::Left, Peg::Right)
}

fn towers(discs: std::ops::RangeInclusive<u8>) -> impl Strategy<Value = Tower> {
    (discs, 0..3usize, 1..3usize)
        .prop_map(|(n, from, turn)| Tower::new(n, Peg::ALL[from], Peg::ALL[(from + turn) % 3]))
}

fn move_at(tree: &Tree, number: u128) -> Move {
    match Cursor::at_move(tree, number).unwrap().event() {
        Event::Move(made) => made,
        other => panic!("not a move: {other:?}"),
    }
}

/// The binary solution: no recursion, only the bits of `k`.
fn closed_form(tower: Tower, k: u128) -> Move {
    let pegs = match tower.n % 2 {
        1 => [tower.from, tower.via, tower.to],
        _ => [tower.from, tower.to, tower.via],
    };
    Move {
        piece: k.trailing_zeros() as u8 + 1,
        from: pegs[((k & (k - 1)) % 3) as usize].into(),
        to: pegs[(((k | (k - 1)) + 1) % 3) as usize].into(),
    }
}

fn run_lockstep(tree: &Tree, from_step: u128, steps: u128, machine: fn(&mut Machine)) -> Tally {
    let mut lockstep = Lockstep::new(Cursor::at_step(tree, from_step).unwrap(), machine);
    while lockstep.tally.steps < steps && lockstep.advance() {}
    lockstep.tally
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn move_k_is_the_closed_form(tower in towers(1..=MAX_DISCS), pick in any::<u128>()) {
        let k = pick % tower.moves() + 1;
        prop_assert_eq!(move_at(&solver::record(tower), k), closed_form(tower, k));
    }

    #[test]
    fn the_referee_accepts_every_move_and_ends_on_the_goal(tower in towers(1..=8)) {
        let tree = solver::record(tower);
        let mut board = Board::after(tower, 0);
        let whole_tower: Vec<u8> = (1..=tower.n).rev().collect();
        prop_assert_eq!(board.discs(tower.from), &whole_tower);
        for k in 1..=tree.size().moves {
            prop_assert_eq!(board.play(move_at(&tree, k)), Ok(()));
            prop_assert_eq!(&board, &Board::after(tower, k));
        }
        prop_assert_eq!(board.discs(tower.to), &whole_tower);
    }

    #[test]
    fn the_machine_agrees_with_the_recursion_from_any_step(
        tower in towers(1..=MAX_DISCS),
        pick in any::<u128>(),
    ) {
        let tree = solver::record(tower);
        let tally = run_lockstep(&tree, pick % tree.size().steps + 1, 60, Machine::advance);
        prop_assert_eq!(tally.first_disagreement, None);
    }

    #[test]
    fn the_shared_tree_equals_one_where_every_call_ran(tower in towers(1..=9)) {
        use solver::*;
        fn run(recorder: &mut Recorder, site: Site, tower: Tower) {
            let Tower { n, from, to, via } = tower;
            let made = Move { piece: n, from: from.into(), to: to.into() };
            recorder.enter(site, tower.frame());
            if n == 1 {
                recorder.moved(BASE_MOVE, made);
                return recorder.leave(BASE_RETURN);
            }
            run(recorder, SPREAD, Tower::new(n - 1, from, via));
            recorder.moved(LARGEST_MOVE, made);
            run(recorder, GATHER, Tower::new(n - 1, via, to));
            recorder.leave(RETURN);
        }
        let mut recorder = Recorder::new();
        run(&mut recorder, FIRST_CALL, tower);
        prop_assert_eq!(recorder.finish().unwrap(), record(tower));
    }
}

#[test]
fn a_hundred_discs_take_297_nodes() {
    let tree = solver::record(standard(100));
    assert_eq!(tree.calls().count(), 297);
    assert_eq!(tree.size().moves, 1_267_650_600_228_229_401_496_703_205_375);
    assert_eq!(tree.size().steps, 3 * tree.size().moves);
    assert_eq!(tree.max_depth(), 100);
}

#[test]
fn the_machine_alone_makes_the_closed_form_moves_and_stays_halted() {
    for n in 1..=9 {
        let mut machine = Machine::start(n, 1, 3);
        let mut moves = 0;
        while machine.op != Op::Halt {
            machine.advance();
            if machine.op == Op::Move {
                moves += 1;
                let (from, to) = (Symbol(machine.x - 1), Symbol(machine.y - 1));
                assert_eq!(Move { piece: machine.no, from, to }, closed_form(standard(n), moves));
            }
        }
        assert_eq!(moves, 2u128.pow(n.into()) - 1);
        machine.advance();
        assert_eq!(machine.op, Op::Halt);
    }
}

#[test]
fn a_whole_run_in_lockstep_counts_one_push_less_than_calls() {
    let tally = run_lockstep(&solver::record(standard(5)), 1, u128::MAX, Machine::advance);
    let expected = Tally {
        steps: 93,
        recursive_moves: 31,
        calls: 31,
        returns: 31,
        deepest_call_stack: 5,
        machine_moves: 31,
        pushes: 30,
        pops: 30,
        highest_ptr: 4,
        first_disagreement: None,
    };
    assert_eq!(tally, expected);
}

#[test]
fn a_broken_machine_is_caught_even_on_the_first_step_of_a_window() {
    fn saves_the_wrong_switch(machine: &mut Machine) {
        machine.advance();
        if machine.op == Op::Gather {
            *machine.sstk.last_mut().unwrap() = 0;
        }
    }
    let tree = solver::record(standard(3));
    let caught =
        |from, steps| run_lockstep(&tree, from, steps, saves_the_wrong_switch).first_disagreement;
    assert_eq!([caught(1, 21), caught(7, 1), caught(1, 6)], [Some(7), Some(7), None]);
}

#[test]
fn the_referee_names_each_illegal_move() {
    let mut board = Board::after(standard(3), 1);
    let mut play = |piece, from, to| board.play(Move { piece, from: Symbol(from), to: Symbol(to) });
    assert_eq!(play(1, 1, 0), Err(IllegalMove::EmptyPeg));
    assert_eq!(play(3, 0, 1), Err(IllegalMove::NotOnTop));
    assert_eq!(play(2, 0, 2), Err(IllegalMove::LargerOnSmaller));
    assert_eq!(play(2, 0, 1), Ok(()));
}

#[test]
fn number_types_fail_where_their_bits_run_out() {
    let failures = NumberType::ALL.map(NumberType::first_failure);
    assert_eq!(
        failures.map(|(growth, held)| (growth.discs, held)),
        [(32, -1), (54, 18_014_398_509_481_984), (64, -1)]
    );
}
