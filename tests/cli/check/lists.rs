//! What is wrong with a list.

use super::*;

/// The recursion with these roles passed by its two calls: 0 start, 1 goal, 2 spare.
fn misordered(discs: usize, pegs: [usize; 3], calls: &[Vec<usize>; 2]) -> Vec<Move> {
    if discs == 0 {
        return Vec::new();
    }
    let [first, second] = [0, 1]
        .map(|call| misordered(discs - 1, [0, 1, 2].map(|role| pegs[calls[call][role]]), calls));
    [first, vec![(discs, pegs[0], pegs[1])], second].concat()
}

#[test]
fn each_of_the_35_wrong_argument_orders_is_named_with_its_call() {
    let right = [vec![0, 2, 1], vec![2, 1, 0]];
    let orders = (0..3).permutations(3).cartesian_product((0..3).permutations(3).collect_vec());
    let case = |((first, second), (template, pegs))| {
        let calls = [first, second];
        let list = worded(&misordered(3, [0, 2, 1], &calls), template, pegs);
        let report = recursee("check").input(&list).run().stdout.replace('\n', " ");
        let found = [1, 3].map(|step| report.contains(&format!("recursive call (part {step})")));
        (list, format!("{found:?}"), format!("{:?}", [0, 1].map(|call| calls[call] != right[call])))
    };
    let wordings = [
        ("{f} {t}\n", NUMBERS),
        ("{d} {f} {t}\n", NUMBERS),
        ("Move disk {d} from {f} to {t} using {v}\n", LETTERS),
        ("Disk {d} from {f} to {t}\n", ["I", "II", "III"]),
        ("{f} -> {t}\n", ["from", "aux", "to"]),
    ];
    assert_all(orders.cartesian_product(wordings).map(case));
}

#[test]
fn each_kind_of_wrong_list_gets_its_codes() {
    let right = solution(3, 0, 2);
    let reversed = right.iter().map(|&(disc, from, to)| (disc, to, from)).collect_vec();
    let to_the_spare =
        |&(disc, from, to): &Move| (disc, from, if disc > 1 { 3 - from - to } else { to });
    let detour = [&right[..3], &[(1, 1, 0), (1, 0, 1)], &right[3..]].concat();
    let bare = |moves: &[Move]| worded(moves, "{f} {t}\n", NUMBERS);
    let cases = [
        (arrows(&reversed), "", "wrong 3 7 1 1 empty-peg from-to-reversed"),
        (bare(&reversed), "", "wrong 3 7 1 1 empty-peg from-to-reversed"),
        (
            arrows(&right.iter().map(to_the_spare).collect_vec()),
            "",
            "wrong 3 7 2 2 larger-on-smaller wrong-move",
        ),
        ("A -> C\nB -> C\nA -> C".into(), "--discs 3", "wrong 3 3 2 2 empty-peg missing-call"),
        ("7\n1 3\n1 2\n1 3".into(), "", "wrong 3 3 3 3 larger-on-smaller missing-call"),
        (arrows(&detour), "", "wrong 3 9 4 - not-shortest"),
        (arrows(&right) + "C -> A\nA -> C", "", "wrong 3 9 8 - not-shortest"),
        (arrows(&right), "--discs 2", "wrong 2 7 1 4 empty-peg wrong-size"),
        (
            format!("Move 3 discs from A to C\n{}", arrows(&right[1..])),
            "",
            "wrong 3 6 1 2 empty-peg",
        ),
        (arrows(&right[..5]), "", "wrong 3 5 - - unfinished"),
        (arrows(&solution(4, 0, 2)[..5]), "", "wrong 4 5 - - unfinished"),
        (arrows(&right[..3]), "--discs 3", "wrong 3 3 - - unfinished"),
        (format!("7\n{}", bare(&right[..3])), "", "wrong 3 3 - - unfinished"),
        (arrows(&solution(3, 0, 1)), "--to C", "wrong 3 7 1 - wrong-goal"),
        (format!("7\n{}", bare(&solution(3, 0, 1))), "", "wrong 3 7 1 - wrong-goal"),
        (bare(&solution(3, 0, 1)), "--judge cses", "wrong 3 7 1 - wrong-goal"),
        (arrows(&right).replacen("C -> B", "C -> D", 1), "", "wrong 3 7 3 3 unknown-peg"),
        (arrows(&right), "--pegs X,Y,Z", "wrong 3 7 1 1 unknown-peg"),
        (arrows(&right).replacen("C -> B", "C -> C", 1), "", "wrong 3 7 3 3 same-peg"),
        (
            worded(&right, "disk {d}: {f} {t}\n", LETTERS).replace("disk 3", "disk 2"),
            "",
            "wrong 3 7 4 4 wrong-disc",
        ),
        (format!("8\n{}", bare(&right)), "", "wrong 3 7 - - count-wrong"),
        (format!("{}Total moves: 5", arrows(&right)), "", "wrong 3 7 - - count-wrong"),
        (format!("7\n{}", bare(&solution(4, 0, 2))), "", "wrong 4 15 - - count-wrong"),
        (format!("7.0\n{}", bare(&right)), "", "correct 3 7 - -"),
        (format!("7.0\n{}", bare(&right)), "--judge 11729", "wrong 3 7 - - count-precision"),
        ("2.09715e+06".into(), "--discs 21", "wrong 21 0 - - count-precision"),
        ("18014398509481984".into(), "--discs 54 --judge 1914", "wrong 54 0 - - count-precision"),
        ("2147483647".into(), "--discs 32 --judge 1914", "wrong 32 0 - - count-overflow"),
        ("-1".into(), "--discs 64 --judge 1914", "wrong 64 0 - - count-overflow"),
        ("1267650600228229401496703205375".into(), "--judge 1914", "correct 100 0 - -"),
        (
            format!(
                "n=2\n{}n=3\n{}",
                arrows(&solution(2, 0, 2)),
                arrows(&reversed).replacen("C -> A", "A -> C", 1)
            ),
            "",
            "wrong 3 7 2 2 empty-peg",
        ),
    ];
    assert_all(
        cases.map(|(list, options, expected)| {
            (list.clone(), checked(list, options), expected.into())
        }),
    );
}

