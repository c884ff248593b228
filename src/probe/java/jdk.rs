//! Finding the learner's JDK, and compiling with it in a temporary folder.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::outline::Outline;
use crate::check::Executable;
use crate::os::{Scratch, program_file, scratch_trouble};
use crate::probe::compiled::broken_compiler;
use crate::recording::SourceFile;
use crate::text::{Problem, SavedAs};

/// Whatever the system's own encoding is, and whichever of these the version reads.
const UTF_8: [&str; 3] =
    ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"];

/// Counters for monitoring tools, whose file slows each start.
const NO_COUNTERS: &str = "-XX:-UsePerfData";

const MOST_SIBLINGS: usize = 500;

pub struct Jdk<'j> {
    javac: PathBuf,
    java: PathBuf,
    source: &'j SourceFile,
    scratch: &'j Scratch,
}

impl<'j> Jdk<'j> {
    /// Both tools come from one JDK: the first `java` on the path is often an older runtime.
    pub fn find(source: &'j SourceFile, scratch: &'j Scratch) -> Option<Self> {
        let in_home = || {
            let bin = PathBuf::from(env::var_os("JAVA_HOME")?).join("bin");
            which::which_in_global("javac", Some(bin)).ok()?.next()
        };
        let javac = which::which("javac").ok().or_else(in_home)?;
        let beside = javac.with_file_name(program_file("java"));
        let java =
            Some(beside).filter(|path| path.is_file()).or_else(|| which::which("java").ok())?;
        Some(Self { javac, java, source, scratch })
    }

    /// Returns what javac said, if it failed. `ours` are files to compile with the learner's, and
    /// `root` is searched for other classes that it uses.
    pub fn compile(
        &self,
        text: &str,
        outline: &Outline,
        ours: &[(&str, &str)],
        root: Option<&Path>,
    ) -> Result<Option<String>, Problem> {
        let file = outline.file_name(&self.source.name);
        let mut words = vec![self.javac.clone().into_os_string()];
        // The compiler runs too briefly to gain from being compiled well itself.
        let options = [
            "-J-XX:TieredStopAtLevel=1",
            "-encoding",
            "UTF-8",
            "-nowarn",
            "-proc:none",
            "-d",
            "classes",
        ];
        words.extend(options.map(OsString::from));
        words.extend(UTF_8.iter().chain([&NO_COUNTERS]).map(|flag| format!("-J{flag}").into()));
        let decoded = root.map(|_| self.decode_siblings(outline)).transpose()?;
        if let Some(folders) = env::join_paths(decoded.as_deref().into_iter().chain(root))
            .ok()
            .filter(|path| !path.is_empty())
        {
            words.extend(["-sourcepath".into(), folders]);
        }
        for (name, text) in [(&*file, text)].iter().chain(ours) {
            self.scratch.write(name, text).map_err(scratch_trouble)?;
            words.push(name.into());
        }
        let said = Executable::new(words, Some(self.scratch.path())).complaints()?;
        // An error at a line is about the source, but for one in writing its class.
        if said.as_ref().is_some_and(|said| !said.contains(".java:") || said.contains("writing")) {
            self.prove_itself()?;
        }
        Ok(said.map(|said| said.replace(&format!("{file}:"), &format!("{}:", self.source.name))))
    }

    /// A refusal says nothing about a program if javac refuses every program.
    fn prove_itself(&self) -> Result<(), Problem> {
        let least =
            self.scratch.write("least/Least.java", "class Least {}\n").map_err(scratch_trouble)?;
        let said = Executable::new([&self.javac, &least], None).complaints()?;
        said.map_or(Ok(()), |said| Err(broken_compiler(&self.javac, &said, "java-install")))
    }

    /// Copies of the files beside the source that javac could not read. Returns their root.
    fn decode_siblings(&self, outline: &Outline) -> Result<PathBuf, Problem> {
        let path = outline.qualified("").replace('.', "/");
        let entries = self.source.folder.read_dir().into_iter().flatten().flatten();
        let names = entries.map(|entry| entry.file_name().to_string_lossy().into_owned());
        for name in names.filter(|name| name.ends_with(".java")).take(MOST_SIBLINGS) {
            if let Some(file) =
                self.source.sibling(&name).filter(|file| file.saved_as != SavedAs::Utf8)
            {
                self.scratch
                    .write(&format!("decoded/{path}{name}"), file.text)
                    .map_err(scratch_trouble)?;
            }
        }
        Ok(self.scratch.path().join("decoded"))
    }

    /// The start of a command that runs what was compiled.
    pub fn java(&self) -> Vec<OsString> {
        let classes = self.scratch.path().join("classes");
        let start = [self.java.clone().into(), NO_COUNTERS.into(), "-cp".into(), classes.into()];
        start.into_iter().chain(UTF_8.map(OsString::from)).collect()
    }
}
