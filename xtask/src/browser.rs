//! Finds a Chromium for the tests and the benchmarks.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::shell::{command, output, run};

pub const SETTING: &str = "GRIDWALK_BROWSER";

const NAMES: [&str; 5] =
    ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
const PLACES: [&str; 5] = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
];

pub fn find() -> Result<PathBuf> {
    if let Some(chosen) = env::var_os(SETTING).map(PathBuf::from) {
        ensure!(chosen.is_file(), "{SETTING} is {}, which is not a file", chosen.display());
        return Ok(chosen);
    }
    let path = env::var_os("PATH").unwrap_or_default();
    let on_path = env::split_paths(&path).flat_map(|folder| NAMES.map(|name| folder.join(name)));
    let installed = on_path.chain(PLACES.map(PathBuf::from)).find(|program| program.is_file());
    installed.or_else(playwrights_own).with_context(|| {
        format!(
            "no Chromium or Chrome was found, and none could be downloaded. Install one (on \
             Debian: apt-get install chromium), or set {SETTING} to the program's path"
        )
    })
}

fn playwrights_own() -> Option<PathBuf> {
    run("npx playwright install chromium").ok()?;
    output(command("node -p").arg("require('@playwright/test').chromium.executablePath()"))
        .map(PathBuf::from)
}
