//! The other programs that `cargo xtask test --all` runs.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::setup;
use crate::shell::on_path;

pub const FIREFOX_SETTING: &str = "GRIDWALK_FIREFOX";
pub const SKIPPED: &str = "the C++, Java and Python programs, Firefox, WebKit, the site \
                           generators, and installing from git";

const PROGRAMS: [&str; 7] = ["g++", "javac", "python3", "git", "mdbook", "mkdocs", "hugo"];
/// These drive the engine of Safari, on a virtual screen.
const LINUX_PROGRAMS: [&str; 2] = ["WebKitWebDriver", "xvfb-run"];

/// Fails early, naming all that is missing. Gives the path of Firefox.
pub fn prepare() -> Result<PathBuf> {
    let firefox = std::env::var_os(FIREFOX_SETTING)
        .map(PathBuf::from)
        .or_else(|| on_path(&["firefox", "firefox-esr"]));
    let for_linux = LINUX_PROGRAMS.into_iter().filter(|_| cfg!(target_os = "linux"));
    let mut missing: Vec<_> =
        PROGRAMS.into_iter().chain(for_linux).filter(|&name| on_path(&[name]).is_none()).collect();
    missing.extend(firefox.is_none().then_some("firefox"));
    ensure!(
        missing.is_empty(),
        "--all needs {} on the PATH; on Debian, .ci/run installs them",
        missing.join(", ")
    );
    setup::npm_packages("examples")?;
    Ok(firefox.unwrap_or_default())
}
