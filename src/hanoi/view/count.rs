//! 2ⁿ − 1, and how it grows.

use std::io;

use crate::hanoi::{Growth, NumberType, count_moves};
use crate::render::{Column, Content, Data, Field, Page, Tone};
use crate::text::{grouped, tr};

pub struct Count {
    pub discs: u32,
}

pub struct GrowthTable {
    pub discs: u8,
}

impl Content for Count {
    fn write_document(&self, page: &mut dyn Page) -> io::Result<()> {
        page.verbatim(&format!("{}\n", count_moves(self.discs)))
    }

    fn data(&self) -> Option<Data<'_>> {
        Some(Data::Object(vec![
            ("discs", Field::Number(self.discs as usize)),
            ("moves", Field::text(count_moves(self.discs).to_string())),
        ]))
    }
}

impl GrowthTable {
    fn sizes(&self) -> impl Iterator<Item = Growth> + use<> {
        (self.discs.min(1)..=self.discs).map(|discs| Growth { discs })
    }
}

impl Content for GrowthTable {
    fn write_document(&self, page: &mut dyn Page) -> io::Result<()> {
        let failures =
            NumberType::ALL.map(|number_type| (number_type, number_type.first_failure()));
        let any_fails = failures.iter().any(|(_, (growth, _))| growth.discs <= self.discs);
        // Beside larger numbers, only the short titles fit in 80 columns.
        let [collect, print] = if self.discs <= 20 {
            ["collect-in-full", "print-in-full"]
        } else {
            ["collect", "print"]
        };
        let mut columns = Vec::from(
            ["discs", "moves", "depth", "time", collect, print]
                .map(|name| Column::number(tr!(&format!("growth-column-{name}")))),
        );
        columns.extend(any_fails.then(|| Column::text(tr!("growth-column-fails"))));
        page.table(columns, self.sizes(), |row, growth| {
            row.cell().number(growth.discs);
            // Commas would push the legend's 64 discs past 80 columns.
            match growth.discs {
                ..=50 => row.cell().text(&grouped(growth.moves())),
                _ => row.cell().count(growth.moves()),
            };
            row.cell().number(growth.discs);
            row.cell().text(&duration(growth.moves()));
            row.cell().text(&memory(growth.bytes_to_collect()));
            row.cell().text(&memory(growth.bytes_to_print()));
            if any_fails {
                let failing = failures.iter().find(|(_, (first, _))| first.discs == growth.discs);
                let name = failing.map_or("", |(number_type, _)| number_type.name());
                row.cell().text(name).tone(Tone::Trouble);
            }
        })?;
        page.paragraph(&tr!("growth-legend"))?;
        page.paragraph(&tr!("growth-types"))?;
        let columns = vec![
            Column::text(tr!("growth-column-type")),
            Column::number(tr!("growth-column-from")),
            Column::number(tr!("growth-column-holds")),
            Column::number(tr!("growth-column-true")),
        ];
        page.table(columns, failures, |row, (number_type, (growth, held))| {
            row.cell().text(number_type.name());
            row.cell().number(growth.discs);
            row.cell().number(held);
            row.cell().number(growth.moves());
        })
    }

    fn data(&self) -> Option<Data<'_>> {
        let columns = [
            "discs",
            "moves",
            "calls",
            "depth",
            "seconds",
            "collect_bytes",
            "print_bytes",
            "wrong_in",
        ];
        let rows = self.sizes().map(move |growth| {
            let failing = NumberType::ALL.into_iter().filter(|&t| growth.wrong_count(t).is_some());
            let fields = [
                Field::number(growth.discs),
                Field::Count(growth.moves()),
                Field::Count(growth.moves()),
                Field::number(growth.discs),
                Field::Count(growth.moves()),
                Field::Count(growth.bytes_to_collect()),
                Field::Count(growth.bytes_to_print()),
                Field::List(failing.map(|number_type| Field::text(number_type.name())).collect()),
            ];
            columns.into_iter().zip(fields).collect()
        });
        Some(Data::rows(columns.into(), rows))
    }
}

fn duration(seconds: u128) -> String {
    let units = [
        ("time-years", 365.25 * 86_400.0),
        ("time-days", 86_400.0),
        ("time-hours", 3600.0),
        ("time-minutes", 60.0),
    ];
    match units.into_iter().find(|&(_, length)| seconds as f64 >= length) {
        Some((id, length)) => tr!(id, amount = rounded(seconds as f64 / length)),
        None => tr!("time-seconds", amount = seconds),
    }
}

fn memory(bytes: u128) -> String {
    let units = ["B", "kB", "MB", "GB", "TB", "PB", "EB"];
    let power = (bytes.max(1).ilog10() as usize / 3).min(units.len() - 1);
    match power {
        0 => format!("{bytes} B"),
        _ => format!("{} {}", rounded(bytes as f64 / 1000f64.powi(power as i32)), units[power]),
    }
}

/// `1.1`, `17`, `4,357`, `5.8e11`.
fn rounded(amount: f64) -> String {
    match amount {
        ..9.95 => format!("{amount:.1}"),
        ..999_999.5 => grouped(amount.round() as u128),
        _ => format!("{amount:.1e}"),
    }
}
