//! Every check, quickest first.

use std::{env, thread};

use anyhow::Result;

use crate::setup;
use crate::shell::{command, finish, run as shell};
use crate::{browser, build, toolchains};

/// The core's tests on the largest inputs that it takes.
const AT_THE_LIMITS: [&str; 2] = ["limits::", "memory::the_hungriest"];

pub fn run(all: bool) -> Result<()> {
    build::run()?;
    setup::for_linting()?;
    let browser = browser::find()?;
    let firefox = all.then(toolchains::prepare).transpose()?;

    shell("cargo fmt --all --check")?;
    shell("npx biome ci --error-on-warnings")?;
    shell("npx tsc")?;
    shell("cargo clippy --workspace --all-targets -- -D warnings")?;
    for module in [build::CORE, build::DECODER] {
        shell(&format!("cargo clippy {} -- -D warnings", module.selection()))?;
    }

    finish(command("node xtask/unit.mjs").envs(all.then_some(("GRIDWALK_ALL", "1"))))?;
    let has_data = env::var_os("GRIDWALK_DATA").is_some();
    // One more than the cores, as some tests only wait for a program that hangs.
    let threads = thread::available_parallelism()?.get() + 1;
    let mut cargo = command(&format!("cargo test -- --test-threads={threads}"));
    cargo.args(has_data.then_some("--include-ignored"));
    if !all {
        cargo.args(AT_THE_LIMITS.into_iter().flat_map(|name| ["--skip", name]));
    }
    finish(&mut cargo)?;
    let mut playwright = command("npx playwright test");
    match firefox {
        Some(firefox) => playwright.env(toolchains::FIREFOX_SETTING, firefox),
        None => playwright.args(["--grep-invert", "@toolchains|@slow"]),
    };
    finish(playwright.env(browser::SETTING, browser))?;

    if !all {
        eprintln!(
            "Skipped: the slow sweeps, the size limits, {}. Add --all to run them.",
            toolchains::SKIPPED
        );
    }
    if !has_data {
        eprintln!("Skipped: cases answered by other solvers (GRIDWALK_DATA is not set).");
    }
    Ok(())
}
