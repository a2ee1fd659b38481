//! Reads a file or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use gridwalk::{encoding, limits};

use crate::output::{self, Failure};

pub fn read_text(file: Option<&Path>) -> Result<String, Failure> {
    // One byte past the limit is enough to refuse an endless stream.
    let most = limits::TEXT_BYTES as u64 + 1;
    let file = file.filter(|&path| path != Path::new("-"));
    let mut bytes = Vec::new();
    let read = if let Some(path) = file {
        File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes))
    } else {
        if io::stdin().is_terminal() {
            output::note("Type or paste the input, then Ctrl+D (Ctrl+Z and Enter on Windows).");
        }
        io::stdin().take(most).read_to_end(&mut bytes)
    };
    let name = file.map_or("standard input".into(), Path::to_string_lossy);
    read.map_err(|error| Failure::Input(format!("cannot read {name}: {error}")))?;
    Ok(encoding::decode(&bytes)?.into_owned())
}
