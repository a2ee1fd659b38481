//! Ends a program together with everything that it started.

use std::io;
use std::process::{Child, Command};
use std::sync::{Mutex, PoisonError};

/// The program that is running. Holding the lock keeps another from starting.
static RUNNING: Mutex<Option<u32>> = Mutex::new(None);
/// The exit status that a shell reports for Ctrl+C.
const INTERRUPTED: i32 = 130;

/// From now on, an interrupt ends the program before it ends this command.
pub fn end_on_interrupt() {
    system::adopt_orphans();
    let _ = ctrlc::set_handler(|| {
        let running = RUNNING.lock().unwrap_or_else(PoisonError::into_inner);
        running.into_iter().for_each(system::kill);
        system::end_orphans();
        std::process::exit(INTERRUPTED);
    });
}

pub fn start(command: &mut Command) -> io::Result<Child> {
    let mut running = RUNNING.lock().unwrap_or_else(PoisonError::into_inner);
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    let child = command.spawn()?;
    *running = Some(child.id());
    Ok(child)
}

pub fn end(child: &mut Child) {
    let mut running = RUNNING.lock().unwrap_or_else(PoisonError::into_inner);
    running.take().into_iter().for_each(system::kill);
    let _ = child.kill();
    let _ = child.wait();
    system::end_orphans();
}

#[cfg(unix)]
mod system {
    use rustix::process::{self, Pid, Signal, WaitOptions};

    pub fn kill(leader: u32) {
        if let Some(group) = Pid::from_raw(leader as i32) {
            let _ = process::kill_process_group(group, Signal::KILL);
        }
    }

    /// On Linux, a descendant that leaves the group becomes our child once its parent is gone.
    pub fn adopt_orphans() {
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));
    }

    fn children() -> Vec<Pid> {
        let parent = std::process::id().to_string();
        let child = |entry: std::fs::DirEntry| {
            let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
            let status = std::fs::read_to_string(entry.path().join("stat")).ok()?;
            // The name, in brackets, is followed by the state and the parent.
            (status.rsplit_once(") ")?.1.split(' ').nth(1)? == parent).then_some(pid)
        };
        std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
    }

    pub fn end_orphans() {
        // `wait` fails when no child is left, so /proc is read only if there is an orphan.
        while cfg!(target_os = "linux") && process::wait(WaitOptions::NOHANG).is_ok() {
            let orphans = children();
            if orphans.is_empty() {
                return;
            }
            for orphan in orphans {
                let _ = process::kill_process(orphan, Signal::KILL);
                let _ = process::waitpid(Some(orphan), WaitOptions::empty());
            }
        }
    }
}

#[cfg(not(unix))]
mod system {
    pub fn kill(leader: u32) {
        let _ = std::process::Command::new("taskkill")
            .args(["/F", "/T", "/PID", &leader.to_string()])
            .output();
    }

    pub fn adopt_orphans() {}

    pub fn end_orphans() {}
}
