//! Runs the student's program once, under limits on time and output.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use gridwalk::clinic::stress::{Ending, Run};

use super::family;

pub const MOST_OUTPUT_BYTES: usize = 1 << 20;
const KEPT_ERROR_BYTES: usize = 1000;
const POLL: Duration = Duration::from_micros(500);
/// A process that could not be ended may hold a pipe open for ever.
const MOST_DRAINING: Duration = Duration::from_millis(200);

struct Drain {
    bytes: Arc<Mutex<Vec<u8>>>,
    thread: JoinHandle<()>,
}

impl Drain {
    /// Reads `pipe` to its end, keeping the last `kept` bytes.
    fn new(mut pipe: impl Read + Send + 'static, kept: usize) -> Self {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&bytes);
        let thread = thread::spawn(move || {
            let mut chunk = [0; 8192];
            while let Ok(length @ 1..) = pipe.read(&mut chunk) {
                let mut bytes = shared.lock().unwrap_or_else(PoisonError::into_inner);
                bytes.extend(&chunk[..length]);
                let excess = bytes.len().saturating_sub(kept);
                bytes.drain(..excess);
            }
        });
        Self { bytes, thread }
    }

    fn bytes(&self) -> MutexGuard<'_, Vec<u8>> {
        self.bytes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn finish(&self) {
        let began = Instant::now();
        while !self.thread.is_finished() && began.elapsed() < MOST_DRAINING {
            thread::sleep(POLL);
        }
    }

    fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes()).into_owned()
    }
}

pub fn run(program: &[OsString], input: &str, limit: Duration) -> io::Result<Run> {
    let mut command = Command::new(&program[0]);
    command.args(&program[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let began = Instant::now();
    let mut child = family::start(&mut command)?;
    let (Some(mut stdin), Some(stdout), Some(stderr)) =
        (child.stdin.take(), child.stdout.take(), child.stderr.take())
    else {
        return Err(io::ErrorKind::BrokenPipe.into());
    };
    let input = input.to_owned();
    // A program may end without reading.
    thread::spawn(move || stdin.write_all(input.as_bytes()));
    let output = Drain::new(stdout.take(MOST_OUTPUT_BYTES as u64), usize::MAX);
    let errors = Drain::new(stderr, KEPT_ERROR_BYTES);
    let is_flooded = || output.bytes().len() == MOST_OUTPUT_BYTES;

    let ending = loop {
        match child.try_wait() {
            Ok(Some(status)) if status.success() => break Ending::Finished,
            Ok(Some(status)) => break Ending::Crashed(status.to_string()),
            _ if is_flooded() => break Ending::Flooded,
            _ if began.elapsed() > limit => break Ending::TimedOut(limit),
            _ => thread::sleep(POLL),
        }
    };
    let took = began.elapsed();
    family::end(&mut child);
    output.finish();
    errors.finish();
    // Closing the pipe on a flood makes most programs crash.
    let ending = if is_flooded() { Ending::Flooded } else { ending };
    Ok(Run { output: output.text(), errors: errors.text(), ending, took })
}

pub fn cannot_run(program: &[OsString], error: &io::Error) -> String {
    let path = Path::new(&program[0]);
    let name = path.display();
    let hint = match path.extension().and_then(|extension| extension.to_str()) {
        Some("py") => format!("; try `-- python3 {name}`"),
        Some("c" | "cc" | "cpp" | "java" | "rs") => "; compile it first".to_owned(),
        _ if error.kind() == io::ErrorKind::NotFound && path.is_file() => {
            format!("; try `-- ./{name}`")
        }
        _ => String::new(),
    };
    format!("cannot run {name}: {error}{hint}")
}
