use crate::driver::*;

/// The commands, as `--help` lists them.
pub fn commands() -> Vec<String> {
    let help = output("--help");
    (help.lines().take_while(|line| *line != "Options:"))
        .filter(|line| line.starts_with("  ") && !line.starts_with("   "))
        .map(|line| line.split_whitespace().next().unwrap().to_owned())
        .collect()
}

#[test]
fn the_help_lists_each_command_in_one_group() {
    // Tab completion is made from the commands that are really there.
    let script = output("completions fish");
    let offered = script.lines().filter(|line| line.contains("needs_command\" -f -a"));
    let mut offered = Vec::from_iter(offered.map(|line| line.split('"').nth(3).unwrap()));
    let mut listed = commands();
    offered.sort_unstable();
    listed.sort();
    assert_eq!(listed, offered);
}

#[test]
fn the_guide_and_the_help_lead_to_the_three_uses() {
    for (language, uses) in [
        ("en", ["Study a recursion", "Compare it with its stack version", "Make a handout"]),
        ("ko", ["재귀 살펴보기", "스택 버전과 비교하기", "활동지 만들기"]),
    ] {
        let guide = output(&format!("--lang {language}"));
        assert_contains(&guide, &uses);
        assert!(guide.lines().count() <= 22 && widest_line(&guide) <= 80, "{guide}");
        assert_contains(&output(&format!("--help --lang {language}")), &uses);
    }
}

#[test]
fn the_flag_outranks_the_variable() {
    let is_korean =
        |line, variable| recursee(line).env("RECURSEE_LANG", variable).succeeds().contains("스텝");
    assert!(is_korean("trace 1", "ko"));
    assert!(is_korean("trace 1 --lang=ko", "en"));
    assert!(!is_korean("--lang en trace 1", "ko"));
}

#[test]
#[cfg(target_os = "linux")]
fn the_locale_comes_next_and_english_last() {
    let in_locale = |locale| recursee("trace 1").env("RECURSEE_LANG", "").env("LANG", locale);
    assert_contains(&in_locale("ko_KR.UTF-8").succeeds(), &["스텝"]);
    assert_contains(&in_locale("fr_FR.UTF-8").succeeds(), &["step"]);
}

#[test]
fn korean_help_has_no_english_words_of_claps_and_fits_the_screen() {
    assert!(commands().len() >= 6);
    for command in commands().into_iter().chain([String::new()]) {
        let help = output(&format!("{command} --help --lang ko"));
        for english in ["Usage", "Options", "OPTIONS", "Arguments", "Print", "possible", "default"]
        {
            assert!(!help.contains(english), "{help}");
        }
        assert!(widest_line(&help) <= 80, "{help}");
        assert_eq!(output(&format!("help {command} --lang ko")), help);
    }
}

#[test]
fn a_numbered_peg_gets_its_counter_word_in_korean() {
    assert_contains(
        &output("moves 1 --sentences --pegs 1,2,3 --lang ko"),
        &["1번 기둥에서 3번 기둥으로"],
    );
    assert_contains(&output("explain 2 --pegs 1,2,3 --lang ko"), &["1번 기둥에서 3번 기둥으로"]);
}

#[test]
fn korean_columns_line_up() {
    assert_contains(
        &output("trace 1 --explain --lang ko --pegs 왼쪽,가운데,오른쪽"),
        &["\
스텝  호출                                          이유
   1  hanoi(n=1, from=왼쪽, to=오른쪽, via=가운데)  목표: 원판 1개 옮기기, 왼쪽 → 오른쪽
   2  ├ 1번 원판 이동: 왼쪽 → 오른쪽                종료 조건: 1개뿐, 바로 오른쪽 기둥으로
"],
    );
}
