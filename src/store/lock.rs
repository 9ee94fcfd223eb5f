//! An instance's claim on a game. A save replaces the game's file, so another file is locked.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use same_file::Handle;

pub(super) struct Lock {
    path: PathBuf,
    /// Missing where the file could not be made. Saving will fail there too, and say why.
    file: Option<Handle>,
}

impl Lock {
    /// Gives nothing if it is held already.
    pub(super) fn take(path: &Path) -> Option<Self> {
        let _ = path.parent().map(fs::create_dir_all);
        // Windows cannot lock a file that is open only for appending.
        let file = File::options().create(true).read(true).append(true).open(path).ok();
        if let Some(file) = &file
            && matches!(file.try_lock(), Err(TryLockError::WouldBlock))
        {
            return None;
        }
        Some(Self {
            path: path.to_owned(),
            file: file.and_then(|file| Handle::from_file(file).ok()),
        })
    }

    /// Once its file has been deleted, a lock keeps nobody out.
    pub(super) fn still_holds(&self) -> bool {
        Handle::from_path(&self.path).ok() == self.file
    }
}
