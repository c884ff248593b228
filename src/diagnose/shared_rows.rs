//! Python's `[[0] * m] * n`, in which every row is one list.

use super::{Finding, Kind};
use crate::recording::SourceFile;
use crate::text::{is_in_name, tr};

/// It rests on the source alone, so it is advice. A grid that is only read is left in peace.
pub fn shared_rows(source: &SourceFile) -> Option<Finding> {
    let code = |line: &str| line.split('#').next().unwrap_or_default().replace([' ', '\t'], "");
    let lines = || source.text.lines().map(code);
    let (line, name) = (1..).zip(lines()).find_map(|(number, line)| {
        let name = grid_made_by(&line)?.to_owned();
        lines().any(|other| sets_a_cell(&other, &name)).then_some((number, name))
    })?;
    let statement = tr!("finding-shared-rows", name = name, line = source.place(line));
    let finding = Finding::advice(Kind::SHARED_ROWS, statement).at_line(line);
    Some(finding.hinting(tr!("finding-shared-rows-hint")).quoting(source))
}

fn grid_made_by(line: &str) -> Option<&str> {
    let (name, value) = line.split_once('=').filter(|(_, value)| value.starts_with("[["))?;
    let times = after_brackets(value)?.strip_prefix('*')?;
    (times != "1" && name.chars().all(|c| is_in_name(c) || c == '.')).then_some(name)
}

fn sets_a_cell(line: &str, name: &str) -> bool {
    let rest = line.strip_prefix(name).and_then(after_brackets).and_then(after_brackets);
    let rest = rest.map(|rest| rest.trim_start_matches(['+', '-', '*', '|']));
    rest.is_some_and(|rest| rest.starts_with('=') && !rest.starts_with("=="))
}

/// What follows the square brackets with which it starts.
fn after_brackets(text: &str) -> Option<&str> {
    let mut depth = 0;
    let end = text.strip_prefix('[')?.find(|c| {
        depth += i32::from(c == '[') - i32::from(c == ']');
        depth < 0
    })?;
    Some(&text[end + 2..])
}

#[test]
fn only_a_repeated_row_whose_cells_are_set_counts() {
    assert_eq!(grid_made_by("dp=[[-1]*m]*n"), Some("dp"));
    for sound in ["dp=[[0]*mfor_inrange(n)]", "dp=[0]*n", "dp=[[0]*m]*1", "dp==[[0]]*n", "dp=[["] {
        assert_eq!(grid_made_by(sound), None, "{sound}");
    }
    assert!(sets_a_cell("dp[x][a[y]]+=1", "dp"));
    assert!(
        !["dp[x][y]==1", "dp[x]=[1]", "dp2[x][y]=1"].iter().any(|line| sets_a_cell(line, "dp"))
    );
}
