//! A temporary folder. It is removed when this is dropped, and on Unix after Ctrl-C too.

use n_queens::tools::guard::Guard;
use std::collections::hash_map::RandomState;
use std::fs::{self, DirBuilder};
use std::hash::BuildHasher;
use std::path::PathBuf;
use std::{env, io};

pub struct Workshop {
    pub path: PathBuf,
    _guard: Guard,
}

impl Workshop {
    pub fn new() -> io::Result<Workshop> {
        let name = format!("check_program-{:016x}", RandomState::new().hash_one(0));
        let path = env::current_dir()?.join(env::temp_dir()).join(name);
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(false).create(&path)?;
        let _guard = Guard::start("rm -rf \"$0\"", path.as_os_str());
        Ok(Workshop { path, _guard })
    }

    pub fn write(&self, file: &str, text: &str) -> io::Result<()> {
        let path = self.path.join(file);
        fs::create_dir_all(path.parent().unwrap_or(&self.path))?;
        fs::write(path, text)
    }
}

impl Drop for Workshop {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.path);
    }
}
