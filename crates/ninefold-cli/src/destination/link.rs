//! Where the name of an output leads.

use std::fs::{self, File};
use std::io;
use std::path::{self, Path, PathBuf};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Like `fs::canonicalize`, but the file need not exist yet, as with a dangling link.
///
/// It stops at a descriptor, such as `/dev/stdout` leads to. That looks like a link to a file, but
/// the file belongs to whoever opened it.
pub fn resolve(path: &Path) -> io::Result<PathBuf> {
    let mut path = path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else { return Ok(path) };
        let Ok(folder) = fs::canonicalize(folder) else { return Ok(path) };
        let within = folder.join(name);
        if is_descriptor(&within) {
            return Ok(within);
        }
        match fs::read_link(&path) {
            Ok(target) => path = folder.join(target),
            // A closing slash asks for a folder, and must not make a file.
            Err(_) if path.to_string_lossy().ends_with(path::is_separator) => return Ok(path),
            Err(_) => return Ok(fs::canonicalize(&path).unwrap_or(within)),
        }
    }
    Err(io::Error::other("its links lead in a circle"))
}

/// Whether a resolved `path` stands for a file that some process has open.
pub fn is_descriptor(path: &Path) -> bool {
    path.parent().is_some_and(|folder| {
        folder == "/dev/fd" || folder.starts_with("/proc") && folder.ends_with("fd")
    })
}

/// Opens a device, a pipe or a descriptor, and keeps what it holds.
pub fn open_stream(path: &Path) -> io::Result<File> {
    // A copy of our own descriptor shares its offset, so the shell's next write follows ours.
    #[cfg(unix)]
    if let Some(number) = own_descriptor(path) {
        let copy = filedescriptor::FileDescriptor::dup(&number).and_then(|copy| copy.as_file());
        return copy.map_err(|_| io::Error::other(format!("descriptor {number} is not open")));
    }
    File::options().write(true).append(is_descriptor(path)).open(path)
}

#[cfg(unix)]
fn own_descriptor(path: &Path) -> Option<std::os::fd::RawFd> {
    let is_own = path.starts_with("/dev/fd")
        || fs::canonicalize("/proc/self").is_ok_and(|own| path.starts_with(own));
    path.file_name()?.to_str()?.parse().ok().filter(|_| is_own && is_descriptor(path))
}
