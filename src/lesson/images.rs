//! A lesson's pictures, which come only from its own folder.

use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

use crate::os::{describe_read_failure, fs};
use crate::render::Image;
use crate::text::{Problem, problem, shortened};

/// For all of one lesson's pictures together.
const MAX_BYTES: u64 = 20_000_000;
const MAX_PIXELS: f64 = 50e6;

pub struct Images {
    folder: PathBuf,
    may_leave_folder: bool,
    bytes_read: u64,
    pub files: Vec<PathBuf>,
}

impl Images {
    pub fn beside(lesson: Option<&Path>, may_leave_folder: bool) -> Self {
        let folder = lesson
            .and_then(Path::parent)
            .filter(|folder| *folder != Path::new(""))
            .unwrap_or(Path::new("."));
        Self { folder: folder.into(), may_leave_folder, bytes_read: 0, files: Vec::new() }
    }

    pub fn load(&mut self, address: &str, description: String) -> Result<Image, Problem> {
        // Windows would go to the network for a path such as \\host\share.
        let relative = percent_decode_str(address).decode_utf8_lossy().replace('\\', "/");
        if relative.contains("://") || relative.starts_with("//") || relative.starts_with("data:") {
            return Err(problem!("image-remote", file = shortened(address, 60)));
        }
        let unreadable =
            |error| problem!("cannot-read-file", file = address).and(describe_read_failure(&error));
        if !self.may_leave_folder && Path::new(&relative).has_root() {
            return Err(problem!("image-outside", file = address));
        }
        let path = fs::canonicalize(self.folder.join(&relative)).map_err(unreadable)?;
        if !self.may_leave_folder
            && !path.starts_with(fs::canonicalize(&self.folder).map_err(unreadable)?)
        {
            return Err(problem!("image-outside", file = address));
        }
        let file = fs::metadata(&path).map_err(unreadable)?;
        self.bytes_read += file.len();
        if self.bytes_read > MAX_BYTES {
            return Err(problem!("image-too-large", file = address));
        }
        let bytes = if file.is_file() { fs::read(&path).map_err(unreadable)? } else { Vec::new() };
        self.files.push(path);
        match Image::new(bytes, description) {
            Some(image) if image.size.0 * image.size.1 > MAX_PIXELS => {
                Err(problem!("image-too-large", file = address))
            }
            Some(image) => Ok(image),
            None => Err(problem!("image-unknown", file = address)),
        }
    }
}
