//! As much of `std::fs` as recursee uses, in memory.
//!
//! A browser hands over a user's files without their folders, so a relative path is known by its
//! last name.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{self, Cursor, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;

thread_local! {
    static FILES: RefCell<BTreeMap<PathBuf, Vec<u8>>> = RefCell::default();
}

/// Clones share their place in it, as those of a real file do.
#[derive(Default)]
pub struct File(Rc<RefCell<Cursor<Vec<u8>>>>);

pub struct Metadata(u64);

pub fn canonicalize(path: impl AsRef<Path>) -> io::Result<PathBuf> {
    let path = path.as_ref();
    Ok(if path.has_root() { path.into() } else { path.file_name().unwrap_or_default().into() })
}

pub fn read(path: impl AsRef<Path>) -> io::Result<Vec<u8>> {
    let path = canonicalize(path)?;
    FILES.with_borrow(|files| files.get(&path).cloned()).ok_or(io::ErrorKind::NotFound.into())
}

pub fn write(path: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> io::Result<()> {
    let path = canonicalize(path)?;
    FILES.with_borrow_mut(|files| files.insert(path, contents.as_ref().into()));
    Ok(())
}

pub fn metadata(path: impl AsRef<Path>) -> io::Result<Metadata> {
    File::open(path)?.metadata()
}

pub fn create_dir_all(_: impl AsRef<Path>) -> io::Result<()> {
    Ok(())
}

pub fn remove_where(is_to_go: impl Fn(&Path) -> bool) {
    FILES.with_borrow_mut(|files| files.retain(|path, _| !is_to_go(path)));
}

/// Every file that is text, with its path.
pub fn all_texts() -> Vec<(String, String)> {
    let text = |(path, bytes): (&PathBuf, &Vec<u8>)| {
        Some((path.to_str()?.into(), str::from_utf8(bytes).ok()?.into()))
    };
    FILES.with_borrow(|files| files.iter().filter_map(text).collect())
}

impl File {
    pub fn open(path: impl AsRef<Path>) -> io::Result<Self> {
        Ok(Self(Rc::new(Cursor::new(read(path)?).into())))
    }

    pub fn try_clone(&self) -> io::Result<Self> {
        Ok(Self(self.0.clone()))
    }

    pub fn metadata(&self) -> io::Result<Metadata> {
        Ok(Metadata(self.0.borrow().get_ref().len() as u64))
    }
}

impl Metadata {
    pub fn is_file(&self) -> bool {
        true
    }

    pub fn len(&self) -> u64 {
        self.0
    }
}

macro_rules! reads_and_writes {
    ($file:ty) => {
        impl Read for $file {
            fn read(&mut self, room: &mut [u8]) -> io::Result<usize> {
                self.0.borrow_mut().read(room)
            }
        }

        impl Write for $file {
            fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
                self.0.borrow_mut().write(bytes)
            }

            fn flush(&mut self) -> io::Result<()> {
                Ok(())
            }
        }

        impl Seek for $file {
            fn seek(&mut self, place: SeekFrom) -> io::Result<u64> {
                self.0.borrow_mut().seek(place)
            }
        }
    };
}
reads_and_writes!(File);
reads_and_writes!(&File);
