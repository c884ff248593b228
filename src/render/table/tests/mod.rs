mod by_tabled;

use proptest::prelude::*;

use super::*;
use crate::render::Column;
use crate::text::width;
use crate::tree::tests::seeded;

type Sample = (u16, String, bool, String);

fn columns() -> Vec<Column> {
    vec![Column::number("스텝"), Column::text("call"), Column::prose("why")]
}

fn rows_of(samples: &[Sample]) -> Vec<Row> {
    let row = |(step, call, changed, why): &Sample| {
        let mut row = Row::default();
        row.cell().number(*step).changed(*changed);
        row.cell().text(call).changed(!changed && !call.is_empty());
        row.cell().text(why).tone(Tone::First);
        row
    };
    samples.iter().chain([&(1, String::new(), false, "y".to_owned())]).map(row).collect()
}

fn draw(samples: &[Sample], grid: Grid, look: Look) -> String {
    let (mut rows, mut out) = (rows_of(samples).into_iter(), Vec::new());
    let next_row = &mut |row: &mut Row| rows.next().map(|next| *row = next).is_some();
    write(Table { columns: columns(), next_row }, grid, look, &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

fn draw_by_tabled(samples: &[Sample], grid: Grid, look: Look) -> String {
    let (columns, mut header, mut out) = (columns(), Row::default(), Vec::new());
    for column in &columns {
        header.cell().text(&column.title).tone(Tone::Strong);
    }
    let mut rows = [vec![header], rows_of(samples)].concat();
    rows.iter_mut().for_each(|row| respell(row, grid, look));
    let mut needs = Needs::new(&columns, look);
    rows.iter().for_each(|row| needs.add(row));
    by_tabled::write(&rows, &needs.layout(grid), &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

fn samples() -> impl Strategy<Value = Vec<Sample>> {
    let words = || "([a-z원판→|]{1,9}( [a-z원판]{1,9}){0,5})?";
    prop::collection::vec((any::<u16>(), words(), any::<bool>(), words()), 0..6)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_stream_gives_the_same_bytes_as_tabled(
        rows in samples(),
        columns in prop::option::of(10..120usize),
        (ascii, color) in any::<(bool, bool)>(),
    ) {
        let text = Look { columns, ascii, color };
        for (grid, look) in [(Grid::Text, text), (Grid::Markdown, Look::default())] {
            prop_assert_eq!(draw(&rows, grid, look), draw_by_tabled(&rows, grid, look));
        }
    }

    #[test]
    fn a_narrow_page_is_never_overrun_and_loses_nothing(rows in samples(), room in 26..100usize) {
        let letters = |text: &str| {
            let body = text.lines().skip(1).flat_map(str::chars);
            let mut letters: Vec<char> = body.filter(|c| c.is_alphanumeric()).collect();
            letters.sort_unstable();
            letters
        };
        let narrow = draw(&rows, Grid::Text, Look { columns: Some(room), ..Look::default() });
        prop_assert!(narrow.lines().all(|line| width(line) <= room), "{}", narrow);
        prop_assert_eq!(letters(&narrow), letters(&draw(&rows, Grid::Text, Look::default())));
    }
}

#[test]
fn hangul_takes_two_columns_and_a_change_mark_takes_none() {
    let rows = [(12, "원판".to_owned(), true, "because".to_owned())];
    assert_eq!(
        draw(&rows, Grid::Text, Look::default()),
        "스텝  call  why\n  12* 원판  because\n   1        y\n"
    );
}
