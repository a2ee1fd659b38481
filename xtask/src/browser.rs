//! Finds a Chromium for the tests and the benchmarks.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::shell::{command, on_path, output, run};

pub const SETTING: &str = "GRIDWALK_BROWSER";

/// The headless shell comes first: it has no windows or tabs to keep, so a page costs far less.
const NAMES: [&str; 7] = [
    "chromium-headless-shell",
    "chrome-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
];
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
    let installed = on_path(&NAMES)
        .or_else(|| PLACES.map(PathBuf::from).into_iter().find(|place| place.is_file()));
    installed.or_else(playwrights_own).with_context(|| {
        format!(
            "no Chromium or Chrome was found, and none could be downloaded. Install one (on \
             Debian: apt-get install chromium-headless-shell), or set {SETTING} to the program's path"
        )
    })
}

fn playwrights_own() -> Option<PathBuf> {
    run("npx playwright install chromium").ok()?;
    output(command("node -p").arg("require('@playwright/test').chromium.executablePath()"))
        .map(PathBuf::from)
}
