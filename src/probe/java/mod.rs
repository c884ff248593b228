//! Java, with the learner's own JDK, from version 11 on.

mod outline;

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;

use self::outline::Outline;
use super::plain::cannot_run;
use super::{Built, Executable, Language, SourceFile, Wanted};
use crate::os::Scratch;
use crate::text::{Problem, problem};

/// Whatever the system's own encoding is, and whichever of these the version reads.
const UTF_8: [&str; 3] =
    ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"];

pub struct Java;

impl Language for Java {
    fn name(&self) -> &'static str {
        "Java"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["java"]
    }

    fn build(
        &self,
        source: &SourceFile,
        wanted: Wanted,
        scratch: &Scratch,
    ) -> Result<Built, Problem> {
        let (javac, java) = tool("javac").zip(tool("java")).ok_or_else(|| self.missing())?;
        let outline =
            Outline::of(&source.text, if wanted.calls_solution { "solution" } else { "main" });
        let class = outline.owner.as_deref().or(outline.public_class.as_deref()).unwrap_or("Main");
        let is_name = |name: &&str| name.chars().all(|c| c.is_alphanumeric() || "_$".contains(c));
        let file = format!(
            "{}.java",
            Some(outline.public_class.as_deref().unwrap_or(class))
                .filter(is_name)
                .unwrap_or("Main")
        );
        scratch.write(&file, &source.text).map_err(cannot_run)?;
        let mut compile = vec![javac.into()];
        compile.extend(
            ["-encoding", "UTF-8", "-nowarn", "-proc:none", "-d", "classes", &file]
                .map(OsString::from),
        );
        compile.extend(UTF_8.map(|flag| format!("-J{flag}").into()));
        if wanted.calls_solution {
            scratch
                .write("SolutionCaller.java", include_str!("SolutionCaller.java"))
                .map_err(cannot_run)?;
            compile.push("SolutionCaller.java".into());
        }
        if let Some(complaints) = Executable::new(compile, Some(scratch.path())).complaints()? {
            return Ok(Built::Rejected(
                complaints.replace(&format!("{file}:"), &format!("{}:", source.name)),
            ));
        }
        let mut words: Vec<OsString> =
            vec![java.into(), "-cp".into(), scratch.path().join("classes").into()];
        words.extend(UTF_8.map(OsString::from));
        words.extend(wanted.memory_megabytes.map(|most| format!("-Xmx{most}m").into()));
        words.extend(wanted.calls_solution.then(|| "SolutionCaller".into()));
        words.push(
            outline
                .package
                .iter()
                .map(String::as_str)
                .chain([class])
                .collect::<Vec<_>>()
                .join(".")
                .into(),
        );
        Ok(Built::Ready(Executable {
            limits_its_memory: true,
            ..Executable::new(words, Some(&source.folder))
        }))
    }

    fn missing(&self) -> Problem {
        problem!("java-missing")
    }
}

/// Both come from one JDK: the first `java` on the path is often an older runtime.
fn tool(name: &str) -> Option<PathBuf> {
    let in_home = || {
        which::which_in_global("javac", Some(PathBuf::from(env::var_os("JAVA_HOME")?).join("bin")))
            .ok()?
            .next()
    };
    let javac = which::which("javac").ok().or_else(in_home)?;
    let beside = javac.with_file_name(format!("{name}{}", env::consts::EXE_SUFFIX));
    Some(beside).filter(|path| path.is_file()).or_else(|| which::which(name).ok())
}