#[test]
fn a_judge_wants_its_exact_format_but_ignores_line_ends_and_trailing_spaces() {
    let moves = solution(2, 0, 2);
    let bare = worded(&moves, "{f} {t}\n", NUMBERS);
    assert_eq!(
        checked(format!("3\n{bare}\n").replace('\n', " \r\n"), "--judge cses"),
        "correct 2 3 - -"
    );
    assert_eq!(checked("[[1, 2], [1, 3], [2, 3]]", "--judge 12946"), "correct 2 3 - -");
    for (list, judge, part) in [
        (bare.clone(), "cses", "count is missing"),
        (format!("{bare}3"), "cses", "count comes last"),
        (format!("N: 3\n{bare}"), "cses", "no prompt"),
        (format!("3\n{bare}None"), "cses", "returns None"),
        (format!("3\n{}", bare.replace('\n', " ")), "cses", "lines of their own"),
        (format!("3\n{}", arrows(&moves)), "cses", "the judge expects \"1 2\""),
        (bare.clone(), "12946", "list of pairs"),
    ] {
        let outcome = recursee(&format!("check --judge {judge}")).input(&list).run();
        assert_contains(&outcome.stdout.replace('\n', " "), &[part]);
        assert_eq!(checked(list, &format!("--judge {judge}")), "wrong 2 3 - - output-format");
    }
}

#[test]
fn the_middle_peg_is_correct_with_a_note_that_it_may_be_half_a_solution() {
    let list = arrows(&solution(3, 0, 1));
    let report = |list: &str| recursee("check").input(list).succeeds().replace('\n', " ");
    assert_contains(&report(&list), &["middle peg", "first half of a solution for 4 discs"]);
    assert!(!report(&format!("{list}Total: 7")).contains("first half"));
}

#[test]
fn the_report_shows_both_moves_their_frame_the_pegs_and_a_debug_command_that_opens_there() {
    // Move 5 is legal and wrong; move 6 then puts disc 2 on disc 1.
    let mut moves = solution(3, 0, 2);
    moves[4] = (1, 1, 2);
    let list = format!("Hanoi\n{}", worded(&moves, "{f} -> {t}\n", NUMBERS));
    let report = recursee("check").input(&list).run().stdout;
    assert_contains(
        &report.replace('\n', " "),
        &[
            "Read 7 moves, as \"{from} -> {to}\"",
            "Move 5, \"2 -> 3\" on line 6, is the first that differs",
            "base case hanoi(n=1, from=2, to=1, via=3), which is part 1 (clear the way) of hanoi(n=2, from=2, to=3, via=1)",
            "Before move 5",
            "Move 6 is the first that breaks a rule. Disc 2 would lie on the smaller disc 1, on peg 3",
            "Before move 6",
        ],
    );
    assert!(widest_line(&report) <= 80 && !report.contains("Likely mistake"));
    let command = report.lines().last().unwrap().trim().strip_prefix("recursee ").unwrap();
    let opened = &rows(&format!("{command} -x 'step 0'"))[0];
    assert_eq!([&opened["move"], &opened["from"], &opened["to"]], ["5", "2", "1"]);
    let korean = recursee("check --lang ko").input(&list).run().stdout;
    assert_contains(&korean, &["틀렸습니다", "5번째 이동"]);
}

