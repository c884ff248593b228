//! The sketch of a Java file, and its habits that a judge would refuse.

use super::definitions::{self, files_of_other_classes, has_modifier};
use super::parse;
use crate::check::{Habit, HabitKind, Sketch};
use crate::probe::study::{Kind, Syntax};
use crate::recording::SourceFile;

pub fn of(source: &SourceFile) -> Sketch {
    let parsed = parse(source.text.clone());
    let Ok(study) = definitions::study(parsed.root()) else { return Sketch::default() };
    let other_files = files_of_other_classes(&study)
        .filter(|file| *file != source.name && source.folder.join(file).is_file());
    Sketch { other_files: other_files.collect(), ..study.sketch() }
}

pub fn habits(source: &SourceFile) -> Vec<Habit> {
    let parsed = parse(source.text.clone());
    let root = parsed.root();
    let package = root.parts().find(|node| node.is("package_declaration"));
    let name_of = |node: Syntax<'_>| node.field("name").map(|name| name.text().to_owned());
    let is_main =
        |node: Syntax| node.kind() == Kind::Function && name_of(node).as_deref() == Some("main");
    let classes = || {
        root.parts()
            .filter(|node| node.field("body").is_some_and(|body| body.kind() == Kind::Class))
    };
    let is_misnamed = |class: &Syntax| name_of(*class).as_deref() != Some("Main");
    let has_main = |class: &Syntax| class.descendants().any(is_main);
    let starts_in_main = classes().any(|class| !is_misnamed(&class) && has_main(&class));
    let misnamed = classes()
        .filter(is_misnamed)
        .find(|class| has_modifier(*class, "public") || !starts_in_main && has_main(class));
    let misnamed = misnamed.and_then(|class| class.field("name"));
    let misnamed = misnamed
        .map(|name| Habit { line: name.line(), kind: HabitKind::ClassName(name.text().into()) });
    let package = package.map(|node| Habit { line: node.line(), kind: HabitKind::Package });
    package.into_iter().chain(misnamed).collect()
}