#[test]
fn a_longer_solution_is_told_where_it_lost_time() {
    let right = solution(3, 0, 2);
    let detour = [&right[..4], &[(1, 1, 2), (1, 2, 0)], &right[5..]].concat();
    let report = recursee("check").input(arrows(&detour)).run().stdout.replace('\n', " ");
    assert_contains(&report, &["in 8 moves where 7 are enough", "loses time at move 5"]);
}

#[test]
fn moves_with_nothing_between_them_are_a_fault_of_format_whatever_their_count_looks_like() {
    let shapes = [("\n", "{f} {t}"), ("", "{f} {t}"), ("\n", "{f}{t}"), ("\n", "{f}{t}\n")];
    let case = |((gap, template), discs): ((&str, &str), usize)| {
        let moves = solution(discs, 0, 2);
        let list = format!("{}{gap}{}", moves.len(), worded(&moves, template, NUMBERS));
        let expected = format!("wrong {discs} {} - - output-format", moves.len());
        (list.clone(), checked(list, "--judge boj-11729"), expected)
    };
    assert_all(shapes.into_iter().cartesian_product([2, 3, 4, 5, 6, 7, 15]).map(case));
}

#[test]
fn a_judge_knows_no_peg_but_1_2_and_3() {
    let list = |discs, pegs| {
        let moves = solution(discs, 0, 2);
        format!("{}\n{}", moves.len(), worded(&moves, "{f} {t}\n", pegs))
    };
    let cases = [
        (list(1, ["1", "2", "4"]), "wrong 1 1 1 1 unknown-peg"),
        (list(1, ["1", "2", "0"]), "wrong 1 1 1 1 unknown-peg"),
        (list(2, ["1", "2", "4"]), "wrong 2 3 2 2 unknown-peg"),
        (list(3, ["1", "4", "3"]), "wrong 3 7 2 2 unknown-peg"),
        (list(4, ["1", "2", "0"]), "wrong 4 15 2 2 unknown-peg"),
        (list(3, ["1", "2", "-1"]), "wrong 3 7 1 1 unknown-peg"),
        (list(3, ["65", "66", "67"]), "wrong 3 7 1 1 unknown-peg"),
        (list(3, ["0", "1", "2"]), "wrong 3 7 1 1 unknown-peg output-format"),
    ];
    assert_all(cases.map(|(list, expected)| {
        (list.clone(), checked(list, "--judge boj-11729"), expected.into())
    }));
    assert_eq!(checked("[[1,2],[1,4],[2,4]]", "--judge 12946"), "wrong 2 3 2 2 unknown-peg");
    assert_eq!(checked(list(3, ["0", "1", "2"]), ""), "correct 3 7 - -");
    let lettered = recursee("check --judge cses").input(list(2, ["A", "C", "B"])).run();
    assert_contains(&lettered.stdout, &["pegs are 1, 2 and 3"]);
}

#[test]
fn one_of_anything_is_said_in_the_singular() {
    let two_runs =
        format!("n=2\n{}n=3\n{}", "A -> B\nA -> C\nB -> A\n", arrows(&solution(3, 0, 2)));
    for (list, options, part) in [
        ("A -> B\nB -> C", "--discs 1", "in 2 moves where 1 is enough"),
        ("Hanoi\nA -> C", "", "Read 1 move, as"),
        ("Hanoi\nA -> C", "", "Line 1 is not a move"),
        ("A -> C", "", "1 disc from peg A to peg C, in 1 move."),
        ("A -> B", "", "This is also the first half"),
        (&two_runs, "", "This report is on run 1. "),
    ] {
        let report = recursee(&format!("check {options}")).input(list).run().stdout;
        assert_contains(&report.replace('\n', " "), &[part]);
    }
}

#[test]
fn a_total_is_checked_however_it_is_worded() {
    for sentence in [
        "Minimum moves for 2 disks: N",
        "Moved N times",
        "The disks were moved N times.",
        "Number of times a disk was moved: N",
        "Total moves: N time: 0.01 s",
        "Total moves: N calls: 3",
        "2개의 원반을 옮기는 데 N번 이동",
    ] {
        let list = |count| format!("A -> B\nA -> C\nB -> C\n{}\n", sentence.replace(" N", count));
        assert_eq!(checked(list(" 3"), "--discs 2"), "correct 2 3 - -", "{sentence}");
        assert_eq!(checked(list(" 4"), "--discs 2"), "wrong 2 3 - - count-wrong", "{sentence}");
    }
}
